/* Single values as people write them, in a cell or in a script. */
import type { Field } from '../../fields/field.ts';
import { didYouMean, normalName } from '../../formula/suggest.ts';
import { lazily } from '../../lazily.ts';
import type { Remember } from '../library.ts';
import { shownPicks } from '../picks.ts';
import { kinds } from '../records.ts';
import type { Kind, Summary } from '../records.ts';
import { shownValue, storedValue } from '../references.ts';
import { Refusal } from '../refusal.ts';
import type { Vocabulary } from '../vocabulary.ts';

export type PlainField = Exclude<Field, { kind: 'list' | 'keyed' | 'group' | 'variant' }>;

export const isPlain = (field: Field): field is PlainField =>
  !['list', 'keyed', 'group', 'variant'].includes(field.kind);

const truths = new Map([
  ...['yes', 'y', 'true', '1', 'x', 'on', 'wahr', 'vrai', 'verdadero', '✓'].map((word) => [word, true] as const),
  ...['no', 'n', 'false', '0', 'off', 'falsch', 'faux', 'falso'].map((word) => [word, false] as const),
]);

/** Digits of any width, with or without thousands marked. */
export function wholeNumberIn(text: string): number | undefined {
  const digits = text.normalize('NFKC').trim().replace('−', '-');
  const isWhole = /^[-+]?(\d{1,16}|\d{1,3}([,\s]\d{3}){1,5})$/.test(digits);
  const number = Number(digits.replace(/[,\s]/g, '')) + 0;
  return isWhole && Number.isSafeInteger(number) ? number : undefined;
}

/** Writes and reads the values of one project, naming its records as they are named today. */
export class Notation {
  readonly vocabulary: Vocabulary;
  private readonly names = new Map<Kind, () => Map<string, Summary[]>>();
  private readonly remember: Remember;

  constructor(vocabulary: Vocabulary, remember: Remember = lazily) {
    this.vocabulary = vocabulary;
    this.remember = remember;
  }

  /** Those of this name in any letter case or, if some are spelt just so, those alone. */
  recordsNamed(kind: Kind, name: string): Summary[] {
    let byName = this.names.get(kind);
    byName ??= this.remember(() => Map.groupBy(this.vocabulary.library.list(kind), (each) => normalName(each.name)));
    this.names.set(kind, byName);
    const alike = byName().get(normalName(name)) ?? [];
    const exact = alike.filter((each) => each.name === name);
    return exact.length > 0 ? exact : alike;
  }

  /** The name, followed by "@id" where the name alone would not find the record. */
  nameOf(kind: Kind, id: string): string {
    const name = this.vocabulary.library.summary(kind, id)?.name.trim() ?? '';
    const [only, other] = name === '' || /@\w+$/.test(name) ? [] : this.recordsNamed(kind, name);
    return only?.id === id && !other ? name : `${name} @${id}`.trimStart();
  }

  idOf(kind: Kind, text: string): string {
    const { library } = this.vocabulary;
    const given = /(?:^|\s)@([a-z0-9]\w{0,79})$/i.exec(text)?.[1];
    if (given) return given.toLowerCase();
    const [only, other] = this.recordsNamed(kind, text);
    const { noun, plural } = kinds[kind];
    if (only && other)
      throw new Refusal(
        `Several ${plural} are called “${text}”. Write “${text} @${only.id}” or “${text} @${other.id}”.`,
      );
    // Only types and traps are widely known by their numbers.
    const numbered = kinds[kind].firstNumber === 0 && /^\d+$/.test(text) ? library.list(kind)[Number(text)] : undefined;
    const found = only ?? library.summary(kind, normalName(text)) ?? numbered;
    if (found) return found.id;
    throw new Refusal(
      `There is no ${noun} “${text}”.${didYouMean(
        text,
        library.list(kind).map(({ name }) => name),
      )}`,
    );
  }

  write(field: PlainField, value: unknown): string {
    if (field.kind === 'boolean') return value ? 'yes' : 'no';
    if (field.kind === 'reference') return value === null ? '' : this.nameOf(field.to as Kind, value as string);
    // A spreadsheet would take 1-4 for a date, and 1,100 for a number.
    if (field.kind === 'picks') return shownPicks(this.vocabulary.library, field, value as string, ['–', ', ']);
    return String(shownValue(this.vocabulary, field, value));
  }

  /** Throws a Refusal that says what is wanted. A mistake inside a formula is kept, as a problem. */
  read(field: PlainField, given: string): unknown {
    const text = given.trim();
    const needs = <T>(value: T | undefined, wanted: string): T => {
      if (value === undefined) throw new Refusal(`“${text}” is not ${wanted}.`);
      return value;
    };
    switch (field.kind) {
      case 'integer':
        return needs(
          wholeNumberIn(field.unit && text.endsWith(field.unit) ? text.slice(0, -field.unit.length) : text),
          'a whole number',
        );
      case 'boolean':
        return needs(truths.get(normalName(text)), 'yes or no');
      case 'colour':
        return needs(/^#[0-9a-f]{6}$/i.exec(text)?.[0], 'a colour such as #20a0ff');
      case 'reference':
        return text === '' ? null : this.idOf(field.to as Kind, text);
      case 'choice':
        return needs(
          keyNamed(field.options, text, (label) => label),
          `one of ${Object.keys(field.options).join(', ')}`,
        );
      default:
        return storedValue(this.vocabulary, field, given);
    }
  }
}

/** The key that is written, or whose label is, in any letter case. */
export function keyNamed<T>(
  options: Readonly<Record<string, T>>,
  text: string,
  labelOf: (option: T) => string,
): string | undefined {
  if (Object.hasOwn(options, text)) return text;
  const [wanted, keys] = [normalName(text), Object.keys(options)];
  return (
    keys.find((key) => normalName(key) === wanted) ?? keys.find((key) => normalName(labelOf(options[key]!)) === wanted)
  );
}
