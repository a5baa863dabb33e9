import { clamp } from '../clamp.ts';
import { formulaLimits } from '../formula/syntax.ts';
import { momentBit } from '../state/compiled.ts';
import type { Blow } from '../state/events.ts';
import type { PoolSlots } from '../state/layout.ts';
import { isAlive, restraint } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { interrupt } from './interruptions.ts';
import { exposureTo } from './resistances.ts';
import type { Harm } from './resistances.ts';
import { roundDown } from './run.ts';
import type { Context, Run } from './run.ts';
import { capacity, setCount } from './stats.ts';
import { kill, removeStatus } from './statuses.ts';

function multiplier(creature: Creature | null, slots: number[] | undefined): number {
  let product = 1;
  if (creature && slots) for (let index = 0; index < slots.length; index++) product *= creature.stats[slots[index]!]!;
  return product;
}

/** Keeps the pool between 0 and its maximum, and returns by how much it changed. An empty life pool kills. */
export function changePool(run: Run, creature: Creature, pool: PoolSlots, change: number): number {
  if (change < 0 && pool === run.game.life && creature.restraints & restraint.invincible) return 0;
  const before = creature.counts[pool.count]!;
  const after = clamp(before + change, 0, capacity(creature, pool.maximum));
  setCount(run, creature, pool.count, after);
  if (after === 0 && change < 0 && pool === run.game.life) kill(run, creature);
  return after - before;
}

/** For a tester or a game master. Life given to the dead revives them. */
export function fillPoolTo(run: Run, creature: Creature, pool: PoolSlots, value: number): void {
  if (pool === run.game.life && value > 0) removeStatus(run, creature, run.game.death);
  changePool(run, creature, pool, value - creature.counts[pool.count]!);
}

/**
 * The roll, times the dealer's multipliers, times the target's, less its resistance, and at least 1;
 * taken from the shield and then the pool. A roll or a multiplier of 0 does nothing. Returns the damage dealt.
 */
export function dealDamage(
  context: Context,
  target: Creature,
  rolled: number,
  harm: Harm,
  blow: Blow | null = null,
): number {
  const { run } = context;
  const { game } = run;
  const pool = harm.pool === null ? game.life : game.layout.pool(harm.pool);
  if (!pool || !isAlive(target) || (rolled <= 0 && !context.ability?.withWeapon)) return 0;
  run.react(momentBit.beforeDamage, context, target, rolled);
  if (!isAlive(target)) return 0;

  const element = harm.element === null ? undefined : game.element(harm.element);
  const resisted = harm.skipResistance ? undefined : element;
  const isProof = pool === game.life && target.restraints & restraint.invincible;
  const exposure = isProof ? 0 : harm.skipResistance ? 1 : exposureTo(context, target, harm);
  const scaled = rolled * exposure * multiplier(context.dealer, element?.given) * multiplier(target, resisted?.taken);
  const resistance = resisted ? target.stats[resisted.resistance]! : 0;
  const amount = scaled > 0 ? clamp(roundDown(scaled - resistance), 1, formulaLimits.magnitude) : 0;

  const { shield } = game;
  const shielded =
    shield && pool === game.life && target.counts[shield.count] ? -changePool(run, target, shield, -amount) : 0;
  run.events?.push({
    type: 'damaged',
    target: target.who,
    amount,
    pool: pool.id,
    shielded,
    blow,
    element: harm.element,
  });
  if (pool === game.life && amount > shielded) interrupt(run, target, 'damage');
  changePool(run, target, pool, shielded - amount);
  if (amount > 0) run.react(momentBit.afterDamage, context, target, amount);
  return amount;
}

/** Only the healer's multipliers apply. */
export function heal(context: Context, target: Creature, rolled: number, { element, pool: poolId }: Harm): void {
  const { run } = context;
  const pool = poolId === null ? run.game.life : run.game.layout.pool(poolId);
  if (!pool || !isAlive(target) || capacity(target, pool.maximum) === 0) return;
  const scaled = rolled * multiplier(context.dealer, element === null ? undefined : run.game.element(element)?.given);
  const amount = changePool(run, target, pool, scaled > 0 ? roundDown(scaled) : 0);
  // A song that mends a point at each step would otherwise fill the log.
  if (context.isRepeat && (amount === 0 || run.state.round === 0)) return;
  run.events?.push({ type: 'healed', target: target.who, amount, pool: pool.id });
}
