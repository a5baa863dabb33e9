import { reportFault } from '../../rules/run.ts';
import type { FrameOf } from '../../state/shapes.ts';
import { isAlive, partyOf } from '../../state/state.ts';
import { pop } from '../play.ts';
import type { FrameBehaviour, Play } from '../play.ts';
import { actions } from './actions.ts';
import type { ActionBehaviour } from './actions.ts';
import { conditions } from './conditions.ts';
import type { ConditionBehaviour } from './conditions.ts';
import { programOf } from './program.ts';

function finish(play: Play): undefined {
  play.run.state.world.picture = null;
  return pop(play);
}

/** Runs half a line at a time: it begins, any frame that it pushed finishes, and then it ends. */
export const script: FrameBehaviour<FrameOf<'script'>> = {
  advance(play, frame) {
    const { run } = play;
    const special = run.game.get('special', frame.special);
    if (!special) reportFault(run, `The special on square ${frame.at.x}, ${frame.at.y} is gone.`);
    const line = special && programOf(special.script)[frame.line];
    if (!line || !partyOf(run.state).some(isAlive)) return finish(play);

    const isBeginning = !frame.waiting;
    frame.waiting = isBeginning && line.type !== 'jump';
    if (line.type === 'jump') {
      frame.line = line.to;
    } else if (line.type === 'unless') {
      const behaviour = conditions[line.condition.type] as ConditionBehaviour<typeof line.condition>;
      if (isBeginning) behaviour.prepare?.(play, line.condition);
      else frame.line = behaviour.holds(play, line.condition) ? frame.line + 1 : line.to;
    } else {
      const behaviour = actions[line.action.type] as ActionBehaviour<typeof line.action>;
      if (isBeginning) behaviour.begin?.(play, line.action, frame);
      else if (behaviour.stops?.(play, line.action)) return finish(play);
      else frame.line++;
    }
    return undefined;
  },
};
