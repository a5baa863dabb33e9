import type { TableChanges } from '#shared/api.ts';
import { put } from '#shared/content/diff.ts';
import { blankDrawing } from '#shared/content/drawing.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import type { Library } from '#shared/content/library.ts';
import { cellText, cellValue, readCell } from '#shared/content/notation/columns.ts';
import type { Column } from '#shared/content/notation/columns.ts';
import { Notation } from '#shared/content/notation/plain-values.ts';
import { Checker } from '#shared/content/problems.ts';
import {
  fieldsOf,
  isMediaKind,
  kinds,
  mostRecordsOfAKind,
  newId,
  newRecord,
  sortKeyBetween,
} from '#shared/content/records.ts';
import type { AnyRecord, Kind, RecordOf } from '#shared/content/records.ts';
import { keyOf } from '#shared/content/references.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';
import { idSchema } from '#shared/fields/schema.ts';
import { capitalised, startsWith, withField } from '#shared/fields/walk.ts';
import { cannot } from '../../files/file-errors.ts';
import { hasText, readInput } from '../../files/read-input.ts';
import { textOfCell } from './cells.ts';
import { readCsv } from './csv.ts';
import { Headings } from './headers.ts';
import type { Header } from './headers.ts';
import { isBlank } from './table.ts';
import type { Cell, Table } from './table.ts';

interface Row {
  table: Table;
  header: Header;
  /** From 1, as a spreadsheet counts. */
  number: number;
  cells: Cell[];
  before: AnyRecord | undefined;
  record: AnyRecord;
  changed: { column: Column; position: number }[];
}

const mostFaults = 30;

/** A, B … Z, AA. */
const letterOf = (position: number): string =>
  (position >= 26 ? letterOf(Math.floor(position / 26) - 1) : '') + String.fromCharCode(65 + (position % 26));

export const isTable = (path: string): boolean => /\.(csv|tsv|tab|txt|xlsx|xls|ods)$/i.test(path);

async function tablesIn(path: string, headings: Headings, kind: Kind | undefined): Promise<[Table, Header][]> {
  const bytes = readInput(path);
  if (hasText(bytes, 0, '\xd0\xcf\x11\xe0') || /\.ods$/i.test(path))
    throw cannot('import', path, 'it is neither CSV nor XLSX. Save it as one of those, without a password');
  const tables = hasText(bytes, 0, 'PK\x03\x04')
    ? await (await import('./xlsx.ts')).readXlsx(bytes, path)
    : [readCsv(bytes, path, (row) => headings.count(row))];
  const named = kind && tables.filter(({ name }) => name.toLowerCase().startsWith(`${kinds[kind].plural} `));
  const found = (named?.length ? named : tables).flatMap((table): [Table, Header][] => {
    const header = headings.headerOf(table);
    return header ? [[table, header]] : [];
  });
  if (found.length === 0)
    throw cannot(
      'import',
      path,
      bytes.length === 0 ? 'it is empty' : 'it has no header row with a column “name” or “id”',
    );
  if (kind && found.length > 1)
    throw cannot(
      'import',
      path,
      `several of its sheets could hold ${kinds[kind].plural}. Name the right one “${capitalised(kinds[kind].plural)}”`,
    );
  return found;
}

function readEitherWay([current, renamed]: [Notation, Notation], column: Column, text: string): unknown {
  try {
    return readCell(renamed, column, text);
  } catch {
    return readCell(current, column, text);
  }
}

class TableImport {
  private readonly library: Library;
  private readonly current: Notation;
  private readonly rows = new Map<string, Row>();
  private readonly faults: string[] = [];
  private readonly ids = new Map<Table, Set<string>>();

  constructor(library: Library) {
    this.library = library;
    this.current = new Notation(new Vocabulary(library));
  }

  /** Finds each row's record first, so that a row can name one that a later row adds. */
  identify(table: Table, header: Header): void {
    const { kind, columns } = header;
    const headings = table.rows[header.row]!;
    if (table.rows.length > mostRecordsOfAKind * 2)
      throw cannot('import', table.source, `a project can have at most 100,000 ${kinds[kind].plural}`);
    const [idAt, nameAt] = [
      columns.indexOf('id'),
      columns.findIndex((column) => column !== 'id' && column?.key === 'name'),
    ];
    const newNames = new Map<string, string>();
    let last = this.library.list(kind).at(-1);
    table.rows.forEach((cells, index) => {
      if (index <= header.row || cells.every(isBlank) || cells.join() === headings.join()) return;
      const place = { table, header, number: index + 1 };
      const spill = cells.findIndex((cell, position) => position >= headings.length && !isBlank(cell));
      if (spill >= 0)
        return this.fault(
          place,
          spill,
          'This cell has no heading. A cell that holds the separator needs quotes round it.',
        );
      this.attempt(place, isBlank(cells[idAt]) && nameAt >= 0 ? nameAt : idAt, () => {
        const [given, name] = [idAt, nameAt].map((at) => textOfCell(cells[at], undefined, table).trim()) as [
          string,
          string,
        ];
        const id = kinds[kind].single
          ? kind
          : given.toLowerCase() || (newNames.get(name) ?? (name && this.idNamed(kind, name)));
        if (!id) throw new Refusal('This row has neither a name nor an id.');
        const known = this.library.get(kind, id);
        const namesakes =
          known || !name
            ? []
            : this.current.recordsNamed(kind, name).filter((each) => !this.idsIn(table, idAt).has(each.id));
        const before = known ?? (namesakes.length === 1 ? this.library.get(kind, namesakes[0]!.id) : undefined);
        if (!before && !idSchema.safeParse(id).success)
          throw new Refusal(
            `“${given}” cannot be an id, which has only letters, digits and underscores. Leave it empty for a new ${kinds[kind].noun}.`,
          );
        if (!before && !name)
          throw new Refusal(`There is no ${kinds[kind].noun} with the id “${given}”, and a new one needs a name.`);
        if (!before && !given && /^((grand |sub)?totals?|sum|average|[^\p{L}\p{N}\p{S}?]*|`+):?$/iu.test(name))
          throw new Refusal(`“${name}” looks like no ${kinds[kind].noun}. Remove the row, or give it an id.`);
        if (!before && isMediaKind(kind))
          throw new Refusal(`There is no ${kinds[kind].noun} “${name}”. A table cannot bring its file.`);
        const record = before ?? newRecord(kind, { id, name, sort: sortKeyBetween(last) });
        const earlier = this.rows.get(keyOf({ kind, id: record.id }));
        if (earlier) throw new Refusal(`Row ${earlier.number} is for the same ${kinds[kind].noun}.`);
        if (!before) last = record;
        if (!before && !given) newNames.set(name, id);
        this.rows.set(keyOf({ kind, id: record.id }), { ...place, cells, before, record, changed: [] });
      });
    });
  }

  finish(): TableChanges {
    const rows = [...this.rows.values()];
    const after = new MemoryLibrary({}, this.library);
    for (const { header, record, before } of rows) if (!before) after.add(header.kind, record);
    // A cell may name a record as it is called now, or as this import renames it.
    const notations: [Notation, Notation] = [
      new Notation(new Vocabulary(after)),
      new Notation(new Vocabulary(this.renamed(rows, after))),
    ];
    for (const row of rows) this.fill(row, notations);
    const changed = rows.filter((row) => !row.before || row.changed.length > 0);
    const result = new MemoryLibrary({}, after);
    for (const { header, record } of changed) result.add(header.kind, record);
    const checker = new Checker(new Vocabulary(result));
    for (const row of changed) {
      for (const { severity, path, detail } of checker.problemsOf(row.header.kind, row.record)) {
        const cell = row.changed.find(({ column }) => startsWith(path, column.path) || startsWith(column.path, path));
        if (cell && severity === 'error') this.fault(row, cell.position, detail);
      }
    }
    if (this.faults.length > 0) {
      const more = this.faults.length > mostFaults ? [`And ${this.faults.length - mostFaults} more.`] : [];
      throw new Refusal(['Nothing was imported.', ...this.faults.slice(0, mostFaults), ...more].join('\n'));
    }
    return {
      writes: changed.flatMap(({ header: { kind }, record, before }) => [
        put(kind, record),
        ...(kind === 'map' && !before
          ? blankDrawing(record as RecordOf<'map'>)
              .enclose()
              .writes()
          : []),
      ]),
      unchanged: rows.length - changed.length,
      ignored: [...new Set([...new Set(rows.map(({ header }) => header))].flatMap(({ ignored }) => ignored))],
    };
  }

  private idsIn(table: Table, position: number): Set<string> {
    if (!this.ids.has(table))
      this.ids.set(table, new Set(table.rows.map((cells) => String(cells[position]).trim().toLowerCase())));
    return this.ids.get(table)!;
  }

  private idNamed(kind: Kind, name: string): string {
    const [only, other] = this.current.recordsNamed(kind, name);
    if (only && other)
      throw new Refusal(
        `Several ${kinds[kind].plural} are called “${name}”. Give this row an id, such as ${only.id} or ${other.id}.`,
      );
    return only?.id ?? newId();
  }

  private renamed(rows: Row[], beneath: Library): Library {
    const library = new MemoryLibrary({}, beneath);
    for (const { header, cells, record } of rows) {
      const name = cells[header.columns.findIndex((column) => column !== 'id' && column?.key === 'name')];
      if (typeof name === 'string' && name !== record.name) library.add(header.kind, { ...record, name: name.trim() });
    }
    return library;
  }

  private fill(row: Row, notations: [Notation, Notation]): void {
    const { header, table, cells } = row;
    const isNamedById = header.columns.includes('id') && !isBlank(cells[header.columns.indexOf('id')]);
    header.columns.forEach((column, position) => {
      if (!column || column === 'id' || position >= cells.length) return;
      const { field } = column;
      const shown = cellText(this.current, row.record, column);
      if (cells[position] === shown || (column.key === 'name' && !isNamedById && !kinds[header.kind].single)) return;
      this.attempt(row, position, () => {
        const text = textOfCell(cells[position], field, table);
        const canBeEmpty =
          field.kind === 'list'
            ? !field.least
            : field.kind === 'text' || field.kind === 'message'
              ? !field.required
              : 'blank' in field;
        if (text.trim() === shown.trim() || (text.trim() === '' && !canBeEmpty)) return;
        const value = readEitherWay(notations, column, text.trim());
        if (JSON.stringify(value) === JSON.stringify(cellValue(row.record, column))) return;
        row.record = withField(fieldsOf(header.kind), row.record, column.path, value);
        row.changed.push({ column, position });
      });
    });
  }

  private attempt(place: Pick<Row, 'table' | 'header' | 'number'>, position: number, work: () => void): void {
    // Each suggestion of a name reads a whole list, so a table that is wrong throughout is not read to its end.
    if (this.faults.length > mostFaults * 3) return;
    try {
      work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.fault(place, position, error.message);
    }
  }

  private fault(
    { table, header, number }: Pick<Row, 'table' | 'header' | 'number'>,
    position: number,
    cause: string,
  ): void {
    const heading = table.rows[header.row]![position];
    this.faults.push(
      `“${table.source}”, row ${number}, column ${letterOf(position)}${isBlank(heading) ? '' : ` (${String(heading).trim()})`}: ${cause}`,
    );
  }
}

/**
 * What these files would change. Throws a Refusal that lists every bad cell. With `isGuess`, the kind only decides
 * among those that a table's columns suit equally.
 */
export async function readTables(
  library: Library,
  paths: readonly string[],
  kind?: Kind,
  isGuess = false,
): Promise<TableChanges> {
  const headings = new Headings(library, kind, isGuess);
  const reading = new TableImport(library);
  for (const path of paths)
    for (const [table, header] of await tablesIn(path, headings, isGuess ? undefined : kind))
      reading.identify(table, header);
  return reading.finish();
}
