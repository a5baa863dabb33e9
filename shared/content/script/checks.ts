import type { FieldPath } from '../../fields/field.ts';
import { didYouMean, normalName } from '../../formula/suggest.ts';
import type { Library } from '../library.ts';
import type { Report } from '../report.ts';
import { longestTune, plainNotes } from '../melody.ts';
import type { Condition, OfferCondition } from './conditions.ts';
import { branchesOf, everyStep } from './script.ts';
import type { Step } from './script.ts';

const endings = new Set<Step['type']>([
  ...(['stop', 'goTo', 'endGame', 'teleport', 'shift', 'goHome', 'moveBack', 'moveForward'] as const),
  ...(['guild', 'shop', 'review', 'exit'] as const),
]);

/** Whether the step after it is never reached from it. */
export const endsSpecial = ({ type }: Step): boolean => endings.has(type);

/** Steps that cannot leave a loop. */
const heedless = (step: Step): boolean =>
  !endings.has(step.type) &&
  ![
    'if',
    'choose',
    'fight',
    'wander',
    'visitCity',
    'meetTroops',
    'call',
    'chest',
    'trap',
    'join',
    'rest',
    'damage',
    'drain',
    'cast',
  ].includes(step.type);

function checkList(steps: readonly Step[], path: FieldPath, report: Report): void {
  steps.forEach((step, index) => {
    const before = steps[index - 1];
    if (before && endings.has(before.type) && !['label', 'note', 'stop'].includes(step.type)) {
      report([...path, index], 'This step is never reached.', 'warning');
    }
    if (step.type === 'goTo') {
      const start = steps.findIndex(
        (each) => each.type === 'label' && normalName(each.label) === normalName(step.label),
      );
      if (start >= 0 && start < index && steps.slice(start, index).every(heedless)) {
        report([...path, index], 'This loop has no way out, so it would run for ever.');
      }
    }
    for (const [within, branch] of branchesOf(step)) checkList(branch, [...path, index, ...within], report);
  });
}

/** A step's own, and those of its conditions. */
function checkOperands(step: Step, path: FieldPath, library: Library, report: Report): void {
  const parts: [FieldPath, Step | Condition | OfferCondition][] =
    step.type === 'if'
      ? [[['condition'], step.condition]]
      : step.type === 'choose'
        ? step.choices.map(({ when }, index) => [['choices', index, 'when'], when])
        : [[[], step]];
  for (const [within, part] of parts) {
    if (part.type === 'tuneIs' && !plainNotes(part.notes))
      report([...path, ...within, 'notes'], 'Only the notes from A to G can be played.');
    else if (part.type === 'tuneIs' && plainNotes(part.notes)!.length > longestTune)
      report([...path, ...within, 'notes'], `A tune can have at most ${longestTune} notes.`);
    if (part.type !== 'quest' && part.type !== 'questIs') continue;
    const quest = library.get('quest', part.quest ?? '');
    if (quest && part.stage > quest.stages.length)
      report([...path, ...within, 'stage'], `“${quest.name}” has no stage ${part.stage}.`);
  }
}

export function checkScript(script: readonly Step[], library: Library, report: Report): void {
  const mostGroups = library.get('rules', 'rules')?.groups ?? Infinity;
  const steps = everyStep(script, ['script']);
  const labels = steps.flatMap(([, step]) => (step.type === 'label' ? [normalName(step.label)] : []));
  const seen = new Set<string>();
  // Groups queued in a branch may or may not take part, so only those in the fight's own list are counted.
  const queued = new Map<string, number>();
  let mayBeQueued = false;
  for (const [path, step] of steps) {
    checkOperands(step, path, library, report);
    const list = path.slice(0, -1).join();
    if (step.type === 'queueGroup') queued.set(list, (queued.get(list) ?? 0) + 1);
    mayBeQueued ||= step.type === 'queueGroup' || step.type === 'call' || step.type === 'label';
    if (step.type === 'fight') {
      const groups = step.groups.length + (queued.get(list) ?? 0);
      queued.delete(list);
      if (groups > mostGroups) report([...path, 'groups'], `A fight can have at most ${mostGroups} groups.`);
      if (groups === 0 && !mayBeQueued) report([...path, 'groups'], 'This fight has no groups.');
    } else if (step.type === 'awardRunestone' && library.get('runestone', step.runestone ?? '')?.good === false) {
      report([...path, 'runestone'], 'Only a good runestone can be found.');
    } else if (step.type === 'label') {
      if (seen.has(normalName(step.label))) report([...path, 'label'], 'Another label has this name.');
      seen.add(normalName(step.label));
    } else if (step.type === 'goTo' && !labels.includes(normalName(step.label))) {
      report([...path, 'label'], `This special has no label “${step.label}”.${didYouMean(step.label, labels)}`);
    }
  }
  checkList(script, ['script'], report);
}
