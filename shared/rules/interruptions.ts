import type { Interruption } from '../state/events.ts';
import type { Performance } from '../state/shapes.ts';
import type { Creature, GameState } from '../state/state.ts';
import type { Run } from './run.ts';

export function performanceOf({ performances }: GameState, { who }: Creature): Performance | undefined {
  return performances.length === 0 ? undefined : performances.find(({ performer }) => performer === who.uid);
}

/** Ends the creature's song, if it is performing one. */
export function interrupt(run: Run, creature: Creature, by: Interruption): void {
  const performance = performanceOf(run.state, creature);
  if (!performance) return;
  run.state.performances = run.state.performances.filter((each) => each !== performance);
  run.events?.push({ type: 'songBroken', actor: creature.who, song: performance.song, by });
}
