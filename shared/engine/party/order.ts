/* Choosing what a member does: who, what, and at whom. In a fight the order is handed down; otherwise it is carried out. */
import { plainNotes } from '../../content/melody.ts';
import { nameOf, spendCharges } from '../../rules/equipment.ts';
import { spellByCode, teach } from '../../rules/repertoire.ts';
import type { Use } from '../../rules/repertoire.ts';
import type { Run } from '../../rules/run.ts';
import type { Carried, FrameOf, Order } from '../../state/shapes.ts';
import { canAct, creatureByUid, groupOf, hasOwnMind, livingFoeGroups, partyOf } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';
import { groupOption, hindered, memberOption, menuWithBack } from '../menus.ts';
import { carriedBy, carryOut, idleOrder, obstacleToUse, orderFor, useOf } from '../orders.ts';
import { chosen, pop, push, startSpecial, uidIn } from '../play.ts';
import type { FrameBehaviour, Play } from '../play.ts';
import { announceSong, improvisation, improvisedTune, instrumentOptions, playNotes } from './music.ts';
import { aimed, deedsIn, hasAny, listedOptions, listingWords, mainOptions, targetOptions } from './order-menus.ts';
import type { Listing } from './order-menus.ts';

type OrderFrame = FrameOf<'order'>;

function finish(play: Play, frame: OrderFrame, member: Creature, order: Order): void {
  pop(play);
  const use = useOf(play.run, member, order);
  if (frame.inCombat) play.run.state.replies.order = order;
  else if (use) {
    carryOut(play.run, member, use, order.target);
    if (use.ability.key.kind === 'song') announceSong(play, member, use.ability);
  }
}

/** A blow at a friend is always confirmed, even with only one to strike. */
function choose(play: Play, frame: OrderFrame, member: Creature, use: Use): void {
  const targets = targetOptions(play.run, member, use);
  if (targets.length > (use.crossed ? 0 : 1)) frame.chosen = orderFor(member, use);
  else finish(play, frame, member, orderFor(member, use, targets[0] ? uidIn(targets[0].id) : 0));
}

function castByCode(play: Play, frame: OrderFrame, member: Creature, code: string): void {
  const { run } = play;
  frame.typing = false;
  const found = spellByCode(run, member, code);
  if (!found) {
    if (code.trim()) run.events?.push({ type: 'unknownCode' });
    return;
  }
  if (found.ability.secret) teach(run, member, found.ability.key.id);
  const use = aimed(run, frame, found);
  const hindrance = obstacleToUse(run, member, use);
  if (hindrance) run.events?.push({ type: 'hindered', actor: member.who, ability: use.ability.key, hindrance });
  else choose(play, frame, member, use);
}

function startItemSpecial(play: Play, member: Creature, item: Carried): void {
  const { run } = play;
  pop(play);
  spendCharges(run, member, item);
  startSpecial(play, run.game.get('item', item.id)!.special!);
}

function improvise(play: Play, frame: OrderFrame, member: Creature, instrument: Carried): void {
  const { run } = play;
  const use = improvisation(run, instrument);
  if (use && frame.inCombat) return choose(play, frame, member, use);
  pop(play);
  if (use && !obstacleToUse(run, member, use)) carryOut(run, member, use, 0);
  playNotes(play, member, instrument, improvisedTune(run));
}

function enterNotes(play: Play, frame: OrderFrame, member: Creature, instrument: Carried, typed: string): void {
  frame.typing = false;
  if (plainNotes(typed)) pop(play);
  playNotes(play, member, instrument, typed);
}

function back(play: Play, frame: OrderFrame): void {
  if (frame.chosen) frame.chosen = null;
  else if (frame.instrument !== 0)
    Object.assign(frame, frame.listing === 'songs' ? { listing: 'items' } : { instrument: 0 });
  else if (frame.inCombat && frame.listing !== 'all') Object.assign(frame, { listing: 'all', crossed: false });
  else if (!frame.inCombat && frame.member !== 0) Object.assign(frame, { member: 0, crossed: false });
  else pop(play);
}

const isFoe = ({ state }: Run, member: Creature): boolean => groupOf(state, member).side === 'foes';

export const order: FrameBehaviour<OrderFrame> = {
  advance(play, frame) {
    const { run } = play;
    const { listing } = frame;
    const member = creatureByUid(run.state, frame.member);
    if (!member) {
      if (listing === 'all' || frame.inCombat) return pop(play);
      const able = partyOf(run.state).filter((each) => hasAny(run, frame, each, listing));
      return menuWithBack(
        { type: 'who' },
        able.map((each) => hindered(memberOption(each), canAct(each) && hasOwnMind(each) ? undefined : 'restrained')),
      );
    }
    const { who } = member;
    if (isFoe(run, member))
      return menuWithBack({ type: 'possessed', who }, livingFoeGroups(run.state).map(groupOption));
    const instrument = carriedBy(run, member, frame.instrument);
    if (frame.typing && instrument) return { type: 'text', topic: { type: 'notes', who, item: nameOf(instrument) } };
    if (frame.typing) return { type: 'text', topic: { type: 'code', who } };
    if (frame.chosen) {
      const use = useOf(run, member, frame.chosen);
      return menuWithBack({ type: 'target', who }, use ? targetOptions(run, member, use) : []);
    }
    if (instrument && listing === 'items')
      return menuWithBack(
        { type: 'instrument', who, item: nameOf(instrument) },
        instrumentOptions(run, member, instrument),
      );
    if (listing === 'all') return menuWithBack({ type: 'orders', who }, mainOptions(run, frame, member));
    return menuWithBack({ type: listing, who }, listedOptions(run, frame, member));
  },

  answer(play, frame, command) {
    const { run } = play;
    const option = chosen(command);
    const member = creatureByUid(run.state, frame.member);
    const listing = (Object.keys(listingWords) as Listing[]).find((each) => listingWords[each] === option);
    const instrument = member && carriedBy(run, member, frame.instrument);
    if (option === 'back') back(play, frame);
    else if (!member) frame.member = uidIn(option);
    else if (command.type === 'reply' && instrument) enterNotes(play, frame, member, instrument, command.text);
    else if (command.type === 'reply') castByCode(play, frame, member, command.text);
    else if (isFoe(run, member)) {
      const ability = run.game.action(run.game.rules.attack ?? '');
      finish(
        play,
        frame,
        member,
        ability ? orderFor(member, { ability, tier: 0, crossed: true }, uidIn(option)) : idleOrder(member),
      );
    } else if (frame.chosen) finish(play, frame, member, { ...frame.chosen, target: uidIn(option) });
    else if (listing) frame.listing = listing;
    else if (option.startsWith('instrument:')) frame.instrument = uidIn(option);
    else if (option === 'song') frame.listing = 'songs';
    else if (option === 'improvise') improvise(play, frame, member, instrument!);
    else if (option === 'pass' || option === 'playOn') finish(play, frame, member, idleOrder(member));
    else if (option === 'view') push(play, { type: 'sheet', member: frame.member, item: 0 });
    else if (option === 'code' || option === 'notes') frame.typing = true;
    else if (option === 'cross' || option === 'uncross') frame.crossed = option === 'cross';
    else if (option.startsWith('special:')) startItemSpecial(play, member, carriedBy(run, member, uidIn(option))!);
    else choose(play, frame, member, deedsIn(run, frame, member).find((deed) => deed.option.id === option)!.use);
  },
};
