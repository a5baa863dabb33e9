import { expect } from 'vitest';
import { replayWalkthrough } from '#shared/analysis/solver/replay.ts';
import { solve } from '#shared/analysis/solver/solve.ts';
import { blankDrawing } from '#shared/content/drawing.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import { classic, libraryWith, when } from './games.js';

export const ending = { type: 'endGame', text: 'The end.' };
export const holding = (item) => ({ type: 'carrying', item });
export const yes = (...then) => when({ type: 'answersYes', question: 'Well?' }, then);
export const gate = (condition, ...then) => [when(condition, then, [{ type: 'moveBack' }])];

/** A corridor, walked north from 0,0. Each entry is the next square's script, or null. */
export function corridor(scripts, changes = {}, draw = () => {}, base = classic) {
  const special = Object.fromEntries(
    scripts.flatMap((script, index) => (script ? [[`at_${index + 1}`, { script }]] : [])),
  );
  const library = libraryWith(
    {
      ...changes,
      game: { game: { start: { map: 'hall', x: 0, y: 0 }, ...changes.game?.game } },
      map: { hall: { name: 'Hall', width: 1, height: scripts.length + 1, ...changes.map?.hall } },
      item: { idol: { name: 'Idol' }, brass_key: { name: 'Brass key', type: 'key' }, ...changes.item },
      flag: { done: {}, ...changes.flag },
      counter: { tally: {} },
      special: { ...special, ...changes.special },
    },
    base,
  );
  const drawing = blankDrawing(library.get('map', 'hall')).enclose();
  scripts.forEach((script, index) => script && drawing.place({ x: 0, y: index + 1 }, `at_${index + 1}`));
  draw(drawing);
  return new MemoryLibrary({ chunk: drawing.writes().map(({ record }) => record) }, library);
}

/** The solution, whose walkthrough has been seen to replay. */
export function solved(library, options) {
  const solution = solve(library, options);
  if (solution.verdict === 'reachable')
    expect(replayWalkthrough(library, solution.steps).hasReached(options?.goal)).toBe(true);
  return {
    ...solution,
    story: solution.steps.map(({ text }) => text).join('\n'),
    ends: solution.deadEnds.map(({ text }) => text),
  };
}
