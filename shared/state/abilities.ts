import { rankNumber } from '../content/common-fields.ts';
import type { Library } from '../content/library.ts';
import type { RecordOf } from '../content/records.ts';
import type { Ailment } from '../content/resistances.ts';
import { statKey } from '../content/stat-keys.ts';
import { blankFormula, fixedFormula } from './compiled.ts';
import type { Ability, AbilityTier, Compiled, CompiledEffect, GameFormula } from './compiled.ts';
import type { Layout } from './layout.ts';
import type { AbilityKey } from './shapes.ts';
import { meleeRange } from './state.ts';

const once = fixedFormula(1);

/** Every ability has the same properties in the same order, which keeps the engine's reads of them quick. */
export function ability(given: Partial<Ability> & Pick<Ability, 'key' | 'tiers'>): Ability {
  return {
    type: 'magical',
    target: 'foe',
    range: 90,
    doubleRange: false,
    melee: false,
    nearest: 0,
    oneRow: false,
    inflicts: null,
    performance: null,
    level: 0,
    cooldown: blankFormula,
    combatOnly: false,
    first: false,
    withWeapon: false,
    weapon: null,
    element: null,
    extra: null,
    attributeSlot: -1,
    skillSlot: -1,
    times: once,
    roll: blankFormula,
    duration: 'permanent',
    rounds: blankFormula,
    renews: false,
    secret: false,
    ...given,
  };
}

export function tier(given: Partial<AbilityTier>): AbilityTier {
  return {
    requires: [],
    costs: [],
    usualCosts: null,
    hit: blankFormula,
    damage: blankFormula,
    effects: [],
    missEffects: [],
    ...given,
  };
}

export function abilityOfAction(action: Compiled<RecordOf<'action'>>, layout: Layout): Ability {
  const { type, target, range, combatOnly, first, withWeapon, element, times, roll } = action;
  return ability({
    ...{ type, target, range, combatOnly, first, withWeapon, element, times, roll },
    melee: range <= meleeRange,
    cooldown: action.cooldown,
    attributeSlot: layout.statOf(statKey.attributeModifier, action.attribute),
    skillSlot: layout.statOf(statKey.skill, action.skill),
    key: { kind: 'action', id: action.id },
    tiers: action.tiers.map(({ requires, ...rest }) =>
      tier({
        ...rest,
        requires: requires.map(({ skill, rank }) => ({
          slot: layout.statOf(statKey.skillRank, skill),
          least: rankNumber(rank),
        })),
      }),
    ),
  });
}

export function abilityOfSpell(spell: Compiled<RecordOf<'spell'>>, layout: Layout, magicPool: string | null): Ability {
  const { target, range, doubleRange, duration, renews, secret, hit, effects } = spell;
  const skillSlot = layout.statOf(statKey.skill, spell.school);
  return ability({
    ...{ target, range, doubleRange, duration, renews, secret, skillSlot },
    level: spell.level,
    combatOnly: spell.combatOnly || duration === 'combat',
    key: { kind: 'spell', id: spell.id },
    tiers: [
      tier({
        requires: [{ slot: skillSlot, least: Math.max(1, spell.level) }],
        costs: spell.cost > 0 ? [{ pool: magicPool, amount: fixedFormula(spell.cost) }] : [],
        hit,
        effects,
      }),
    ],
  });
}

export function savedForHalf(
  amount: GameFormula,
  element: string | null,
  resistedAs: 'none' | Ailment = 'none',
): CompiledEffect {
  return {
    type: 'damage',
    amount,
    element,
    resistedAs,
    pool: null,
    skipResistance: false,
    save: true,
    aim: 'target',
    chance: blankFormula,
  };
}

/** A monster's ranged attack. At one foe it is rolled for as `shoot` is. */
export function abilityOfMonster(
  { id, ranged }: Compiled<RecordOf<'monster'>>,
  spell: Ability | undefined,
  shoot: Ability | undefined,
): Ability | undefined {
  const { kind, range, extra, element, damage } = ranged;
  const key = { kind: 'monster', id } as const;
  if (kind === 'none') return undefined;
  if (kind === 'foe') {
    const weapon = { item: null, damage, element, skillSlot: -1, tier: 1, hit: 0, extra, extraChance: 100, slays: [] };
    const tiers = [tier({ hit: shoot?.tiers[0]?.hit ?? blankFormula, damage })];
    return ability({ type: 'physical', range, withWeapon: true, weapon, key, tiers });
  }
  if (kind === 'group') {
    const effects = [savedForHalf(damage, element)];
    return ability({ type: 'physical', target: 'foeGroup', range, extra, key, tiers: [tier({ effects })] });
  }
  const overridden = (effect: CompiledEffect): CompiledEffect =>
    (effect.type === 'damage' || effect.type === 'heal') && !damage.blank ? { ...effect, amount: damage } : effect;
  const tiers = spell?.tiers.map((each) => ({ ...each, effects: each.effects.map(overridden) }));
  return spell && tiers && ability({ ...spell, range, doubleRange: false, extra, key, tiers });
}

/** Whether it can be resisted, silenced and dispelled as a spell is. */
export function isSpell({ key, type }: Ability): boolean {
  return key.kind === 'spell' || (key.kind === 'monster' && type === 'magical');
}

/** The spell that it is, or that a monster's ranged attack casts. */
export function spellBehind(library: Library, { kind, id }: AbilityKey): RecordOf<'spell'> | undefined {
  const ranged = kind === 'monster' ? library.get('monster', id)?.ranged : undefined;
  return library.get('spell', kind === 'spell' ? id : ranged?.kind === 'spell' ? (ranged.spell ?? '') : '');
}
