import {
  chmodSync,
  constants,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { copyFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** One file or link of a built game. */
export interface Part {
  /** With forward slashes, from the game's folder. */
  path: string;
  /** Its bytes, or where they are on disk, or where it points. */
  content: Uint8Array | { file: string } | { read(): Promise<Uint8Array> } | { link: string };
  isExecutable?: boolean;
  /** The same key means the same bytes, whose compressed form is then kept from one build to the next. */
  key?: string;
}

export async function bytesOf({ content }: Part): Promise<Uint8Array> {
  if (content instanceof Uint8Array) return content;
  return 'file' in content
    ? readFileSync(content.file)
    : 'link' in content
      ? Buffer.from(content.link)
      : content.read();
}

export const textPart = (path: string, text: string): Part => ({ path, content: Buffer.from(text) });

/** Folder by folder, since Electron shows an archive as a folder, and `isWanted` must be able to pass one by. */
export function partsIn(folder: string, isWanted: (path: string) => boolean = () => true, within = ''): Part[] {
  return readdirSync(join(folder, within))
    .sort()
    .flatMap((name): Part[] => {
      const path = within + name;
      if (!isWanted(path)) return [];
      const file = join(folder, path);
      const stats = lstatSync(file);
      if (stats.isDirectory()) return partsIn(folder, isWanted, `${path}/`);
      const content = stats.isSymbolicLink() ? { link: readlinkSync(file) } : { file };
      return [
        { path, content, isExecutable: (stats.mode & 0o100) !== 0, key: `${file} ${stats.size} ${stats.mtimeMs}` },
      ];
    });
}

export const below = (folder: string, parts: readonly Part[]): Part[] =>
  parts.map((part) => ({ ...part, path: `${folder}/${part.path}` }));

/** Windows lets few users make links, so there they go only into the zip. */
export const canLink = process.platform !== 'win32';

/** A copy bears the time when its source was installed, by which the next build knows that neither has changed. */
async function copy(source: string, path: string, earlier: string | undefined): Promise<void> {
  const { size, ctime } = statSync(source);
  try {
    const found = earlier === undefined ? undefined : lstatSync(earlier);
    if (found?.isFile() && found.size === size && +found.mtime === +ctime) return linkSync(earlier!, path);
  } catch {
    // There is none, or the disk has no hard links.
  }
  await copyFile(source, path, constants.COPYFILE_FICLONE);
  utimesSync(path, ctime, ctime);
}

/** `earlier` is a build that is about to be deleted, whose files may therefore be taken over. */
export async function writeParts(
  folder: string,
  parts: readonly Part[],
  earlier: string | undefined,
  signal: AbortSignal,
): Promise<void> {
  // Links come last, so that nothing is written through one.
  const isLink = ({ content }: Part): boolean => 'link' in content;
  for (const part of [...parts.filter((each) => !isLink(each)), ...parts.filter(isLink)]) {
    const [path, { content }] = [join(folder, part.path), part];
    signal.throwIfAborted();
    mkdirSync(dirname(path), { recursive: true });
    if ('link' in content) void (canLink && symlinkSync(content.link, path));
    else {
      await ('file' in content
        ? copy(content.file, path, earlier && join(earlier, part.path))
        : writeFile(path, await bytesOf(part)));
      chmodSync(path, part.isExecutable ? 0o755 : 0o644);
    }
  }
}
