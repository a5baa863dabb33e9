import type { FieldPath } from '../../fields/field.ts';
import { withValueAt } from '../../fields/walk.ts';
import { put } from '../diff.ts';
import type { Write } from '../diff.ts';
import type { Drawing } from '../drawing.ts';
import type { Placement } from '../grid.ts';
import type { Library } from '../library.ts';
import type { RecordOf } from '../records.ts';
import { withCallees } from '../script/parameters.ts';
import { everyStep } from '../script/script.ts';

/** A teleport from a square, and the field that holds its destination. */
export interface Link {
  to: Placement['to'];
  /** Absent where the placement gives the destination. */
  step?: { special: RecordOf<'special'>; path: FieldPath };
}

export function linksOf(library: Library, placed: Placement): Link[] {
  return withCallees(library, placed.special ?? '').flatMap((special) =>
    everyStep(special.script, ['script']).flatMap(([path, step]): Link[] => {
      if (step.type !== 'teleport') return [];
      return [step.to.map === null ? { to: placed.to } : { to: step.to, step: { special, path: [...path, 'to'] } }];
    }),
  );
}

/** Makes the teleport on a square lead somewhere else. */
export function relink(
  drawing: Drawing,
  placed: Placement,
  { to: old, step }: Link,
  destination: Omit<Link['to'], 'facing'>,
): Write[] {
  const to = { ...old, ...destination };
  return step
    ? [put('special', withValueAt(step.special, step.path, to))]
    : drawing.place(placed, placed.special, placed.side, { ...placed, to }).writes();
}
