import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assembleElectron } from './assemble-electron.js';
import { cache, outputOf, say, SetupError, tool, unlessDone } from './shell.js';
import { electronLibraries, installSystemPackages } from './system-packages.js';

const assembled = join(cache, 'electron');

/** @returns {string | undefined} */
function findElectron() {
  const note = tool('electron/path.txt');
  const name = existsSync(note)
    ? readFileSync(note, 'utf8')
    : process.platform === 'win32'
      ? 'electron.exe'
      : 'electron';
  const folders = [process.env.ELECTRON_OVERRIDE_DIST_PATH, tool('electron/dist'), assembled];
  return folders.flatMap((folder) => (folder ? [join(folder, name)] : [])).find((path) => existsSync(path));
}

/** @returns {string} */
function fetchElectron() {
  say('Downloading Electron…');
  outputOf(process.execPath, [tool('electron/install.js')]);
  const downloaded = findElectron();
  if (downloaded) return downloaded;
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new SetupError(
      'Electron could not be downloaded. Check the connection; “npx install-electron” shows the reason.',
    );
  }
  say('Its release is out of reach. Assembling Electron 41 from conda-forge and Debian packages instead…');
  assembleElectron(assembled);
  return join(assembled, 'electron');
}

/** @returns {string} the path of an Electron that starts */
export function ensureElectron() {
  const electron = findElectron() ?? fetchElectron();
  const starts = () =>
    outputOf(electron, ['--version'], { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } }) !== undefined;
  unlessDone(join(cache, 'electron-starts'), electron, () => {
    if (!starts() && process.platform === 'linux') installSystemPackages('Electron', electronLibraries);
    if (!starts()) throw new SetupError(`Electron does not start. Run “${electron}” to see why.`);
  });
  return electron;
}
