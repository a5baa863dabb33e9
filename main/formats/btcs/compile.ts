/* Steps as a special's lines, each of which has one condition and one action on either side of it. */
import { endsSpecial } from '#shared/content/script/checks.ts';
import { conditions } from '#shared/content/script/conditions.ts';
import type { Condition } from '#shared/content/script/conditions.ts';
import { makeStep, stepKinds } from '#shared/content/script/script.ts';
import type { Step } from '#shared/content/script/script.ts';
import type { Variant } from '#shared/fields/field.ts';
import { normalName } from '#shared/formula/suggest.ts';
import { isFlat, isSteady, leaves } from './flow.ts';
import type { Branching } from './flow.ts';
import { always, mapLimits, nothing, plainPunctuation } from './layout.ts';
import type { Operation, StoredLine } from './layout.ts';
import type { Note, Numbering } from './numbering.ts';
import { decode, encode } from './operations.ts';

/** The width of the original's text window, and the most that a line can hold. */
const widths = { window: 16, most: 25 };

function wrap(text: string, width: number): string[] {
  const paragraphs = width === widths.window ? plainPunctuation(text).split('\n') : [plainPunctuation(text)];
  return paragraphs.flatMap((paragraph) =>
    (paragraph.match(/\S{1,25}/g) ?? []).reduce<string[]>((lines, word) => {
      const longer = `${lines.at(-1)} ${word}`;
      return lines.length > 0 && longer.length <= width ? lines.with(-1, longer) : [...lines, word];
    }, []),
  );
}

/** Into steps that are each one action, or an If or a label. */
function lowered(steps: readonly Step[], width: number, note: Note): Step[] {
  const prints = (text: string): Step[] => wrap(text, width).map((line) => makeStep('print', { text: line }));
  return steps.flatMap((step, index): Step[] => {
    const [before, after] = [steps[index - 1], steps[index + 1]];
    const asks = (each: Step | undefined): boolean => each?.type === 'if' && each.condition.type === 'answersYes';
    switch (step.type) {
      case 'note':
        return [];
      case 'print':
        return asks(after) ? [] : prints(step.text);
      case 'ask':
        return [...prints(step.question), makeStep('ask')];
      case 'say':
        return [
          ...(step.picture ? [makeStep('showPicture', { picture: step.picture })] : []),
          ...(step.speaker ? [makeStep('caption', { text: step.speaker })] : []),
          ...step.pages.flatMap((page) => [...prints(page), makeStep('wait')]),
        ];
      case 'fight': {
        if (step.onEscape === 'never') note('a fight cannot forbid running away');
        const retreat =
          step.onEscape === 'continue'
            ? []
            : [makeStep('if', { condition: { type: 'wonFight' }, otherwise: [makeStep('moveBack')] })];
        return [
          ...step.groups.map((group) => makeStep('queueGroup', group)),
          { ...step, groups: [], onEscape: 'continue' },
          ...retreat,
        ];
      }
      case 'if': {
        const branched = {
          ...step,
          then: lowered(step.then, width, note),
          otherwise: lowered(step.otherwise, width, note),
        };
        if (step.condition.type !== 'answersYes') return [branched];
        const lines = wrap(`${before?.type === 'print' ? before.text : ''} ${step.condition.question}`, width);
        return [
          ...lines.slice(0, -1).map((text) => makeStep('print', { text })),
          { ...branched, condition: { ...step.condition, question: lines.at(-1) ?? '' } },
        ];
      }
      default:
        return [step];
    }
  });
}

interface Row {
  condition?: Condition;
  then?: Step;
  otherwise?: Step;
}

/** A condition can be tested on line after line for as long as nothing before the last of them unsettles it. */
function canPair(condition: Condition, steps: readonly Step[], lines: number): boolean {
  return isFlat(steps) && (lines <= 1 || isSteady(condition, steps.slice(0, lines - 1)));
}

/** Beside a branch that never comes back, the other half of its lines can take steps from those that follow. */
function withRoomUsed(step: Branching, following: Step[]): Branching {
  const [leaving, free] = leaves(step.then) ? (['then', 'otherwise'] as const) : (['otherwise', 'then'] as const);
  if (!leaves(step[leaving]) || step[free].length > 0) return step;
  const lines = step[leaving].length;
  // The last step before a label or the end keeps its own line, so that the branch is still seen to pass it by.
  const before = [...following, makeStep('label')].findIndex(({ type }) => type === 'label');
  let taken = canPair(step.condition, step[leaving], lines) ? Math.max(0, Math.min(lines, before - 1)) : 0;
  while (taken > 0 && (!canPair(step.condition, following.slice(0, taken), lines) || leaves(following.slice(0, taken))))
    taken--;
  return { ...step, [free]: following.splice(0, taken) };
}

class Listing {
  readonly rows: Row[] = [];
  readonly labels = new Map<string, number>();
  private made = 0;

  append(steps: readonly Step[]): this {
    const waiting = [...steps];
    for (let step = waiting.shift(); step; step = waiting.shift()) {
      if (step.type === 'label') this.labels.set(normalName(step.label), this.rows.length);
      else if (step.type === 'if') this.branch(withRoomUsed(step, waiting));
      else this.rows.push({ then: step });
    }
    return this;
  }

  private pair(condition: Condition, then: readonly Step[], otherwise: readonly Step[]): void {
    for (let index = 0; index < Math.max(1, then.length, otherwise.length); index++)
      this.rows.push({ condition, then: then[index], otherwise: otherwise[index] });
  }

  private branch({ condition, then, otherwise }: Branching): void {
    const holdsFor = (steps: readonly Step[], lines: number): boolean => canPair(condition, steps, lines);
    const longest = Math.max(then.length, otherwise.length);
    if (holdsFor(then, longest) && holdsFor(otherwise, longest)) return this.pair(condition, then, otherwise);

    const [middle, end] = [`#${this.made++}`, `#${this.made++}`];
    const jump = (label: string): Step => makeStep('goTo', { label });
    const [short] = [then, otherwise]
      .filter((steps) => holdsFor(steps, steps.length + 1))
      .sort((first, second) => first.length - second.length);
    const jumper = short ?? then;
    const long = jumper === then ? otherwise : then;
    const leaving = short ? [...short, jump(end)] : [jump(middle)];
    let shared = Math.min(long.length, leaving.length);
    while (!holdsFor(long.slice(0, shared), leaving.length)) shared--;
    this.pair(
      condition,
      jumper === then ? leaving : long.slice(0, shared),
      jumper === then ? long.slice(0, shared) : leaving,
    );
    this.append(long.slice(shared));
    if (!short) this.append([jump(end), makeStep('label', { label: middle }), ...then]);
    this.labels.set(end, this.rows.length);
  }
}

/** `compare` reports how a step or a condition differs from what its operation would do. */
export function compile(
  steps: readonly Step[],
  numbering: Numbering,
  note: Note,
  compare: (kind: Variant, wanted: object, got: object) => void,
): StoredLine[] {
  const roomy = new Listing().append(lowered(steps, widths.window, note));
  const { rows, labels } =
    roomy.rows.length <= mapLimits.lines ? roomy : new Listing().append(lowered(steps, widths.most, () => undefined));
  if (rows.length > mapLimits.lines) note(`it takes ${rows.length} lines, and those after the 20th are left out`);

  function operationFor<S extends 'action' | 'condition'>(
    sort: S,
    meant: S extends 'action' ? Step : Condition,
  ): Operation | undefined {
    const kind = sort === 'action' ? stepKinds[meant.type]! : conditions[meant.type as Condition['type']];
    const operation = encode(sort, meant, numbering);
    const got = operation && decode(sort, operation, numbering);
    if (typeof got === 'object') compare(kind, meant, got);
    else
      note(
        `“${kind.label}” has no ${sort} that can do the same${sort === 'action' ? ', and is left out' : ', and counts as false'}`,
      );
    return typeof got === 'object' ? operation : undefined;
  }

  function action(step: Step | undefined): Operation {
    if (!step) return nothing;
    const stop = encode('action', makeStep('stop'), numbering)!;
    if (step.type !== 'goTo') return operationFor('action', step) ?? (endsSpecial(step) ? stop : nothing);
    const row = labels.get(normalName(step.label)) ?? Infinity;
    return row < Math.min(rows.length, mapLimits.lines)
      ? encode('action', { ...step, label: String(row + 1) }, numbering)!
      : stop;
  }

  return rows.slice(0, mapLimits.lines).map(({ condition, then, otherwise }) => {
    const test = condition && operationFor('condition', condition);
    return test
      ? { test, then: action(then), otherwise: action(otherwise) }
      : { test: always, then: action(condition ? otherwise : then), otherwise: nothing };
  });
}
