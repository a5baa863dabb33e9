import type * as F from './field.ts';

type Options<Field extends F.Field, Given extends keyof Field = never> = Partial<
  Omit<Field, 'kind' | 'label' | 'help' | Given>
>;
type Holding<Field extends F.Field, Value> = Omit<Field, 'initial'> & { initial: Value };

export function text(label: string, help: string, options: Options<F.TextField> = {}): F.TextField {
  return { kind: 'text', label, help, initial: '', ...options };
}

/** Text that players read. */
export function prose(label: string, help: string, options: Options<F.TextField> = {}): F.TextField {
  return text(label, help, { translated: true, ...options });
}

export function message(
  label: string,
  help: string,
  subjects: readonly F.Subject[],
  options: Options<F.MessageField, 'subjects'> = {},
): F.MessageField {
  return { kind: 'message', label, help, subjects, initial: '', ...options };
}

export function integer(label: string, help: string, options: Options<F.IntegerField> = {}): F.IntegerField {
  return { kind: 'integer', label, help, min: 0, max: 999_999_999, initial: options.min ?? 0, ...options };
}

export function boolean(label: string, help: string, options: Options<F.BooleanField> = {}): F.BooleanField {
  return { kind: 'boolean', label, help, initial: false, ...options };
}

export function colour(label: string, help: string, initial: string): F.ColourField {
  return { kind: 'colour', label, help, initial };
}

export function media(label: string, help: string): F.MediaField {
  return { kind: 'media', label, help, initial: '', hidden: true };
}

/** The first option is the default unless another is given. */
export function choice<Key extends string>(
  label: string,
  help: string,
  options: Readonly<Record<Key, string>>,
  more: Options<F.ChoiceField, 'options' | 'initial'> & { initial?: NoInfer<Key> } = {},
): Holding<F.ChoiceField, Key> {
  return { kind: 'choice', label, help, options, initial: Object.keys(options)[0] as Key, ...more };
}

export function formula(
  label: string,
  help: string,
  subjects: readonly F.Subject[],
  options: Options<F.FormulaField, 'subjects'> = {},
): F.FormulaField {
  return { kind: 'formula', label, help, subjects, initial: options.blank ? '' : '0', ...options };
}

export function modifier(label: string, help: string, initial = '+1'): F.ModifierField {
  return { kind: 'modifier', label, help, initial };
}

export function stat(label: string, help: string): F.StatField {
  return { kind: 'stat', label, help, initial: '' };
}

export function reference(
  label: string,
  help: string,
  to: string,
  options: Options<F.ReferenceField, 'to'> = {},
): F.ReferenceField {
  return { kind: 'reference', label, help, to, initial: null, ...options };
}

export function picks(
  label: string,
  help: string,
  to: string,
  options: Options<F.PicksField, 'to'> = {},
): F.PicksField {
  return { kind: 'picks', label, help, to, initial: '', ...options };
}

export function list<Entry extends F.Field>(
  label: string,
  help: string,
  of: Entry,
  { initialLength, ...options }: Options<F.ListField, 'of'> & { initialLength?: number } = {},
): Holding<F.ListField, Entry['initial'][]> {
  const initial = Array.from({ length: initialLength ?? options.least ?? 0 }, (): Entry['initial'] => of.initial);
  return { kind: 'list', label, help, of, ...options, initial };
}

export function keyed<Entry extends F.Field>(
  label: string,
  help: string,
  by: string,
  of: Entry,
): Holding<F.KeyedField, Record<string, Entry['initial']>> {
  return { kind: 'keyed', label, help, by, of, initial: {} };
}

export function group<Fields extends F.Fields>(
  label: string,
  fields: Fields,
  options: Options<F.GroupField, 'fields' | 'initial'> & { help?: string } = {},
): Holding<F.GroupField, F.Values<Fields>> {
  return { kind: 'group', label, fields, initial: initialValues(fields), ...options };
}

export function variant<Variants extends Readonly<Record<string, F.Variant>>>(
  label: string,
  options: Variants,
): Holding<F.VariantField, F.VariantValue<Variants>> {
  const initial = initialVariant(options, Object.keys(options)[0]!) as F.VariantValue<Variants>;
  return { kind: 'variant', label, options, initial };
}

/** Puts fields under one heading of the form. */
export function section<Fields extends F.Fields>(title: string, fields: Fields, rare = false): Fields {
  const heading: F.Section = { title, rare };
  const placed = Object.entries(fields).map(([key, field]) => [key, { ...field, section: heading }]);
  return Object.fromEntries(placed) as Fields;
}

export function initialValues<Fields extends F.Fields>(fields: Fields): F.Values<Fields> {
  const entries = Object.entries(fields).map(([key, field]) => [key, field.initial]);
  return Object.fromEntries(entries) as F.Values<Fields>;
}

export function initialVariant(options: F.VariantField['options'], type: string): { type: string } {
  return { type, ...initialValues(options[type]?.fields ?? {}) };
}

/** The same choice with another default. */
export function startingAs<Choice extends F.ChoiceField>(field: Choice, initial: Choice['initial']): Choice {
  return { ...field, initial };
}
