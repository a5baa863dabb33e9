import { clamp } from '../clamp.ts';
import { alternativesIn } from '../content/markup.ts';
import { statKey } from '../content/stat-keys.ts';
import { momentBit } from '../state/compiled.ts';
import type { Ability, AbilityTier } from '../state/compiled.ts';
import type { Blow } from '../state/events.ts';
import { canAct, hasOwnMind, isAlive, restraint } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { pay } from './costs.ts';
import { afflict, runEffects } from './effects.ts';
import { chargesLeft, equippedOf, nameOf, spendCharges, typeOf } from './equipment.ts';
import { callingOf } from './growth.ts';
import { interrupt } from './interruptions.ts';
import { beginPerformance } from './performing.ts';
import { dealDamage } from './pools.ts';
import { practise } from './practice.ts';
import { contextFor, costsOfUse, hindranceTo, isImprovised } from './repertoire.ts';
import type { Use } from './repertoire.ts';
import { isWardedOff, slayingPower } from './resistances.ts';
import { Context, whimOf } from './run.ts';
import type { Run } from './run.ts';
import { beginSpell, powerOn, shatters } from './running-spells.ts';
import { inflictSpecials } from './special-attacks.ts';
import { removeAttachments } from './statuses.ts';
import { defect } from './summons.ts';
import { isHostile } from './targeting.ts';

const mostStrikes = 99;

/** Hit, then damage, then effects, then extra damage, for each target in turn. `wounds` adds up what each suffers. */
function strike(
  context: Context,
  ability: Ability,
  tier: AbilityTier,
  targets: readonly Creature[],
  blow: Blow | null,
  wounds?: Map<Creature, number>,
): void {
  const { run, char, dealer } = context;
  const hostile = isHostile(ability);
  const weapon = context.weapon ?? run.game.weaponOf(char);
  let groupHit = -1;
  for (let place = 0; place < targets.length; place++) {
    const target = targets[place]!;
    if (hostile && !isAlive(target)) continue;
    context.aimAt(target);
    context.power = powerOn(run.state, dealer, ability, target);
    if (hostile) run.react(momentBit.attack, context, target, 0);
    if (hostile && (!isAlive(target) || (dealer && !isAlive(dealer)))) continue;
    if (!context.passes(tier.hit)) {
      run.events?.push(
        target === char ? { type: 'failed', target: char.who } : { type: 'missed', target: target.who, blow },
      );
      if (context.spell) context.spell.targets = context.spell.targets.filter((uid) => uid !== target.who.uid);
      if (tier.missEffects.length > 0) runEffects(context, tier.missEffects);
      continue;
    }
    if (ability.withWeapon && isWardedOff(run, char, target)) {
      run.events?.push({ type: 'missed', target: target.who, blow }, { type: 'warded', target: target.who });
      continue;
    }
    if (!tier.damage.blank) {
      const harm = { element: ability.element ?? weapon.element, pool: null };
      const power = ability.withWeapon ? slayingPower(run, weapon, target) : 1;
      context.damage = dealDamage(context, target, context.value(tier.damage) * power, harm, blow);
    }
    wounds?.set(target, (wounds.get(target) ?? 0) + context.damage);
    if (tier.effects.length > 0) runEffects(context, tier.effects, groupHit === target.group);
    groupHit = target.group;
    if (ability.extra !== null) afflict(context, ability.extra);
    if (ability.withWeapon && weapon.extra !== null && isAlive(target) && run.dice.chance(weapon.extraChance)) {
      afflict(context, weapon.extra);
    }
  }
}

/** Returns false if it came to nothing. */
function takeHold(context: Context, ability: Ability, targets: readonly Creature[]): boolean {
  return (
    !shatters(context, ability, targets) && (ability.duration === 'permanent' || beginSpell(context, ability, targets))
  );
}

/** A spell that comes from the dungeon itself, at no cost and from no distance. */
export function castOn(run: Run, ability: Ability, targets: readonly Creature[]): void {
  if (!targets[0]) return;
  const context = new Context(run, targets[0]);
  context.ability = ability;
  context.dealer = null;
  if (takeHold(context, ability, targets)) strike(context, ability, ability.tiers[0]!, targets, null);
}

function afterAttack(run: Run, actor: Creature, { crossed }: Use, targets: readonly Creature[]): void {
  if (actor.restraints & restraint.unseen) {
    removeAttachments(run, actor, (each) => (run.game.bearing(each).restraints & restraint.unseen) !== 0);
  }
  if (!crossed || actor.group !== run.state.groups[0].uid || !hasOwnMind(actor)) return;
  for (const target of targets) {
    if (target.who.kind === 'monster' && target.group === actor.group && target !== actor && isAlive(target))
      defect(run, target);
  }
}

function coolDown(context: Context, { key, cooldown }: Ability): void {
  const { char, state } = context;
  char.past = {
    ...char.past,
    readyAt: { ...char.past.readyAt, [key.id]: state.world.time + Math.max(0, context.whole(cooldown)) },
  };
}

/** For a class whose spells can fail. */
function miscasts({ run, char }: Context, use: Use): boolean {
  const calling = use.ability.key.kind === 'spell' && !use.item && !use.innate ? callingOf(run, char) : undefined;
  if (!calling || calling.castingChance.blank || calling.specialSpell === use.ability.key.id) return false;
  const context = contextFor(run, char, use);
  context.damage = char.stats[run.game.castingSlot(char, statKey.attribute)] ?? 0;
  const fails = !context.passes(calling.castingChance);
  if (fails) run.events?.push({ type: 'miscast', target: char.who });
  return fails;
}

function exercise({ run, char, weapon }: Context, { ability, item }: Use): void {
  if (!item || ability.key.kind !== 'spell') practise(run, char, ability.skillSlot);
  if (ability.withWeapon) practise(run, char, (weapon ?? run.game.weaponOf(char)).skillSlot);
}

/** Tells of the deed, unless it is a plain blow, which is told with its result. */
function announce(
  { run, char: actor, weapon }: Context,
  { ability, item }: Use,
  targets: readonly Creature[],
): Blow | null {
  const { game, events } = run;
  const { who } = actor;
  const { kind, id } = ability.key;
  const isAttack = kind === 'action' && id === game.rules.attack;
  const isTold =
    isAttack && who.kind === 'monster' && alternativesIn(game.get('monster', who.id)?.messages.attack ?? '').length > 0;
  const whim = whimOf(run);
  if (isTold) events?.push({ type: 'cried', cry: 'attack', actor: who, target: targets[0]!.who, whim });
  if (!ability.withWeapon || !(kind === 'monster' || isAttack || id === game.rules.shoot))
    events?.push({
      type: 'used',
      actor: who,
      ability: ability.key,
      item: item ? nameOf(item) : null,
      targets: targets.map((each) => each.who),
      whim,
    });
  return ability.withWeapon
    ? { actor: who, weapon: (weapon ?? game.weaponOf(actor)).item, ranged: kind === 'monster', isTold }
    : null;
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
  const first = aim();
  if (first.length === 0) return;
  interrupt(run, actor, 'action');
  if (ability.performance) return beginPerformance(run, actor, use);

  const context = contextFor(run, actor, use);
  if (tier.costs.length > 0) pay(context, costsOfUse(run, actor, use));
  const blow = run.events && announce(context, use, first);
  if (!ability.cooldown.blank) coolDown(context, ability);
  if (miscasts(context, use)) return;
  if (run.game.risingSkills().size > 0 && !use.innate) exercise(context, use);
  if (takeHold(context, ability, first)) {
    let targets = first;
    const wounds = ability.inflicts ? new Map<Creature, number>() : undefined;
    for (let left = clamp(context.whole(ability.times), 0, mostStrikes); left > 0 && canAct(actor); left--) {
      strike(context, ability, tier, targets, blow, wounds);
      if (left > 1) targets = aim();
    }
    if (wounds) for (const [target, damage] of wounds) inflictSpecials(context, ability.inflicts!, target, damage);
  }
  if (isHostile(ability)) afterAttack(run, actor, use, first);
  if (!item || isImprovised(run, use)) return;
  const bow = context.weapon && typeOf(run, item) === 'arrow' ? equippedOf(run, actor, 'bow') : undefined;
  if (bow && chargesLeft(run, bow)) spendCharges(run, actor, bow);
  spendCharges(run, actor, item);
}
