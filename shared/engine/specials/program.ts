import type { Action, Condition, PlainAction } from '../../content/script.ts';
import type { Compiled } from '../../state/compiled.ts';

/** A script laid flat, so that a position in it is one number. */
export type Line =
  | { type: 'do'; action: Compiled<PlainAction> }
  | { type: 'unless'; condition: Compiled<Condition>; to: number }
  | { type: 'jump'; to: number };

type Steps = readonly Compiled<Action>[];

const programs = new WeakMap<Steps, Line[]>();

function append(lines: Line[], steps: Steps): void {
  for (const step of steps) {
    if (step.type !== 'if') {
      lines.push({ type: 'do', action: step });
      continue;
    }
    const test: Line = { type: 'unless', condition: step.condition, to: 0 };
    const skip: Line = { type: 'jump', to: 0 };
    lines.push(test);
    append(lines, step.then);
    test.to = lines.push(skip);
    append(lines, step.otherwise);
    skip.to = lines.length;
  }
}

export function programOf(steps: Steps): readonly Line[] {
  let lines = programs.get(steps);
  if (!lines) {
    programs.set(steps, (lines = []));
    append(lines, steps);
  }
  return lines;
}
