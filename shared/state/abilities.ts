import { rankNumber } from '../content/common-fields.ts';
import type { RecordOf } from '../content/records.ts';
import { statKey } from '../content/stat-keys.ts';
import { blankFormula, fixedFormula } from './compiled.ts';
import type { Ability, Compiled } from './compiled.ts';
import type { Layout } from './layout.ts';

export function abilityOfAction(action: Compiled<RecordOf<'action'>>, layout: Layout): Ability {
  return {
    key: { kind: 'action', id: action.id },
    type: action.type,
    target: action.target,
    range: action.range,
    combatOnly: action.combatOnly,
    first: action.first,
    element: action.element,
    attributeSlot: layout.statOf(statKey.attributeModifier, action.attribute),
    skillSlot: layout.statOf(statKey.skill, action.skill),
    times: action.times,
    roll: action.roll,
    tiers: action.tiers.map(({ requires, costs, hit, damage, effects }) => ({
      requires: requires.map(({ skill, rank }) => ({
        slot: layout.statOf(statKey.skillRank, skill),
        least: rankNumber(rank),
      })),
      costs,
      hit,
      damage,
      effects,
    })),
  };
}

export function abilityOfSpell(spell: Compiled<RecordOf<'spell'>>, layout: Layout, magicPool: string | null): Ability {
  const skillSlot = layout.statOf(statKey.skill, spell.school);
  return {
    key: { kind: 'spell', id: spell.id },
    type: 'magical',
    target: spell.target,
    range: spell.range,
    combatOnly: spell.combatOnly,
    first: false,
    element: null,
    attributeSlot: -1,
    skillSlot,
    times: fixedFormula(1),
    roll: blankFormula,
    tiers: [
      {
        requires: [{ slot: skillSlot, least: Math.max(1, spell.level) }],
        costs: spell.cost > 0 ? [{ pool: magicPool, amount: fixedFormula(spell.cost) }] : [],
        hit: spell.hit,
        damage: blankFormula,
        effects: spell.effects,
      },
    ],
  };
}
