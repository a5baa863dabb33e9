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
  for (const member of members) {
    if (member === actor) break;
    if (isAlive(member)) ahead++;
  }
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

/** The enemy groups, with anyone left alive, that the ability can reach from where the actor stands. */
export function groupsInReach(run: Run, actor: Creature, ability: Ability): Group[] {
  const own = groupOf(run.state, actor);
  const slot = run.game.slots.reach;
  const reach = ability.melee && ability.withWeapon && slot >= 0 ? actor.stats[slot]! : 0;
  if (ability.melee && reach <= 0 && own.side === 'party' && !isInFront(run, actor, own)) return [];
  const range = ability.range * (ability.doubleRange ? 2 : 1) + reach;
  const reached: Group[] = [];
  for (const group of run.state.groups) {
    if (group.side === own.side || Math.max(group.distance, own.distance) > range) continue;
    if (firstOpponentIn(group) && (ability.nearest === 0 || isInBand(run, actor, ability, own, group)))
      reached.push(group);
  }
  return reached;
}

const anyOf = (run: Run, creatures: Creature[]): Creature[] =>
  creatures.length === 0 ? [] : [creatures[run.dice.roll(1, creatures.length) - 1]!];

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
  const groups = groupsInReach(run, actor, ability);
  if (ability.target === 'allFoes') return groups.flatMap(opponentsIn);
  const group = groups.find(({ uid }) => uid === aim) ?? groups[0];
  if (!group) return [];
  if (ability.oneRow && group.side === 'party') return oneOf(run.dice, rowsOf(run))!;
  if (ability.target === 'foeGroup') return opponentsIn(group);

  if (group.side === 'foes') {
    const first = group.members.find((member) => isExposed(member) && !isTame(member));
    return first ? [first] : [];
  }
  if (ability.nearest > 0)
    return anyOf(run, rowsInRange(run, ability, groupOf(state, actor).distance).flat().filter(isExposed));
  const exposed: Creature[] = [];
  let places = ability.melee ? run.game.rules.frontRank : group.members.length;
  for (const member of group.members) if (isAlive(member) && places-- > 0 && isExposed(member)) exposed.push(member);
  return anyOf(run, exposed);
}
