import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Refusal } from '#shared/content/refusal.ts';
import { locations } from '../files/locations.ts';

/* Starting the Electron that is running this command again, this time with its windows. */

const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

function startElectron(values: string[], stdio: 'inherit' | 'ignore'): number {
  const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env;
  // Chromium will not start as root with its sandbox on.
  const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return (
    spawnSync(
      process.execPath,
      [...switches, ...(locations.root.endsWith('.asar') ? [] : [locations.root]), ...values],
      { env, stdio },
    ).status ?? 1
  );
}

/** Returns the editor's exit code. */
export function openEditor(file: string | undefined): number {
  if (hasDisplay) return startElectron(file ? [resolve(file)] : [], 'inherit');
  throw new Refusal(
    'There is no display to open the editor on.\n' +
      'To run it on a virtual one: xvfb-run npm start\n' +
      'The command line needs none: npm run -s cli -- --help',
  );
}

/** Only Chromium can lay a page out. It needs no display for that. */
export function printWithElectron(html: string): Buffer {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'talewright-'));
  const page = join(folder.path, 'page.html');
  writeFileSync(page, html);
  startElectron(
    [
      `--print-page=${page}`,
      `--user-data-dir=${folder.path}`,
      '--disable-gpu',
      ...(hasDisplay ? [] : ['--ozone-platform=headless']),
    ],
    'ignore',
  );
  if (!existsSync(`${page}.pdf`))
    throw new Refusal('The PDF could not be made. Export as HTML, and print that from a browser.');
  return readFileSync(`${page}.pdf`);
}
