/* A kind's fields laid flat, for the grid and for spreadsheets. */
import type { Field, FieldPath, GroupField, KeyedField } from '../../fields/field.ts';
import { valueAt } from '../../fields/walk.ts';
import type { Library } from '../library.ts';
import { fieldsOf } from '../records.ts';
import type { AnyRecord, Kind } from '../records.ts';
import { stepField } from '../script/script.ts';
import type { Step } from '../script/script.ts';
import { isPlain } from './plain-values.ts';
import type { Notation } from './plain-values.ts';
import { Reader } from './reading.ts';
import { readScript, writeScript } from './script-text.ts';
import { writeContents, writeValue } from './writing.ts';

export interface Column {
  /** Keys joined with dots, such as "ranged.damage". */
  key: string;
  label: string;
  /** The label without those of the groups round it. */
  shortLabel: string;
  path: FieldPath;
  field: Exclude<Field, GroupField | KeyedField>;
}

export function columnsOf(library: Library, kind: Kind): Column[] {
  const flatten = (field: Field, path: string[], labels: string[]): Column[] => {
    if (field.hidden) return [];
    if (field.kind === 'group')
      return Object.entries(field.fields).flatMap(([key, inner]) =>
        flatten(inner, [...path, key], [...labels, inner.label]),
      );
    if (field.kind === 'keyed')
      return library
        .list(field.by as Kind)
        .flatMap(({ id, name }) => flatten(field.of, [...path, id], [...labels, name]));
    return [{ key: path.join('.'), label: labels.join(': '), shortLabel: labels.at(-1)!, path, field }];
  };
  return Object.entries(fieldsOf(kind)).flatMap(([key, field]) => flatten(field, [key], [field.label]));
}

export function cellValue(record: AnyRecord, { path, field }: Column): unknown {
  const value = valueAt(record, path);
  return value === undefined ? field.initial : value;
}

export function cellText(notation: Notation, record: AnyRecord, column: Column): string {
  const [{ field }, value] = [column, cellValue(record, column)];
  if (isPlain(field)) return notation.write(field, value);
  if (field.kind === 'variant') return writeValue(notation, field, value);
  return field.of === stepField ? writeScript(notation, value as Step[]) : writeContents(notation, field, value);
}

/** Throws a Refusal for text that is no value of the column. */
export function readCell(notation: Notation, { field }: Column, text: string): unknown {
  if (isPlain(field)) return notation.read(field, text);
  if (field.kind === 'list' && field.of === stepField) return readScript(notation, text).steps;
  const reader = new Reader(notation, text);
  const value = field.kind === 'list' ? reader.contents(field) : reader.value(field);
  reader.finish();
  return value;
}

const collator = new Intl.Collator('en', { numeric: true });

/** Numbers by size, and before any other text. */
export function compareCells(first: string, second: string): number {
  const [a, b] = [first, second].map((text) => (text === '' ? NaN : Number(text))) as [number, number];
  if (Number.isNaN(a) || Number.isNaN(b))
    return Number(Number.isNaN(a)) - Number(Number.isNaN(b)) || collator.compare(first, second);
  return a - b;
}
