import { applies } from './field.ts';
import type { Field, FieldPath, Fields } from './field.ts';

type Bag = Record<string, unknown>;

/** The fields inside a group, or inside the chosen shape of a variant. */
export function innerFields(field: Field, value: unknown): Fields | undefined {
  if (field.kind === 'group') return field.fields;
  return field.kind === 'variant'
    ? field.options[(value as { type: string } | undefined)?.type ?? '']?.fields
    : undefined;
}

export type Visitor = (field: Field, value: unknown, path: FieldPath) => void;

/** Visits every value that applies, containers before what they hold. */
export function visitFields(fields: Fields, values: object, visit: Visitor, path: FieldPath = []): void {
  for (const key in fields) {
    const field = fields[key]!;
    if (applies(field, values)) visitValue(field, (values as Bag)[key], visit, [...path, key]);
  }
}

function visitValue(field: Field, value: unknown, visit: Visitor, path: FieldPath): void {
  visit(field, value, path);
  if (field.kind === 'list') {
    (value as unknown[]).forEach((entry, index) => visitValue(field.of, entry, visit, [...path, index]));
  } else if (field.kind === 'keyed') {
    for (const [id, entry] of Object.entries(value as Bag)) visitValue(field.of, entry, visit, [...path, id]);
  } else {
    const inner = innerFields(field, value);
    if (inner) visitFields(inner, value as Bag, visit, path);
  }
}

export type Mapper = (field: Field, value: unknown) => unknown;

/** A copy with each value passed through `change`, containers after what they hold. Keys that are not fields are kept. */
export function mapFields<T extends object>(fields: Fields, values: T, change: Mapper): T {
  const result = { ...values } as Bag;
  for (const key in fields) result[key] = mapValue(fields[key]!, result[key], change);
  return result as T;
}

function mapValue(field: Field, value: unknown, change: Mapper): unknown {
  return change(field, mapContents(field, value, change));
}

function mapContents(field: Field, value: unknown, change: Mapper): unknown {
  if (field.kind === 'list') return (value as unknown[]).map((entry) => mapValue(field.of, entry, change));
  if (field.kind === 'keyed') {
    const entries = Object.entries(value as Bag);
    return Object.fromEntries(entries.map(([id, entry]) => [id, mapValue(field.of, entry, change)]));
  }
  const inner = innerFields(field, value);
  return inner ? mapFields(inner, value as Bag, change) : value;
}

export function isInitial(field: Field, value: unknown): boolean {
  return (
    value === field.initial || (typeof value === 'object' && JSON.stringify(value) === JSON.stringify(field.initial))
  );
}

/** Only the values that differ from their defaults, in the fields' order, so equal records give equal text. */
export function withoutDefaults(fields: Fields, values: object): Bag {
  const result: Bag = {};
  for (const key in fields) {
    const field = fields[key]!;
    const value = (values as Bag)[key];
    if (!isInitial(field, value)) result[key] = trimmed(field, value);
  }
  return result;
}

function trimmed(field: Field, value: unknown): unknown {
  if (field.kind === 'list') return (value as unknown[]).map((entry) => trimmed(field.of, entry));
  if (field.kind === 'keyed') {
    const ids = Object.keys(value as Bag).sort();
    return Object.fromEntries(ids.map((id) => [id, trimmed(field.of, (value as Bag)[id])]));
  }
  const inner = innerFields(field, value);
  if (!inner) return value;
  const rest = withoutDefaults(inner, value as Bag);
  return field.kind === 'variant' ? { type: (value as Bag).type, ...rest } : rest;
}

/** Undoes `withoutDefaults`, for values that are known to be sound. */
export function withDefaults<T extends object>(fields: Fields, values: T): T {
  const result = { ...values } as Bag;
  for (const key in fields) result[key] = key in values ? filled(fields[key]!, result[key]) : fields[key]!.initial;
  return result as T;
}

function filled(field: Field, value: unknown): unknown {
  if (field.kind === 'list') return (value as unknown[]).map((entry) => filled(field.of, entry));
  if (field.kind === 'keyed')
    return Object.fromEntries(Object.entries(value as Bag).map(([id, entry]) => [id, filled(field.of, entry)]));
  const inner = innerFields(field, value);
  return inner ? withDefaults(inner, value as Bag) : value;
}

/** Undefined where the path leads nowhere. */
export function valueAt(whole: unknown, path: FieldPath): unknown {
  return path.reduce(
    (value, key) => (value != null && Object.hasOwn(value, key) ? (value as Bag)[key] : undefined),
    whole,
  );
}

/** A copy of `whole` with one value replaced; everything off the path is shared. */
export function withValueAt<T>(whole: T, [key, ...rest]: FieldPath, value: unknown): T {
  if (key === undefined) return value as T;
  const changed = withValueAt((whole as Bag)[key], rest, value);
  return (Array.isArray(whole) ? whole.with(key as number, changed) : { ...whole, [key]: changed }) as T;
}

/** The labels along a path, such as "Effects › 2 › Amount". */
export function labelOfPath(fields: Fields, values: object, path: FieldPath): string {
  const labels: string[] = [];
  let field = { kind: 'group', label: '', fields, initial: values } as Field | undefined;
  let value: unknown = values;
  for (const key of path) {
    if (!field) break;
    const parent: Field = field;
    field = parent.kind === 'list' || parent.kind === 'keyed' ? parent.of : innerFields(parent, value)?.[key];
    value = valueAt(value, [key]);
    if (parent.kind === 'list') labels.push(parent.captions?.[key as number] ?? String((key as number) + 1));
    else labels.push(parent.kind === 'keyed' ? String(key) : (field?.label ?? String(key)));
  }
  return labels.join(' › ');
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** As `withValueAt`, but an entry of a keyed field is made when it is needed, and dropped when it is back at its default. */
export function withField<T extends object>(fields: Fields, values: T, path: FieldPath, value: unknown): T {
  const set = (field: Field, old: unknown, [key, ...rest]: FieldPath): unknown => {
    if (key === undefined) return value;
    const inner = field.kind === 'list' || field.kind === 'keyed' ? field.of : innerFields(field, old)![key]!;
    const changed = set(inner, valueAt(old, [key]) ?? inner.initial, rest);
    if (field.kind !== 'keyed' || !isInitial(inner, changed)) return withValueAt(old, [key], changed);
    const { [key]: _dropped, ...others } = old as Bag;
    return others;
  };
  return set({ kind: 'group', label: '', fields, initial: values }, values, path) as T;
}

export const startsWith = (path: FieldPath, start: FieldPath): boolean =>
  start.every((key, index) => String(path[index]) === String(key));
