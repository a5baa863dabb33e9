/* The Electron that a game runs on: the editor's own, a file that the author gives, or a download. */
import { hash } from 'node:crypto';
import { constants, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import type { Progress } from '#shared/api.ts';
import { messageOf, Refusal } from '#shared/content/refusal.ts';
import { targetNames, targets } from '#shared/targets.ts';
import type { Target } from '#shared/targets.ts';
import { cannot } from '../files/file-errors.ts';
import { locations } from '../files/locations.ts';
import { readInput } from '../files/read-input.ts';
import { writeOutput } from '../files/write-output.ts';
import { partsIn } from './parts.ts';
import type { Part } from './parts.ts';

export const ownTarget = `${process.platform}-${process.arch}` as Target;
export const runtimeFileName = (target: Target): string => `electron-v${process.versions.electron}-${target}.zip`;
const cachedRuntime = (target: Target): string => join(locations.cache, 'runtimes', runtimeFileName(target));

export const needsDownload = (target: Target): boolean =>
  target !== 'web' && target !== ownTarget && !existsSync(cachedRuntime(target));

export interface Runtime {
  /** For macOS, from inside the bundle. */
  parts: Part[];
  executable: string;
}

/** The editor, Electron's sample app, and what installers add. */
const isNotRuntime =
  /^(resources|usr|AppRun|\.DirIcon|Uninstall .*\.exe|[^/]*\.(desktop|png))(\/|$)|^Contents\/(_CodeSignature|embedded\.provisionprofile|CodeResources|Resources\/[^/]*\.(asar|unpacked|icns|yml)|Resources\/app)(\/|$)/;

function ownRuntime(): Runtime {
  const folder = process.platform === 'darwin' ? join(process.execPath, '..', '..', '..') : dirname(process.execPath);
  return {
    parts: partsIn(folder, (path) => !isNotRuntime.test(path)),
    executable: relative(folder, process.execPath).replaceAll('\\', '/'),
  };
}

async function runtimeIn(path: string, target: Target): Promise<Runtime> {
  const bytes = readInput(path);
  const identity = hash('sha256', bytes);
  const { listArchive, unpack } = await import('../files/archive.ts');
  const executable = target.startsWith('darwin')
    ? 'Contents/MacOS/Electron'
    : target.startsWith('win32')
      ? 'electron.exe'
      : 'electron';
  const parts: Part[] = [];
  for (const entry of await listArchive(bytes, path, 2 ** 30)) {
    const inner = target.startsWith('darwin')
      ? entry.filename.replace(/^(?!Electron\.app\/)/, 'Contents/Resources/').replace(/^Electron\.app\//, '')
      : entry.filename;
    const mode = entry.externalFileAttributes >>> 16;
    const read = (): Promise<Uint8Array> => unpack(entry, path);
    const link = (mode & constants.S_IFMT) === constants.S_IFLNK ? Buffer.from(await read()).toString() : undefined;
    if (link && /^\/|(^|\/)\.\.(\/|$)/.test(link))
      throw cannot('use', path, `its link “${entry.filename}” points outside its folder`);
    if (!isNotRuntime.test(inner))
      parts.push({
        path: inner,
        content: link ? { link } : { read },
        isExecutable: (mode & 0o100) !== 0 || inner === executable,
        key: `${identity} ${inner}`,
      });
  }
  const otherTarget = targetNames.find((each) => each !== target && basename(path).includes(`-${each}.`));
  if (otherTarget || !parts.some((part) => part.path === executable))
    throw cannot('use', path, `it is not Electron for ${targets[target]}. That is called ${runtimeFileName(target)}`);
  return { parts, executable };
}

/** The library checks it against the release's list of checksums. Its own cache would fetch that list each time. */
async function download(target: Target, report: Progress, signal: AbortSignal): Promise<void> {
  const { downloadArtifact, ElectronDownloadCacheMode } = await import('@electron/get');
  const [platform, arch] = target.split('-') as [string, string];
  const getProgressCallback = ({ percent }: { percent: number }): void =>
    report(`Downloading Electron, ${Math.floor(percent * 10) * 10}%`);
  const fetched = await downloadArtifact({
    version: process.versions.electron,
    artifactName: 'electron',
    platform,
    arch,
    cacheMode: ElectronDownloadCacheMode.Bypass,
    downloadOptions: { signal, quiet: true, getProgressCallback },
  }).catch((error: unknown) => {
    signal.throwIfAborted();
    throw new Refusal(
      `Cannot download Electron for ${targets[target]} (${messageOf(error)}). Try again, or fetch ${runtimeFileName(target)} from Electron’s releases and give that file.`,
    );
  });
  mkdirSync(dirname(cachedRuntime(target)), { recursive: true });
  writeOutput(cachedRuntime(target), readFileSync(fetched));
  rmSync(fetched);
}

export async function runtimeFor(
  target: Target,
  file: string | undefined,
  report: Progress,
  signal: AbortSignal,
): Promise<Runtime> {
  if (!file && target === ownTarget) return ownRuntime();
  if (!file && needsDownload(target)) await download(target, report, signal);
  return runtimeIn(file ?? cachedRuntime(target), target);
}
