import { clamp } from '../clamp.ts';
import { countKey } from '../content/stat-keys.ts';
import { formulaLimits } from '../formula/syntax.ts';
import { momentBit } from '../state/compiled.ts';
import type { Creature } from '../state/state.ts';
import type { Context } from './run.ts';
import { setCount } from './stats.ts';

/** A negative amount takes tokens away. */
export function addTokens(context: Context, target: Creature, id: string, amount: number): void {
  const { run } = context;
  const token = run.game.get('token', id);
  if (!token) return;
  const slot = run.game.layout.count(countKey.token(id));
  const total = clamp(target.counts[slot]! + amount, 0, formulaLimits.magnitude);
  const change = total - target.counts[slot]!;
  if (change === 0) return;
  setCount(run, target, slot, total);
  run.events?.push({ type: 'tokens', target: target.who, token: id, change, total });
  if (change > 0)
    run.react(token.special ? momentBit.specialTokenAdded : momentBit.tokenAdded, context, target, context.damage);
}
