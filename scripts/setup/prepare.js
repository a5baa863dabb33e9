/* Everything that a fresh clone needs. It runs on the machine's own Node before any package is installed. */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ensureElectron } from './electron.js';
import { isCheckout, outputOf, root, run, say, SetupError, tool, unlessDone } from './shell.js';
import { installSystemPackages, virtualDisplay } from './system-packages.js';

/** @returns {void} */
export function ensurePackages() {
  const lock = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  unlessDone(tool('.installed'), lock, () => {
    say('Installing packages…');
    // No package needs its install script.
    const values = [
      'ci',
      '--global=false',
      '--prefix=.',
      '--dry-run=false',
      '--include=dev',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ];
    run('npm', values, { shell: process.platform === 'win32' });
  });
}

const configs = ['editor.config.ts', 'tools.config.ts', 'game.config.ts'];

/** @returns {void} */
export function ensureBundles() {
  const sources = ['shared', 'main', 'preload', 'renderer', 'docs'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  );
  const version = createHash('sha256');
  for (const file of [...sources, 'package.json', 'package-lock.json', ...configs]) {
    const stats = statSync(join(root, file));
    if (stats.isFile()) version.update(`${file} ${stats.mtimeMs} ${stats.size}\n`);
  }
  unlessDone(join(root, 'out', '.built'), version.digest('hex'), () => {
    say('Bundling…');
    for (const config of configs) {
      run(process.execPath, [
        tool('electron-vite/bin/electron-vite.js'),
        'build',
        '--config',
        config,
        '--logLevel',
        'error',
      ]);
    }
  });
}

/** @returns {string} the path of Electron */
export function prepare() {
  if (isCheckout) ensurePackages();
  const electron = ensureElectron();
  if (isCheckout) ensureBundles();
  return electron;
}

export const lacksDisplay = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

/** Goes before a command, to run it on a virtual display of its own. */
export const onVirtualDisplay = /** @type {const} */ ([
  'xvfb-run',
  '--auto-servernum',
  '--server-args=-screen 0 1600x1000x24',
]);

/**
 * Runs a command, on a virtual display if `windows` is set and there is no real one.
 * @param {[string, ...string[]]} command
 * @param {{ windows?: boolean, env?: Record<string, string>, cwd?: string }} [options]
 * @returns {number} its exit code
 */
export function launch(command, { windows = false, env = {}, cwd = root } = {}) {
  const needsDisplay = windows && lacksDisplay;
  if (needsDisplay && !(outputOf('xvfb-run', ['--help']) && outputOf('xauth', ['-V']))) {
    installSystemPackages('A virtual display', virtualDisplay);
  }
  const [program, ...values] = needsDisplay ? [...onVirtualDisplay, ...command] : command;
  return spawnSync(program, values, { cwd, stdio: 'inherit', env: { ...process.env, ...env } }).status ?? 1;
}

/** Electron's own Node runs everything that opens a project, so that nothing depends on the machine's. */
export const asNode = { ELECTRON_RUN_AS_NODE: '1' };

/**
 * @param {() => number} work gives the exit code
 * @returns {void}
 */
export function main(work) {
  try {
    process.exitCode = work();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}
