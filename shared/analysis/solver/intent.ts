import type { Direction } from '../../content/grid.ts';
import { stepWays } from '../../engine/travel.ts';
import { chargesLeft } from '../../rules/equipment.ts';
import type { Run } from '../../rules/run.ts';
import { optionsOf } from '../../state/prompt.ts';
import type { Command, Option, Prompt } from '../../state/prompt.ts';
import type { Carried } from '../../state/shapes.ts';
import { canAct, partyOf } from '../../state/state.ts';
import type { Creature, GameState } from '../../state/state.ts';
import { carriedOf } from './facts.ts';
import type { Errand } from './facts.ts';
import type { Exit } from './regions.ts';

/** One thing that the player does, in terms that hold whoever is in the party. */
export type Intent =
  /** Walks to the square, and steps out of it. */
  | ({ type: 'go'; facing: Direction; byPhaseDoor: boolean } & Exit)
  | { type: 'examine' | 'camp'; facing: Direction }
  | { type: 'use'; id: string; facing: Direction }
  /** Lets the special that was set for later come. */
  | { type: 'wait'; facing: Direction }
  /** Walks about until this monster is met. */
  | { type: 'hunt'; id: string }
  /** Plays notes on an item. */
  | { type: 'play'; id: string; notes: string; facing: Direction }
  /** A member of this class reaches the level at which its quest begins. */
  | { type: 'grow'; id: string }
  | { type: 'answer'; command: Command }
  | Errand;

export const choose = (option: string): Command => ({ type: 'choose', option });

export const stepTowards = (direction: Direction, facing: Direction): Command => ({
  type: 'move',
  way: stepWays[(direction - facing) & 3]!,
});

export const openOptions = (prompt: Prompt): Option[] => optionsOf(prompt).filter(({ hindrance }) => !hindrance);

/** The answer that gets out of a prompt that nobody planned for. */
export function wayOut(prompt: Prompt): Command {
  if (prompt.type === 'text') return { type: 'reply', text: '' };
  const open = openOptions(prompt).map(({ id }) => id);
  return choose(['continue', 'exit', 'back', 'leave', 'no', 'occupy'].find((id) => open.includes(id)) ?? open.at(-1)!);
}

/** The answer to a prompt that has no bearing on where the party can go. */
export function reflexAt(prompt: Prompt, { frames }: GameState): Command | undefined {
  if (prompt.type !== 'menu') return undefined;
  const isPause = prompt.options.length === 1 && prompt.options[0]!.id === 'continue';
  return isPause || ['hire', 'inlay', 'earn'].includes(frames.at(-1)!.type) ? wayOut(prompt) : undefined;
}

/** The one to use of those that the party has: it is used up before another is begun. */
export function toolOf(run: Run, id: string): { member: Creature; carried: Carried } | undefined {
  const carried = carriedOf(run.state, id).find((each) => chargesLeft(run, each) !== 0);
  const party = partyOf(run.state);
  const member = carried && (party.find(({ items }) => items.includes(carried)) ?? party.find(canAct));
  return member && { member, carried };
}
