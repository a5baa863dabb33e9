import { useAbility } from '../rules/abilities.ts';
import { hindranceTo } from '../rules/repertoire.ts';
import type { Use } from '../rules/repertoire.ts';
import type { Run } from '../rules/run.ts';
import { groupInReach, isHostile, targetsFor } from '../rules/targeting.ts';
import type { Hindrance } from '../state/prompt.ts';
import type { Carried, Order } from '../state/shapes.ts';
import { isAlive, livingFoeGroups, partyOf } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { isFighting } from './play.ts';

export function orderFor(actor: Creature, { ability, tier, item, crossed = false }: Use, target = 0): Order {
  return { actor: actor.who.uid, ability: ability.key, tier, item: item?.uid ?? 0, target, crossed };
}

export function idleOrder(actor: Creature): Order {
  return { actor: actor.who.uid, ability: null, tier: 0, item: 0, target: 0, crossed: false };
}

export function carriedBy({ state }: Run, actor: Creature, uid: number): Carried | undefined {
  return actor.items.find((each) => each.uid === uid) ?? state.keys.find((each) => each.uid === uid);
}

/** Undefined if the ability or the item is no longer there. */
export function useOf(run: Run, actor: Creature, order: Order): Use | undefined {
  const ability = order.ability && run.game.ability(order.ability);
  const item = order.item === 0 ? undefined : carriedBy(run, actor, order.item);
  return ability && (item || order.item === 0)
    ? { ability, tier: order.tier, item, crossed: order.crossed }
    : undefined;
}

/** Why the actor cannot do this here and now, to anyone. */
export function obstacleToUse(run: Run, actor: Creature, use: Use): Hindrance | undefined {
  const { ability, crossed } = use;
  const hostile = isHostile(ability);
  if (!isFighting(run.state) && (ability.combatOnly || (hostile && !crossed))) return 'combatOnly';
  const hindrance = hindranceTo(run, actor, use);
  if (hindrance || ability.target === 'self' || ability.target === 'none') return hindrance;
  if (!crossed) return hostile && !groupInReach(run, actor, ability) ? 'range' : undefined;
  const others = hostile
    ? partyOf(run.state).filter((each) => each !== actor && isAlive(each))
    : livingFoeGroups(run.state);
  return others.length === 0 ? 'nobody' : undefined;
}

export function carryOut(run: Run, actor: Creature, use: Use, aim: number): void {
  useAbility(run, actor, use, () => targetsFor(run, actor, use.ability, aim, use.crossed));
}
