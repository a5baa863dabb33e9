import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { ProjectFile } from '../../main/project/project-file.ts';
import { editingProcess, expectEditsKept, killDuringEdits } from '../support/kills.js';
import { scratch } from '../support/scratch.js';

test('a process that is killed during edits loses none that it acknowledged', () =>
  killDuringEdits(scratch()('a.tale'), 5));

/** A small disk of this test's own, which only its shell can see. */
const onSmallDisk = (folder, script, ...values) =>
  spawnSync('unshare', ['-rm', 'sh', '-c', `mount -t tmpfs -o size=300k tmpfs "$0" && ${script}`, folder, ...values], {
    encoding: 'utf8',
  });

test.skipIf(onSmallDisk(tmpdir(), 'true').status !== 0)(
  'a full disk is named, and leaves the project whole',
  async () => {
    const at = scratch();
    ProjectFile.create(at('a.tale'), { writes: [] }).close();
    mkdirSync(at('disk'));
    const { stdout, stderr } = onSmallDisk(
      at('disk'),
      'cp "$1" "$0" && "$2" "$3" "$0/a.tale"; cp "$0"/a.tale* "$0/.."',
      at('a.tale'),
      ...editingProcess,
    );
    expect(stderr).toMatch(/a\.tale”: the disk is full/);
    await expectEditsKept(at('a.tale'), stdout);
  },
);
