import type { Solution } from './solve.ts';

export function headlineOf({ verdict, deadEnds, exhaustive }: Solution): string {
  if (verdict === 'unknown') return 'Unknown: the solver cannot tell whether the goal can be reached.';
  if (verdict === 'unreachable') return 'The goal cannot be reached.';
  if (deadEnds.length === 0)
    return exhaustive
      ? 'The goal can be reached, and there is no dead end.'
      : 'The goal can be reached. The search for dead ends was not finished.';
  return `The goal can be reached, but there ${deadEnds.length === 1 ? 'is a dead end' : `are ${deadEnds.length} dead ends`}.`;
}
