import { castOn } from '../../rules/abilities.ts';
import { addItem, hasRoom } from '../../rules/equipment.ts';
import { isWastedOn } from '../../rules/needs.ts';
import { spend } from '../../rules/rewards.ts';
import type { Run } from '../../rules/run.ts';
import { isForGroup } from '../../rules/targeting.ts';
import type { Ability } from '../../state/compiled.ts';
import type { Hindrance } from '../../state/prompt.ts';
import type { FrameOf } from '../../state/shapes.ts';
import { creatureByUid, isDefeated, partyOf, type Creature } from '../../state/state.ts';
import { freshItem, memberOption, menuWithBack, priced } from '../menus.ts';
import { chosen, pop, uidIn, type FrameBehaviour } from '../play.ts';

type Offer = FrameOf<'offer'>;

function reachedBy({ state }: Run, spell: Ability, member: Creature): Creature[] {
  return isForGroup(spell) ? [...partyOf(state)] : [member];
}

function hindranceFor(run: Run, { kind, id }: Offer, member: Creature): Hindrance | undefined {
  if (kind === 'item') return hasRoom(run, member, freshItem(id)) ? undefined : 'packFull';
  const spell = run.game.spell(id)!;
  return isWastedOn(run, spell, reachedBy(run, spell, member)) ? 'needless' : undefined;
}

/** One item or spell, for any member who wants it. */
export const offer: FrameBehaviour<Offer> = {
  advance(play, frame) {
    const { run } = play;
    const { kind, id, prices } = frame;
    if (!run.game.library.summary(kind, id) || isDefeated(run.state)) return pop(play);
    const options = partyOf(run.state).flatMap((member) => {
      const price = prices[member.who.uid];
      return price === undefined ? [] : [priced(play, memberOption(member), price, hindranceFor(run, frame, member))];
    });
    return menuWithBack({ type: 'offer', about: { kind, id } }, options);
  },

  answer(play, { kind, id, prices }, command) {
    const { run } = play;
    const member = creatureByUid(run.state, uidIn(chosen(command)));
    if (!member) return pop(play);
    spend(run, prices[member.who.uid]!, member);
    if (kind === 'spell') return castOn(run, run.game.spell(id)!, reachedBy(run, run.game.spell(id)!, member));
    addItem(run, member, id);
    run.events?.push({ type: 'itemGained', who: member.who, item: id });
  },
};
