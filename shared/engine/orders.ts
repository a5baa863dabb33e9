import { useAbility } from '../rules/abilities.ts';
import type { Use } from '../rules/repertoire.ts';
import type { Run } from '../rules/run.ts';
import { targetsFor } from '../rules/targeting.ts';
import type { Order } from '../state/shapes.ts';
import type { Creature } from '../state/state.ts';

export function orderFor(actor: Creature, { ability, tier, item }: Use, target = 0): Order {
  return { actor: actor.who.uid, ability: ability.key, tier, item: item?.uid ?? 0, target };
}

/** Undefined if the ability or the item is no longer there. */
export function useOf(run: Run, actor: Creature, order: Order): Use | undefined {
  const ability = order.ability && run.game.ability(order.ability);
  const item = order.item === 0 ? undefined : actor.items.find(({ uid }) => uid === order.item);
  return ability && (item || order.item === 0) ? { ability, tier: order.tier, item } : undefined;
}

export function carryOut(run: Run, actor: Creature, use: Use, aim: number): void {
  useAbility(run, actor, use, () => targetsFor(run, actor, use.ability, aim));
}
