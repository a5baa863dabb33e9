/* The forms that records take in a compiled game. */
import type { Effect } from '../content/effects.ts';
import type { RecordOf } from '../content/records.ts';
import type { Moment, Trigger } from '../content/triggers.ts';
import type { Formula } from '../formula/compile.ts';
import type { Dice } from '../formula/dice.ts';
import type { Operation } from '../formula/modifier.ts';
import type { FormulaScope } from '../formula/operators.ts';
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
}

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
}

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
  hit: GameFormula;
  damage: GameFormula;
  effects: CompiledEffect[];
}

/** Spells and actions, in the one form in which the engine uses them. */
export interface Ability extends Pick<
  RecordOf<'action'>,
  'type' | 'target' | 'range' | 'combatOnly' | 'first' | 'element'
> {
  key: AbilityKey;
  attributeSlot: number;
  skillSlot: number;
  times: GameFormula;
  roll: GameFormula;
  tiers: AbilityTier[];
}

export interface Weapon {
  damage: GameFormula;
  element: string | null;
  skillSlot: number;
}

export interface Element {
  resistance: number;
  given: number[];
  taken: number[];
}

export function fixedFormula(value: number, blank = false): GameFormula {
  return { read: () => value, constant: value, rolls: false, operations: 1, origin: '', blank };
}

export const blankFormula = fixedFormula(0, true);
