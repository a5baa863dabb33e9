/* What a monster's attack does besides wounding. */
import type { Ailment } from '../content/resistances.ts';
import type { Ability } from '../state/compiled.ts';
import type { Attachment } from '../state/shapes.ts';
import { isAlive } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { drainLevels } from './growth.ts';
import { hasStatus } from './needs.ts';
import { heal } from './pools.ts';
import { standingAgainst } from './resistances.ts';
import type { Context } from './run.ts';
import { refresh } from './stats.ts';
import { addStatus, kill } from './statuses.ts';

type Inflicts = NonNullable<Ability['inflicts']>;

/** From the worst down. Each replaces those after it, and keeps them off. */
const disabling = ['stone', 'paralysis', 'sleep', 'knockout'] as const;
const strongestPoison = 999_999_999;

function succeeds(context: Context, condition: Ailment, rate = context.run.game.rules.specialAttack): boolean {
  const standing = standingAgainst(context.run, context.target, condition);
  return standing === 0 ? context.passes(rate) : standing < 0;
}

function disable(context: Context, inflicts: Inflicts): void {
  const { run, target, char } = context;
  const { conditions, sleepRounds, knockoutRounds } = run.game.rules;
  for (const [rank, condition] of disabling.entries()) {
    const status = conditions[condition];
    if (hasStatus(target, status)) return;
    if (status === null || !inflicts[condition] || !succeeds(context, condition)) continue;
    const milder = disabling.slice(rank + 1).map((each) => conditions[each]);
    target.attachments = target.attachments.filter(({ kind, id }) => kind !== 'status' || !milder.includes(id));
    refresh(run, target);
    const time = condition === 'sleep' ? sleepRounds : condition === 'knockout' ? knockoutRounds : undefined;
    return addStatus(run, target, status, { rounds: time ? Math.max(1, context.whole(time)) : 0, owner: char.who.uid });
  }
}

function poison({ run, target }: Context, status: string, potency: number): void {
  const held = (): Attachment | undefined =>
    target.attachments.find(({ kind, id }) => kind === 'status' && id === status);
  const before = held();
  if (before) run.events?.push({ type: 'poisonDeepened', target: target.who });
  else addStatus(run, target, status);
  const dose = held();
  if (dose) dose.tier = Math.min(strongestPoison, potency + (before ? Math.max(1, before.tier) : 0));
}

/** Once for each target that an attack has hit, for `damage` in all. */
export function inflictSpecials(context: Context, inflicts: Inflicts, target: Creature, damage: number): void {
  const { run, char } = context;
  const { conditions, lifeDrain } = run.game.rules;
  context.aimAt(target);
  if (inflicts.drainsLife && inflicts.drain > 0 && damage > 0 && succeeds(context, 'drain', lifeDrain))
    heal(context, char, (damage * inflicts.drain) / 10, { element: null, pool: null });
  if (isAlive(target) && inflicts.critical && succeeds(context, 'critical')) kill(run, target);
  if (!isAlive(target)) return;
  disable(context, inflicts);
  if (hasStatus(target, conditions.stone)) return;
  if (inflicts.poison > 0 && conditions.poison !== null && succeeds(context, 'poison'))
    poison(context, conditions.poison, inflicts.poison);
  if (!inflicts.drainsLife && inflicts.drain > 0 && succeeds(context, 'drain'))
    drainLevels(run, target, inflicts.drain);
}
