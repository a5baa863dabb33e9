import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { Refusal } from '#shared/content/refusal.ts';
import { locations } from '../files/locations.ts';

/** Starts the Electron that is running this command again, as the editor. Returns its exit code. */
export function openEditor(file: string | undefined): number {
  const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env;
  if (process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) {
    throw new Refusal(
      'There is no display to open the editor on.\n' +
        'To run it on a virtual one: xvfb-run npm start\n' +
        'The command line needs none: npm run -s cli -- --help',
    );
  }
  // Chromium will not start as root with its sandbox on.
  const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return (
    spawnSync(process.execPath, [...switches, locations.root, ...(file ? [resolve(file)] : [])], {
      env,
      stdio: 'inherit',
    }).status ?? 1
  );
}
