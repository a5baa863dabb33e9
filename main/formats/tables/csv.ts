import { basename, extname } from 'node:path';
import Papa from 'papaparse';
import { cannot } from '../../files/file-errors.ts';
import { readText } from '../../files/read-text.ts';
import { guarded, unguarded } from './guard.ts';
import type { Cell, Table } from './table.ts';

/** With a byte-order mark, without which Excel does not take it for UTF-8.  */
export function writeCsv(rows: Cell[][]): Buffer {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? guarded(cell) : cell)));
  return Buffer.from(`\uFEFF${Papa.unparse(cells)}\r\n`);
}

/** `headings` counts the cells of a row that name a column. The separator that makes the most of them is the file's. */
export function readCsv(bytes: Buffer, path: string, headings: (row: Cell[]) => number): Table {
  const text = readText(path, bytes);
  if (text.includes('\0')) throw cannot('import', path, 'it is not a table. Save it as CSV in UTF-8, or as XLSX');
  const parse = (delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  const score = (delimiter: string): number => Math.max(0, ...parse(delimiter, 50).data.map(headings));
  const delimiter = [',', ';', '\t', '|'].reduce((best, each) => (score(each) > score(best) ? each : best));
  const { data, errors } = parse(delimiter);
  if (errors[0])
    throw cannot(
      'import',
      path,
      `in row ${(errors[0].row ?? 0) + 1}, a quote (") is not closed, or is not doubled inside its cell`,
    );
  return {
    source: path,
    name: basename(path, extname(path)),
    rows: data.map((row) => row.map(unguarded)),
    decimalMark: delimiter === ';' ? ',' : delimiter === ',' ? '.' : undefined,
  };
}
