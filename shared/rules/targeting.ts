import type { Ability } from '../state/compiled.ts';
import { creatureByUid, groupOf, isAlive, meleeRange } from '../state/state.ts';
import type { Creature, Group } from '../state/state.ts';
import type { Run } from './run.ts';

export function isHostile({ target }: Ability): boolean {
  return target === 'foe' || target === 'foeGroup' || target === 'allFoes';
}

/** The first few living members of the party. In any other group, all stand in front. */
export function frontRank(run: Run, group: Group): Creature[] {
  const living = group.members.filter(isAlive);
  return group.side === 'party' ? living.slice(0, run.game.rules.frontRank) : living;
}

/** The enemy groups, with anyone left alive, that the ability can reach from where the actor stands. */
export function groupsInReach(run: Run, actor: Creature, { range }: Ability): Group[] {
  const own = groupOf(run.state, actor);
  if (range <= meleeRange && own.side === 'party' && !frontRank(run, own).includes(actor)) return [];
  return run.state.groups.filter(
    (group) =>
      group.side !== own.side && Math.max(group.distance, own.distance) <= range && group.members.some(isAlive),
  );
}

/**
 * The creatures that an order reaches when its turn comes. `aim` is a group for hostile abilities and a
 * creature for friendly ones. A group that has fallen meanwhile is replaced by the nearest other.
 */
export function targetsFor(run: Run, actor: Creature, ability: Ability, aim: number): Creature[] {
  const { state } = run;
  if (ability.target === 'self') return [actor];
  if (ability.target === 'allies') return [...groupOf(state, actor).members];
  if (ability.target === 'ally') return [creatureByUid(state, aim) ?? actor];
  const groups = groupsInReach(run, actor, ability);
  if (ability.target === 'allFoes') return groups.flatMap(({ members }) => members.filter(isAlive));
  const group = groups.find(({ uid }) => uid === aim) ?? groups[0];
  if (!group) return [];
  if (ability.target === 'foeGroup') return group.members.filter(isAlive);
  if (group.side === 'foes') return [group.members.find(isAlive)!];
  const exposed = ability.range <= meleeRange ? frontRank(run, group) : group.members.filter(isAlive);
  return [exposed[run.dice.roll(1, exposed.length) - 1]!];
}
