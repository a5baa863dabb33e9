import type { Dice } from './dice.ts';
import type { Operator } from './syntax.ts';

/** What every evaluation is given. A fault is reported, the faulty part gives 0, and evaluation goes on. */
export interface FormulaScope {
  dice: Dice;
  fault(message: string): void;
}

export type Reader<S> = (scope: S) => number;

/*
 * Each operator has a closure of its own, and a second for a fixed right side, so that an evaluation
 * makes no call that it can do without.
 */

export function joinReaders<S extends FormulaScope>(
  operator: Operator,
  left: Reader<S>,
  right: Reader<S>,
  dividedByZero: Reader<S>,
): Reader<S> {
  switch (operator) {
    case '+':
      return (scope) => left(scope) + right(scope);
    case '-':
      return (scope) => left(scope) - right(scope);
    case '*':
      return (scope) => left(scope) * right(scope);
    case '/':
      return (scope) => {
        const dividend = left(scope);
        const divisor = right(scope);
        return divisor === 0 ? dividedByZero(scope) : dividend / divisor;
      };
    case '<':
      return (scope) => (left(scope) < right(scope) ? 1 : 0);
    case '<=':
      return (scope) => (left(scope) <= right(scope) ? 1 : 0);
    case '>':
      return (scope) => (left(scope) > right(scope) ? 1 : 0);
    case '>=':
      return (scope) => (left(scope) >= right(scope) ? 1 : 0);
    case '=':
      return (scope) => (left(scope) === right(scope) ? 1 : 0);
    case '!=':
      return (scope) => (left(scope) === right(scope) ? 0 : 1);
    case 'and':
      return (scope) => (left(scope) !== 0 && right(scope) !== 0 ? 1 : 0);
    case 'or':
      return (scope) => (left(scope) !== 0 || right(scope) !== 0 ? 1 : 0);
  }
}

export function joinWithConstant<S>(operator: Operator, left: Reader<S>, right: number): Reader<S> | undefined {
  switch (operator) {
    case '+':
      return (scope) => left(scope) + right;
    case '-':
      return (scope) => left(scope) - right;
    case '*':
      return (scope) => left(scope) * right;
    case '/':
      return (scope) => left(scope) / right;
    case '<':
      return (scope) => (left(scope) < right ? 1 : 0);
    case '<=':
      return (scope) => (left(scope) <= right ? 1 : 0);
    case '>':
      return (scope) => (left(scope) > right ? 1 : 0);
    case '>=':
      return (scope) => (left(scope) >= right ? 1 : 0);
    default:
      return undefined;
  }
}

/** For the sums and differences of three or four parts that most rules are made of. */
export function joinChain<S>(
  operator: Operator,
  [first, second, third, fourth, fifth]: Reader<S>[],
): Reader<S> | undefined {
  if (!first || !second || !third || fifth) return undefined;
  if (operator === '+') {
    return fourth
      ? (scope) => first(scope) + second(scope) + third(scope) + fourth(scope)
      : (scope) => first(scope) + second(scope) + third(scope);
  }
  return operator === '-' && !fourth ? (scope) => first(scope) - second(scope) - third(scope) : undefined;
}
