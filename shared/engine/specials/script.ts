import type { PlainStep } from '../../content/script/script.ts';
import { reportFault } from '../../rules/run.ts';
import { wordOption } from '../../state/prompt.ts';
import type { FrameOf } from '../../state/shapes.ts';
import { isDefeated, nothingShown } from '../../state/state.ts';
import { push } from '../play.ts';
import type { FrameBehaviour } from '../play.ts';
import { conditionBehaviours } from './conditions.ts';
import type { ConditionBehaviour } from './conditions.ts';
import { fightBehaviours } from './fight-behaviours.ts';
import { questBehaviours } from './lore-behaviours.ts';
import { mapBehaviours, moveBehaviours, townBehaviours } from './map-behaviours.ts';
import { belongingBehaviours, memberBehaviours } from './party-behaviours.ts';
import { programOf } from './program.ts';
import type { Line } from './program.ts';
import { sideBehaviours } from './side-behaviours.ts';
import { Stage } from './stage.ts';
import type { Ending, StepBehaviour, StepBehaviours } from './stage.ts';
import { flowBehaviours, storyBehaviours } from './story-behaviours.ts';

const mostSteps = 100_000;

const stepBehaviours: StepBehaviours<Omit<Record<PlainStep['type'], unknown>, 'label' | 'goTo'>> = {
  ...storyBehaviours,
  ...flowBehaviours,
  ...questBehaviours,
  ...moveBehaviours,
  ...mapBehaviours,
  ...townBehaviours,
  ...fightBehaviours,
  ...belongingBehaviours,
  ...memberBehaviours,
  ...sideBehaviours,
};

function finish(stage: Stage, ending: Ending): undefined {
  const { state, frame } = stage;
  const { frames } = state;
  frames.pop();
  if (ending !== 'stop') while (frames.at(-1)?.type === 'script') frames.pop();
  if (frames.at(-1)?.type === 'script') return;
  if (ending !== 'retreat' && frame.spot !== null && stage.placement?.once)
    stage.terrain?.setSpecial(frame.at, frame.spot, null);
  state.world.shown = nothingShown();
  state.replies.queued = [];
}

function offerChoices(stage: Stage, { question, branches, end }: Extract<Line, { type: 'menu' }>): void {
  const choices = branches.flatMap(({ text, when }, index) =>
    (conditionBehaviours[when.type] as ConditionBehaviour<typeof when>).holds(stage, when)
      ? [{ index, text: stage.say(text) }]
      : [],
  );
  if (choices.length === 0) stage.frame.line = end;
  else push(stage.play, { type: 'ask', style: 'choice', text: stage.say(question), choices });
}

/** A line that pushes a frame is come back to, with `isResumed` set, once that frame has finished. */
function runLine(stage: Stage, line: Line, isResumed: boolean): Ending | void {
  const { frame, state } = stage;
  const isOnTop = (): boolean => state.frames.at(-1) === frame;
  if (line.type === 'jump') {
    if (line.to < 0) stage.fault('It goes to a label that is not there.');
    frame.line = line.to;
    return line.to < 0 ? 'stop' : undefined;
  }
  if (line.type === 'menu') {
    if (isResumed) frame.line = line.branches[state.replies.choice]?.to ?? line.end;
    else offerChoices(stage, line);
  } else if (line.type === 'unless') {
    const behaviour = conditionBehaviours[line.condition.type] as ConditionBehaviour<typeof line.condition>;
    if (!isResumed) behaviour.prepare?.(stage, line.condition);
    if (isOnTop()) frame.line = behaviour.holds(stage, line.condition) ? frame.line + 1 : line.to;
  } else {
    const behaviour = stepBehaviours[line.step.type as keyof typeof stepBehaviours] as StepBehaviour<typeof line.step>;
    const ending = isResumed ? behaviour.resume?.(stage, line.step) : behaviour.run(stage, line.step);
    if (isOnTop() || isResumed || !behaviour.resume) {
      frame.line++;
      return ending;
    }
  }
  frame.waiting = !isOnTop();
}

export const script: FrameBehaviour<FrameOf<'script'>> = {
  advance(play, frame) {
    const stage = new Stage(play, frame);
    const { run, state, world } = stage;
    const special = run.game.get('special', frame.special);
    if (!special) reportFault(run, `The special that should run on square ${frame.at.x}, ${frame.at.y} is gone.`);
    if (isDefeated(state) && !world.mourned) return finish(stage, 'retreat');
    const line = special && programOf(special.script)[frame.line];
    if (!line) return finish(stage, 'stop');
    if (play.fate.aids.stepwise && line.path && !frame.waiting && !play.mayStep) {
      return { type: 'menu', topic: { type: 'pause' }, options: [wordOption('continue')] };
    }
    play.mayStep = false;
    if (++play.steps > mostSteps) {
      stage.fault('It ran for 100,000 steps without a pause, and was stopped.');
      world.pending = [];
      world.timer = null;
      return finish(stage, 'retreat');
    }
    const isResumed = frame.waiting;
    frame.waiting = false;
    const ending = runLine(stage, line, isResumed);
    return ending ? finish(stage, ending) : undefined;
  },
  answer(play) {
    play.mayStep = true;
  },
};
