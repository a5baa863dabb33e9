/* What a member can be told to do, as options. */
import { instrumentsOf } from '../../rules/instruments.ts';
import { performanceOf } from '../../rules/interruptions.ts';
import {
  actionsOf,
  basicUse,
  hindranceTo,
  isCaster,
  itemHindrance,
  itemSpecialsOf,
  itemUsesOf,
  shotsOf,
  songsOf,
  spellsOf,
} from '../../rules/repertoire.ts';
import type { Use } from '../../rules/repertoire.ts';
import type { Run } from '../../rules/run.ts';
import { groupsInReach, isHostile } from '../../rules/targeting.ts';
import { wordOption } from '../../state/prompt.ts';
import type { MenuWord, Option } from '../../state/prompt.ts';
import type { Carried, FrameOf } from '../../state/shapes.ts';
import { isAlive, livingFoeGroups, partyOf } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';
import { groupOption, hindered, itemOption, memberOption, useOption } from '../menus.ts';
import { carriedBy, obstacleToUse } from '../orders.ts';

type OrderFrame = FrameOf<'order'>;
export type Listing = Exclude<OrderFrame['listing'], 'all'>;

export const listingWords = { spells: 'cast', items: 'use', songs: 'sing', actions: 'act' } as const satisfies Record<
  Listing,
  MenuWord
>;

/** An option, with what choosing it does. */
export interface Deed {
  option: Option;
  use: Use;
}

/** In a brawl there is nobody to aim at but the party. */
export function aimed({ state }: Run, { inCombat, crossed }: OrderFrame, use: Use): Use {
  return { ...use, crossed: inCombat && livingFoeGroups(state).length === 0 ? isHostile(use.ability) : crossed };
}

function deed(run: Run, member: Creature, use: Use, word?: MenuWord): Deed {
  const hindrance = obstacleToUse(run, member, use);
  return { use, option: word ? wordOption(word, hindrance) : useOption(run, member, use, hindrance) };
}

const isClassAction = ({ ability }: Use): boolean => ability.type === 'class';

function usesIn(run: Run, frame: OrderFrame, member: Creature, listing: Listing): Use[] {
  if (frame.instrument !== 0) return songsOf(run, member, carriedBy(run, member, frame.instrument));
  if (listing !== 'actions') return { spells: spellsOf, items: itemUsesOf, songs: songsOf }[listing](run, member);
  const { attack, defend } = run.game.rules;
  return actionsOf(run, member).filter(
    (use) => use.ability.key.id !== attack && use.ability.key.id !== defend && !(frame.inCombat && isClassAction(use)),
  );
}

export function hasAny(run: Run, frame: OrderFrame, member: Creature, listing: Listing): boolean {
  if (member.who.kind === 'monster' && listing !== 'items') return false;
  if (listing === 'spells') return isCaster(run, member);
  const hasSpecials = listing === 'items' && !frame.inCombat && itemSpecialsOf(run, member).length > 0;
  return (
    hasSpecials ||
    (listing === 'items' && instrumentsOf(run, member).length > 0) ||
    usesIn(run, frame, member, listing).length > 0
  );
}

export function deedsIn(run: Run, frame: OrderFrame, member: Creature): Deed[] {
  if (frame.listing !== 'all')
    return usesIn(run, frame, member, frame.listing).map((use) => deed(run, member, aimed(run, frame, use)));
  const attack = basicUse(run, member, 'attack');
  const shots = shotsOf(run, member);
  const shot = shots.find((use) => !hindranceTo(run, member, use)) ?? shots[0];
  const hasFoes = livingFoeGroups(run.state).length > 0;
  const basics: [MenuWord, Use | undefined][] = [
    ['attack', hasFoes ? attack : undefined],
    ['shoot', hasFoes ? shot : undefined],
    ['defend', basicUse(run, member, 'defend')],
  ];
  return [
    ...basics.flatMap(([word, use]) => (use ? [deed(run, member, use, word)] : [])),
    ...actionsOf(run, member).flatMap((use) => (isClassAction(use) ? [deed(run, member, aimed(run, frame, use))] : [])),
    ...(attack ? [deed(run, member, { ...attack, crossed: true }, 'partyAttack')] : []),
  ];
}

export function mainOptions(run: Run, frame: OrderFrame, member: Creature): Option[] {
  const deeds = deedsIn(run, frame, member).map(({ option }) => option);
  const lists = (Object.keys(listingWords) as Listing[]).filter((listing) => hasAny(run, frame, member, listing));
  const canDefend = deeds.some(({ id, hindrance }) => id === 'defend' && !hindrance);
  return [
    ...(performanceOf(run.state, member) ? [wordOption('playOn')] : []),
    ...deeds.filter(({ id }) => id !== 'partyAttack'),
    ...(canDefend ? [] : [wordOption('pass')]),
    ...lists.map((listing) => wordOption(listingWords[listing])),
    ...deeds.filter(({ id }) => id === 'partyAttack'),
    wordOption('view'),
  ];
}

export function listedOptions(run: Run, frame: OrderFrame, member: Creature): Option[] {
  const options = deedsIn(run, frame, member).map(({ option }) => option);
  if (frame.listing === 'spells')
    return [...options, wordOption('code'), wordOption(frame.crossed ? 'uncross' : 'cross')];
  const specials = frame.listing === 'items' && !frame.inCombat ? itemSpecialsOf(run, member) : [];
  const special = (item: Carried): Option =>
    hindered({ ...itemOption(run, item), id: `special:${item.uid}` }, itemHindrance(run, member, item));
  const instruments = frame.listing === 'items' ? instrumentsOf(run, member) : [];
  return [
    ...instruments.map((item) => ({ ...itemOption(run, item), id: `instrument:${item.uid}` })),
    ...options,
    ...specials.map(special),
  ];
}

export function targetOptions(run: Run, member: Creature, { ability, crossed }: Use): Option[] {
  const { state } = run;
  const { target } = ability;
  if (!crossed) {
    if (target === 'ally') return partyOf(state).map(memberOption);
    return target === 'foe' || target === 'foeGroup' ? groupsInReach(run, member, ability).map(groupOption) : [];
  }
  if (target === 'ally' || target === 'allies') return livingFoeGroups(state).map(groupOption);
  return target === 'foe'
    ? partyOf(state).flatMap((each) => (each !== member && isAlive(each) ? [memberOption(each)] : []))
    : [];
}
