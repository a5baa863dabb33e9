import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { electron, root } from '../support/paths.js';

test('the reference page is current', () => {
  const { status, stderr } = spawnSync(electron, [join(root, 'scripts', 'reference.ts'), '--check'], {
    encoding: 'utf8',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
