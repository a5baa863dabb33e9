/* Finding and replacing text inside records. */
import { isFormulaLike } from '../fields/field.ts';
import type { Field, FieldPath } from '../fields/field.ts';
import { visitFields, withValueAt } from '../fields/walk.ts';
import { splitBlanks } from '../formula/blanks.ts';
import { fieldsOf } from './records.ts';
import type { AnyRecord, Kind } from './records.ts';
import { shownValue, storedValue } from './references.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface TextQuery {
  text: string;
  matchCase: boolean;
  wholeWords: boolean;
  /** Also in formulas, and in the blanks of messages. */
  formulas: boolean;
}

export function patternOf({ text, matchCase, wholeWords }: TextQuery): RegExp {
  const literal = RegExp.escape(text);
  return new RegExp(wholeWords ? `(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])` : literal, matchCase ? 'gu' : 'giu');
}

export interface TextMatch {
  path: FieldPath;
  field: Field;
  /** The field's text as its author sees it, cut so that the matches are at the odd places. */
  parts: string[];
}

function cut(text: string, pattern: RegExp, isSearched: (index: number) => boolean): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const { 0: found, index } of text.matchAll(pattern)) {
    if (!isSearched(index) || !isSearched(index + found.length - 1)) continue;
    parts.push(text.slice(from, index), found);
    from = index + found.length;
  }
  return [...parts, text.slice(from)];
}

function outsideBlanks(message: string): (index: number) => boolean {
  const mask = splitBlanks(message)
    .map((part, at) => (at % 2 === 0 ? 't'.repeat(part.length) : 'b'.repeat(part.length + 2)))
    .join('');
  return (index) => mask[index] === 't';
}

export function matchesIn(
  vocabulary: Vocabulary,
  kind: Kind,
  record: AnyRecord,
  query: TextQuery,
  pattern = patternOf(query),
): TextMatch[] {
  const matches: TextMatch[] = [];
  visitFields(fieldsOf(kind), record, (field, value, path) => {
    const isText = field.kind === 'text' || field.kind === 'message' || (query.formulas && isFormulaLike(field));
    if (!isText || field.hidden || value === '') return;
    const text = shownValue(vocabulary, field, value) as string;
    if (text.search(pattern) < 0) return;
    const parts = cut(text, pattern, field.kind === 'message' && !query.formulas ? outsideBlanks(text) : () => true);
    if (parts.length > 1) matches.push({ path, field, parts });
  });
  return matches;
}

export function withReplacement(
  vocabulary: Vocabulary,
  record: AnyRecord,
  matches: readonly TextMatch[],
  replacement: string,
): AnyRecord {
  return matches.reduce((changed, { path, field, parts }) => {
    const text = parts.map((part, index) => (index % 2 === 0 ? part : replacement)).join('');
    return withValueAt(changed, path, storedValue(vocabulary, field, text));
  }, record);
}
