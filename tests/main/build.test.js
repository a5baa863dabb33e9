import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { BlobReader, ZipReader } from '@zip.js/zip.js';
import { describe, expect, test } from 'vitest';
import { put } from '#shared/content/diff.ts';
import { createProject } from '../../main/project/templates.ts';
import { cli, cliJson } from '../support/cli.js';
import { makePng } from '../support/pictures.js';
import { contentsOf, scratch } from '../support/scratch.js';

const target = `${process.platform}-${process.arch}`;

function projectTitled(path, name) {
  const project = createProject(path);
  project.commit({ writes: [put('game', { ...project.get('game', 'game'), name })] });
  project.close();
  return path;
}

describe.runIf(process.platform === 'linux')('build', () => {
  test('holds the player and the media in use, under a safe name, and zips with execute bits', async () => {
    const at = scratch();
    const project = projectTitled(at('a.tale'), '../Æon: 迷宮/2?');
    writeFileSync(
      at('unused.png'),
      makePng(2, 2, () => [9, 9, 9]),
    );
    cliJson(['import', project, at('unused.png')]);
    const { executable, folder, zip } = cliJson(['build', project, '--target', target, '--out', at('out'), '--zip']);
    expect([dirname(folder), basename(executable)]).toEqual([at('out'), 'Æon 迷宮 2']);
    expect(statSync(executable).mode & 0o111).toBe(0o111);
    expect(readdirSync(join(folder, 'resources'))).toEqual(['app']);

    const files = contentsOf(join(folder, 'resources', 'app'));
    expect(Object.values(files).join()).not.toMatch(/better.sqlite3|vuetify|cm-editor/i);
    const used = ['picture', 'sound']
      .flatMap((kind) => cliJson(['list', project, kind]))
      .filter(({ name }) => name !== 'unused');
    expect(Object.keys(files).filter((name) => name.includes('media'))).toHaveLength(
      new Set(used.map(({ image, file }) => image ?? file)).size,
    );
    expect(readFileSync(join(folder, 'CREDITS.txt'), 'utf8')).toMatch(
      /game-icons\.net[^]*FluidR3Mono[^]*Open Font License/,
    );
    expect(files['renderer/font-licences.txt']).toContain('SIL OPEN FONT LICENSE');

    const entries = await new ZipReader(new BlobReader(new Blob([readFileSync(zip)])), {
      useWebWorkers: false,
    }).getEntries();
    const packed = entries.find(({ filename }) => filename === `${basename(folder)}/Æon 迷宮 2`);
    expect([packed.executable, packed.uncompressedSize]).toEqual([true, statSync(executable).size]);
  });

  test('replaces an earlier build, keeps the author’s files, and leaves other folders alone', () => {
    const at = scratch();
    const project = projectTitled(at('a.tale'), 'resources');
    const { folder, executable } = cliJson(['build', project, '--out', at('out')]);
    writeFileSync(join(folder, 'manual.txt'), 'mine');
    cliJson(['build', project, '--out', at('out')]);
    expect([readFileSync(join(folder, 'manual.txt'), 'utf8'), statSync(executable).isFile()]).toEqual(['mine', true]);
    expect(readdirSync(at('out'))).toEqual([basename(folder)]);

    mkdirSync(at('other', basename(folder)), { recursive: true });
    writeFileSync(at('other', basename(folder), 'thesis.txt'), 'mine');
    expect(cli(['build', project, '--out', at('other')])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/not from an earlier build/),
    });
    expect(existsSync(at('other', basename(folder), 'thesis.txt'))).toBe(true);
  });
});
