import { callReader, tableReader } from './calls.ts';
import { noDice } from './dice.ts';
import { joinChain, joinReaders, joinWithConstant } from './operators.ts';
import type { FormulaScope, Reader } from './operators.ts';
import { FormulaError, formulaLimits } from './syntax.ts';
import type { Expression, Operator, Path } from './syntax.ts';

export interface Term<S> {
  read: Reader<S>;
  /** Present when the value is known without a scope. */
  constant?: number;
  rolls?: boolean;
  /** The resolver's mark on a value that is not worth remembering. It passes to all that contains the term. */
  varies?: boolean;
  operations?: number;
  /** The operands of a run of one operator, such as a + b + c, which is read in one step. */
  chain?: { operator: Operator; operands: Reader<S>[] };
}

export interface CompileOptions<S> {
  /** Throws a FormulaError for a path that it does not know. */
  resolve(path: Path): Term<S>;
  /** Opens every fault's message, to say whose formula it is. */
  origin?: string;
  /** Multiplies the side of a top-level comparison that has to be the greater, or a top-level chance. */
  odds?: Reader<S>;
}

export interface Formula<S> extends Term<S> {
  origin: string;
}

type Node<Type> = Extract<Expression, { type: Type }>;

const foldingScope: FormulaScope = { dice: noDice, fault: () => undefined };

function constantTerm<S>(constant: number): Term<S> {
  return { read: () => constant, constant };
}

function diceFault(count: number, sides: number): string | undefined {
  if (count > formulaLimits.dice) return `One roll can have at most 10,000 dice, not ${count.toLocaleString('en')}.`;
  if (!(count >= 0)) return 'The number of dice cannot be negative.';
  if (!(sides >= 1)) return 'A die needs at least one side.';
  return sides > formulaLimits.sides ? 'A die can have at most 1,000,000,000 sides.' : undefined;
}

class Compiler<S extends FormulaScope> {
  private readonly options: CompileOptions<S>;
  operations = 0;
  rolls = false;
  varies = false;

  constructor(options: CompileOptions<S>) {
    this.options = options;
  }

  term(node: Expression, odds?: Reader<S>): Term<S> {
    if (++this.operations > formulaLimits.operations) {
      throw new FormulaError('With its shorthands written out, this formula is too long.', node);
    }
    switch (node.type) {
      case 'number':
        return constantTerm(node.value);
      case 'path': {
        const term = this.options.resolve(node);
        this.operations += term.operations ?? 0;
        this.rolls ||= term.rolls ?? false;
        this.varies ||= term.varies ?? false;
        return term;
      }
      case 'negate':
        return this.folded(
          node,
          [node.operand],
          ([read]) =>
            (scope) =>
              0 - read!(scope),
        );
      case 'not':
        return this.folded(
          node,
          [node.operand],
          ([read]) =>
            (scope) =>
              read!(scope) === 0 ? 1 : 0,
        );
      case 'call':
        return this.folded(node, node.operands, (operands) => callReader(node.name, operands));
      case 'table':
        return this.folded(node, [node.index, ...node.entries], ([index, ...rest]) => tableReader(index!, rest));
      case 'chance':
        return this.chance(scaled(this.term(node.operand), odds));
      case 'dice':
        return this.dice(node);
      case 'binary':
        return this.binary(node, odds);
    }
  }

  private folded(node: Expression, parts: Expression[], join: (readers: Reader<S>[]) => Reader<S>): Term<S> {
    const terms = parts.map((part) => this.term(part));
    return fold(node, terms, join(terms.map((term) => term.read)));
  }

  private faulting(message: string): Reader<S> {
    const { origin } = this.options;
    return (scope) => {
      scope.fault(withOrigin(origin, message));
      return 0;
    };
  }

  private chance({ read, constant }: Term<S>): Term<S> {
    if (constant !== undefined && (constant <= 0 || constant >= 100)) return constantTerm(constant > 0 ? 1 : 0);
    this.rolls = true;
    return { read: (scope) => (scope.dice.chance(read(scope)) ? 1 : 0) };
  }

  private dice(node: Node<'dice'>): Term<S> {
    const count = this.term(node.count);
    const sides = this.term(node.sides);
    const fixedCount = Math.floor(count.constant ?? 1);
    const fixedSides = Math.floor(sides.constant ?? 1);
    const knownFault = diceFault(fixedCount, fixedSides);
    if (knownFault) throw new FormulaError(knownFault, node);
    if (fixedCount === 0) return constantTerm(0);
    this.rolls = true;
    if (count.constant !== undefined && sides.constant !== undefined) {
      return { read: (scope) => scope.dice.roll(fixedCount, fixedSides) };
    }
    const [readCount, readSides] = [count.read, sides.read];
    return {
      read: (scope) => {
        const dice = Math.floor(readCount(scope));
        const faces = Math.floor(readSides(scope));
        if (dice === 0) return 0;
        const fault = diceFault(dice, faces);
        return fault ? this.faulting(fault)(scope) : scope.dice.roll(dice, faces);
      },
    };
  }

  private binary(node: Node<'binary'>, odds?: Reader<S>): Term<S> {
    const { operator } = node;
    let left = scaled(this.term(node.left), operator.startsWith('>') ? odds : undefined);
    let right = scaled(this.term(node.right), operator.startsWith('<') ? odds : undefined);
    if (operator === '/' && right.constant === 0) throw new FormulaError('This divides by zero.', node.right);
    if (left.constant !== undefined && (operator === '+' || operator === '*')) [left, right] = [right, left];
    const quick = right.constant === undefined ? undefined : joinWithConstant(operator, left.read, right.constant);
    if (quick) return fold(node, [left, right], quick);
    const operands = [...(left.chain?.operator === operator ? left.chain.operands : []), right.read];
    const chained = joinChain(operator, operands);
    if (chained) return { read: chained, chain: { operator, operands } };
    const read = joinReaders(operator, left.read, right.read, this.faulting('It divides by zero.'));
    return { ...fold(node, [left, right], read), chain: { operator, operands: [left.read, right.read] } };
  }
}

function scaled<S>(term: Term<S>, odds: Reader<S> | undefined): Term<S> {
  const { read } = term;
  return odds ? { read: (scope) => read(scope) * odds(scope) } : term;
}

function fold<S extends FormulaScope>(node: Expression, parts: Term<S>[], read: Reader<S>): Term<S> {
  if (parts.some((part) => part.constant === undefined)) return { read };
  // Constant parts never look at the scope.
  const value = read(foldingScope as S);
  if (Math.abs(value) <= formulaLimits.magnitude) return constantTerm(value + 0);
  throw new FormulaError('This comes to a number that is too large.', node);
}

function withOrigin(origin: string | undefined, message: string): string {
  return origin ? `${origin}: ${message}` : message;
}

/** Turns an expression into closures. Throws a FormulaError for any mistake that can be known beforehand. */
export function compileFormula<S extends FormulaScope>(node: Expression, options: CompileOptions<S>): Formula<S> {
  const compiler = new Compiler(options);
  const { read, constant } = compiler.term(node, options.odds);
  const { rolls, varies, operations } = compiler;
  return { read, constant, rolls, varies, operations, origin: options.origin ?? '' };
}

/** Always gives a finite number. */
export function evaluate<S extends FormulaScope>(formula: Formula<S>, scope: S): number {
  const value = formula.read(scope);
  if (Math.abs(value) <= formulaLimits.magnitude) return value;
  scope.fault(withOrigin(formula.origin, 'It comes to a number that is too large.'));
  return 0;
}
