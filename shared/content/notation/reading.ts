/* Reads what `writing.ts` writes. */
import { initialValues } from '../../fields/define.ts';
import type { Field, Fields, GroupField, KeyedField, ListField, VariantField } from '../../fields/field.ts';
import { didYouMean } from '../../formula/suggest.ts';
import type { Span } from '../../formula/syntax.ts';
import type { Kind } from '../records.ts';
import { Refusal } from '../refusal.ts';
import { isPlain, keyNamed } from './plain-values.ts';
import type { Notation } from './plain-values.ts';

export class NotationError extends Refusal {
  readonly span: Span;

  constructor(message: string, span: Span) {
    super(message);
    this.span = span;
  }
}

/** What could be typed at a place in the text. */
export interface Expectation {
  from: number;
  /** The value of this field, or a key of these, or either. */
  value?: Field;
  keys?: Fields;
}

export const deepestNesting = 64;

/** Text without quotes runs to a comma or a closing bracket that is not its own. */
export function endOfBare(text: string, from: number): number {
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    if ('([{'.includes(text[at]!)) depth++;
    else if (depth === 0 && ',)]'.includes(text[at]!)) return at;
    else if (')]}'.includes(text[at]!) && depth > 0) depth--;
  }
  return text.length;
}

const quoted = /"(?:[^"\\]|\\.)*"|“[^”]*”/sy;

export class Reader {
  at = 0;
  /** What the last value or key to be begun was to be, for completion. */
  expected: Expectation | undefined;
  private readonly notation: Notation;
  private readonly text: string;
  private depth = 0;

  constructor(notation: Notation, text: string) {
    this.notation = notation;
    this.text = text;
  }

  fail(message: string, start = this.at): never {
    throw new NotationError(message, { start, end: start < this.at ? this.at : this.text.length });
  }

  /** Takes what matches next, after any spaces. */
  take(pattern: RegExp): string | undefined {
    this.skipSpaces();
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  finish(): void {
    if (this.take(/$/y) === undefined) this.fail('A comma is missing before this, or it does not belong here.');
  }

  value(field: Field, keys?: Fields): unknown {
    this.skipSpaces();
    const start = this.at;
    this.expected = { from: start, value: field, keys };
    if (isPlain(field)) return this.explaining(start, () => this.notation.read(field, this.words()));
    if (field.kind === 'variant') {
      const type = this.typeOf(field);
      const { fields } = field.options[type]!;
      return {
        type,
        ...(this.take(/(?=\()/y) === undefined
          ? initialValues(fields)
          : this.inside('()', () => this.operands(fields))),
      };
    }
    // A lone entry needs no brackets.
    if (field.kind === 'list' && this.text[start] !== '[') return [this.value(field.of, keys)];
    if (field.kind === 'group' && this.text[start] !== '(') {
      const [key, first] = Object.entries(field.fields)[0]!;
      return { ...field.initial, [key]: this.value(first, keys) };
    }
    return this.inside(field.kind === 'list' ? '[]' : '()', () => this.contents(field));
  }

  contents(field: ListField | KeyedField | GroupField): unknown {
    if (field.kind === 'group') return this.operands(field.fields);
    if (field.kind === 'list') return this.separated(() => this.value(field.of), { value: field.of });
    const entries = this.separated(() => {
      const start = this.at;
      const name = this.take(quoted);
      const id = this.explaining(start, () =>
        this.notation.idOf(field.by as Kind, name ? this.unquoted(name) : this.take(/[^:,]*/y)!.trim()),
      );
      if (!this.take(/:/y)) this.fail('A colon and a value must follow the name.');
      return [id, this.value(field.of)] as const;
    }, {});
    return Object.fromEntries(entries);
  }

  operands(fields: Fields): object {
    const values: Record<string, unknown> = {};
    const keys = Object.keys(fields);
    this.separated(
      (index) => {
        const start = this.at;
        this.expected = { from: start, keys: fields };
        const written = this.take(/[\p{L} ]+:/uy)
          ?.slice(0, -1)
          .trim();
        const key = written ? keyNamed(fields, written, ({ label }) => label) : index === 0 ? keys[0] : undefined;
        if (key === undefined) {
          const offer = keys.length > 0 ? `The settings are: ${keys.join(', ')}.` : 'This has no settings.';
          this.fail(
            written
              ? `There is no setting “${written}”.${didYouMean(written, keys) || ` ${offer}`}`
              : `Say what this is, as in “name: value”. ${offer}`,
            start,
          );
        }
        if (Object.hasOwn(values, key)) this.fail(`“${key}” is given twice.`, start);
        values[key] = this.value(fields[key]!, written ? undefined : fields);
      },
      { value: fields[keys[0] ?? ''], keys: fields },
    );
    return { ...initialValues(fields), ...values };
  }

  typeOf(field: VariantField): string {
    this.skipSpaces();
    const start = this.at;
    this.expected = { from: start, value: field };
    const word = this.take(/\w*/y)!;
    const hint = (): string => didYouMean(word, Object.keys(field.options));
    const noun = field.label.toLowerCase();
    return (
      keyNamed(field.options, word, ({ label }) => label) ??
      this.fail(word ? `There is no ${noun} “${word}”.${hint()}` : `The ${noun} is missing.`, start)
    );
  }

  private skipSpaces(): void {
    while (/\s/.test(this.text[this.at] ?? '')) this.at++;
  }

  private separated<T>(read: (index: number) => T, first: Omit<Expectation, 'from'>): T[] {
    const entries: T[] = [];
    const isOver = (): boolean => this.take(/(?=[)\]]|$)/y) !== undefined;
    for (let hasMore = true; hasMore; hasMore = this.take(/,/y) !== undefined) {
      if (!isOver()) entries.push(read(entries.length));
      else this.expected = { from: this.at, ...first, ...(entries.length > 0 && first.keys && { value: undefined }) };
    }
    return entries;
  }

  private inside<T>([open, close]: string, read: () => T): T {
    if (this.text[this.at] !== open) this.fail(`This must begin with “${open}”.`);
    if (++this.depth > deepestNesting) this.fail(`Brackets can nest at most ${deepestNesting} deep.`);
    const start = this.at++;
    const contents = read();
    this.skipSpaces();
    if (this.text[this.at] !== close) this.fail(`A “${close}” is missing.`, start);
    this.at++;
    this.depth--;
    return contents;
  }

  private words(): string {
    const found = this.take(quoted);
    if (found) return this.unquoted(found);
    if (/["“]/.test(this.text[this.at] ?? '')) this.fail('The closing quote is missing.');
    return this.text.slice(this.at, (this.at = endOfBare(this.text, this.at))).trim();
  }

  private unquoted(text: string): string {
    try {
      return text.startsWith('"')
        ? (JSON.parse(text.replace(/\p{Cc}/gu, (each) => JSON.stringify(each).slice(1, -1))) as string)
        : text.slice(1, -1);
    } catch {
      return this.fail(
        'Inside quotes, write \\\\ for a backslash, \\" for a quote and \\n for a new line.',
        this.at - text.length,
      );
    }
  }

  private explaining<T>(start: number, read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (error instanceof Refusal && !(error instanceof NotationError)) this.fail(error.message, start);
      throw error;
    }
  }
}
