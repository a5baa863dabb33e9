/* What a sensible player would order. Auto-fight uses it, and so can any tool that plays fights. */
import type { Dice } from '../../formula/dice.ts';
import { lack } from '../../rules/needs.ts';
import { audienceOf } from '../../rules/performing.ts';
import { contextFor, hindranceTo } from '../../rules/repertoire.ts';
import type { Use } from '../../rules/repertoire.ts';
import type { Context, Run } from '../../rules/run.ts';
import { powerOn } from '../../rules/running-spells.ts';
import { lifeShare, rangeOf, reaches } from '../../rules/targeting.ts';
import type { CompiledEffect } from '../../state/compiled.ts';
import type { Order } from '../../state/shapes.ts';
import { canAct, firstOpponentIn, isAlive, isOpposed, partyOf } from '../../state/state.ts';
import type { Creature, Group } from '../../state/state.ts';
import { idleOrder, orderFor } from '../orders.ts';
import { optionsOfHero } from './hero-options.ts';
import type { Strike } from './hero-options.ts';

/** Below this share of life, an ally is healed before anything else. */
const dangerShare = 0.4;
/** Taken for the chance of any blow that has to be rolled for. */
const usualHitChance = 0.6;
/** What costs points must do this much more harm than what is free. */
const thrift = 1.5;
const crowd = 3;

const meanDice: Dice = { roll: (count, sides) => (count * (sides + 1)) / 2, chance: (percent) => percent >= 50 };

function meanContext(run: Run, hero: Creature, use: Use): Context {
  const context = contextFor(run, hero, use);
  context.dice = meanDice;
  return context;
}

function meanOf(context: Context, effects: readonly CompiledEffect[], type: 'damage' | 'heal'): number {
  let sum = 0;
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index]!;
    const isLife =
      (effect.type === 'damage' || effect.type === 'heal') &&
      effect.type === type &&
      (effect.pool ?? context.run.game.rules.life) === context.run.game.rules.life;
    if (isLife && effect.aim === 'target') sum += context.value(effect.amount);
  }
  return sum;
}

const lifeOf = ({ game: { life } }: Run, creature: Creature): number => (life ? creature.counts[life.count]! : 1);

/** Brings a strike's figures up to date, for this foe. */
function reckon(run: Run, hero: Creature, strike: Strike, foe: Creature): void {
  const { times, tiers } = strike.use.ability;
  const { damage, effects } = tiers[strike.use.tier]!;
  const context = meanContext(run, hero, strike.use);
  context.target = foe;
  strike.times = context.value(times);
  strike.damage = context.value(damage) + meanOf(context, effects, 'damage');
  const varies =
    times.varies ||
    damage.varies ||
    (context.weapon ?? run.game.weaponOf(hero)).damage.varies ||
    effects.some((effect) => effect.type === 'damage' && effect.amount.varies);
  strike.holdsFor = varies ? null : hero.stats;
}

/** As much of the damage dealt to each as would count. */
function harmTo(run: Run, { members }: Group, dealt: number): number {
  let sum = 0;
  for (let place = 0; place < members.length; place++)
    if (isOpposed(members[place]!)) sum += Math.min(dealt, lifeOf(run, members[place]!));
  return sum;
}

interface Scored {
  use: Use;
  aim: number;
  score: number;
}

/** The use at its best aim, if that does more harm than `toBeat`, and otherwise `toBeat`. */
function betterBlow(run: Run, hero: Creature, strike: Strike, toBeat: Scored | undefined): Scored | undefined {
  const { groups } = run.state;
  const { use } = strike;
  const { ability } = use;
  const range = rangeOf(run, hero, ability, groups[0]);
  if (range < 0 || hindranceTo(run, hero, use)) return toBeat;
  const tier = ability.tiers[use.tier]!;
  let best = toBeat;
  let total = 0;
  for (let place = 1; place < groups.length; place++) {
    const group = groups[place]!;
    if (!reaches(run, hero, ability, groups[0], range, group)) continue;
    const first = firstOpponentIn(group)!;
    if (strike.holdsFor !== hero.stats) reckon(run, hero, strike, first);
    const { times, damage } = strike;
    const dealt = damage * powerOn(run.state, hero, ability, first) * times * (tier.hit.blank ? 1 : usualHitChance);
    const harm = ability.target === 'foe' ? Math.min(dealt, lifeOf(run, first) * times) : harmTo(run, group, dealt);
    total = (ability.target === 'allFoes' ? total : 0) + harm / (tier.costs.length > 0 ? thrift : 1);
    if (total > (best?.score ?? 0)) best = { use, aim: group.uid, score: total };
  }
  return best;
}

/** `given` holds the orders so far, so that two healers do not run to one patient. */
function bestCure(run: Run, hero: Creature, uses: readonly Use[], given: readonly Order[]): Scored | undefined {
  const patient = partyOf(run.state).find(
    (member) =>
      isAlive(member) &&
      !member.summoned &&
      lifeShare(run, member) < dangerShare &&
      !given.some(({ target }) => target === member.who.uid),
  );
  if (!patient) return undefined;
  let best: Scored | undefined;
  for (const use of uses) {
    const { target, tiers } = use.ability;
    if (target === 'none' || (target === 'self' && patient !== hero) || hindranceTo(run, hero, use)) continue;
    const context = meanContext(run, hero, use);
    context.target = patient;
    const amount = meanOf(context, tiers[use.tier]!.effects, 'heal');
    const reached = target === 'allies' ? partyOf(run.state).filter(isAlive) : [patient];
    const score = reached.reduce((sum, member) => sum + Math.min(amount, lack(run, member, null)), 0);
    if (score > (best?.score ?? 0)) best = { use, aim: patient.who.uid, score };
  }
  return best;
}

/** Healing the dying, then a song against a crowd, then the most harm. Nothing is used up but missiles. */
export function sensibleOrder(run: Run, hero: Creature, given: readonly Order[]): Order {
  const { blows, shots, cures, songs, preparations, defences } = optionsOfHero(run, hero);
  const cure = cures.length > 0 ? bestCure(run, hero, cures, given) : undefined;
  if (cure) return orderFor(hero, cure.use, cure.aim);
  for (const use of songs) {
    if (!hindranceTo(run, hero, use) && audienceOf(run, hero, use.ability).filter(canAct).length >= crowd)
      return orderFor(hero, use);
  }
  let blow: Scored | undefined;
  for (const strike of blows) blow = betterBlow(run, hero, strike, blow);
  for (const { strike } of shots) blow = betterBlow(run, hero, strike, blow);
  if (blow) return orderFor(hero, blow.use, blow.aim);
  for (const use of preparations) {
    if (!run.state.spells.some(({ ability }) => ability.id === use.ability.key.id) && !hindranceTo(run, hero, use))
      return orderFor(hero, use);
  }
  const defence = defences.find((use) => !hindranceTo(run, hero, use));
  return defence ? orderFor(hero, defence) : idleOrder(hero);
}
