import type { CompiledCost } from '../state/compiled.ts';
import type { Cost } from '../state/prompt.ts';
import { restraint } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { changePool } from './pools.ts';
import type { Context, Run } from './run.ts';
import { amountOf, changed } from './stats.ts';

/** What `context.char` would pay, by pool, after its equipment has had its say. */
export function costsFor(context: Context, listed: readonly CompiledCost[]): Cost[] {
  const costs: Cost[] = [];
  for (const { pool, amount } of listed) {
    if (pool === null) continue;
    const same = costs.find((cost) => cost.pool === pool);
    if (same) same.amount += context.value(amount);
    else costs.push({ pool, amount: context.value(amount) });
  }
  for (const cost of costs) {
    for (const attachment of context.char.restraints & restraint.changesCosts ? context.char.attachments : []) {
      const { costChanges, modifiers } = context.run.game.bearing(attachment);
      costChanges.forEach(({ pool, change }, line) => {
        if (pool !== cost.pool) return;
        cost.amount = changed(
          context,
          cost.amount,
          change,
          amountOf(context, attachment, modifiers.length + line, change),
        );
      });
    }
    cost.amount = Math.max(0, Math.round(cost.amount));
  }
  return costs;
}

/** Nobody pays with their last point of life. */
export function canPay(run: Run, char: Creature, costs: readonly Cost[]): boolean {
  return costs.every(({ pool: id, amount }) => {
    const pool = run.game.layout.pool(id);
    return !pool || char.counts[pool.count]! >= amount + (pool === run.game.life ? 1 : 0);
  });
}

export function pay({ run, char }: Context, costs: readonly Cost[]): void {
  for (const { pool: id, amount } of costs) {
    const pool = run.game.layout.pool(id);
    if (pool) changePool(run, char, pool, -amount);
  }
}
