import { Writable } from 'node:stream';
import { configure, ERR_UNSAFE_FILENAME, Uint8ArrayReader, ZipReader, type FileEntry } from '@zip.js/zip.js';
import { messageOf } from '#shared/content/refusal.ts';
import { cannot } from './file-errors.ts';
import { largestInput } from './read-input.ts';

/** The files in a zip. It is refused if they would unpack to more than any input may be. */
export async function listArchive(bytes: Uint8Array, path: string, largest = largestInput): Promise<FileEntry[]> {
  configure({ useWebWorkers: false });
  const entries = await new ZipReader(new Uint8ArrayReader(bytes)).getEntries().catch((error: unknown) => {
    throw cannot(
      'import',
      path,
      messageOf(error) === ERR_UNSAFE_FILENAME
        ? 'it names a file outside itself'
        : `it is damaged (${messageOf(error)})`,
    );
  });
  if (entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0) > largest)
    throw cannot('import', path, `it unpacks to more than ${largest / 2 ** 20} MiB`);

  return entries.filter((entry) => !entry.directory);
}

export async function unpack(entry: FileEntry, path: string): Promise<Buffer> {
  const parts: Buffer[] = [];
  let left = entry.uncompressedSize;
  const gather = new Writable({
    write(part: Buffer, _encoding, done) {
      parts.push(part);
      done((left -= part.length) < 0 ? new Error('it unpacks to more than it claims') : undefined);
    },
  });
  await entry.getData(Writable.toWeb(gather), { checkSignature: true }).catch((error: unknown) => {
    throw cannot('import', path, `“${entry.filename}” in it cannot be unpacked (${messageOf(error)})`);
  });
  return Buffer.concat(parts);
}
