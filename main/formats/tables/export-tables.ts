import { allOf } from '#shared/content/library.ts';
import type { Library } from '#shared/content/library.ts';
import { cellText, columnsOf } from '#shared/content/notation/columns.ts';
import type { Column } from '#shared/content/notation/columns.ts';
import { Notation } from '#shared/content/notation/plain-values.ts';
import { kinds, listedKinds } from '#shared/content/records.ts';
import type { AnyRecord, Kind } from '#shared/content/records.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';
import { capitalised } from '#shared/fields/walk.ts';
import { cannot } from '../../files/file-errors.ts';
import { writeOutput } from '../../files/write-output.ts';
import { writeCsv } from './csv.ts';
import { isPlainNumber } from './guard.ts';
import type { Cell } from './table.ts';

export type TableFormat = 'csv' | 'xlsx';

/** The Playground's table is no list of records, and a translation has its PO file. */
export const tableKinds = listedKinds.filter((kind) => kind !== 'table' && kind !== 'translation');

function rowsOf(notation: Notation, kind: Kind): Cell[][] {
  const { library } = notation.vocabulary;
  const columns = columnsOf(library, kind);
  const cell = (record: AnyRecord, column: Column): Cell => {
    const text = cellText(notation, record, column);
    return column.field.kind === 'integer' || (column.field.kind === 'formula' && isPlainNumber(text))
      ? Number(text)
      : text;
  };
  return [
    ['id', ...columns.map(({ key }) => key)],
    ...allOf(library, kind).map((record) => [record.id, ...columns.map((column) => cell(record, column))]),
  ];
}

/** The most that a cell of a workbook can hold. */
const longestCell = 32_767;

/** Without a kind it writes a workbook, with a sheet for each. */
export async function exportTables(
  library: Library,
  format: TableFormat,
  kind: Kind | undefined,
  out: string,
): Promise<void> {
  const notation = new Notation(new Vocabulary(library));
  if (format === 'csv' && kind) return writeOutput(out, writeCsv(rowsOf(notation, kind)));
  const tables = (kind ? [kind] : tableKinds).map((each) => ({
    name: capitalised(kinds[each].plural),
    rows: rowsOf(notation, each),
  }));
  const tooLong = tables
    .flatMap(({ rows }) => rows)
    .find((row) => row.some((cell) => String(cell).length > longestCell));
  if (tooLong)
    throw cannot(
      'write',
      out,
      `“${String(tooLong[1])}” has more than the 32,767 characters that a workbook’s cell can hold. Export it as CSV`,
    );
  const { writeXlsx } = await import('./xlsx.ts');
  writeOutput(out, await writeXlsx(tables));
}
