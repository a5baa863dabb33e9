/* Monsters made ready to fight. */
import type { Effect } from '../content/effects.ts';
import type { Library } from '../content/library.ts';
import { patternOfMonster } from '../content/monster-checks.ts';
import type { RecordOf } from '../content/records.ts';
import { ability, abilityOfMonster, savedForHalf, tier } from './abilities.ts';
import type { Ability, Compiled, GameFormula } from './compiled.ts';

type Monster = Compiled<RecordOf<'monster'>>;

/** In feet, from the nearest to the furthest. */
const ranges: Record<Exclude<Monster['range'], 'normal'>, [number, number]> = {
  short: [10, 20],
  medium: [10, 50],
  long: [10, 100],
  shortIndirect: [20, 30],
  longIndirect: [20, 100],
  shortAndIndirect: [10, 30],
};

export type Purpose = 'offensive' | 'support' | 'healing';

export interface KnownSpell {
  ability: Ability;
  purpose: Purpose;
  level: number;
  /** Names the count that it draws on: one for each school and level. */
  store: string;
}

/** Everything that a kind of monster can do. What it cannot is undefined or empty, and costs its fights nothing. */
export interface Arsenal {
  monster: Monster;
  pattern: ReturnType<typeof patternOfMonster>;
  attack: Ability | undefined;
  ranged: Ability | undefined;
  breath: Ability | undefined;
  /** From the highest level down. */
  spells: KnownSpell[];
}

interface Sources {
  slots: { power: number };
  library: Library;
  action(id: string): Ability | undefined;
  spell(id: string): Ability | undefined;
  spellsOfSchool(school: string | null): RecordOf<'spell'>[];
  rules: Compiled<RecordOf<'rules'>>;
}

const remedies: readonly Effect['type'][] = ['heal', 'revive', 'removeStatus', 'restoreLevels', 'youth'];
const aids: readonly Effect['type'][] = ['modify', 'addStatus', 'addField', 'addToken', 'summon'];

/** Undefined for a spell that is of no use to a monster, such as a light. */
function purposeOf({ purpose, target, effects }: RecordOf<'spell'>): Purpose | undefined {
  if (purpose !== 'usual') return purpose === 'never' ? undefined : purpose;
  const has = (types: typeof aids): boolean => effects.some(({ type }) => types.includes(type));
  if (target === 'foe' || target === 'foeGroup' || target === 'allFoes')
    return effects.every(({ type }) => type === 'identify' || type === 'dispelIllusion') ? undefined : 'offensive';
  return has(remedies) ? 'healing' : has(aids) ? 'support' : undefined;
}

function attackOf(monster: Monster, plain: Ability | undefined): Ability | undefined {
  const inflicts = Object.values(monster.inflicts).some(Boolean) ? monster.inflicts : null;
  if (!plain || (monster.range === 'normal' && !inflicts)) return plain;
  if (monster.range === 'normal') return ability({ ...plain, inflicts });
  const [nearest, range] = ranges[monster.range];
  return ability({ ...plain, inflicts, nearest, range, melee: false });
}

function breathOf({ id, breath: { reach, element, resistedAs, damage } }: Monster): Ability | undefined {
  if (reach === 'none') return undefined;
  return ability({
    type: 'physical',
    target: ({ one: 'foe', row: 'foeGroup', all: 'allFoes' } as const)[reach],
    oneRow: reach === 'row',
    key: { kind: 'breath', id },
    tiers: [tier({ effects: [savedForHalf(damage, element, resistedAs)] })],
  });
}

/** A special attack whose damage or healing grows with its user's stat in this slot. */
function empowered(plain: Ability | undefined, slot: number): Ability | undefined {
  if (!plain || slot < 0) return plain;
  const raised = (formula: GameFormula): GameFormula =>
    formula.blank
      ? formula
      : { ...formula, constant: undefined, read: (scope) => formula.read(scope) + scope.char.stats[slot]! };
  const tiers = plain.tiers.map((each) => ({
    ...each,
    damage: raised(each.damage),
    effects: each.effects.map((effect) =>
      effect.type === 'damage' || effect.type === 'heal' ? { ...effect, amount: raised(effect.amount) } : effect,
    ),
  }));
  return ability({ ...plain, tiers });
}

function knownSpells(monster: Monster, sources: Sources): KnownSpell[] {
  const known = monster.schools.flatMap(({ school, level: highest }) =>
    sources.spellsOfSchool(school).flatMap((spell): KnownSpell[] => {
      const [purpose, { level }] = [purposeOf(spell), spell];
      return purpose && level <= highest
        ? [{ ability: sources.spell(spell.id)!, purpose, level, store: `${school} ${level}` }]
        : [];
    }),
  );
  return known.sort((first, second) => second.level - first.level);
}

export function arsenalOf(monster: Monster, sources: Sources): Arsenal {
  const { attack, shoot } = sources.rules;
  return {
    monster,
    pattern: patternOfMonster(sources.library.get('monster', monster.id)!),
    attack: attackOf(monster, sources.action(attack ?? '')),
    ranged: empowered(
      abilityOfMonster(monster, sources.spell(monster.ranged.spell ?? ''), sources.action(shoot ?? '')),
      sources.slots.power,
    ),
    breath: empowered(breathOf(monster), sources.slots.power),
    spells: knownSpells(monster, sources),
  };
}
