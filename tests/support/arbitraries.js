import * as fc from 'fast-check';
import { isInitial } from '#shared/fields/walk.ts';

export const awkwardText = fc.oneof(
  fc.constantFrom(
    '',
    ' ',
    '=1+1',
    '+2',
    '1-4',
    '@x',
    "'=",
    "'Tis",
    '007',
    'a, b',
    'say "hi"',
    'one\ntwo',
    'key: value',
    '(',
    ']',
    '\\',
    '“迷宮”',
    'TRUE',
    'end',
  ),
  fc.string({ maxLength: 8 }),
);

/** Any value that a field can store, with references into the library. */
export function valueFor(library, field, depth = 0, text = awkwardText) {
  const record = (fields) =>
    fc.record(
      Object.fromEntries(
        Object.entries(fields).map(([key, inner]) => [
          key,
          fc.oneof(fc.constant(inner.initial), valueFor(library, inner, depth + 1, text)),
        ]),
      ),
      { noNullPrototype: true },
    );
  const ids = (kind) => library.list(kind).map(({ id }) => id);
  switch (field.kind) {
    case 'text':
    case 'message':
      return text;
    case 'formula':
    case 'modifier':
    case 'stat':
      return fc.oneof(
        fc.constantFrom('2d6', 'max(1, 2)', '@nothing + 1', '(1', '1,5', 'tier[1,2]', 'char.attributes.@strength'),
        fc.constantFrom('', ' 3 ', '"', ':'),
      );
    case 'integer':
      return fc.integer({ min: -5, max: 5000 });
    case 'boolean':
      return fc.boolean();
    case 'choice':
      return fc.constantFrom(...Object.keys(field.options));
    case 'reference':
      return fc.constantFrom(null, 'gone', ...ids(field.to));
    case 'list':
      return depth > 4
        ? fc.constant([])
        : fc.array(
            fc.constant(0).chain(() => valueFor(library, field.of, depth + 1, text)),
            { maxLength: 3 },
          );
    case 'keyed':
      return fc.dictionary(
        fc.constantFrom(...ids(field.by)),
        valueFor(library, field.of, depth + 1, text).filter((value) => !isInitial(field.of, value)),
        { maxKeys: 2, noNullPrototype: true },
      );
    case 'group':
      return record(field.fields);
    case 'variant':
      return fc
        .constantFrom(
          ...Object.keys(field.options),
          ...(field.options.if ? ['if', 'if', 'if', 'choose', 'choose', 'choose'] : []),
        )
        .chain((type) => record(field.options[type].fields).map((values) => ({ type, ...values })));
    default:
      return fc.constant(field.initial);
  }
}
