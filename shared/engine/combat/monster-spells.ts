/* Which spell a monster casts, and on whom. */
import { oneOf } from '../../formula/dice.ts';
import { isRemedyFor } from '../../rules/needs.ts';
import { hindranceTo } from '../../rules/repertoire.ts';
import type { Use } from '../../rules/repertoire.ts';
import type { Run } from '../../rules/run.ts';
import { groupInReach, isHostile, lifeShare } from '../../rules/targeting.ts';
import type { Ability } from '../../state/compiled.ts';
import type { Arsenal, Purpose } from '../../state/monsters.ts';
import { groupOf } from '../../state/state.ts';
import type { Creature, GameState } from '../../state/state.ts';

/** Below this share of life, an ally is worth healing. */
const lowLife = 0.5;

export interface Casting {
  use: Use;
  aim: number;
  /** The count that it draws on, if any. */
  store?: string;
}

function patientFor(run: Run, caster: Creature, ability: Ability): Creature | undefined {
  const own = groupOf(run.state, caster);
  const reached =
    ability.target === 'ally'
      ? run.state.groups.flatMap(({ side, members }) => (side === own.side ? members : []))
      : ability.target === 'allies'
        ? own.members
        : [caster];
  const needs = (ally: Creature): boolean =>
    (ability.tiers[0]?.effects ?? []).some(
      (effect) => isRemedyFor(run, effect, ally) && (effect.type !== 'heal' || lifeShare(run, ally) < lowLife),
    );
  return reached.filter(needs).sort((first, second) => lifeShare(run, first) - lifeShare(run, second))[0];
}

function isRunningOn({ spells }: GameState, { key }: Ability, { who }: Creature): boolean {
  return spells.some(({ ability, targets }) => ability.id === key.id && targets.includes(who.uid));
}

/** Undefined if it cannot be cast now, or would be wasted. */
export function castingOf(run: Run, caster: Creature, ability: Ability, purpose?: Purpose): Casting | undefined {
  const use = { ability, tier: 0, innate: true };
  if (hindranceTo(run, caster, use)) return undefined;
  if (isHostile(ability)) return groupInReach(run, caster, ability) ? { use, aim: 0 } : undefined;
  const patient = purpose === 'support' ? undefined : patientFor(run, caster, ability);
  if (purpose === 'healing' ? !patient : purpose && isRunningOn(run.state, ability, caster)) return undefined;
  return { use, aim: (patient ?? caster).who.uid };
}

/** One of the highest level that it can cast to any purpose, or to this one. */
export function bestSpell(run: Run, caster: Creature, { spells }: Arsenal, wanted?: Purpose): Casting | undefined {
  const castings: Casting[] = [];
  let highest = 0;
  for (const { ability, purpose, level, store } of spells) {
    if (level < highest) break;
    const casting =
      purpose === (wanted ?? purpose) && caster.castsLeft?.[store]
        ? castingOf(run, caster, ability, purpose)
        : undefined;
    if (!casting) continue;
    castings.push({ ...casting, store });
    highest = level;
  }
  return oneOf(run.dice, castings);
}
