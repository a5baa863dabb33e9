import { childrenOf } from './syntax.ts';
import type { Expression, Operator } from './syntax.ts';

const logic: readonly Operator[] = ['and', 'or', '<', '<=', '>', '>=', '=', '!='];

const hasChance = (node: Expression): boolean => node.type === 'chance' || childrenOf(node).some(hasChance);

/** Makes a test of a number out of 100. One that is a test already, such as `30%` or `turn > 2`, stays as it is. */
export function asChance(node: Expression): Expression {
  const isTest = hasChance(node) || node.type === 'not' || (node.type === 'binary' && logic.includes(node.operator));
  return isTest ? node : { type: 'chance', operand: node, start: node.start, end: node.end };
}
