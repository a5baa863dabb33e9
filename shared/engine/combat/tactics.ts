/* What a group of monsters does in a round. */
import type { Use } from '../../rules/repertoire.ts';
import type { Run } from '../../rules/run.ts';
import { groupInReach, isHostile } from '../../rules/targeting.ts';
import type { Ability } from '../../state/compiled.ts';
import type { Arsenal } from '../../state/monsters.ts';
import { meleeRange } from '../../state/state.ts';
import type { Creature, Group } from '../../state/state.ts';
import type { Casting } from './monster-spells.ts';
import { deedByPattern, defenceOf } from './patterns.ts';
import type { MonsterDeed } from './patterns.ts';

/** The plain attack, which takes no skill of a monster. */
export function bite({ game }: Run): Use | undefined {
  const ability = game.action(game.rules.attack ?? '');
  return ability && { ability, tier: 0, innate: true };
}

function ifInReach(run: Run, creature: Creature, ability: Ability | undefined): Casting | undefined {
  const reaches = ability && (!isHostile(ability) || groupInReach(run, creature, ability));
  return reaches ? { use: { ability, tier: 0, innate: true }, aim: 0 } : undefined;
}

/** A monster in the party that has only tactics just attacks, unless it is a side's army. */
export function companionDeed(run: Run, creature: Creature, arsenal: Arsenal): MonsterDeed | undefined {
  if (arsenal.pattern !== 'cycle') return deedByPattern(run, creature, arsenal);
  const near = ifInReach(run, creature, arsenal.attack);
  if (arsenal.monster.trait === null) return near;
  return cyclePlan(run, creature, arsenal, false).deedOf(creature) ?? near ?? ifInReach(run, creature, arsenal.ranged);
}

export interface Plan {
  /** The group closes in at the end of the round. It is known once every member has been asked for its deed. */
  advances: boolean;
  deedOf(member: Creature): MonsterDeed | undefined;
}

const always = (deed: Casting | undefined): Plan => ({ advances: false, deedOf: () => deed });
const advancing: Readonly<Plan> = { advances: true, deedOf: () => undefined };

/** By its tactics a group advances as one, which takes its whole round. */
function cyclePlan(run: Run, first: Creature, { monster, attack, ranged }: Arsenal, mayAdvance: boolean): Plan {
  const { state, dice } = run;
  const [near, far] = [ifInReach(run, first, attack), ifInReach(run, first, ranged)];
  const canAdvance = !near && mayAdvance;
  switch (monster.tactics[(state.round - 1) % monster.tactics.length] ?? 'advance') {
    case 'nothing':
      return always(undefined);
    case 'attack':
      return always(near);
    case 'special':
      return always(far);
    case 'advance':
      return canAdvance ? advancing : always(near);
    case 'dependent':
      return canAdvance && !far ? advancing : always(near ?? far);
    case 'random':
      if (canAdvance && (!far || dice.chance(50))) return advancing;
      return { advances: false, deedOf: () => (near && far ? (dice.chance(50) ? near : far) : (near ?? far)) };
  }
}

export function planOf(run: Run, group: Group, arsenal: Arsenal): Plan {
  const mayAdvance = arsenal.monster.speed > 0 && group.distance > meleeRange;
  if (arsenal.pattern === 'cycle') return cyclePlan(run, group.members[0]!, arsenal, mayAdvance);
  const plan: Plan = {
    advances: false,
    deedOf(member) {
      const deed = deedByPattern(run, member, arsenal);
      plan.advances ||= !deed && mayAdvance;
      return deed ?? defenceOf(run, member, arsenal);
    },
  };
  return plan;
}
