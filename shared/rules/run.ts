import type { Mark } from '../content/grid.ts';
import { evaluate } from '../formula/compile.ts';
import type { Dice } from '../formula/dice.ts';
import type { Ability, GameFormula, Scope, Weapon } from '../state/compiled.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import type { Place, RunningSpell, World } from '../state/shapes.ts';
import type { Creature, GameState } from '../state/state.ts';
import type { Terrain } from '../state/terrain.ts';

/** One game being played: everything that a rule needs. */
export interface Run {
  readonly game: Game;
  readonly state: GameState;
  readonly dice: Dice;
  /** Null when nobody is watching, so that a simulation builds no events. */
  events: GameEvent[] | null;
  /** Events of statuses and fields that are running inside one another, and that have run in this command. */
  triggers: { depth: number; count: number; halted: boolean };
  /** While a round of a fight is played, the summons that will be gone at its end. Otherwise null. */
  fading: Creature[] | null;
  /** The square that was last asked about, since every spell and song asks what holds there. */
  footing: (Place & { world: World; terrain: Terrain | undefined; mark: Mark | null }) | null;
  /** Sets off the events that wait for the moment with this bit. It is a member because effects and events call each other. */
  react(moment: number, cause: Context, target: Creature, damage: number): void;
}

export function reportFault(run: Run, message: string): void {
  if (run.events?.some((event) => event.type === 'fault' && event.message === message) === false) {
    run.events.push({ type: 'fault', message });
  }
}

const nobody: readonly Creature[] = [];

/** Who is doing what to whom. It is the scope in which formulas are read. */
export class Context implements Scope {
  readonly run: Run;
  readonly state: GameState;
  dice: Dice;
  char: Creature;
  target: Creature;
  owner: Creature;
  /** Whose multipliers apply to damage, and who is taken to have dealt it. */
  dealer: Creature | null;
  /** The creatures that bear the status or field whose event is running. */
  bearers = nobody;
  damage = 0;
  ability: Ability | null = null;
  tier = 0;
  weapon: Weapon | null = null;
  placement = 0;
  /** The lasting spell at work, and what marks the things that end with it. */
  spell: RunningSpell | null = null;
  source = 0;
  /** That spell is running on, rather than starting. */
  isRepeat = false;
  /** Multiplies the damage of effects. */
  power = 1;
  /** Multiplies the rounds that they last. */
  mildness = 1;
  playing: Scope['playing'] = null;
  /** Who last made a saving throw against this deed, and with what result. */
  saver: Creature | null = null;
  hasSaved = false;
  movedGroup = 0;

  constructor(run: Run, char: Creature, target = char) {
    this.run = run;
    this.state = run.state;
    this.dice = run.dice;
    this.char = char;
    this.target = target;
    this.owner = char;
    this.dealer = char;
  }

  aimAt(target: Creature): void {
    this.target = target;
    this.damage = 0;
    this.saver = null;
  }

  fault(message: string): void {
    reportFault(this.run, message);
  }

  value(formula: GameFormula): number {
    return formula.constant ?? evaluate(formula, this);
  }

  whole(formula: GameFormula): number {
    return roundDown(this.value(formula));
  }

  /** An empty test passes. */
  passes(test: GameFormula): boolean {
    return test.blank || evaluate(test, this) !== 0;
  }
}

/** Forgives the last bit of a double, so that 20 × 1.15 is 23. */
export function roundDown(value: number): number {
  return Math.floor(value + 1e-9);
}

/** A number for choosing among messages. It rolls no dice, so a fight goes the same way whether or not it is told. */
export function whimOf({ state, events }: Run): number {
  const mixed = Math.imul((state.random[0] ?? 0) ^ Math.imul(events?.length ?? 0, 0x9e3779b1), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 16;
}

/** After its equals. For the short lists of a fight, this is several times quicker than sorting. */
export function insertInOrder<T extends { rank: number }>(list: T[], entry: T): void {
  let place = list.length;
  for (; place > 0 && entry.rank < list[place - 1]!.rank; place--) list[place] = list[place - 1]!;
  list[place] = entry;
}
