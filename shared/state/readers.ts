import type { Who } from '../content/creature-names.ts';
import type { PlainMeaning } from '../content/formula-linker.ts';
import type { Library } from '../content/library.ts';
import { statKey } from '../content/stat-keys.ts';
import type { Circumstance } from '../content/vocabulary.ts';
import type { Term } from '../formula/compile.ts';
import { highestDice } from '../formula/dice.ts';
import type { Reader } from '../formula/operators.ts';
import { hourOf } from './clock.ts';
import type { Scope, Weapon } from './compiled.ts';
import type { Layout } from './layout.ts';
import { counterValue, isFlagSet } from './memory.ts';
import { stageOf } from './quests.ts';
import { heldCities } from './sides/cities.ts';
import { creatureByUid, everyone, partyOf } from './state.ts';
import type { Creature } from './state.ts';

/** Modifiers read values as they are before any modifier, which rules out cycles. */
export type Reading = 'stats' | 'plain';

export interface ReaderSources {
  library: Library;
  layout: Layout;
  weaponOf(creature: Creature): Weapon;
  castingSlot(creature: Creature, toKey: (id: string) => string): number;
}

const weaponIn = (sources: ReaderSources, scope: Scope): Weapon => scope.weapon ?? sources.weaponOf(scope.char);

function readFrom(who: Who, read: (creature: Creature) => number): Reader<Scope> {
  if (who === 'char') return (scope) => read(scope.char);
  if (typeof who === 'string') return (scope) => read(scope[who]);
  return (scope) => {
    const { state } = scope;
    let creature: Creature | undefined;
    if ('uid' in who) creature = creatureByUid(state, who.uid);
    else if ('position' in who) creature = everyone(state)[who.position];
    else creature = everyone(state).find((each) => each.who.kind === 'hero' && each.who.id === who.hero);
    if (creature) return read(creature);
    scope.fault(`A formula asks about character ${Object.values(who).join()}, who is not here.`);
    return 0;
  };
}

function statReader(who: Who, slot: number, reading: Reading): Reader<Scope> {
  if (reading === 'plain' && who === 'char') return (scope) => scope.char.plain[slot]!;
  if (reading === 'plain') return readFrom(who, (creature) => creature.plain[slot]!);
  if (who === 'char') return (scope) => scope.char.stats[slot]!;
  if (who === 'target') return (scope) => scope.target.stats[slot]!;
  return readFrom(who, (creature) => creature.stats[slot]!);
}

function weaponDamageReader(sources: ReaderSources): Reader<Scope> {
  let isRolling = false;
  return (scope) => {
    const { damage } = weaponIn(sources, scope);
    if (isRolling) {
      scope.fault(`${damage.origin}: A weapon’s damage cannot be worked out from itself.`);
      return 0;
    }
    isRolling = true;
    try {
      return Math.max(0, damage.read(scope));
    } finally {
      isRolling = false;
    }
  };
}

function circumstanceReader(sources: ReaderSources, name: Circumstance, reading: Reading): Reader<Scope> {
  const { layout, library } = sources;
  const statOf = (creature: Creature, slot: number | undefined): number =>
    slot === undefined || slot < 0 ? 0 : (reading === 'plain' ? creature.plain : creature.stats)[slot]!;
  switch (name) {
    // VALUE appears only where there is no damage, and is passed in its place.
    case 'value':
    case 'damage':
      return (scope) => scope.damage;
    case 'tier':
      return (scope) => scope.tier + 1;
    case 'attribute':
      return ({ char, ability }) =>
        statOf(
          char,
          ability?.key.kind === 'spell' ? sources.castingSlot(char, statKey.attributeModifier) : ability?.attributeSlot,
        );
    case 'difficulty':
      return (scope) => scope.ability?.level ?? 0;
    case 'songSkill':
      return (scope) => 1 + statOf(scope.char, scope.ability?.performance?.rankSlot);
    case 'preferred':
    case 'hampered':
    case 'chorus':
      return (scope) => scope.playing?.[name] ?? 0;
    case 'abilitySkill':
      return (scope) => statOf(scope.char, scope.ability?.skillSlot);
    case 'weaponSkill':
      return (scope) => statOf(scope.char, weaponIn(sources, scope).skillSlot);
    case 'weaponTier':
      return (scope) => weaponIn(sources, scope).tier;
    case 'weaponHit':
      return (scope) => weaponIn(sources, scope).hit;
    case 'placementNumber':
      return (scope) => scope.placement;
    case 'hour':
      return ({ state }) => Math.floor(hourOf(state.world, library.get('rules', 'rules')?.roundsPerHour ?? 1));
    case 'partyGold':
      return ({ state }) => partyOf(state).reduce((sum, { gold }) => sum + gold, 0);
    case 'weaponDamage':
      return weaponDamageReader(sources);
    case 'weaponGreatest': {
      const read = weaponDamageReader(sources);
      return (scope) => {
        const { dice } = scope;
        scope.dice = highestDice;
        const greatest = read(scope);
        scope.dice = dice;
        return greatest;
      };
    }
    case 'round':
      return (scope) => scope.state.round;
    case 'partyCities':
      return ({ state }) => heldCities(library, state.world).length;
    case 'partySize':
      return (scope) => partyOf(scope.state).length;
    case 'partyLevel':
      return ({ state }) => {
        const party = partyOf(state);
        return Math.floor(party.reduce((sum, member) => sum + statOf(member, layout.level), 0) / (party.length || 1));
      };
    case 'trapLevel':
      return ({ state }) => {
        const top = state.frames.at(-1);
        return top?.type === 'loot' ? top.level : (library.get('map', state.world.map)?.level ?? 0);
      };
  }
}

function plainTerm(sources: ReaderSources, meaning: PlainMeaning, reading: Reading): Term<Scope> {
  switch (meaning.type) {
    case 'stat':
      return { read: statReader(meaning.who, sources.layout.stat(meaning.key), reading) };
    case 'count': {
      const slots = meaning.keys.map((key) => sources.layout.count(key));
      const [only] = slots;
      if (meaning.who === 'char' && slots.length === 1) return { read: (scope) => scope.char.counts[only!]! };
      return { read: readFrom(meaning.who, ({ counts }) => slots.reduce((sum, slot) => sum + counts[slot]!, 0)) };
    }
    case 'memory': {
      if (meaning.kind === 'quest') return { read: ({ state }) => stageOf(state.world, meaning.id) };
      const read = meaning.kind === 'flag' ? isFlagSet : counterValue;
      return { read: ({ state }) => Number(read(sources.library, state.world, meaning.id)) };
    }
    case 'kin':
      return {
        read: readFrom(meaning.who, ({ who }) =>
          Number(who.kind === 'monster' && sources.library.get('monster', who.id)?.type === meaning.id),
        ),
      };
    case 'purse':
      return { read: readFrom(meaning.who, (creature) => creature[meaning.of]) };
    case 'circumstance':
      return { read: circumstanceReader(sources, meaning.name, reading), rolls: meaning.name === 'weaponDamage' };
  }
}

/** These follow from the deed, and from its doer's stats and weapon. */
const ofTheDeed = new Set<Circumstance>([
  'tier',
  'attribute',
  'difficulty',
  'songSkill',
  'abilitySkill',
  'weaponSkill',
  'weaponTier',
  'weaponHit',
  'weaponDamage',
  'weaponGreatest',
]);

export function termFor(sources: ReaderSources, meaning: PlainMeaning, reading: Reading): Term<Scope> {
  const isOwn =
    meaning.type === 'circumstance' ? ofTheDeed.has(meaning.name) : meaning.type === 'stat' && meaning.who === 'char';
  return { ...plainTerm(sources, meaning, reading), varies: !isOwn };
}
