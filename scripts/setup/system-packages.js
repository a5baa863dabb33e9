import { outputOf, run, say, SetupError } from './shell.js';

const softwareGl = ['libgl1', 'libglx-mesa0', 'libgl1-mesa-dri'];

export const electronLibraries = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
  'libxnvctrl0',
  ...softwareGl,
];
export const virtualDisplay = ['xvfb', 'xauth', ...softwareGl];

export const isRoot = process.getuid?.() === 0;

/** @returns {void} */
export function refreshPackageLists() {
  if (isRoot) run('apt-get', ['update', '-qq']);
}

/**
 * Installs Debian packages as root. Anyone else is told the command.
 * @param {string} purpose
 * @param {string[]} packages
 * @returns {void}
 */
export function installSystemPackages(purpose, packages) {
  const wanted = packages.join(', ');
  if (!isRoot || !outputOf('apt-get', ['--version'])) {
    throw new SetupError(
      `${purpose} needs system packages. On Debian or Ubuntu, run:\n  sudo apt-get satisfy '${wanted}'`,
    );
  }
  say(`Installing the system packages that ${purpose} needs…`);
  refreshPackageLists();
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['satisfy', '-y', '-qq', '--no-install-recommends', wanted], { env, stdio: ['ignore', 'ignore', 2] });
}
