/* Finding a game's files in a folder or a zip, in any letter case. */
import { statSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import { cannot, onFile } from '../../files/file-errors.ts';
import { filesBelow, isFolder } from '../../files/folders.ts';
import { readInput } from '../../files/read-input.ts';
import { isTextForm } from '../../project/text-reader.ts';

export interface GameFile {
  /** In capitals, without its folder. */
  name: string;
  /** For messages. */
  path: string;
  bytes: Buffer;
}

const listOrMap = /\.(ITM|SPL|MON|MAP|BRD)$/i;
const anyPart = /\.(ITM|SPL|MON|MAP|BRD|PIC|PAC|LBM)$/i;
/** Far more than any file of a real game, and little enough to refuse at once. */
const largest = { file: 8 * 2 ** 20, game: 64 * 2 ** 20 };

const isHidden = (path: string): boolean => /(^|[\\/])(\.[^./\\]|__MACOSX)/.test(path);

const visibleBelow = (folder: string): string[] =>
  filesBelow(folder).filter((path) => !isHidden(relative(folder, path)));

export const isBtcs = (path: string): boolean => isWholeGame(path) || listOrMap.test(path);

/** A zip, a folder with a game's files in it, or the start file, which stands for its folder. */
export function isWholeGame(path: string): boolean {
  return isFolder(path)
    ? !isTextForm(path) && visibleBelow(path).some((file) => /\.(ITM|SPL|MON|BRD)$|(?<!\.\w+)\.MAP$/i.test(file))
    : /\.(zip|brd)$/i.test(path);
}

function requireSmall(path: string, sizes: number[]): void {
  if (sizes.some((size) => size > largest.file) || sizes.reduce((sum, size) => sum + size, 0) > largest.game) {
    throw cannot(
      'import',
      path,
      'its files are too large to be a BTCS game’s (more than 8 MiB each, or 64 MiB in all)',
    );
  }
}

async function unzip(path: string): Promise<GameFile[]> {
  const { listArchive, unpack } = await import('../../files/archive.ts');
  const entries = (await listArchive(readInput(path), path)).filter(
    ({ filename }) => anyPart.test(filename) && !isHidden(filename),
  );
  requireSmall(
    path,
    entries.map(({ uncompressedSize }) => uncompressedSize),
  );
  const files: GameFile[] = [];
  for (const entry of entries) {
    files.push({
      name: entry.filename.split(/[\\/]/).at(-1)!.toUpperCase(),
      path: `${path}/${entry.filename}`,
      bytes: await unpack(entry, path),
    });
  }
  return files;
}

export async function readGameFiles(input: string): Promise<GameFile[]> {
  let files: GameFile[];
  if (/\.zip$/i.test(input) && !isFolder(input)) files = await unzip(input);
  else {
    const paths = isWholeGame(input)
      ? visibleBelow(isFolder(input) ? input : dirname(input)).filter((path) => anyPart.test(path))
      : [input];
    requireSmall(
      input,
      paths.map((path) => onFile('read', path, () => statSync(path).size)),
    );
    files = paths.map((path) => ({ name: basename(path).toUpperCase(), path, bytes: readInput(path) }));
  }
  if (!files.some(({ name }) => listOrMap.test(name)))
    throw cannot('import', input, 'it holds no .ITM, .SPL, .MON or .MAP files, so it is not a BTCS game');
  const twice = [...Map.groupBy(files, ({ name }) => name).values()].find(({ length }) => length > 1);
  if (twice)
    throw cannot(
      'import',
      input,
      `it holds more than one game: there are both “${twice[0]!.path}” and “${twice[1]!.path}”`,
    );
  return files.sort((first, second) => (first.name < second.name ? -1 : 1));
}
