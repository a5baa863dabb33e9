import type { Spot } from '../content/grid.ts';
import type { Dice } from '../formula/dice.ts';
import { standIn } from '../rules/creatures.ts';
import { partyGold } from '../rules/rewards.ts';
import { Context } from '../rules/run.ts';
import type { Run } from '../rules/run.ts';
import { isDaytime } from '../state/clock.ts';
import type { Command, Prompt } from '../state/prompt.ts';
import type { Foes, Frame, FrameOf, Place } from '../state/shapes.ts';
import { leaderOf } from '../state/state.ts';
import type { GameState } from '../state/state.ts';

export interface Aids {
  throughWalls: boolean;
  noWanderers: boolean;
  /** Specials wait before each step. */
  stepwise: boolean;
}

export const noAids: Readonly<Aids> = { throughWalls: false, noWanderers: false, stepwise: false };

/** All that exploring and specials cannot decide for themselves. Play rolls it; a tool may choose instead. */
export interface Fate {
  dice: Dice;
  /** Whether a fight that is about to begin is played out, or taken as won or as fled. */
  fight(foes: Foes, inescapable: boolean): 'played' | 'won' | 'fled';
  /** These two are told how things stand in the game, which is play's own answer. */
  isDaytime(isSo: boolean): boolean;
  canPay(isSo: boolean): boolean;
  /** What a tester has asked for. */
  aids: Readonly<Aids>;
}

const asItIs = (isSo: boolean): boolean => isSo;
const playedOut = (): 'played' => 'played';

export function playedFate(dice: Dice): Fate {
  return { dice, fight: playedOut, isDaytime: asItIs, canPay: asItIs, aids: noAids };
}

export interface Play {
  readonly run: Run;
  readonly fate: Fate;
  /** Steps of specials that this command has taken. */
  steps: number;
  /** A tester has let the next of them go ahead. */
  mayStep: boolean;
  /** Told of each special as it starts, so that a save can fall back to that moment if the special changes. */
  noteSpecial(special: string): void;
}

export interface FrameBehaviour<F extends Frame> {
  /**
   * Does some of the frame's work. It returns a prompt when it needs the player, and must then have changed
   * nothing, because it is asked again after a save is loaded.
   */
  advance(play: Play, frame: F): Prompt | undefined;
  /** Given only commands that the frame's prompt allows. */
  answer?(play: Play, frame: F, command: Command): void;
}

export function push({ run }: Play, frame: Frame): undefined {
  run.state.frames.push(frame);
}

export function pop({ run }: Play): undefined {
  run.state.frames.pop();
}

export function endGame(play: Play, won: boolean, text = '', picture: string | null = null): undefined {
  play.run.state.frames.length = 1;
  push(play, { type: 'over', won, text, picture });
}

export function startSpecial(play: Play, special: string, spot: Spot | null = null, at?: Place): undefined {
  const { map, x, y } = at ?? play.run.state.world;
  push(play, { type: 'script', special, at: { map, x, y }, spot, line: 0, waiting: false });
  play.noteSpecial(special);
}

export function orderFrame(listing: FrameOf<'order'>['listing'], member = 0): FrameOf<'order'> {
  return {
    type: 'order',
    member,
    listing,
    inCombat: member !== 0,
    crossed: false,
    typing: false,
    instrument: 0,
    chosen: null,
  };
}

export const isFighting = (state: GameState): boolean => state.round > 0;

/** For formulas outside combat: char is the leader, and chance is fate's. */
export function worldContext({ run, fate }: Play, char = leaderOf(run.state) ?? standIn(run)): Context {
  const context = new Context(run, char);
  context.dice = fate.dice;
  return context;
}

export function anyOf<T>({ fate }: Play, choices: readonly T[]): T | undefined {
  return choices.length > 0 ? choices[fate.dice.roll(1, choices.length) - 1] : undefined;
}

export function isDay({ run, fate }: Play): boolean {
  return fate.isDaytime(isDaytime(run.state.world, run.game.rules.roundsPerHour));
}

/** Whoever buys pays first, and the others make up the rest. */
export function canAfford({ run, fate }: Play, price: number): boolean {
  return fate.canPay(partyGold(run.state) >= price);
}

export function chosen(command: Command): string {
  return command.type === 'choose' ? command.option : '';
}

/** What follows the colon in an option's id such as "race:elf". */
export function idIn(option: string): string {
  return option.split(':')[1] ?? '';
}

/** The number in an option's id such as "member:7". */
export function uidIn(option: string): number {
  return Number(idIn(option));
}
