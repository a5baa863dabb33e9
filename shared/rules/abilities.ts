import type { AbilityTier } from '../state/compiled.ts';
import type { Blow } from '../state/events.ts';
import { canAct, isAlive } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { pay } from './costs.ts';
import { runEffects } from './effects.ts';
import { spendCharge } from './equipment.ts';
import { dealDamage } from './pools.ts';
import { contextFor, costsOfUse, hindranceTo } from './repertoire.ts';
import type { Use } from './repertoire.ts';
import { clamp } from './run.ts';
import type { Context, Run } from './run.ts';
import { isHostile } from './targeting.ts';

const mostStrikes = 99;

/** Hit, then damage, then effects, for each target in turn. */
export function strike(
  context: Context,
  tier: AbilityTier,
  targets: readonly Creature[],
  blow: Blow | null = null,
): void {
  const { run, char, dealer, ability } = context;
  const hostile = ability !== null && isHostile(ability);
  const groupsHit: number[] = [];
  for (const target of targets) {
    if (hostile && !isAlive(target)) continue;
    context.target = target;
    context.damage = 0;
    if (hostile) run.react('attack', context, target, 0);
    if (hostile && (!isAlive(target) || (dealer && !isAlive(dealer)))) continue;
    if (!context.passes(tier.hit)) {
      run.events?.push({ type: 'missed', target: target.who, blow });
      continue;
    }
    if (!tier.damage.blank) {
      const element = ability?.element ?? run.game.weaponOf(char).element;
      context.damage = dealDamage(context, target, context.value(tier.damage), { element, pool: null }, blow);
    }
    if (tier.effects.length === 0) continue;
    runEffects(context, tier.effects, groupsHit.includes(target.group));
    groupsHit.push(target.group);
  }
}

/**
 * Pays for an ability and carries it out. `aim` is asked before each strike, so that a second blow can
 * find a new foe. With nobody to aim at, nothing is spent.
 */
export function useAbility(run: Run, actor: Creature, use: Use, aim: () => readonly Creature[]): void {
  const { ability, item } = use;
  const tier = ability.tiers[use.tier];
  const hindrance = hindranceTo(run, actor, use);
  if (hindrance) run.events?.push({ type: 'hindered', actor: actor.who, ability: ability.key, hindrance });
  if (hindrance || !tier) return;
  let targets = aim();
  if (targets.length === 0) return;

  const context = contextFor(run, actor, use);
  pay(context, costsOfUse(run, actor, use));
  const isPlainAttack = ability.key.kind === 'action' && ability.key.id === run.game.rules.attack;
  const blow = isPlainAttack && run.events ? { actor: actor.who, weapon: actor.weapon?.id ?? null } : null;
  if (!isPlainAttack)
    run.events?.push({ type: 'used', actor: actor.who, ability: ability.key, item: item?.id ?? null });
  for (let left = clamp(context.whole(ability.times), 0, mostStrikes); left > 0 && canAct(actor); left--) {
    strike(context, tier, targets, blow);
    if (left > 1) targets = aim();
  }
  if (item) spendCharge(run, actor, item);
}
