import { allOf } from './library.ts';
import type { Library } from './library.ts';

/** The ids of the monsters that wander, by level. One whose level is a formula is met only through a table. */
export function wanderersByLevel(library: Library): Map<number, string[]> {
  const wanderers = allOf(library, 'monster').filter(({ wanders, level }) => wanders && /^\s*\d+\s*$/.test(level));
  const byLevel = Map.groupBy(wanderers, ({ level }) => Number(level));
  return new Map([...byLevel].map(([level, monsters]) => [level, monsters.map(({ id }) => id)]));
}
