/** Character offsets into a formula's text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** One step of a path. Its span includes the dot or the brackets. */
export interface Segment extends Span {
  text: string;
  style: 'root' | 'dot' | 'bracket';
}

export interface Path extends Span {
  type: 'path';
  segments: Segment[];
}

export type Comparison = '<' | '<=' | '>' | '>=' | '=' | '!=';
export type Operator = '+' | '-' | '*' | '/' | 'and' | 'or' | Comparison;

export type Expression =
  | Path
  | (Span &
      (
        | { type: 'number'; value: number }
        | { type: 'negate' | 'not' | 'chance'; operand: Expression }
        | { type: 'binary'; operator: Operator; left: Expression; right: Expression }
        | { type: 'dice'; count: Expression; sides: Expression }
        | { type: 'call'; name: FunctionName; operands: Expression[] }
        | { type: 'table'; index: Path; entries: Expression[] }
      ));

export const functions = {
  if: {
    least: 3,
    most: 3,
    usage: 'if(test, then, otherwise)',
    help: 'The second if the first is not 0, and otherwise the third. Only that one is worked out.',
  },
  min: { least: 1, most: Infinity, usage: 'min(a, b, …)', help: 'The least.' },
  max: { least: 1, most: Infinity, usage: 'max(a, b, …)', help: 'The greatest.' },
  clamp: { least: 3, most: 3, usage: 'clamp(value, lowest, highest)', help: 'The value, kept between the two.' },
  floor: { least: 1, most: 1, usage: 'floor(value)', help: 'Rounded down.' },
  ceil: { least: 1, most: 1, usage: 'ceil(value)', help: 'Rounded up.' },
  round: { least: 1, most: 1, usage: 'round(value)', help: 'Rounded to the nearest, and a half upwards.' },
  abs: { least: 1, most: 1, usage: 'abs(value)', help: 'Without its sign.' },
  count: {
    least: 1,
    most: 1,
    usage: 'count(char.special_tokens[name])',
    help: 'Tokens of one kind or, without the brackets, all of them.',
  },
} as const;

export type FunctionName = keyof typeof functions;

export const formulaLimits = {
  characters: 2000,
  depth: 64,
  dice: 10_000,
  sides: 1_000_000_000,
  /** Operations once shorthands are written out, which could otherwise double at every level. */
  operations: 20_000,
  magnitude: Number.MAX_SAFE_INTEGER,
} as const;

export class FormulaError extends Error {
  readonly span: Span;

  constructor(message: string, { start, end }: Span) {
    super(message);
    this.span = { start, end };
  }
}

/** Runs `work`, returning a mistake in the formula instead of throwing it. */
export function attempt<T>(work: () => T): T | FormulaError {
  try {
    return work();
  } catch (error) {
    if (error instanceof FormulaError) return error;
    throw error;
  }
}

export function childrenOf(node: Expression): Expression[] {
  switch (node.type) {
    case 'number':
    case 'path':
      return [];
    case 'negate':
    case 'not':
    case 'chance':
      return [node.operand];
    case 'binary':
      return [node.left, node.right];
    case 'dice':
      return [node.count, node.sides];
    case 'call':
      return node.operands;
    case 'table':
      return [node.index, ...node.entries];
  }
}

/** Every path in the expression, in the order written. */
export function pathsIn(node: Expression): Path[] {
  return node.type === 'path' ? [node] : childrenOf(node).flatMap(pathsIn);
}
