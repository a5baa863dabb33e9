import { lazily } from '../lazily.ts';
import type { Expression, Operator, Segment } from './syntax.ts';

const tightness = { or: 1, and: 2, not: 3, comparison: 4, sum: 5, product: 6, sign: 7, chance: 8, dice: 9, atom: 10 };

function tightnessOf(operator: Operator): number {
  if (operator === 'or' || operator === 'and') return tightness[operator];
  if (operator === '+' || operator === '-') return tightness.sum;
  return operator === '*' || operator === '/' ? tightness.product : tightness.comparison;
}

export function printSegment({ text, style }: Pick<Segment, 'text' | 'style'>): string {
  return style === 'root' ? text : style === 'dot' ? `.${text}` : `[${text}]`;
}

/** Never in exponent form, which the language does not read. */
const inFull = lazily(() => new Intl.NumberFormat('en', { useGrouping: false, maximumSignificantDigits: 21 }));
const decimal = (value: number): string => inFull().format(value);

/** Writes an expression with even spacing and only the brackets that it needs. */
export function printFormula(node: Expression, surrounding = 0): string {
  const within = (own: number, text: string): string => (own < surrounding ? `(${text})` : text);
  const list = (nodes: Expression[]): string => nodes.map((each) => printFormula(each)).join(', ');
  const braced = (part: Expression): string =>
    part.type === 'number' ? printFormula(part) : `{${printFormula(part)}}`;
  switch (node.type) {
    case 'number':
      return decimal(node.value);
    case 'path':
      return node.segments.map(printSegment).join('');
    case 'negate':
      return within(tightness.sign, `-${printFormula(node.operand, tightness.sign)}`);
    case 'not':
      return within(tightness.not, `not ${printFormula(node.operand, tightness.not)}`);
    case 'chance':
      return within(tightness.chance, `${printFormula(node.operand, tightness.dice)}%`);
    case 'dice':
      return within(tightness.dice, `${braced(node.count)}d${braced(node.sides)}`);
    case 'call':
      return `${node.name}(${list(node.operands)})`;
    case 'table':
      return `${printFormula(node.index)}[${list(node.entries)}]`;
    case 'binary': {
      const own = tightnessOf(node.operator);
      const left = printFormula(node.left, own === tightness.comparison ? own + 1 : own);
      return within(own, `${left} ${node.operator} ${printFormula(node.right, own + 1)}`);
    }
  }
}
