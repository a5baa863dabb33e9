import type { Condition } from '../../content/script.ts';
import { normalName } from '../../formula/suggest.ts';
import type { Compiled } from '../../state/compiled.ts';
import { partyOf } from '../../state/state.ts';
import { push, worldContext } from '../play.ts';
import type { Play } from '../play.ts';

export interface ConditionBehaviour<C> {
  /** May push a frame, which finishes before the test. */
  prepare?(play: Play, condition: C): void;
  holds(play: Play, condition: C): boolean;
}

export const conditions: {
  [Type in Condition['type']]: ConditionBehaviour<Compiled<Extract<Condition, { type: Type }>>>;
} = {
  answersYes: {
    prepare: (play, { question }) => push(play, { type: 'ask', style: 'yesNo', question }),
    holds: ({ run }) => run.state.replies.yes,
  },
  replyIs: { holds: ({ run }, { answer }) => normalName(run.state.replies.text) === normalName(answer) },
  flagIsSet: { holds: ({ run }, { flag }) => flag !== null && run.state.world.flags.includes(flag) },
  carrying: {
    holds: ({ run }, { item }) => partyOf(run.state).some(({ items }) => items.some(({ id }) => id === item)),
  },
  wonFight: { holds: ({ run }) => run.state.replies.wonFight },
  formula: { holds: (play, { test }) => worldContext(play).passes(test) },
};
