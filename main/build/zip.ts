import { createReadStream, createWriteStream, lstatSync, readlinkSync, renameSync, rmSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { configure, TextReader, ZipWriter } from '@zip.js/zip.js';
import { newId } from '#shared/content/records.ts';
import { filesBelow, manifestFile } from './output-folder.ts';

/** Fixed, so that the same game gives the same bytes. */
const lastModDate = new Date(2000, 0, 1);

/** Zips a folder under its own name, keeping execute bits and symbolic links. */
export async function zipFolder(folder: string, path: string): Promise<void> {
  configure({ useWebWorkers: false });
  const draft = `${path}.${newId()}.tmp`;
  try {
    const zip = new ZipWriter(Writable.toWeb(createWriteStream(draft)), { lastModDate, extendedTimestamp: false });
    for (const file of filesBelow(folder).filter((each) => each !== manifestFile)) {
      const source = join(folder, file);
      const stats = lstatSync(source);
      const content = stats.isSymbolicLink()
        ? new TextReader(readlinkSync(source))
        : { readable: Readable.toWeb(createReadStream(source)) as ReadableStream, size: stats.size };
      await zip.add([basename(folder), ...file.split(sep)].join('/'), content, { unixMode: stats.mode });
    }
    await zip.close();
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
