import type { Condition, OfferCondition } from '../../content/script/conditions.ts';
import type { PlainStep, Step } from '../../content/script/script.ts';
import type { FieldPath } from '../../fields/field.ts';
import { normalName } from '../../formula/suggest.ts';
import type { Compiled, Message } from '../../state/compiled.ts';

type Steps = readonly Compiled<Step>[];

export interface Branch {
  text: Message;
  when: Compiled<OfferCondition>;
  to: number;
}

/** A script laid flat, so that a position in it is one number. A jump to -1 has lost its label. */
export type Line = (
  | { type: 'do'; step: Compiled<PlainStep> }
  | { type: 'unless'; condition: Compiled<Condition>; to: number }
  | { type: 'menu'; question: Message; branches: Branch[]; end: number }
  | { type: 'jump'; to: number }
) & {
  /** The step that it begins, from the script. */
  path?: FieldPath;
};

class Assembler {
  readonly lines: Line[] = [];
  private readonly labels = new Map<string, number>();
  private readonly jumps: [{ to: number }, string][] = [];

  constructor(steps: Steps) {
    this.append(steps, []);
    for (const [jump, label] of this.jumps) jump.to = this.labels.get(label) ?? -1;
  }

  private add<L extends Line>(line: L): L {
    this.lines.push(line);
    return line;
  }

  private append(steps: Steps, within: FieldPath): void {
    const { lines, labels } = this;
    for (const [index, step] of steps.entries()) {
      const path = [...within, index];
      if (step.type === 'if') {
        const test = this.add({ type: 'unless', condition: step.condition, to: 0, path });
        this.append(step.then, [...path, 'then']);
        const skip = this.add({ type: 'jump', to: 0 });
        test.to = lines.length;
        this.append(step.otherwise, [...path, 'otherwise']);
        skip.to = lines.length;
      } else if (step.type === 'choose') {
        const menu = this.add({ type: 'menu', question: step.question, branches: [] as Branch[], end: 0, path });
        const exits = step.choices.map(({ text, when, then }, choice) => {
          menu.branches.push({ text, when, to: lines.length });
          this.append(then, [...path, 'choices', choice, 'then']);
          return this.add({ type: 'jump', to: 0 });
        });
        menu.end = lines.length;
        for (const exit of exits) exit.to = menu.end;
      } else if (step.type === 'say') {
        for (const page of step.pages) this.add({ type: 'do', step: { ...step, pages: [page] }, path });
      } else if (step.type === 'goTo')
        this.jumps.push([this.add({ type: 'jump', to: 0, path }), normalName(step.label)]);
      else if (step.type !== 'label') this.add({ type: 'do', step, path });
      else if (!labels.has(normalName(step.label))) labels.set(normalName(step.label), lines.length);
    }
  }
}

const programs = new WeakMap<Steps, Line[]>();

export function programOf(steps: Steps): readonly Line[] {
  let lines = programs.get(steps);
  if (!lines) programs.set(steps, (lines = new Assembler(steps).lines));
  return lines;
}
