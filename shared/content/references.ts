import { isFormulaLike } from '../fields/field.ts';
import { mapFields, visitFields } from '../fields/walk.ts';
import { formulasIn, mapFormulas } from '../formula/blanks.ts';
import { recordsNamedIn, withIds, withNames } from '../formula/rename.ts';
import { fieldsOf, kinds } from './records.ts';
import type { AnyRecord, Kind } from './records.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface Reference {
  kind: Kind;
  id: string;
}

/** Every record that this one points at, in its fields and inside its formulas. */
export function referencesOf(vocabulary: Vocabulary, kind: Kind, record: AnyRecord): Reference[] {
  const found: { kind: string; id: string }[] = [];
  visitFields(kinds[kind].fields, record, (field, value) => {
    if (field.kind === 'reference' && value !== null) found.push({ kind: field.to, id: value as string });
    if (field.kind === 'keyed') found.push(...Object.keys(value as object).map((id) => ({ kind: field.by, id })));
    if ((isFormulaLike(field) || field.kind === 'message') && (value as string).includes('@')) {
      const formulas = field.kind === 'message' ? formulasIn(value as string) : [value as string];
      found.push(...formulas.flatMap((formula) => recordsNamedIn(vocabulary.namesFor(field), formula)));
    }
  });
  return found as Reference[];
}

/** The hashes of the files that a record keeps in the project. */
export function mediaOf(kind: Kind, record: AnyRecord): string[] {
  return Object.entries(fieldsOf(kind)).flatMap(([key, field]) => {
    const value = (record as unknown as Record<string, string>)[key];
    return field.kind === 'media' && value ? [value] : [];
  });
}

function withFormulas<R extends AnyRecord>(vocabulary: Vocabulary, kind: Kind, record: R, rewrite: typeof withIds): R {
  return mapFields(kinds[kind].fields, record, (field, value) => {
    if (field.kind === 'message')
      return mapFormulas(value as string, (each) => rewrite(vocabulary.namesFor(field), each));
    // Most formulas are plain dice, which name nothing.
    const namesSomething = isFormulaLike(field) && /[^-+*/%!\d\s.dD()]/.test(value as string);
    return namesSomething ? rewrite(vocabulary.namesFor(field), value as string) : value;
  });
}

/** The record as it is stored: names in its formulas become ids. */
export function storedForm<R extends AnyRecord>(vocabulary: Vocabulary, kind: Kind, record: R): R {
  return withFormulas(vocabulary, kind, record, withIds);
}

/** The record as its author sees it, with today's names in its formulas. */
export function shownForm<R extends AnyRecord>(vocabulary: Vocabulary, kind: Kind, record: R): R {
  return withFormulas(vocabulary, kind, record, withNames);
}
