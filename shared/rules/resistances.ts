/* Resistances, weaknesses, and equipment that is good against a type of monster. */
import type { Ailment } from '../content/resistances.ts';
import { statKey } from '../content/stat-keys.ts';
import { wardKey } from '../state/compiled.ts';
import type { CompiledEffect, Weapon } from '../state/compiled.ts';
import { restraint } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import type { Context, Run } from './run.ts';

export interface Harm {
  element: string | null;
  /** Life when null. */
  pool: string | null;
  skipResistance?: boolean;
  resistedAs?: 'none' | Ailment;
}

/** Above 0 for one who resists, and below for one who is weak. The two cancel out. */
export function standingAgainst(run: Run, creature: Creature, key: string): number {
  if ((creature.restraints & restraint.hasResistances) === 0) return 0;
  let [resists, isWeak] = [0, 0];
  for (const attachment of creature.attachments) {
    const degree = run.game.bearing(attachment).resistances?.get(key);
    if (degree === 'resists') resists = 1;
    else if (degree === 'weak') isWeak = 1;
  }
  return resists - isWeak;
}

/** What its damage is multiplied by, for this target. */
export function exposureTo(
  { run, ability }: Context,
  target: Creature,
  { element, resistedAs = 'none' }: Harm,
): number {
  if ((target.restraints & restraint.hasResistances) === 0) return 1;
  const isPlain = element === null && resistedAs === 'none' && ability !== null && !ability.withWeapon;
  const keys = isPlain ? ['plain'] : [resistedAs, statKey.resistance(element ?? '')];
  const standing = keys.reduce((sum, key) => sum + standingAgainst(run, target, key), 0);
  return standing === 0 ? 1 : run.game.rules[standing > 0 ? 'resisted' : 'exposed'] / 100;
}

/** How the target stands against what the effect would do to it. */
export function standingAgainstEffect({ run, ability }: Context, target: Creature, effect: CompiledEffect): number {
  if ((target.restraints & restraint.hasResistances) === 0) return 0;
  if (effect.type === 'drainLevel') return standingAgainst(run, target, 'drain');
  if (effect.type !== 'addStatus') return 0;
  const { death, rules } = run.game;
  if (effect.status === death) return standingAgainst(run, target, ability?.withWeapon ? 'critical' : 'death');
  const { mind = 'own', falters = 0 } = run.game.get('status', effect.status) ?? {};
  if (mind !== 'own' || falters > 0) return standingAgainst(run, target, 'mind');
  const [condition = ''] = Object.entries(rules.conditions).find(([, status]) => status === effect.status) ?? [];
  return standingAgainst(run, target, condition);
}

function typeOfMonster({ game }: Pick<Run, 'game'>, { who }: Creature): string | null {
  return who.kind === 'monster' ? (game.get('monster', who.id)?.type ?? null) : null;
}

/** Whether the target's equipment turns this blow aside. */
export function isWardedOff(run: Run, attacker: Creature, target: Creature): boolean {
  if ((target.restraints & restraint.hasResistances) === 0) return false;
  const type = typeOfMonster(run, attacker);
  return type !== null && standingAgainst(run, target, wardKey(type)) > 0 && run.dice.chance(run.game.rules.warding);
}

export function slayingPower(run: Run, { slays }: Weapon, target: Creature): number {
  return slays.length > 0 && slays.includes(typeOfMonster(run, target) ?? '') ? run.game.rules.slaying / 100 : 1;
}
