/* What reading a special and writing one must agree on, for each to undo the other. */
import { endsSpecial } from '#shared/content/script/checks.ts';
import { conditions } from '#shared/content/script/conditions.ts';
import type { Condition } from '#shared/content/script/conditions.ts';
import { stepKinds } from '#shared/content/script/script.ts';
import type { Step } from '#shared/content/script/script.ts';

export type Branching = Extract<Step, { type: 'if' }>;

/** Each of these is one action, and so fits in half a line. */
export const isFlat = (steps: readonly Step[]): boolean => steps.every(({ type }) => type !== 'if' && type !== 'label');

/** Whether the condition, tested again after these steps, is sure to give the same answer without asking anything. */
export function isSteady(condition: Condition, steps: readonly Step[]): boolean {
  const { reads = [] } = conditions[condition.type];
  if (condition.type === 'answersYes' || reads.includes('chance')) return false;
  return steps.every((step) => {
    if (step.type === 'setFlag' || step.type === 'clearFlag')
      return !('flag' in condition) || condition.flag !== step.flag;
    return (
      endsSpecial(step) ||
      !stepKinds[step.type]!.writes?.some((resource) => reads.includes(resource) || resource === 'fight')
    );
  });
}

export const leaves = (steps: readonly Step[]): boolean => steps.length > 0 && endsSpecial(steps.at(-1)!);
