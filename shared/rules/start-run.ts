import type { Dice } from '../formula/dice.ts';
import type { Game } from '../state/game.ts';
import { everyone } from '../state/state.ts';
import type { GameState } from '../state/state.ts';
import type { Run } from './run.ts';
import { refresh } from './stats.ts';
import { reactToDeed } from './triggers.ts';

/** Sets a new or a loaded state running. */
export function startRun(game: Game, state: GameState, dice: Dice): Run {
  const run: Run = {
    game,
    state,
    dice,
    events: [],
    triggers: { depth: 0, count: 0, halted: false },
    fading: null,
    footing: null,
    react: reactToDeed,
  };
  for (const creature of [...everyone(state), ...state.roster]) refresh(run, creature);
  return run;
}
