import { Grid } from '../content/grid.ts';
import { allOf } from '../content/library.ts';
import type { Library } from '../content/library.ts';
import { kindNames, newRecord } from '../content/records.ts';
import type { Kind, RecordOf } from '../content/records.ts';
import { sideRulesOf } from '../content/sides/reckoner.ts';
import { statKey } from '../content/stat-keys.ts';
import { Vocabulary } from '../content/vocabulary.ts';
import { wanderersByLevel } from '../content/wanderers.ts';
import { lazily } from '../lazily.ts';
import { abilityOfAction, abilityOfSpell } from './abilities.ts';
import { bearingsFor } from './bearings.ts';
import { cached } from './cached.ts';
import type { Ability, Compiled, Element } from './compiled.ts';
import { basesOf } from './derived.ts';
import type { Bases } from './derived.ts';
import { Layout } from './layout.ts';
import type { PoolSlots } from './layout.ts';
import { arsenalOf } from './monsters.ts';
import type { Arsenal } from './monsters.ts';
import { termFor } from './readers.ts';
import { RecordCompiler } from './record-compiler.ts';
import type { AbilityKey } from './shapes.ts';
import { SideBook } from './sides/book.ts';
import { abilityOfSong } from './songs.ts';
import { classOf } from './state.ts';
import type { Creature } from './state.ts';
import { weaponsFor } from './weapons.ts';

type Role =
  | 'armourClass'
  | 'attacks'
  | 'physicalArmour'
  | 'magicalArmour'
  | 'magicResistance'
  | 'reach'
  | 'hitChance'
  | 'getHitChance';

/**
 * A project made ready to play. Each record is compiled when play first needs it, so a game of any size
 * starts at once. The library must not change while the game is in use.
 */
export class Game {
  readonly library: Library;
  readonly vocabulary: Vocabulary;
  readonly layout: Layout;
  readonly compiler: RecordCompiler;
  readonly settings: RecordOf<'game'>;
  readonly rules: Compiled<RecordOf<'rules'>>;
  readonly slots: Record<Role | 'speed' | 'power' | 'learning', number>;
  readonly life: PoolSlots | undefined;
  readonly shield: PoolSlots | undefined;
  readonly death: string;
  readonly bases: Bases;
  /** Some stat depends on a pool or a token, so stats must be worked out again when those change. */
  statsFollowCounts = false;
  /** Some stat depends on more than the creature that has it. */
  statsFollowWorld = false;
  /** A bit for each moment at which anything that has been attached so far has an event. */
  moments = 0;
  /** Some monster that has been met so far starts a special when it is wounded. */
  awaitsWounds = false;
  private readonly records = Object.fromEntries(
    kindNames.map((kind) => [
      kind,
      cached((id): unknown => {
        const record = this.library.get(kind, id);
        if (kind === 'monster' && (record as RecordOf<'monster'> | undefined)?.onWounded) this.awaitsWounds = true;
        return record && this.compiler.record(kind, record);
      }),
    ]),
  ) as Record<Kind, (id: string) => unknown>;

  constructor(library: Library) {
    this.library = library;
    this.vocabulary = new Vocabulary(library);
    const layout = (this.layout = new Layout(this.vocabulary));
    const compiler = (this.compiler = new RecordCompiler(this.vocabulary, layout, (meaning, reading) => {
      if (reading === 'plain' && (meaning.type === 'count' || meaning.type === 'purse')) this.statsFollowCounts = true;
      const isOwn =
        'who' in meaning ? meaning.who === 'char' : meaning.type === 'circumstance' && meaning.name === 'value';
      if (reading === 'plain' && !isOwn) this.statsFollowWorld = true;
      return termFor(this, meaning, reading);
    }));
    this.settings = library.get('game', 'game') ?? newRecord('game');
    const rules = (this.rules = compiler.record('rules', library.get('rules', 'rules') ?? newRecord('rules')));
    const slot = (role: Role): number => layout.statOf(statKey.value, rules[role]);
    const [hitChance, getHitChance] = [slot('hitChance'), slot('getHitChance')];
    const { speed, power, learning } = sideRulesOf(library);
    this.slots = {
      speed: layout.statOf(statKey.value, speed),
      power: layout.statOf(statKey.value, power),
      learning: layout.statOf(statKey.value, learning),
      armourClass: slot('armourClass'),
      attacks: slot('attacks'),
      physicalArmour: slot('physicalArmour'),
      magicalArmour: slot('magicalArmour'),
      magicResistance: slot('magicResistance'),
      reach: slot('reach'),
      hitChance,
      getHitChance,
    };
    compiler.odds = ({ char, target }) =>
      (hitChance < 0 ? 1 : char.stats[hitChance]!) *
      (getHitChance < 0 || target === char ? 1 : target.stats[getHitChance]!);
    this.life = layout.pool(rules.life);
    this.shield = layout.pool(rules.shield);
    this.death = rules.death ?? 'dead';
    this.bases = basesOf(layout, compiler);
  }

  get<K extends Kind>(kind: K, id: string | null): Compiled<RecordOf<K>> | undefined {
    if (id === null) return undefined;
    return this.records[kind](id) as Compiled<RecordOf<K>> | undefined;
  }

  readonly itemType = cached((id): RecordOf<'item'>['type'] => this.library.get('item', id)?.type ?? 'miscellaneous');

  readonly grid = cached((id): Grid | undefined => {
    const map = this.library.get('map', id);
    return map && new Grid(this.library, map);
  });

  readonly action = cached((id): Ability | undefined => {
    const action = this.get('action', id);
    return action && abilityOfAction(action, this.layout);
  });

  readonly spell = cached((id): Ability | undefined => {
    const spell = this.get('spell', id);
    return spell && abilityOfSpell(spell, this.layout, this.rules.magic);
  });

  readonly arsenal = cached((id): Arsenal | undefined => {
    const monster = this.get('monster', id);
    return monster && arsenalOf(monster, this);
  });

  private readonly songs = cached((id): Ability[] => {
    const song = this.get('song', id);
    return song ? [false, true].map((fighting) => abilityOfSong(song, fighting, this.layout)) : [];
  });

  ability({ kind, id, fighting }: AbilityKey): Ability | undefined {
    if (kind === 'song') return this.songs(id)[fighting ? 1 : 0];
    if (kind === 'action') return this.action(id);
    if (kind === 'spell') return this.spell(id);
    return this.arsenal(id)?.[kind === 'breath' ? 'breath' : 'ranged'];
  }

  private readonly spellsBySchool = lazily(() =>
    Map.groupBy(
      allOf(this.library, 'spell').sort((first, second) => first.level - second.level),
      ({ school }) => school,
    ),
  );

  /** From the lowest level up. */
  spellsOfSchool(school: string | null): RecordOf<'spell'>[] {
    return (school !== null && this.spellsBySchool().get(school)) || [];
  }

  /** The spells that heroes can learn, by the slot of their skill and then by level. */
  readonly schools = lazily((): { slot: number; spells: Ability[] }[] =>
    [...this.spellsBySchool()].flatMap(([school, spells]) => {
      const slot = this.layout.statOf(statKey.skill, school);
      return slot < 0 ? [] : [{ slot, spells: spells.map(({ id }) => this.spell(id)!) }];
    }),
  );

  /** The actions that need no class or item, but for the plain shot, which needs a missile. */
  readonly openActions = lazily((): Ability[] =>
    allOf(this.library, 'action').flatMap(({ id, type }) =>
      (type === 'physical' || type === 'magical') && id !== this.rules.shoot ? (this.action(id) ?? []) : [],
    ),
  );

  readonly sides = lazily(() => new SideBook(this.library, this.compiler));

  /** The skills that rise with use, by the slot of their value. */
  readonly risingSkills = lazily(
    () =>
      new Map(
        this.library.list('skill').flatMap(({ id }) => {
          const { uses } = this.get('skill', id)!;
          return uses.blank
            ? []
            : [
                [
                  this.layout.stat(statKey.skill(id)),
                  { id, uses, rankSlot: this.layout.stat(statKey.skillRank(id)) },
                ] as const,
              ];
        }),
      ),
  );

  /** The items that have to be identified. */
  readonly disguisedItems = lazily(() =>
    allOf(this.library, 'item').flatMap(({ id, unknownName }) => (unknownName.trim() ? [id] : [])),
  );

  readonly wanderers = lazily(() => wanderersByLevel(this.library));

  readonly element = cached((id): Element | undefined => {
    const element = this.library.get('element', id);
    const slots = (ids: (string | null)[]): number[] =>
      ids.map((each) => this.layout.statOf(statKey.value, each)).filter((slot) => slot >= 0);
    return (
      element && {
        resistance: this.layout.stat(statKey.resistance(id)),
        given: slots(element.given),
        taken: slots(element.taken),
      }
    );
  });

  readonly bearing = bearingsFor(this);
  private readonly weapons = weaponsFor(this);
  readonly weaponOf = this.weapons.of;
  readonly heldWeapon = this.weapons.held;
  readonly weaponNumberFor = this.weapons.numberFor;

  /** That of the attribute that its class casts with, or of that one's modifier. */
  castingSlot(creature: Creature, toKey: (id: string) => string): number {
    return this.layout.statOf(toKey, this.get('class', classOf(creature))?.casting ?? null);
  }
}
