import { isFormulaLike } from '../fields/field.ts';
import type { Field, FieldPath } from '../fields/field.ts';
import { mapFields, visitFields } from '../fields/walk.ts';
import { formulasIn, mapFormulas } from '../formula/blanks.ts';
import { recordsNamedIn, withIds, withNames, withRecords } from '../formula/rename.ts';
import { Grid } from './grid.ts';
import type { Library } from './library.ts';
import { pickedIds, shownPicks, storedPicks } from './picks.ts';
import { bySort, fieldsOf, kinds } from './records.ts';
import type { AnyRecord, Kind, RecordOf } from './records.ts';
import { Vocabulary } from './vocabulary.ts';

export interface Reference {
  kind: Kind;
  id: string;
}

export const keyOf = ({ kind, id }: Reference): string => `${kind}/${id}`;

/** Every record that this one points at, in its fields and inside its formulas, with the field that does. */
export function referencesOf(
  vocabulary: Vocabulary,
  kind: Kind,
  record: AnyRecord,
): (Reference & { path: FieldPath })[] {
  const found: { kind: string; id: string; path: FieldPath }[] = [];
  visitFields(kinds[kind].fields, record, (field, value, path) => {
    if (field.kind === 'reference' && value !== null) found.push({ kind: field.to, id: value as string, path });
    if (field.kind === 'picks')
      for (const id of new Set(pickedIds(vocabulary.library, field, value as string)))
        if (id !== null) found.push({ kind: field.to, id, path });
    if (field.kind === 'keyed')
      for (const id of Object.keys(value as object)) found.push({ kind: field.by, id, path: [...path, id] });
    if ((isFormulaLike(field) || field.kind === 'message') && (value as string).includes('@')) {
      for (const formula of field.kind === 'message' ? formulasIn(value as string) : [value as string]) {
        for (const named of recordsNamedIn(vocabulary.namesFor(field), formula)) found.push({ ...named, path });
      }
    }
  });
  return found as (Reference & { path: FieldPath })[];
}

/** The record with each reference passed through `target`. The vocabulary must know those that it has now. */
export function redirected<R extends AnyRecord>(
  vocabulary: Vocabulary,
  kind: Kind,
  record: R,
  target: (kind: string, id: string) => string,
): R {
  return mapFields(kinds[kind].fields, record, (field, value) => {
    if (field.kind === 'reference') return value === null ? null : target(field.to, value as string);
    if (field.kind === 'picks')
      return storedPicks(vocabulary.library, field, value as string, (id) => target(field.to, id));
    if (field.kind === 'keyed') {
      // Where two keys become one, the value that was under that key already stays.
      const entries = Object.entries(value as object).map(([id, entry]) => [target(field.by, id), entry, id] as const);
      const kept = entries.filter(
        ([to, , from]) => to === from || !entries.some(([other, , its]) => other === to && its === to),
      );
      return Object.fromEntries(kept.map(([id, entry]) => [id, entry]));
    }
    return rewritten(vocabulary, field, value, (names, text) =>
      withRecords(names, text, (named) => target(named.kind, named.id)),
    );
  });
}

/** The hashes of the files that a record keeps in the project. */
export function mediaOf(kind: Kind, record: AnyRecord): string[] {
  return Object.entries(fieldsOf(kind)).flatMap(([key, field]) => {
    const value = (record as unknown as Record<string, string>)[key];
    return field.kind === 'media' && value ? [value] : [];
  });
}

/** These records and all that they need in their turn, with each map's squares, but for those that are to be `skipped`. */
export function withDependencies(
  library: Library,
  wanted: readonly Reference[],
  skipped: (each: Reference) => boolean = () => false,
): { kind: Kind; record: AnyRecord }[] {
  const vocabulary = new Vocabulary(library);
  const taken = new Map<AnyRecord, Kind>();
  const pending = [...wanted];
  for (const each of pending) {
    const record = library.get(each.kind, each.id);
    if (!record || taken.has(record) || skipped(each)) continue;
    taken.set(record, each.kind);
    for (const needed of referencesOf(vocabulary, each.kind, record)) pending.push(needed);
    if (each.kind !== 'map') continue;
    for (const { id } of new Grid(library, record as RecordOf<'map'>).chunks()) pending.push({ kind: 'chunk', id });
  }
  return [...taken].sort(([first], [second]) => bySort(first, second)).map(([record, kind]) => ({ kind, record }));
}

function rewritten(vocabulary: Vocabulary, field: Field, value: unknown, rewrite: typeof withIds): unknown {
  if (field.kind === 'message')
    return mapFormulas(value as string, (each) => rewrite(vocabulary.namesFor(field), each));
  // Most formulas are plain dice, which name nothing.
  const namesSomething = isFormulaLike(field) && /[^-+*/%!\d\s.dD()]/.test(value as string);
  return namesSomething ? rewrite(vocabulary.namesFor(field), value as string) : value;
}

/** A value as it is stored: names in its formulas become ids. */
export const storedValue = (vocabulary: Vocabulary, field: Field, value: unknown): unknown =>
  field.kind === 'picks'
    ? storedPicks(vocabulary.library, field, value as string)
    : rewritten(vocabulary, field, value, withIds);

/** A value as its author sees it, with today's names in its formulas. */
export const shownValue = (vocabulary: Vocabulary, field: Field, value: unknown): unknown =>
  field.kind === 'picks'
    ? shownPicks(vocabulary.library, field, value as string)
    : rewritten(vocabulary, field, value, withNames);

export function storedForm<R extends AnyRecord>(vocabulary: Vocabulary, kind: Kind, record: R): R {
  return mapFields(kinds[kind].fields, record, (field, value) => storedValue(vocabulary, field, value));
}

export function shownForm<R extends AnyRecord>(vocabulary: Vocabulary, kind: Kind, record: R): R {
  return mapFields(kinds[kind].fields, record, (field, value) => shownValue(vocabulary, field, value));
}
