import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cannot, onFile } from '../../files/file-errors.ts';
import { writeOutput } from '../../files/write-output.ts';
import { filesIn } from '../../project/text-reader.ts';

/** Lists what an export made, so that the next may replace those files and no others. */
const listFile = 'TALEWRIT.TXT';

export function writeExport(folder: string, files: Map<string, Uint8Array>, notes: Iterable<string>): void {
  onFile('export to', folder, () => {
    const listed = existsSync(join(folder, listFile)) ? readFileSync(join(folder, listFile), 'utf8').split('\r\n') : [];
    const earlier = listed.filter((name) => /^(PICS\/)?[^\\/.]{1,9}\.(ITM|SPL|MON|MAP|BRD|PIC|PAC|LBM)$/.test(name));
    const present = ['', 'PICS/'].flatMap((within) =>
      filesIn(join(folder, within)).map((name) => within + name.toUpperCase()),
    );
    const foreign = present.find((name) => files.has(name) && !earlier.includes(name));
    if (foreign)
      throw cannot('export to', folder, `its “${foreign}” is not from an earlier export. Choose an empty folder`);
    for (const name of files.keys()) mkdirSync(dirname(join(folder, name)), { recursive: true });
    for (const [name, bytes] of files) writeOutput(join(folder, name), bytes);
    for (const name of earlier) if (!files.has(name)) rmSync(join(folder, name), { force: true });
    writeOutput(
      join(folder, listFile),
      ['Files:', ...files.keys(), '', 'What did not fit:', ...notes, ''].join('\r\n'),
    );
  });
}
