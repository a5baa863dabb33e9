import { wordOption } from '../../state/prompt.ts';
import type { FrameOf } from '../../state/shapes.ts';
import { partyOf, type Creature } from '../../state/state.ts';
import { memberOption, menuWithBack } from '../menus.ts';
import { chosen, pop, uidIn, type FrameBehaviour } from '../play.ts';

/** A new marching order, picked from the front. Going on early leaves the rest as they were. */
export const reorder: FrameBehaviour<FrameOf<'reorder'>> = {
  advance({ run }, { placed }) {
    const left = partyOf(run.state).filter(({ who }) => !placed.includes(who.uid));
    const done = placed.length > 0 ? [wordOption('done')] : [];
    return menuWithBack({ type: 'reorder', number: placed.length + 1 }, [...left.map(memberOption), ...done]);
  },

  answer(play, { placed }, command) {
    const option = chosen(command);
    const party = partyOf(play.run.state);
    if (option === 'back') {
      if (placed.pop() === undefined) pop(play);
      return;
    }
    if (option !== 'done' && placed.push(uidIn(option)) < party.length - 1) return;
    const rank = ({ who }: Creature): number => (placed.includes(who.uid) ? placed.indexOf(who.uid) : placed.length);
    party.sort((first, second) => rank(first) - rank(second));
    pop(play);
  },
};
