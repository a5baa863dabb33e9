import { addItem, hasRoom, removeItem } from '../../rules/equipment.ts';
import { wordOption } from '../../state/prompt.ts';
import type { FrameOf } from '../../state/shapes.ts';
import { isAlive, partyOf } from '../../state/state.ts';
import type { Creature, GameState } from '../../state/state.ts';
import { itemOption } from '../menus.ts';
import { chosen, pop, uidIn } from '../play.ts';
import type { FrameBehaviour } from '../play.ts';

const bearers = (state: GameState): Creature[] =>
  partyOf(state).filter((each) => each.who.kind === 'hero' && isAlive(each));

/** Hands the party an item. With every pack full, the player says what is left behind. */
export const gift: FrameBehaviour<FrameOf<'gift'>> = {
  advance(play, { item }) {
    const { run } = play;
    if (!run.game.get('item', item)) return pop(play);
    const receiver = bearers(run.state).find((member) => hasRoom(run, member));
    if (!receiver) {
      const swaps = bearers(run.state).flatMap(({ items, who }) =>
        items.map((carried) => itemOption(run, carried, who)),
      );
      return { type: 'menu', topic: { type: 'gift', item }, options: [wordOption('leave'), ...swaps] };
    }
    addItem(run, receiver, item);
    run.events?.push({ type: 'itemGained', who: receiver.who, item });
    return pop(play);
  },

  answer(play, { item }, command) {
    const { run } = play;
    for (const member of bearers(run.state)) {
      const carried = member.items.find(({ uid }) => uid === uidIn(chosen(command)));
      if (!carried) continue;
      removeItem(run, member, carried);
      run.events?.push({ type: 'itemLost', who: member.who, item: carried.id });
      return;
    }
    run.events?.push({ type: 'itemLeft', item });
    pop(play);
  },
};
