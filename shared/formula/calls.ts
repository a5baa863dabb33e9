import type { Reader } from './operators.ts';
import type { FunctionName } from './syntax.ts';

/** The parser has already checked the number of operands. */
export function callReader<S>(name: FunctionName, operands: Reader<S>[]): Reader<S> {
  const [first, second, third] = operands as [Reader<S>, Reader<S>, Reader<S>];
  switch (name) {
    case 'if':
      return (scope) => (first(scope) !== 0 ? second(scope) : third(scope));
    case 'min':
      return operands.reduce((left, right) => (scope) => Math.min(left(scope), right(scope)));
    case 'max':
      return operands.reduce((left, right) => (scope) => Math.max(left(scope), right(scope)));
    case 'clamp':
      return (scope) => Math.min(Math.max(first(scope), second(scope)), third(scope));
    case 'floor':
      return (scope) => Math.floor(first(scope));
    case 'ceil':
      return (scope) => Math.ceil(first(scope));
    case 'round':
      return (scope) => Math.round(first(scope));
    case 'abs':
      return (scope) => Math.abs(first(scope));
    case 'count':
      return first;
  }
}

/** Entries count from 1; an index beyond either end takes the nearest entry. */
export function tableReader<S>(index: Reader<S>, entries: Reader<S>[]): Reader<S> {
  const last = entries.length - 1;
  return (scope) => {
    const position = Math.floor(index(scope)) - 1;
    return entries[position > last ? last : position > 0 ? position : 0]!(scope);
  };
}
