import { didYouMean } from './suggest.ts';
import { FormulaError, formulaLimits, functions } from './syntax.ts';
import type { Expression, FunctionName, Operator, Path, Segment, Span } from './syntax.ts';

const word = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*`;
const wordEnd = String.raw`(?![\p{L}\p{M}\p{N}_])`;
const sticky = (source: string): RegExp => new RegExp(source, 'iuy');

const patterns = {
  space: sticky(String.raw`\s*`),
  number: sticky(String.raw`\d+(?:\.\d+)?|\.\d+`),
  dice: sticky(String.raw`d(?=\d|[({])`),
  loneDice: sticky(String.raw`d(?=\d+${wordEnd}|\{)`),
  root: sticky(`@[a-z0-9_]+|${word}`),
  // A name after a dot runs on over spaces, up to the next operator or keyword.
  member: sticky(String.raw`\.(@[a-z0-9_]+|${word}(?: +(?!(?:and|or|not)${wordEnd})${word})*)`),
  bracket: sticky(String.raw`\[([^\]]*)\]`),
  or: sticky(String.raw`or${wordEnd}|\|\|`),
  and: sticky(`and${wordEnd}|&&`),
  not: sticky(`not${wordEnd}`),
  comparison: sticky('<=|>=|==|!=|<>|[<>=≤≥≠]'),
  sum: sticky('[-+−–]'),
  product: sticky('[*/×÷]'),
};

/** Other ways in which people type or paste an operator. */
const spellings: Record<string, Operator> = {
  '||': 'or',
  '&&': 'and',
  '==': '=',
  '<>': '!=',
  '≠': '!=',
  '≤': '<=',
  '≥': '>=',
  '−': '-',
  '–': '-',
  '×': '*',
  '÷': '/',
};

const toOperator = (text: string): Operator => spellings[text] ?? (text.toLowerCase() as Operator);

class Parser {
  private readonly text: string;
  private at: number;
  private depth = 0;

  constructor(text: string, start: number) {
    this.text = text;
    this.at = start;
  }

  whole(): Expression {
    const node = this.either();
    if (this.peek() !== '') throw this.unexpected('an operator such as + or *');
    return node;
  }

  private peek(): string {
    this.match(patterns.space);
    return this.text.charAt(this.at);
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  private take(pattern: RegExp): string | undefined {
    this.peek();
    return this.match(pattern)?.[0];
  }

  private unexpected(wanted: string): FormulaError {
    const found = this.peek() && String.fromCodePoint(this.text.codePointAt(this.at) ?? 0);
    const span = { start: this.at, end: this.at + found.length };
    if (found === '') return new FormulaError(`The formula ends where ${wanted} should follow.`, span);
    const isDecimalComma = found === ',' && /^\d,\d/.test(this.text.slice(this.at - 1));
    const hint = isDecimalComma ? ' Write decimals with a point, and thousands with no separator.' : '';
    return new FormulaError(`Expected ${wanted}, but found “${found}”.${hint}`, span);
  }

  private nested<T>(read: () => T): T {
    if (++this.depth > formulaLimits.depth) {
      const span = { start: this.at - 1, end: this.at };
      throw new FormulaError(`A formula can nest at most ${formulaLimits.depth} levels deep.`, span);
    }
    const result = read();
    this.depth--;
    return result;
  }

  private chain(pattern: RegExp, operand: () => Expression): Expression {
    let left = operand();
    for (let found = this.take(pattern); found; found = this.take(pattern)) {
      left = binary(toOperator(found), left, operand());
    }
    return left;
  }

  private either(): Expression {
    return this.chain(patterns.or, () => this.chain(patterns.and, () => this.negation()));
  }

  private negation(): Expression {
    const keyword = this.take(patterns.not);
    if (!keyword) return this.comparison();
    const start = this.at - keyword.length;
    const operand = this.nested(() => this.negation());
    return { type: 'not', operand, start, end: operand.end };
  }

  private comparison(): Expression {
    const left = this.sum();
    const found = this.take(patterns.comparison);
    if (!found) return left;
    const node = binary(toOperator(found), left, this.sum());
    const another = this.take(patterns.comparison);
    if (!another) return node;
    const span = { start: this.at - another.length, end: this.at };
    throw new FormulaError('Join two comparisons with “and”, as in a < b and b < c.', span);
  }

  private sum(): Expression {
    return this.chain(patterns.sum, () => this.chain(patterns.product, () => this.signed()));
  }

  private signed(): Expression {
    const sign = this.take(patterns.sum);
    if (!sign) return this.roll();
    const start = this.at - 1;
    const operand = this.nested(() => this.signed());
    return sign === '+' ? operand : { type: 'negate', operand, start, end: operand.end };
  }

  private roll(): Expression {
    const isLone = this.take(patterns.loneDice) !== undefined;
    let node: Expression = isLone ? { type: 'number', value: 1, start: this.at - 1, end: this.at - 1 } : this.primary();
    if (isLone || this.take(patterns.dice)) {
      const sides = this.primary();
      node = { type: 'dice', count: node, sides, start: node.start, end: this.at };
    }
    if (this.peek() !== '%') return node;
    return { type: 'chance', operand: node, start: node.start, end: ++this.at };
  }

  private primary(): Expression {
    const first = this.peek();
    const start = this.at;
    if (first === '(' || first === '{') {
      this.at++;
      const inner = this.nested(() => this.either());
      this.close(first === '(' ? ')' : '}');
      return inner;
    }
    const digits = this.take(patterns.number);
    if (digits) {
      const span = { start, end: this.at };
      if (Number(digits) > formulaLimits.magnitude) throw new FormulaError('This number is too large.', span);
      return { type: 'number', value: Number(digits), ...span };
    }
    const name = this.take(patterns.root);
    if (!name) throw this.unexpected('a number, a roll or a name');
    const root: Segment = { text: name, style: 'root', start, end: this.at };
    if (this.peek() === '(') return this.call(root);
    this.at = root.end;
    return this.path(root);
  }

  private close(bracket: string): void {
    if (this.peek() !== bracket) throw this.unexpected(`“${bracket}”`);
    this.at++;
  }

  private list(closing: string): Expression[] {
    const entries: Expression[] = [];
    do {
      this.at++;
      entries.push(this.nested(() => this.either()));
    } while (this.peek() === ',');
    this.close(closing);
    return entries;
  }

  private call(root: Segment): Expression {
    const name = root.text.toLowerCase();
    if (!isFunctionName(name)) {
      const hint = didYouMean(name, Object.keys(functions));
      throw new FormulaError(`There is no function “${root.text}”.${hint}`, root);
    }
    const operands = this.list(')');
    const span: Span = { start: root.start, end: this.at };
    const { least, most, usage } = functions[name];
    const fits = operands.length >= least && operands.length <= most;
    if (!fits || (name === 'count' && operands[0]?.type !== 'path')) {
      throw new FormulaError(`Write this as ${usage}.`, span);
    }
    return { type: 'call', name, operands, ...span };
  }

  private path(root: Segment): Expression {
    const path: Path = { type: 'path', segments: [root], start: root.start, end: root.end };
    for (;;) {
      const start = this.at;
      const member = this.match(patterns.member);
      const text = (member ?? this.match(patterns.bracket))?.[1];
      if (text === undefined) break;
      if (!member && (text.includes(',') || (path.segments.length === 1 && /tier/i.test(root.text)))) {
        this.at = start;
        return { type: 'table', index: path, entries: this.list(']'), start: path.start, end: this.at };
      }
      path.segments.push({ text: text.trim(), style: member ? 'dot' : 'bracket', start, end: this.at });
      path.end = this.at;
    }
    const span = { start: this.at, end: this.at + 1 };
    if (this.text[this.at] === '.') throw new FormulaError('A name should follow this dot.', span);
    if (this.text[this.at] === '[') throw new FormulaError('This “[” is never closed.', span);
    return path;
  }
}

function isFunctionName(name: string): name is FunctionName {
  return Object.hasOwn(functions, name);
}

function binary(operator: Operator, left: Expression, right: Expression): Expression {
  return { type: 'binary', operator, left, right, start: left.start, end: right.end };
}

/** Parses `text` from `start` on. Throws a FormulaError that points at the mistake. */
export function parseFormula(text: string, start = 0): Expression {
  if (text.length > formulaLimits.characters) {
    const span = { start: formulaLimits.characters, end: text.length };
    throw new FormulaError('A formula can be at most 2,000 characters long.', span);
  }
  return new Parser(text, start).whole();
}
