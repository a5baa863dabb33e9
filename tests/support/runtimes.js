/* Stand-ins for Electron's Windows and macOS releases, with their layout, and a mirror that serves them. */
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from '@zip.js/zip.js';
import * as plist from 'plist';
import { root } from './paths.js';

const options = { useWebWorkers: false };
const [plain, program, link] = [0o100644, 0o100755, 0o120755];

async function zipOf(entries) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), options);
  for (const [name, unixMode, content] of entries)
    await zip.add(name, new Uint8ArrayReader(Buffer.from(content)), { unixMode });
  return zip.close();
}

/** By name, each entry's mode and bytes. */
export async function entriesOf(path) {
  const found = {};
  for (const entry of await new ZipReader(new Uint8ArrayReader(readFileSync(path)), options).getEntries()) {
    const bytes = Buffer.from(await entry.getData(new Uint8ArrayWriter(), { checkSignature: true }));
    found[entry.filename] = { mode: entry.externalFileAttributes >>> 16, bytes };
  }
  return found;
}

const notices = ['LICENSE', 'LICENSES.chromium.html', 'version'].map((name) => [name, plain, name]);

/** Its program is a real one for Windows, with icons and a version of its own. */
export const windowsRuntime = () =>
  zipOf([
    ['electron.exe', plain, readFileSync(join(root, 'node_modules/electron-winstaller/vendor/Setup.exe'))],
    ...['ffmpeg.dll', 'locales/en-US.pak', 'resources.pak', 'resources/default_app.asar'].map((name) => [
      name,
      plain,
      name,
    ]),
    ...notices,
  ]);

export function macRuntime(frameworkLink = 'A') {
  const app = (folder, name) => [
    [
      `${folder}/Contents/Info.plist`,
      plain,
      plist.build({
        CFBundleExecutable: name,
        CFBundleName: name,
        CFBundleIdentifier: 'com.github.Electron',
        LSMinimumSystemVersion: '12.0',
      }),
    ],
    [`${folder}/Contents/MacOS/${name}`, program, name],
  ];
  const frameworks = 'Electron.app/Contents/Frameworks';
  const framework = `${frameworks}/Electron Framework.framework`;
  return zipOf([
    ...app('Electron.app', 'Electron'),
    ...['', ' (GPU)', ' (Plugin)', ' (Renderer)'].flatMap((role) =>
      app(`${frameworks}/Electron Helper${role}.app`, `Electron Helper${role}`),
    ),
    ...['default_app.asar', 'electron.icns'].map((name) => [`Electron.app/Contents/Resources/${name}`, plain, name]),
    [`${framework}/Versions/A/Electron Framework`, program, 'framework'],
    [`${framework}/Versions/Current`, link, frameworkLink],
    [`${framework}/Electron Framework`, link, 'Versions/Current/Electron Framework'],
    ...notices,
  ]);
}

export const runtimeName = (target) => `electron-v${process.versions.electron}-${target}.zip`;

/** The files of a release that holds these zips, by target. */
export function releaseOf(zips) {
  const files = Object.entries(zips).map(([target, bytes]) => [runtimeName(target), bytes]);
  const sums = files.map(([name, bytes]) => `${hash('sha256', bytes)} *${name}\n`).join('');
  return Object.fromEntries([...files, ['SHASUMS256.txt', sums]]);
}
