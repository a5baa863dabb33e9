import { distance } from 'fastest-levenshtein';
import type { Library } from '#shared/content/library.ts';
import { columnsOf } from '#shared/content/notation/columns.ts';
import type { Column } from '#shared/content/notation/columns.ts';
import { kinds } from '#shared/content/records.ts';
import type { Kind } from '#shared/content/records.ts';
import { cannot } from '../../files/file-errors.ts';
import { tableKinds } from './export-tables.ts';
import { isBlank } from './table.ts';
import type { Cell, Table } from './table.ts';

/* Finding a table's header row, the kind of record that it is for, and the field of each column. */

export interface Header {
  kind: Kind;
  /** From 0. */
  row: number;
  /** By position. Undefined for a column that is no field. */
  columns: (Column | 'id' | undefined)[];
  ignored: string[];
}

/** Letter case, spaces, punctuation and a unit in brackets make no difference to a heading. */
const fold = (heading: Cell): string =>
  String(heading ?? '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*\)\s*$/, '')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The columns whose own label this is, or that of the group that they are in. */
const meaningsOf = (heading: string, columns: readonly Column[]): Column[] =>
  columns.filter(
    ({ label, shortLabel }) =>
      heading !== '' && (fold(shortLabel) === heading || fold(label.split(': ')[0]!) === heading),
  );

export class Headings {
  private readonly library: Library;
  private readonly byKind = new Map<Kind, Map<string, Column | 'id'>>();
  private readonly candidates: readonly Kind[];
  private readonly likeliest: Kind | undefined;

  constructor(library: Library, kind: Kind | undefined, isGuess: boolean) {
    this.library = library;
    this.likeliest = kind;
    this.candidates = kind && !isGuess ? [kind] : tableKinds;
  }

  /** How many cells of the row name a column, in the kind that suits it best. */
  count(row: Cell[]): number {
    return Math.max(...this.candidates.map((kind) => this.score(kind, row)));
  }

  /** Undefined for a sheet with no header. */
  headerOf(table: Table): Header | undefined {
    const counts = table.rows.slice(0, 50).map((row) => this.count(row));
    const best = Math.max(0, ...counts);
    if (best === 0) return undefined;
    const row = counts.indexOf(best);
    const cells = table.rows[row]!;
    const kind = this.kindOf(
      table,
      cells,
      this.candidates.filter((each) => this.score(each, cells) === best),
    );
    const known = this.of(kind);
    const columns = cells.map((cell) => known.get(fold(cell)));
    const twice = columns.findIndex((column, index) => column && columns.indexOf(column) < index);
    if (twice >= 0)
      throw cannot('import', table.source, `row ${row + 1} has two columns for “${String(cells[twice])}”`);
    const ignored = cells.filter((cell, index) => !columns[index] && !isBlank(cell)).map(String);
    const missing = [...new Set(known.values())].flatMap((column) =>
      column === 'id' || columns.includes(column) ? [] : [column.key, column.label],
    );
    for (const heading of ignored) {
      const meanings = meaningsOf(fold(heading), columnsOf(this.library, kind))
        .slice(0, 4)
        .map(({ label }) => `“${label}”`);
      if (meanings.length > 0)
        throw cannot(
          'import',
          table.source,
          `the column “${heading}” could be ${meanings.join(' or ')}. Say which in its heading`,
        );
      // Passing over a misspelt column would lose its values in silence.
      const meant = missing.find((name) => fold(heading).length > 3 && isSlipFor(fold(heading), fold(name)));
      if (meant)
        throw cannot(
          'import',
          table.source,
          `there is no column “${heading}”. Did you mean “${meant}”? Rename the column or remove it`,
        );
    }
    return { kind, row, columns, ignored };
  }

  private kindOf({ name, source }: Table, cells: Cell[], fitting: Kind[]): Kind {
    const words = ` ${name.toLowerCase().replace(/[^\p{L}]+/gu, ' ')} `;
    const place = (kind: Kind): number =>
      Math.min(...[kind, kinds[kind].plural].map((word) => words.indexOf(` ${word} `) + 1 || Infinity));
    // “Monster types” names monsters too, but less exactly.
    const [named] = fitting.toSorted((first, second) => place(first) - place(second) || second.length - first.length);
    if (fitting.length === 1 || place(named!) < Infinity) return named!;
    if (this.likeliest && fitting.includes(this.likeliest)) return this.likeliest;
    // A monster has hit points of its own, where a hero has them among its pools.
    const depthIn = (kind: Kind): number =>
      cells.reduce(
        (sum: number, cell) =>
          sum + ((this.of(kind).get(fold(cell)) as Partial<Column> | undefined)?.path?.length ?? 0),
        0,
      );
    const [plainest, next] = fitting.toSorted((first, second) => depthIn(first) - depthIn(second));
    if (depthIn(plainest!) < depthIn(next!)) return plainest!;
    const some = fitting
      .slice(0, 4)
      .map((kind) => kinds[kind].plural)
      .join(' or ');
    throw cannot('import', source, `its columns could be those of ${some}. Say which, as in --kind ${fitting[0]}`);
  }

  private score(kind: Kind, row: Cell[]): number {
    const known = this.of(kind);
    const found = new Set(row.flatMap((cell) => known.get(fold(cell)) ?? []));
    return kinds[kind].single || found.has('id') || found.has(known.get('name')!) ? found.size : 0;
  }

  private of(kind: Kind): Map<string, Column | 'id'> {
    let known = this.byKind.get(kind);
    if (!known) {
      const columns = columnsOf(this.library, kind);
      // Later entries win: a key over a label, and the first column of equals.
      const names = (['shortLabel', 'label', 'key'] as const).flatMap((by) =>
        columns
          .toReversed()
          .filter((column) => by !== 'shortLabel' || meaningsOf(fold(column.shortLabel), columns).length === 1)
          .map((column) => [fold(column[by]), column] as const),
      );
      known = new Map<string, Column | 'id'>([...names, ['id', 'id']]);
      known.delete('');
      this.byKind.set(kind, known);
    }
    return known;
  }
}

/** One letter wrong, or two swapped. */
function isSlipFor(typed: string, name: string): boolean {
  const edits = distance(typed, name);
  return edits === 1 || (edits === 2 && [...typed].sort().join() === [...name].sort().join());
}
