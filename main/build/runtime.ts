/* Copies the Electron that this program runs on, without the editor in it, under a game's name. */
import { execFileSync } from 'node:child_process';
import { constants, cpSync, existsSync, readdirSync, renameSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';

export const ownTarget = `${process.platform}-${process.arch}`;

/** Paths within the game's folder. */
export interface RuntimeLayout {
  executable: string;
  /** Where the game's own program goes. */
  app: string;
}

function copyWithoutEditor(from: string, to: string, resources: string): void {
  // Electron shows an asar archive as a folder, so those are left out by name, before they are looked at.
  const isEditor = (path: string): boolean =>
    (dirname(path) === resources && /^(default_app|app)(\.asar.*|-update\.yml)?$/.test(basename(path))) ||
    /^Uninstall .*\.exe$/.test(basename(path));
  cpSync(from, to, {
    recursive: true,
    verbatimSymlinks: true,
    mode: constants.COPYFILE_FICLONE,
    filter: (path) => !isEditor(path),
  });
}

export function copyRuntime(folder: string, name: string): RuntimeLayout {
  const own = process.execPath;
  if (process.platform === 'darwin') {
    // The executable keeps its name, which the bundle's Info.plist and its helpers go by.
    const bundle = join(own, '..', '..', '..');
    copyWithoutEditor(bundle, join(folder, `${name}.app`), join(bundle, 'Contents', 'Resources'));
    return {
      executable: join(`${name}.app`, relative(bundle, own)),
      app: join(`${name}.app`, 'Contents', 'Resources', 'app'),
    };
  }
  copyWithoutEditor(dirname(own), folder, join(dirname(own), 'resources'));
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const isTaken = readdirSync(folder).some((entry) => entry.toLowerCase() === `${name}${suffix}`.toLowerCase());
  const executable = `${name}${isTaken ? ' game' : ''}${suffix}`;
  renameSync(join(folder, basename(own)), join(folder, executable));
  return { executable, app: join('resources', 'app') };
}

/** macOS calls a changed bundle damaged until it is signed again. */
export function sealRuntime(folder: string, name: string): void {
  const bundle = join(folder, `${name}.app`);
  if (process.platform === 'darwin' && existsSync(bundle))
    execFileSync('codesign', ['--force', '--deep', '--sign', '-', bundle]);
}
