import { hasRoom, nameOf, newCarried, removeItem, stow } from '../../rules/equipment.ts';
import { isKnownOnSight } from '../../rules/upbringing.ts';
import { wordOption } from '../../state/prompt.ts';
import type { FrameOf } from '../../state/shapes.ts';
import { isAlive, partyOf } from '../../state/state.ts';
import type { Creature, GameState } from '../../state/state.ts';
import { freshItem, itemOption } from '../menus.ts';
import { chosen, pop, uidIn } from '../play.ts';
import type { FrameBehaviour } from '../play.ts';

/** Heroes first. A summons would take things with it when it goes. */
function bearers(state: GameState): Creature[] {
  const able = partyOf(state).filter((each) => isAlive(each) && !each.summoned && !each.illusion);
  return able.sort((first, second) => first.who.kind.localeCompare(second.who.kind));
}

/** Hands the party an item. With every pack full, the player says what is left behind. */
export const gift: FrameBehaviour<FrameOf<'gift'>> = {
  advance(play, frame) {
    const { run } = play;
    const record = run.game.get('item', frame.item);
    if (!record || frame.count === 0) return pop(play);
    const fresh = freshItem(record.id, 1, !isKnownOnSight(run, record.id));
    if (record.type === 'key') {
      frame.count--;
      run.state.keys.push(newCarried(run, record.id));
      run.events?.push({ type: 'keyGained', item: record.id });
      return undefined;
    }
    const able = bearers(run.state).filter((member) => hasRoom(run, member, fresh));
    const receiver = able.find(({ items }) => record.stack > 1 && items.some(({ id }) => id === record.id)) ?? able[0];
    if (!receiver) {
      const swaps = bearers(run.state).flatMap(({ items, who }) =>
        items.map((carried) => itemOption(run, carried, who)),
      );
      return { type: 'menu', topic: { type: 'gift', item: nameOf(fresh) }, options: [wordOption('leave'), ...swaps] };
    }
    let count = 0;
    for (; frame.count > 0 && hasRoom(run, receiver, fresh); frame.count--, count++) {
      stow(run, receiver, newCarried(run, record.id, 1, fresh.unknown));
    }
    run.events?.push({ type: 'itemGained', who: receiver.who, ...nameOf(fresh), count });
    return undefined;
  },

  answer(play, { item, count }, command) {
    const { run } = play;
    for (const member of bearers(run.state)) {
      const carried = member.items.find(({ uid }) => uid === uidIn(chosen(command)));
      if (!carried) continue;
      removeItem(run, member, carried);
      run.events?.push({ type: 'itemLost', who: member.who, ...nameOf(carried), count: carried.count });
      return;
    }
    run.events?.push({ type: 'itemLeft', item, unknown: true, count });
    pop(play);
  },
};
