import type { Dice } from '../formula/dice.ts';
import { standIn } from '../rules/creatures.ts';
import { Context } from '../rules/run.ts';
import type { Run } from '../rules/run.ts';
import type { Command, Prompt } from '../state/prompt.ts';
import type { Frame } from '../state/shapes.ts';
import { leaderOf } from '../state/state.ts';

/** All that exploring and specials cannot decide for themselves. Play rolls it; a tool may choose instead. */
export interface Fate {
  dice: Dice;
  /** Whether a fight that is about to begin is played out, or taken as won. */
  fight(): 'played' | 'won';
}

export interface Play {
  readonly run: Run;
  readonly fate: Fate;
  /** Marks the moment before a special's first step, to which a save falls back if the special changes. */
  markSpecialStart(special: string): void;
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

export function endGame(play: Play, won: boolean, text = ''): undefined {
  play.run.state.frames.length = 1;
  push(play, { type: 'over', won, text });
}

export function beginFight(play: Play, foes: Extract<Frame, { type: 'combat' }>['foes'], scripted: boolean): undefined {
  if (play.fate.fight() === 'played') {
    push(play, { type: 'combat', phase: 'muster', foes, orders: [], scripted, experience: 0, gold: 0 });
  } else if (scripted) {
    play.run.state.replies.wonFight = true;
  }
}

/** For formulas outside combat: char is the leader, and chance is fate's. */
export function worldContext({ run, fate }: Play): Context {
  const context = new Context(run, leaderOf(run.state) ?? standIn(run));
  context.dice = fate.dice;
  return context;
}

export function chosen(command: Command): string {
  return command.type === 'choose' ? command.option : '';
}

/** The number in an option's id such as "member:7". */
export function uidIn(option: string): number {
  return Number(option.split(':')[1]);
}
