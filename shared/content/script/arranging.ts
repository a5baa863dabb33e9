/* Moving steps about. A place is the path of a step, or of the gap before it, from the script. */
import type { FieldPath } from '../../fields/field.ts';
import { startsWith, valueAt, withValueAt } from '../../fields/walk.ts';
import { branchesOf } from './script.ts';
import type { Step } from './script.ts';

const listAt = (script: readonly Step[], place: FieldPath): Step[] => valueAt(script, place.slice(0, -1)) as Step[];

export function spliced(script: readonly Step[], place: FieldPath, removed: number, ...added: Step[]): Step[] {
  return withValueAt(
    script,
    place.slice(0, -1),
    listAt(script, place).toSpliced(place.at(-1) as number, removed, ...added),
  ) as Step[];
}

/** Gives the step's new place too. Undefined for a gap that is inside the step. */
export function moveStep(
  script: readonly Step[],
  from: FieldPath,
  gap: FieldPath,
): { script: Step[]; place: FieldPath } | undefined {
  if (gap.length > from.length && startsWith(gap, from)) return undefined;
  const last = from.length - 1;
  const shifts = startsWith(gap, from.slice(0, -1)) && (gap[last] as number) > (from[last] as number);
  const place = shifts ? gap.with(last, (gap[last] as number) - 1) : gap;
  return { script: spliced(spliced(script, from, 1), place, 0, valueAt(script, from) as Step), place };
}

function gapsOf(steps: readonly Step[], skipped: FieldPath, within: FieldPath): FieldPath[] {
  const gaps = steps.flatMap((step, index) => {
    const path = [...within, index];
    return [
      path,
      ...(startsWith(path, skipped)
        ? []
        : branchesOf(step).flatMap(([keys, branch]) => gapsOf(branch, skipped, [...path, ...keys]))),
    ];
  });
  return [...gaps, [...within, steps.length]];
}

/** The nearest gap above or below a step, which may be in or out of a branch. */
export function gapBeside(script: readonly Step[], step: FieldPath, by: -1 | 1): FieldPath | undefined {
  const gaps = gapsOf(script, step, []);
  return gaps[gaps.findIndex((gap) => gap.join() === step.join()) + (by < 0 ? -1 : 2)];
}
