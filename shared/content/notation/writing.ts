/*
 * Values of any shape on one line: `[a, b]` for a list, `(key: value)` for a group, `type(key: value)` for an effect or a
 * condition. Defaults are left out, and the first field needs no key.
 */
import type { Field, Fields, GroupField, KeyedField, ListField } from '../../fields/field.ts';
import { innerFields, isInitial } from '../../fields/walk.ts';
import type { Kind } from '../records.ts';
import { isPlain } from './plain-values.ts';
import type { Notation } from './plain-values.ts';
import { endOfBare } from './reading.ts';

/** Whether reading would stop where the text ends, and find no key in it. */
function canGoBare(text: string): boolean {
  return (
    text === text.trim() &&
    /^[^":\p{Cc}\u2028\u2029“”]+$/u.test(text) &&
    !/^[)\]]/.test(text) &&
    endOfBare(`${text},`, 0) === text.length
  );
}

const quotedIfNeeded = (text: string): string => (canGoBare(text) ? text : JSON.stringify(text));

export function writeValue(notation: Notation, field: Field, value: unknown): string {
  if (isPlain(field)) {
    const text = notation.write(field, value);
    return field.kind === 'message' || (field.kind === 'text' && field.translated)
      ? JSON.stringify(text)
      : quotedIfNeeded(text);
  }
  if (field.kind === 'list') return `[${writeContents(notation, field, value)}]`;
  if (field.kind !== 'variant') return `(${writeContents(notation, field, value)})`;
  const operands = writeOperands(notation, innerFields(field, value)!, value as object);
  return (value as { type: string }).type + (operands && `(${operands})`);
}

/** What goes between the brackets. */
export function writeContents(notation: Notation, field: ListField | KeyedField | GroupField, value: unknown): string {
  if (field.kind === 'group') return writeOperands(notation, field.fields, value as object);
  if (field.kind === 'list')
    return (value as unknown[]).map((entry) => writeValue(notation, field.of, entry)).join(', ');
  return Object.entries(value as object)
    .map(
      ([id, entry]) =>
        `${quotedIfNeeded(notation.nameOf(field.by as Kind, id))}: ${writeValue(notation, field.of, entry)}`,
    )
    .join(', ');
}

export function writeOperands(notation: Notation, fields: Fields, values: object): string {
  return Object.entries(fields)
    .flatMap(([key, field], index) => {
      const value = (values as Record<string, unknown>)[key];
      return isInitial(field, value) ? [] : (index === 0 ? '' : `${key}: `) + writeValue(notation, field, value);
    })
    .join(', ');
}
