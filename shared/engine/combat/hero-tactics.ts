/* What a sensible player would order. Auto-fight uses it, and so can any tool that plays fights. */
import type { Dice } from '../../formula/dice.ts';
import { lack } from '../../rules/needs.ts';
import { audienceOf } from '../../rules/performing.ts';
import { actionsOf, basicUse, contextFor, hindranceTo, shotsOf, songsOf, spellsOf } from '../../rules/repertoire.ts';
import type { Use } from '../../rules/repertoire.ts';
import type { Context, Run } from '../../rules/run.ts';
import { powerOn } from '../../rules/running-spells.ts';
import { groupsInReach, isHostile, lifeShare } from '../../rules/targeting.ts';
import type { CompiledEffect } from '../../state/compiled.ts';
import type { Order } from '../../state/shapes.ts';
import { canAct, isAlive, partyOf } from '../../state/state.ts';
import type { Creature, Group } from '../../state/state.ts';
import { idleOrder, orderFor } from '../orders.ts';

/** Below this share of life, an ally is healed before anything else. */
const dangerShare = 0.4;
/** Taken for the chance of any blow that has to be rolled for. */
const usualHitChance = 0.6;
/** What costs points must do this much more harm than what is free. */
const thrift = 1.5;
const crowd = 3;

const meanDice: Dice = { roll: (count, sides) => (count * (sides + 1)) / 2, chance: (percent) => percent >= 50 };

function meanContext(run: Run, hero: Creature, use: Use, target: Creature): Context {
  const context = contextFor(run, hero, use);
  context.dice = meanDice;
  context.target = target;
  return context;
}

function meanOf(context: Context, effects: readonly CompiledEffect[], type: 'damage' | 'heal'): number {
  let sum = 0;
  for (const effect of effects) {
    const isLife =
      (effect.type === 'damage' || effect.type === 'heal') &&
      effect.type === type &&
      (effect.pool ?? context.run.game.rules.life) === context.run.game.rules.life;
    if (isLife && effect.aim === 'target') sum += context.value(effect.amount);
  }
  return sum;
}

const lifeOf = ({ game: { life } }: Run, creature: Creature): number => (life ? creature.counts[life.count]! : 1);

/** The damage that would count, of one use against a group. */
function harmTo(run: Run, hero: Creature, use: Use, group: Group): number {
  const { ability } = use;
  const tier = ability.tiers[use.tier]!;
  const first = group.members.find(isAlive)!;
  const context = meanContext(run, hero, use, first);
  const each =
    (context.value(tier.damage) + meanOf(context, tier.effects, 'damage')) * powerOn(context, ability, first);
  const dealt = each * context.value(ability.times) * (tier.hit.blank ? 1 : usualHitChance);
  if (ability.target === 'foe') return Math.min(dealt, lifeOf(run, first) * context.value(ability.times));
  return group.members.reduce((sum, member) => sum + Math.min(dealt, lifeOf(run, member)), 0);
}

interface Scored {
  use: Use;
  aim: number;
  score: number;
}

function bestBlow(run: Run, hero: Creature, uses: readonly Use[]): Scored | undefined {
  let best: Scored | undefined;
  for (const use of uses) {
    if (!isHostile(use.ability)) continue;
    const { costs } = use.ability.tiers[use.tier]!;
    let total = 0;
    for (const group of groupsInReach(run, hero, use.ability)) {
      const harm = harmTo(run, hero, use, group) / (costs.length > 0 ? thrift : 1);
      total = use.ability.target === 'allFoes' ? total + harm : harm;
      if (total > (best?.score ?? 0)) best = { use, aim: group.uid, score: total };
    }
  }
  return best;
}

function bestCure(run: Run, hero: Creature, uses: readonly Use[], patient: Creature): Scored | undefined {
  let best: Scored | undefined;
  for (const use of uses) {
    const { target, tiers } = use.ability;
    if (target !== 'ally' && target !== 'allies' && !(target === 'self' && patient === hero)) continue;
    const amount = meanOf(meanContext(run, hero, use, patient), tiers[use.tier]!.effects, 'heal');
    const reached = target === 'allies' ? partyOf(run.state).filter(isAlive) : [patient];
    const score = reached.reduce((sum, member) => sum + Math.min(amount, lack(run, member, null)), 0);
    if (score > (best?.score ?? 0)) best = { use, aim: patient.who.uid, score };
  }
  return best;
}

/** A performed song is worth its turns against a crowd. */
function bestSong(run: Run, hero: Creature, uses: readonly Use[]): Scored | undefined {
  const use = uses.find(
    ({ ability }) =>
      ability.performance?.listeners === 'foes' &&
      ability.performance.effects.length > 0 &&
      audienceOf(run, hero, ability).filter(canAct).length >= crowd,
  );
  return use && { use, aim: 0, score: 0 };
}

/** With no foe in reach: a song or a spell that arms the party, or a class's own preparation, such as hiding. */
function preparation(run: Run, uses: readonly Use[]): Use | undefined {
  return uses.find(({ ability, tier }) => {
    const { effects } = ability.tiers[tier]!;
    const isRunning = run.state.spells.some((spell) => spell.ability.id === ability.key.id);
    if (isHostile(ability) || isRunning || ability.key.id === run.game.rules.defend) return false;
    if (ability.type === 'class' && ability.key.kind === 'action') return ability.cooldown.blank;
    return ability.target === 'allies' && effects.some(({ type }) => type === 'modify');
  });
}

/** `given` holds the orders so far, so that two healers do not run to one patient. Nothing is used up but missiles. */
export function sensibleOrder(run: Run, hero: Creature, given: readonly Order[]): Order {
  const uses = [...actionsOf(run, hero), ...shotsOf(run, hero), ...spellsOf(run, hero), ...songsOf(run, hero)].filter(
    (use) => !hindranceTo(run, hero, use),
  );
  const patient = partyOf(run.state).find(
    (member) =>
      isAlive(member) &&
      !member.summoned &&
      lifeShare(run, member) < dangerShare &&
      !given.some(({ target }) => target === member.who.uid),
  );
  const best =
    (patient && bestCure(run, hero, uses, patient)) ?? bestSong(run, hero, uses) ?? bestBlow(run, hero, uses);
  if (best) return orderFor(hero, best.use, best.aim);
  const fallback = preparation(run, uses) ?? basicUse(run, hero, 'defend');
  return fallback && !hindranceTo(run, hero, fallback) ? orderFor(hero, fallback) : idleOrder(hero);
}
