import { basename, extname } from 'node:path';
import readXlsxFile from 'read-excel-file/node';
import writeXlsxFile from 'write-excel-file/node';
import { messageOf } from '#shared/content/refusal.ts';
import { listArchive } from '../../files/archive.ts';
import { cannot } from '../../files/file-errors.ts';
import { guarded, unguarded } from './guard.ts';
import type { Cell, Table } from './table.ts';

/** The writer would drop control characters and a few others, so a cell spells them as _XHHHH_, and text of that shape too. */
const toSpell = /[^\P{Cc}\n\r\t]|[\ufdd0-\ufdef\ufffd-\uffff]|_(?=X[0-9A-F]{4})/gu;

const spelt = (text: string): string =>
  text.replace(toSpell, (character) => `_X${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`);

function unspelt(text: string): string {
  return text.replace(/_X([0-9A-F]{4})_/g, (spelling, code: string) => {
    const character = String.fromCharCode(parseInt(code, 16));
    return character === '_' || spelt(character) === spelling ? character : spelling;
  });
}

/** Text is marked as text, so that it stays so when it is edited. */
export function writeXlsx(tables: Pick<Table, 'name' | 'rows'>[]): Promise<Buffer> {
  const sheets = tables.map(({ name, rows }) => ({
    sheet: name,
    stickyRowsCount: 1,
    columns: rows[0]!.map((_, column) => ({
      width: Math.min(40, 3 + Math.max(...rows.slice(0, 200).map((row) => String(row[column]).length))),
    })),
    data: rows.map((row, index) =>
      row.map((value) =>
        typeof value === 'number'
          ? { value, type: Number }
          : {
              value: spelt(String(value).replace(/^'.*/s, guarded)),
              type: String,
              format: '@',
              ...(index === 0 && { fontWeight: 'bold' as const }),
            },
      ),
    ),
  }));
  return writeXlsxFile(sheets).toBuffer();
}

/** A workbook needs no apostrophes, but one that began as our CSV still has them. */
export async function readXlsx(bytes: Buffer, path: string): Promise<Table[]> {
  await listArchive(bytes, path);
  const sheets = await readXlsxFile(bytes, { trim: false }).catch((error: unknown) => {
    throw cannot('import', path, `it is not an XLSX workbook, or is damaged (${messageOf(error)})`);
  });
  return sheets.map(({ sheet, data }) => ({
    source: sheets.length > 1 ? `${path}, sheet ${sheet}` : path,
    name: `${sheet} ${basename(path, extname(path))}`,
    rows: (data as unknown as Cell[][]).map((row) =>
      row.map((cell) => (typeof cell === 'string' ? unguarded(unspelt(cell).replace(/\r\n?/g, '\n')) : cell)),
    ),
  }));
}
