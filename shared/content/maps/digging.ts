/* A square with a wall on every side is rock. */
import type { Drawing } from '../drawing.ts';
import { directions, squareNumber, turned } from '../grid.ts';
import type { Direction, Grid, Square } from '../grid.ts';

/** Open floor of more squares than this is taken for ground that has yet to be drawn on, rather than for a room. */
const largestRoom = 48;

export const isRock = (grid: Grid, square: Square): boolean =>
  directions.every((direction) => grid.side(square, direction) === 'wall');

/** The squares that can be reached from `start`, going where `passes` allows, and not round the map's edge. */
export function flood(
  grid: Grid,
  start: Square,
  passes: (from: Square, direction: Direction, to: Square) => boolean,
  most = Infinity,
): Square[] {
  const found = new Map([[squareNumber(start), start]]);
  for (const from of found.values()) {
    for (const direction of directions) {
      const to = grid.neighbour(from, direction);
      if (!grid.isRim(from, direction) && !found.has(squareNumber(to)) && passes(from, direction, to))
        found.set(squareNumber(to), to);
    }
    if (found.size > most) break;
  }
  return [...found.values()];
}

/** A room or a passage as far as its walls and doors, or a body of rock. */
export function expanseAt(grid: Grid, start: Square): Square[] {
  const isSolid = isRock(grid, start);
  return flood(grid, start, (from, direction, to) =>
    isSolid ? isRock(grid, to) : grid.side(from, direction) === 'open',
  );
}

/** Part of two squares by two with no wall among them, as no passage is. */
function isWide(grid: Grid, square: Square): boolean {
  const isOpen = (from: Square, direction: Direction): boolean =>
    !grid.isRim(from, direction) && grid.side(from, direction) === 'open';
  return directions.some((ahead) => {
    const right = turned(ahead, 1);
    return (
      isOpen(square, ahead) &&
      isOpen(square, right) &&
      isOpen(grid.neighbour(square, ahead), right) &&
      isOpen(grid.neighbour(square, right), ahead)
    );
  });
}

export function setRock(drawing: Drawing, squares: readonly Square[], isSolid: boolean): void {
  const cleared = new Set(isSolid ? [] : squares.filter((square) => isRock(drawing, square)).map(squareNumber));
  for (const square of squares) {
    if (!isSolid && !cleared.has(squareNumber(square))) continue;
    for (const direction of directions) {
      const next = drawing.neighbour(square, direction);
      if (isSolid) drawing.setEdge(square, direction, 'wall');
      else if (!drawing.isRim(square, direction) && (cleared.has(squareNumber(next)) || !isRock(drawing, next)))
        drawing.setEdge(square, direction, 'open');
    }
  }
}

/** Opens the way to the next square. In rock that is enough; on wide open ground the passage is walled in as it goes. */
export function dig(drawing: Drawing, from: Square, direction: Direction): void {
  if (drawing.isRim(from, direction)) return;
  const most = Math.min(largestRoom, (drawing.map.width * drawing.map.height) / 2);
  const isWild = (square: Square): boolean =>
    isWide(drawing, square) &&
    flood(drawing, square, (at, way, to) => drawing.side(at, way) === 'open' && isWide(drawing, to), most).length >
      most;
  const to = drawing.neighbour(from, direction);
  // The last gap before a wall is narrow, but still part of the ground beside it.
  const isBesideWild =
    drawing.side(from, direction) === 'wall' &&
    directions.some((way) => drawing.side(to, way) === 'open' && isWild(drawing.neighbour(to, way)));
  for (const square of [from, to].filter((each) => isWild(each) || (each === to && isBesideWild)))
    drawing.outline(square, square);
  if (drawing.side(from, direction) === 'wall') drawing.setEdge(from, direction, 'open');
}
