import { oneOf } from '../formula/dice.ts';
import type { Ability } from '../state/compiled.ts';
import {
  creatureByUid,
  firstOpponentIn,
  groupOf,
  isAlive,
  isTame,
  meleeRange,
  opponentsIn,
  partyOf,
  restraint,
} from '../state/state.ts';
import type { Creature, Group } from '../state/state.ts';
import type { Run } from './run.ts';

export function isHostile({ target }: Ability): boolean {
  return target === 'foe' || target === 'foeGroup' || target === 'allFoes';
}

export function isForGroup({ target }: Ability): boolean {
  return target === 'allies' || target === 'foeGroup' || target === 'allFoes';
}

const isExposed = (member: Creature): boolean => (member.restraints & (restraint.dead | restraint.unseen)) === 0;

function isInFront(run: Run, actor: Creature, { members }: Group): boolean {
  let ahead = 0;
  for (let place = 0; place < members.length && members[place] !== actor; place++)
    if (isAlive(members[place]!)) ahead++;
  return ahead < run.game.rules.frontRank;
}

/** The living members of the party, as a front row and perhaps a back one. */
function rowsOf(run: Run): Creature[][] {
  const living = partyOf(run.state).filter(isAlive);
  return [living.splice(0, run.game.rules.frontRank), living].filter((row) => row.length > 0);
}

/** The party's back row stands a pace behind the front. A party of one row cannot shelter under an indirect attack. */
function rowsInRange(run: Run, { nearest, range }: Ability, distance: number): Creature[][] {
  const rows = rowsOf(run);
  return rows.filter((_, row) => {
    const gap = distance + row * meleeRange;
    return gap <= range && (gap >= nearest || rows.length === 1);
  });
}

function isInBand(run: Run, actor: Creature, ability: Ability, own: Group, other: Group): boolean {
  if (own.side === 'foes') return rowsInRange(run, ability, own.distance).length > 0;
  const gap = other.distance + (isInFront(run, actor, own) ? 0 : meleeRange);
  return gap >= ability.nearest && gap <= ability.range;
}

/** In feet, from where the actor stands. It is below 0 for a blow from the back row. */
export function rangeOf(run: Run, actor: Creature, ability: Ability, own: Group): number {
  const slot = run.game.slots.reach;
  const reach = ability.melee && ability.withWeapon && slot >= 0 ? actor.stats[slot]! : 0;
  if (ability.melee && reach <= 0 && own.side === 'party' && !isInFront(run, actor, own)) return -1;
  return ability.range * (ability.doubleRange ? 2 : 1) + reach;
}

/** Whether it is an enemy group, with anyone left alive, within that range. */
export function reaches(run: Run, actor: Creature, ability: Ability, own: Group, range: number, group: Group): boolean {
  if (group.side === own.side || group.distance > range || own.distance > range) return false;
  return firstOpponentIn(group) !== undefined && (ability.nearest === 0 || isInBand(run, actor, ability, own, group));
}

export function groupsInReach(run: Run, actor: Creature, ability: Ability): Group[] {
  const own = groupOf(run.state, actor);
  const range = rangeOf(run, actor, ability, own);
  return run.state.groups.filter((group) => reaches(run, actor, ability, own, range, group));
}

/** The group whose uid is `aim` if the ability reaches it, or else the first that it does. */
export function groupInReach(run: Run, actor: Creature, ability: Ability, aim = 0): Group | undefined {
  const { groups } = run.state;
  const own = groupOf(run.state, actor);
  const range = rangeOf(run, actor, ability, own);
  let found: Group | undefined;
  for (let place = 0; place < groups.length; place++) {
    const group = groups[place]!;
    if ((!found || group.uid === aim) && reaches(run, actor, ability, own, range, group)) found = group;
  }
  return found;
}

const anyOf = (run: Run, creatures: Creature[]): Creature[] =>
  creatures.length === 0 ? [] : [creatures[run.dice.roll(1, creatures.length) - 1]!];

/** One at random of those who can be seen among the first `places` of the living. */
function anyExposed({ dice }: Run, { members }: Group, places: number): Creature[] {
  let exposed = 0;
  for (let place = 0; place < members.length && places > 0; place++) {
    if (isAlive(members[place]!)) places--;
    if (isExposed(members[place]!)) exposed++;
  }
  if (exposed === 0) return [];
  let place = -1;
  for (let left = dice.roll(1, exposed); left > 0;) if (isExposed(members[++place]!)) left--;
  return [members[place]!];
}

export function lifeShare({ game: { life } }: Run, creature: Creature): number {
  return life ? creature.counts[life.count]! / (creature.stats[life.maximum] || 1) : 1;
}

function neediest(run: Run, { members }: Group): Creature[] {
  const living = members.filter(isAlive);
  return living.sort((first, second) => lifeShare(run, first) - lifeShare(run, second)).slice(0, 1);
}

/** Harm to one's own side, or help for the other. With no `aim`, the victim is picked at random. */
function crossedTargets(run: Run, actor: Creature, ability: Ability, aim: number): Creature[] {
  const { state } = run;
  const isSingle = ability.target === 'foe' || ability.target === 'ally';
  const one = creatureByUid(state, aim);
  if (one && isSingle) return isAlive(one) ? [one] : [];
  const group = state.groups.find(({ uid }) => uid === aim) ?? (isHostile(ability) ? groupOf(state, actor) : undefined);
  const living = group?.members.filter(isAlive) ?? [];
  if (!isSingle) return living;
  const others = living.filter((member) => member !== actor);
  return aim === 0 ? anyOf(run, others) : others.slice(0, 1);
}

/**
 * The creatures that an order reaches when its turn comes. `aim` is a group for hostile abilities and a
 * creature for friendly ones. A group that has fallen meanwhile is replaced by the nearest other.
 */
export function targetsFor(run: Run, actor: Creature, ability: Ability, aim: number, crossed = false): Creature[] {
  const { state } = run;
  if (ability.target === 'self' || ability.target === 'none') return [actor];
  if (crossed) return crossedTargets(run, actor, ability, aim);
  if (ability.target === 'allies') return [...groupOf(state, actor).members];
  if (ability.target === 'ally') {
    const chosen = creatureByUid(state, aim);
    return chosen ? [chosen] : neediest(run, groupOf(state, actor));
  }
  if (ability.target === 'allFoes') return groupsInReach(run, actor, ability).flatMap(opponentsIn);
  const group = groupInReach(run, actor, ability, aim);
  if (!group) return [];
  if (ability.oneRow && group.side === 'party') return oneOf(run.dice, rowsOf(run))!;
  if (ability.target === 'foeGroup') return opponentsIn(group);

  if (group.side === 'foes') {
    const first = group.members.find((member) => isExposed(member) && !isTame(member));
    return first ? [first] : [];
  }
  if (ability.nearest > 0)
    return anyOf(run, rowsInRange(run, ability, groupOf(state, actor).distance).flat().filter(isExposed));
  return anyExposed(run, group, ability.melee ? run.game.rules.frontRank : group.members.length);
}
