import type { Ability, CompiledEffect } from '../state/compiled.ts';
import { isAlive, type Creature } from '../state/state.ts';
import type { Run } from './run.ts';
import { capacity } from './stats.ts';

/** How much of a pool is missing. */
export function lack({ game }: Run, creature: Creature, id: string | null): number {
  const pool = id === null ? game.life : game.layout.pool(id);
  return pool ? capacity(creature, pool.maximum) - creature.counts[pool.count]! : 0;
}

export function hasStatus({ attachments }: Creature, status: string | null): boolean {
  return attachments.some(({ kind, id }) => kind === 'status' && id === status);
}

/** Undefined for an effect that is no remedy. */
export function isRemedyFor(run: Run, effect: CompiledEffect, target: Creature): boolean | undefined {
  switch (effect.type) {
    case 'heal':
      return isAlive(target) && lack(run, target, effect.pool) > 0;
    case 'revive':
      return !isAlive(target);
    case 'removeStatus':
      return hasStatus(target, effect.status);
    case 'restoreLevels':
      return isAlive(target) && Object.keys(target.past.drained).length > 0;
    case 'youth':
      return isAlive(target) && Object.keys(target.past.aged).length > 0;
    default:
      return undefined;
  }
}

/** Whether it is all remedies, for ills that none of these creatures has. */
export function isWastedOn(run: Run, { tiers }: Ability, targets: readonly Creature[]): boolean {
  const effects = tiers[0]?.effects ?? [];
  return targets.every((target) => effects.every((effect) => isRemedyFor(run, effect, target) === false));
}
