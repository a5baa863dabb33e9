/* Choosing what a member does: who, what, and at whom. In a fight the order is handed down; otherwise it is carried out. */
import { actionsOf, hindranceTo, itemUsesOf, spellsOf, usesOf } from '../../rules/repertoire.ts';
import type { Use } from '../../rules/repertoire.ts';
import type { Run } from '../../rules/run.ts';
import { groupsInReach, isHostile } from '../../rules/targeting.ts';
import { wordOption } from '../../state/prompt.ts';
import type { Hindrance, MenuWord, Option, Prompt } from '../../state/prompt.ts';
import type { FrameOf, Order } from '../../state/shapes.ts';
import { canAct, creatureByUid, partyOf } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';
import { hindered, idOfUse, memberOption, menuWithBack, summaryOf, useOption } from '../menus.ts';
import { carryOut, orderFor, useOf } from '../orders.ts';
import { chosen, pop, uidIn } from '../play.ts';
import type { FrameBehaviour, Play } from '../play.ts';

type OrderFrame = FrameOf<'order'>;
type Listing = Exclude<OrderFrame['listing'], 'all'>;

const listingWords: Record<Listing, MenuWord> = { spells: 'cast', items: 'use', actions: 'act' };

function listed(run: Run, member: Creature, listing: Listing): Use[] {
  if (listing !== 'actions') return (listing === 'spells' ? spellsOf : itemUsesOf)(run, member);
  const { attack, defend } = run.game.rules;
  return actionsOf(run, member).filter(({ ability }) => ability.key.id !== attack && ability.key.id !== defend);
}

/** The plain attack or defence, at the highest tier that the member can use. */
function basicUse(run: Run, member: Creature, word: 'attack' | 'defend'): Use | undefined {
  const id = run.game.rules[word];
  const uses = usesOf(member, id === null ? undefined : run.game.action(id));
  return uses.findLast((use) => !hindranceTo(run, member, use)) ?? uses[0];
}

function hindrance(run: Run, frame: OrderFrame, member: Creature, use: Use): Hindrance | undefined {
  const { ability } = use;
  if (!frame.inCombat && (ability.combatOnly || isHostile(ability))) return 'combatOnly';
  const isOutOfReach = isHostile(ability) && groupsInReach(run, member, ability).length === 0;
  return hindranceTo(run, member, use) ?? (isOutOfReach ? 'range' : undefined);
}

function mainMenu(run: Run, frame: OrderFrame, member: Creature): Prompt {
  const basics = (['attack', 'defend'] as const).flatMap((word) => {
    const use = basicUse(run, member, word);
    return use ? [wordOption(word, hindrance(run, frame, member, use))] : [];
  });
  const lists = (['spells', 'items', 'actions'] as const).flatMap((listing) =>
    listed(run, member, listing).length > 0 ? [wordOption(listingWords[listing])] : [],
  );
  const canDefend = basics.some((option) => option.id === 'defend' && !option.hindrance);
  return menuWithBack({ type: 'orders', who: member.who }, [
    ...basics,
    ...(canDefend ? [] : [wordOption('pass')]),
    ...lists,
  ]);
}

function targetOptions(run: Run, member: Creature, { ability }: Use): Option[] {
  if (ability.target === 'ally') return partyOf(run.state).map(memberOption);
  if (ability.target !== 'foe' && ability.target !== 'foeGroup') return [];
  return groupsInReach(run, member, ability).map((group) => ({
    id: `group:${group.uid}`,
    label: { type: 'group', group: summaryOf(group) },
  }));
}

function finish(play: Play, frame: OrderFrame, member: Creature, order: Order): void {
  pop(play);
  const use = useOf(play.run, member, order);
  if (frame.inCombat) play.run.state.replies.order = order;
  else if (use) carryOut(play.run, member, use, order.target);
}

function choose(play: Play, frame: OrderFrame, member: Creature, use: Use): void {
  const targets = targetOptions(play.run, member, use);
  if (targets.length > 1) frame.chosen = orderFor(member, use);
  else finish(play, frame, member, orderFor(member, use, targets[0] ? uidIn(targets[0].id) : 0));
}

function back(play: Play, frame: OrderFrame): void {
  if (frame.chosen) frame.chosen = null;
  else if (frame.inCombat && frame.listing !== 'all') frame.listing = 'all';
  else if (!frame.inCombat && frame.member !== 0) frame.member = 0;
  else pop(play);
}

export const order: FrameBehaviour<OrderFrame> = {
  advance(play, frame) {
    const { run } = play;
    const { listing } = frame;
    const member = creatureByUid(run.state, frame.member);
    if (!member) {
      if (listing === 'all' || frame.inCombat) return pop(play);
      const able = partyOf(run.state).filter((each) => listed(run, each, listing).length > 0);
      return menuWithBack(
        { type: 'who' },
        able.map((each) => hindered(memberOption(each), canAct(each) ? undefined : 'restrained')),
      );
    }
    if (frame.chosen) {
      const use = useOf(run, member, frame.chosen);
      return menuWithBack({ type: 'target' }, use ? targetOptions(run, member, use) : []);
    }
    if (listing === 'all') return mainMenu(run, frame, member);
    return menuWithBack(
      { type: listing, who: member.who },
      listed(run, member, listing).map((use) => useOption(run, member, use, hindrance(run, frame, member, use))),
    );
  },

  answer(play, frame, command) {
    const { run } = play;
    const option = chosen(command);
    const member = creatureByUid(run.state, frame.member);
    if (option === 'back') return back(play, frame);
    if (!member) frame.member = uidIn(option);
    else if (frame.chosen) finish(play, frame, member, { ...frame.chosen, target: uidIn(option) });
    else if (option === 'attack' || option === 'defend') choose(play, frame, member, basicUse(run, member, option)!);
    else if (option === 'pass')
      finish(play, frame, member, { actor: member.who.uid, ability: null, tier: 0, item: 0, target: 0 });
    else if (frame.listing === 'all')
      frame.listing = option === 'cast' ? 'spells' : option === 'use' ? 'items' : 'actions';
    else
      choose(
        play,
        frame,
        member,
        listed(run, member, frame.listing).find((use) => idOfUse(use) === option)!,
      );
  },
};
