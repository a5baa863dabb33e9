import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cliJson } from '../support/cli.js';
import { root } from '../support/paths.js';
import { newProject } from '../support/projects.js';
import { atLeast, median } from './measure.js';

function secondsOf(work) {
  const started = performance.now();
  work();
  return (performance.now() - started) / 1000;
}

/** Both sides zip the same game on the same Electron. Ours runs before and after theirs, which takes minutes. */
export function buildRows(folder) {
  const project = newProject(folder, 'Rebuilt');
  const build = () => cliJson(['build', project, '--out', join(folder, 'ours'), '--zip']);
  const app = join(build().folder, 'resources', 'app');
  const rebuilds = () =>
    [1, 2, 3].map(() => {
      writeFileSync(join(folder, 'game.csv'), `id,author\ngame,${Math.random()}`);
      cliJson(['import', project, join(folder, 'game.csv'), '--kind', 'game']);
      return secondsOf(build);
    });
  const before = rebuilds();
  const settings = {
    electronDist: join(process.execPath, '..'),
    electronVersion: process.versions.electron,
    npmRebuild: false,
    directories: { output: join(folder, 'theirs') },
  };
  writeFileSync(join(folder, 'builder.json'), JSON.stringify(settings));
  writeFileSync(join(app, 'package.json'), JSON.stringify({ name: 'game', version: '1.0.0', main: 'main/game.cjs' }));
  const env = { ...process.env, ...(existsSync('/usr/bin/7zz') && { ELECTRON_BUILDER_7ZIP_PATH: '/usr/bin/7zz' }) };
  const values = [
    join(root, 'node_modules/electron-builder/cli.js'),
    '--linux',
    'zip',
    '--config',
    join(folder, 'builder.json'),
  ];
  const theirs = secondsOf(() => execFileSync('node', values, { cwd: app, env, stdio: 'pipe' }));
  const ours = median([...before, ...rebuilds()]);
  return [
    atLeast(
      30,
      'Rebuilding a zipped desktop game',
      theirs / ours,
      `${ours.toFixed(1)} s`,
      `electron-builder ${theirs.toFixed(0)} s`,
    ),
  ];
}
