import { parseFormula } from './parse.ts';
import { FormulaError } from './syntax.ts';
import type { Expression } from './syntax.ts';

export type Operation = 'add' | 'multiply' | 'divide' | 'percent' | 'addPercent' | 'set';

export interface ParsedModifier {
  operation: Operation;
  amount: Expression;
}

/** Reads `+2`, `-1d4`, `*2`, `/2`, `200%`, `+10%` or `10!`. Spans point into `text`. */
export function parseModifier(text: string): ParsedModifier {
  const body = text.trimEnd();
  const start = body.length - body.trimStart().length;
  const first = body.charAt(start);
  const isSigned = /[-+−–]/.test(first);
  const withoutMark = body.slice(0, -1);
  if (body.endsWith('!')) return { operation: 'set', amount: parseFormula(withoutMark) };
  if (/[*×/÷]/.test(first)) {
    if (body.endsWith('%')) {
      const span = { start, end: body.length };
      throw new FormulaError('Write either a factor, such as *1.5, or a percentage, such as 150%.', span);
    }
    return { operation: /[*×]/.test(first) ? 'multiply' : 'divide', amount: parseFormula(body, start + 1) };
  }
  if (body.endsWith('%')) {
    return { operation: isSigned ? 'addPercent' : 'percent', amount: parseFormula(withoutMark) };
  }
  if (isSigned) return { operation: 'add', amount: parseFormula(body) };
  throw new FormulaError(
    'Say how the value changes: +2 adds, -2 subtracts, *2 multiplies, /2 divides, 200% scales and 10! sets.',
    { start, end: body.length },
  );
}

/** The caller rules out dividing by zero. */
export function applyOperation(operation: Operation, value: number, amount: number): number {
  switch (operation) {
    case 'add':
      return value + amount;
    case 'multiply':
      return value * amount;
    case 'divide':
      return value / amount;
    case 'percent':
      return (value * amount) / 100;
    case 'addPercent':
      return value + (value * amount) / 100;
    case 'set':
      return amount;
  }
}

export function printModifier(operation: Operation, amount: number): string {
  const signed = amount < 0 ? String(amount) : `+${amount}`;
  return {
    add: signed,
    multiply: `*${amount}`,
    divide: `/${amount}`,
    percent: `${amount}%`,
    addPercent: `${signed}%`,
    set: `${amount}!`,
  }[operation];
}
