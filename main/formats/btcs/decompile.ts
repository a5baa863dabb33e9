/*
 * A special's lines as steps that read well: sentences in one piece, a run of lines under one condition as one If, and
 * forward jumps as branches.
 */
import { isDeepStrictEqual } from 'node:util';
import { endsSpecial } from '#shared/content/script/checks.ts';
import { everyStep, makeStep } from '#shared/content/script/script.ts';
import type { Step } from '#shared/content/script/script.ts';
import { compile } from './compile.ts';
import { isFlat, isSteady, leaves } from './flow.ts';
import { always } from './layout.ts';
import type { Operation, StoredLine } from './layout.ts';
import type { Note, Numbering } from './numbering.ts';
import { decode, typeOfAction } from './operations.ts';

function mapLists(steps: Step[], change: (list: Step[]) => Step[]): Step[] {
  return change(
    steps.map((step) =>
      step.type === 'if'
        ? { ...step, then: mapLists(step.then, change), otherwise: mapLists(step.otherwise, change) }
        : step,
    ),
  );
}

const jumpsOf = (steps: Step[]): string[] =>
  everyStep(steps).flatMap(([, step]) => (step.type === 'goTo' ? step.label : []));

function linesAsSteps(lines: readonly StoredLine[], numbering: Numbering, note: Note): Step[] {
  return lines.flatMap(({ test, then, otherwise }, index): Step[] => {
    const action = (operation: Operation): Step[] => {
      const step = operation.code === 0 ? undefined : decode('action', operation, numbering);
      if (typeof step === 'string') note(`line ${index + 1}: ${step}`);
      if (typeof step === 'string')
        return ['teleport', 'shift'].includes(typeOfAction(operation) ?? '') ? [makeStep('stop')] : [];
      if (step?.type === 'goTo' && !lines[Number(step.label) - 1]) return [makeStep('stop')];
      return !step || (step.type === 'print' && step.text === '') ? [] : [step];
    };
    const label = makeStep('label', { label: String(index + 1) });
    if (test.code === always.code) return [label, ...action(then)];
    const condition = decode('condition', test, numbering);
    if (typeof condition === 'string') note(`line ${index + 1}: ${condition}, so it counts as false`);
    if (typeof condition === 'string') return [label, ...action(otherwise)];
    const [yes, no] = [action(then), action(otherwise)];
    if (condition.type === 'flagIsClear')
      return [label, { type: 'if', condition: { ...condition, type: 'flagIsSet' }, then: no, otherwise: yes }];
    return [label, { type: 'if', condition, then: yes, otherwise: no }];
  });
}

/** Drops what changes nothing: steps that are never reached, idle labels and jumps, and a stop at the very end. */
function pruned(script: Step[]): Step[] {
  const jumps = new Set(jumpsOf(script));
  const labelled = script.filter((step) => step.type !== 'label' || jumps.has(step.label));
  const aliases = new Map<string, Step>();
  labelled.forEach((step, index) => {
    const next = labelled[index + 1];
    if (step.type === 'label' && (!next || next.type === 'label' || next.type === 'stop'))
      aliases.set(step.label, next?.type === 'label' ? makeStep('goTo', { label: next.label }) : makeStep('stop'));
  });
  const withoutLast = (steps: Step[], isIdle: (step: Step) => boolean): Step[] => {
    const last = steps.at(-1);
    if (last?.type === 'if')
      return steps.with(-1, {
        ...last,
        then: withoutLast(last.then, isIdle),
        otherwise: withoutLast(last.otherwise, isIdle),
      });
    return last && isIdle(last) ? steps.slice(0, -1) : steps;
  };
  const live = mapLists(labelled, (list) => {
    let isReached = true;
    return list.flatMap((step, index): Step[] => {
      const next = list[index + 1];
      if (!(isReached ||= step.type === 'label')) return [];
      isReached = !endsSpecial(step);
      if (step.type === 'if' && step.then.length + step.otherwise.length === 0 && step.condition.type !== 'answersYes')
        return [];
      if (step.type === 'goTo' && aliases.has(step.label)) return [aliases.get(step.label)!];
      return next?.type === 'label'
        ? withoutLast([step], (each) => each.type === 'goTo' && each.label === next.label)
        : [step];
    });
  });
  return withoutLast(live, ({ type }) => type === 'stop');
}

function withIfsJoined(script: Step[]): Step[] {
  return mapLists(script, (list) =>
    list.reduce<Step[]>((joined, step) => {
      const last = joined.at(-1);
      if (last?.type !== 'if' || step.type !== 'if' || !isDeepStrictEqual(last.condition, step.condition))
        return [...joined, step];
      const done = [...last.then, ...last.otherwise];
      if (!isFlat(done) || !isSteady(last.condition, done)) return [...joined, step];
      return joined.with(-1, {
        ...last,
        then: [...last.then, ...step.then],
        otherwise: [...last.otherwise, ...step.otherwise],
      });
    }, []),
  );
}

/** The last If with a branch that jumps over some steps takes those into its other branch. */
function withBranchGrown(script: Step[]): Step[] {
  for (let index = script.length - 1; index >= 0; index--) {
    const step = script[index]!;
    const end = script.findIndex((each, at) => at > index && each.type === 'label');
    const label = script[end];
    if (step.type !== 'if' || label?.type !== 'label' || end === index + 1) continue;
    for (const [jumping, other] of [
      ['then', 'otherwise'],
      ['otherwise', 'then'],
    ] as const) {
      const last = step[jumping].at(-1);
      if (last?.type !== 'goTo' || last.label !== label.label) continue;
      const grown = {
        ...step,
        [jumping]: step[jumping].slice(0, -1),
        [other]: [...step[other], ...script.slice(index + 1, end)],
      };
      return script.toSpliced(index, end - index, grown);
    }
  }
  return script;
}

/** Where one branch never comes back, the other is simply what follows, and a sentence that it begins can go on. */
function withRestHoisted(script: Step[]): Step[] {
  return mapLists(script, (list) =>
    list.flatMap((step): Step[] => {
      if (step.type !== 'if' || leaves(step.then) === leaves(step.otherwise)) return [step];
      return leaves(step.then)
        ? [{ ...step, otherwise: [] }, ...step.otherwise]
        : [{ ...step, then: [] }, ...step.then];
    }),
  );
}

/** An entry of a numbered menu begins a line. */
const asProse = (text: string): string => text.replace(/\s+/g, ' ').replace(/ (?=\d\) )/g, '\n');

function withProseJoined(list: Step[]): Step[] {
  const joined: Step[] = [];
  const takeText = (): string =>
    joined.at(-1)?.type === 'print' ? `${(joined.pop() as Extract<Step, { type: 'print' }>).text} ` : '';
  for (const step of list) {
    if (step.type === 'print') joined.push({ ...step, text: asProse(takeText() + step.text) });
    else if (step.type === 'if' && step.condition.type === 'answersYes') {
      const [, before, question = ''] = /^(?:(.*[.!?]"?)\s)?(.*)$/s.exec(
        asProse(takeText() + step.condition.question).trim(),
      )!;
      joined.push(...(before ? [makeStep('print', { text: before })] : []), {
        ...step,
        condition: { ...step.condition, question },
      });
    } else if (step.type === 'fight') {
      const queued = joined.splice(
        Math.max(joined.length - 4, joined.findLastIndex(({ type }) => type !== 'queueGroup') + 1),
      );
      joined.push({
        ...step,
        groups: (queued as Extract<Step, { type: 'queueGroup' }>[]).map(({ monster, count }) => ({ monster, count })),
      });
    } else if (step.type === 'if' && step.condition.type === 'flagIsSet' && step.then.length === 0) {
      joined.push({
        ...step,
        condition: { ...step.condition, type: 'flagIsClear' },
        then: step.otherwise,
        otherwise: [],
      });
    } else joined.push(step);
  }
  return joined;
}

function tidied(lines: readonly StoredLine[], numbering: Numbering, note: Note): Step[] {
  let script = linesAsSteps(lines, numbering, note);
  // Each pass waits until those before it have nothing left to do.
  const passes = [pruned, withRestHoisted, withIfsJoined, withBranchGrown];
  for (let pass = 0; pass < passes.length;) {
    const changed = passes[pass]!(script);
    pass = isDeepStrictEqual(changed, script) ? pass + 1 : 0;
    script = changed;
  }
  const labels = script.flatMap((step) => (step.type === 'label' ? step.label : []));
  const named = (step: Step): Step =>
    step.type === 'label' || step.type === 'goTo' ? { ...step, label: `part ${labels.indexOf(step.label) + 1}` } : step;
  return mapLists(script, (list) => withProseJoined(list).map(named));
}

/**
 * A few specials can be tidied in more than one way. Of those it gives one that an export and a second import would give
 * again.
 */
export function decompile(lines: readonly StoredLine[], numbering: Numbering, note: Note): Step[] {
  const keys = new Map<string, number | string>();
  const bothWays: Numbering = {
    idOf(series, key) {
      const id = numbering.idOf(series, key);
      keys.set(`${series} ${id}`, key);
      return id;
    },
    keyOf: (series, id) => keys.get(`${series} ${id}`),
  };
  const forms: string[] = [];
  for (let script = tidied(lines, bothWays, note), fits = true; ;) {
    const form = JSON.stringify(script);
    if (forms.includes(form)) return JSON.parse(forms.slice(forms.indexOf(form)).sort()[0]!) as Step[];
    const written = compile(
      script,
      bothWays,
      () => (fits = false),
      () => undefined,
    );
    if (!fits || forms.push(form) > 20) return script;
    script = tidied(written, bothWays, () => undefined);
  }
}
