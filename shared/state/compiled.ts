/* The forms that records take in a compiled game. */
import type { Effect } from '../content/effects.ts';
import type { Library } from '../content/library.ts';
import type { Kind, RecordOf } from '../content/records.ts';
import type { Degree } from '../content/resistances.ts';
import type { Moment, Trigger } from '../content/triggers.ts';
import type { WordBlank } from '../formula/blanks.ts';
import type { Formula } from '../formula/compile.ts';
import type { Dice } from '../formula/dice.ts';
import type { Operation } from '../formula/modifier.ts';
import type { FormulaScope } from '../formula/operators.ts';
import type { Layout } from './layout.ts';
import type { Cost } from './prompt.ts';
import type { AbilityKey } from './shapes.ts';
import type { Creature, GameState } from './state.ts';

/** Everything that a game's formula can read. */
export interface Scope extends FormulaScope {
  state: GameState;
  dice: Dice;
  char: Creature;
  target: Creature;
  owner: Creature;
  damage: number;
  ability: Ability | null;
  /** Counts from 0. */
  tier: number;
  /** The missile or the like that is being used, in place of the weapon in hand. */
  weapon: Weapon | null;
  /** The number that a special's square gives it. */
  placement: number;
  /** How a song is being performed. */
  playing: Record<'preferred' | 'hampered' | 'chorus', number> | null;
}

/** Text with its blanks compiled. */
export type Message = (string | { word: WordBlank } | GameFormula)[];

export interface GameFormula extends Formula<Scope> {
  /** Left empty by its author. It gives 0. */
  blank: boolean;
}

export interface Change {
  operation: Operation;
  amount: GameFormula;
  /** As its author wrote it, with ids for names. */
  text: string;
}

/** A stored value with its formulas compiled and its stat paths turned into slots. */
export type Compiled<T> = T extends string
  ? 'formula' extends keyof T
    ? GameFormula
    : 'modifier' extends keyof T
      ? Change
      : 'stat' extends keyof T
        ? number
        : 'message' extends keyof T
          ? Message
          : 'picks' extends keyof T
            ? (string | null)[]
            : T
  : T extends object
    ? { [Key in keyof T]: Compiled<T[Key]> }
    : T;

export type CompiledEffect = Compiled<Effect>;
export type CompiledTrigger = Compiled<Trigger>;
export type CompiledCost = Compiled<RecordOf<'field'>['upkeep'][number]>;

export interface Modifier {
  path: number;
  change: Change;
}

/** What an attachment does, whether it is a status, a piece of equipment, a class or a race. */
export interface Bearing {
  modifiers: Modifier[];
  costChanges: { pool: string | null; change: Change }[];
  triggers: CompiledTrigger[];
  restraints: number;
  moments: number;
  /** By condition, by an element's stat key, or by `wardKey`. */
  resistances: ReadonlyMap<string, Degree> | null;
  /** In percent. */
  falters: number;
  stealth: number;
  isWeapon: boolean;
}

export const wardKey = (monsterType: string): string => `type:${monsterType}`;

export const momentBit: Record<Moment, number> = {
  roundStart: 1,
  attack: 2,
  beforeDamage: 4,
  afterDamage: 8,
  tokenAdded: 16,
  specialTokenAdded: 32,
};

export interface AbilityTier {
  requires: { slot: number; least: number }[];
  costs: CompiledCost[];
  /** What they came to, once paid by anyone, if they are the same for all who bear nothing that changes costs. */
  usualCosts: Cost[] | null;
  hit: GameFormula;
  damage: GameFormula;
  effects: CompiledEffect[];
  missEffects: CompiledEffect[];
}

export type Performed = Compiled<RecordOf<'song'>>['performance'] & { rankSlot: number };

/** Spells, songs, actions and ranged attacks, in the one form in which the engine uses them. */
export interface Ability
  extends
    Pick<RecordOf<'action'>, 'type' | 'target' | 'range' | 'combatOnly' | 'first' | 'element' | 'withWeapon'>,
    Pick<RecordOf<'spell'>, 'doubleRange' | 'duration' | 'renews' | 'secret'> {
  /** Hand to hand, and so for the front rank only. */
  melee: boolean;
  /** In feet. Above 0, it and the range are measured to each row of the party, rather than to the party as a whole. */
  nearest: number;
  /** Of the party it reaches the front row or the back. */
  oneRow: boolean;
  performance: Performed | null;
  /** A spell's or a song's. */
  level: number;
  cooldown: GameFormula;
  inflicts: RecordOf<'monster'>['inflicts'] | null;
  /** Takes the place of the user's own. */
  weapon: Weapon | null;
  extra: string | null;
  /** Takes the place of the duration's own length. */
  rounds: GameFormula;
  key: AbilityKey;
  attributeSlot: number;
  skillSlot: number;
  times: GameFormula;
  roll: GameFormula;
  tiers: AbilityTier[];
}

export interface Weapon {
  item: string | null;
  damage: GameFormula;
  element: string | null;
  skillSlot: number;
  tier: number;
  hit: number;
  extra: string | null;
  extraChance: number;
  /** Monster types. */
  slays: readonly (string | null)[];
}

export interface Element {
  resistance: number;
  given: number[];
  taken: number[];
}

/** All have one shape, which keeps reading them quick. */
export function gameFormula(
  { read, constant, rolls = false, varies = false, operations = 1, origin }: Formula<Scope>,
  blank = false,
): GameFormula {
  return { read, constant, rolls, varies, operations, origin, blank };
}

export const fixedFormula = (value: number, blank = false): GameFormula =>
  gameFormula({ read: () => value, constant: value, origin: '' }, blank);

export const blankFormula = fixedFormula(0, true);

/** The part of a game that its weapons and bearings are made from. */
export interface CompiledRecords {
  library: Library;
  layout: Layout;
  rules: Compiled<RecordOf<'rules'>>;
  get<K extends Kind>(kind: K, id: string | null): Compiled<RecordOf<K>> | undefined;
}
