/* A starting point for a map. Every square that is not rock can be reached from every other. */
import { choice, integer } from '../../fields/define.ts';
import type { Values } from '../../fields/field.ts';
import { randomStateFrom, SeededDice } from '../../formula/dice.ts';
import type { Drawing } from '../drawing.ts';
import { directions, squareNumber, turned } from '../grid.ts';
import type { Direction, Square } from '../grid.ts';
import { isInside, squaresOf } from './regions.ts';
import type { Area } from './regions.ts';

export const layoutFields = {
  style: choice('Layout', 'What is drawn.', { rooms: 'Rooms and passages', maze: 'Maze' }),
  seed: integer('Seed', 'The same seed gives the same layout.', { initial: 1 }),
  loops: integer('Loops', 'How many dead ends are opened up.', { max: 100, initial: 20, unit: '%' }),
};
export type MapLayout = Values<typeof layoutFields>;

/** Redraws the walls inside `area`. Squares for which `isKept` holds do not become rock. */
export function generate(
  drawing: Drawing,
  area: Area,
  { style, seed, loops }: MapLayout,
  isKept: (square: Square) => boolean,
): Drawing {
  const dice = new SeededDice(randomStateFrom(seed));
  const upTo = (count: number): number => dice.roll(1, count) - 1;

  const squares = squaresOf(area);
  const innerWays = (square: Square): Direction[] =>
    directions.filter((way) => !drawing.isRim(square, way) && isInside(area, drawing.neighbour(square, way)));
  const exits = (square: Square): Direction[] => directions.filter((way) => drawing.side(square, way) !== 'wall');
  const isWhole = area.width === drawing.map.width && area.height === drawing.map.height;
  // Part of a map keeps its outline, and so its ways in.
  for (const square of squares)
    for (const way of isWhole ? directions : innerWays(square)) drawing.setEdge(square, way, 'wall');

  const rooms = new Map<number, Square[]>();
  for (let tries = style === 'rooms' ? squares.length / 6 : 0; tries > 0; tries--) {
    const [width, height] = [Math.min(area.width, 2 + upTo(4)), Math.min(area.height, 2 + upTo(3))];
    const room = {
      x: area.x + upTo(area.width - width + 1),
      y: area.y + upTo(area.height - height + 1),
      width,
      height,
    };
    if (
      squaresOf({ x: room.x - 1, y: room.y - 1, width: width + 2, height: height + 2 }).some(
        (each) => isInside(area, each) && rooms.has(squareNumber(each)),
      )
    )
      continue;
    const floor = squaresOf(room);
    for (const square of floor) {
      rooms.set(squareNumber(square), floor);
      for (const way of innerWays(square))
        if (isInside(room, drawing.neighbour(square, way))) drawing.setEdge(square, way, 'open');
    }
  }
  const join = (square: Square, way: Direction): void =>
    void drawing.setEdge(
      square,
      way,
      rooms.has(squareNumber(square)) || rooms.has(squareNumber(drawing.neighbour(square, way))) ? 'door' : 'open',
    );

  // A depth-first walk, to which a room is one place.
  const reached = new Set<number>();
  const trail: Square[] = [];
  const enter = (square: Square): void => {
    for (const each of rooms.get(squareNumber(square)) ?? [square]) {
      reached.add(squareNumber(each));
      trail.push(each);
    }
  };
  for (enter(squares[upTo(squares.length)]!); trail.length > 0;) {
    const square = trail.at(-1)!;
    const ways = innerWays(square).filter((way) => !reached.has(squareNumber(drawing.neighbour(square, way))));
    const ahead =
      style === 'rooms' && dice.chance(70)
        ? ways.find((way) => drawing.side(square, turned(way, 2)) !== 'wall')
        : undefined;
    if (ways.length === 0) trail.pop();
    else {
      const way = ahead ?? ways[upTo(ways.length)]!;
      join(square, way);
      enter(drawing.neighbour(square, way));
    }
  }

  const isDeadEnd = (square: Square): boolean =>
    exits(square).length === 1 && innerWays(square).includes(exits(square)[0]!) && !rooms.has(squareNumber(square));
  for (const square of squares) {
    const walls = innerWays(square).filter((way) => drawing.side(square, way) === 'wall');
    if (isDeadEnd(square) && walls.length > 0 && dice.chance(loops)) join(square, walls[upTo(walls.length)]!);
  }
  for (let square of rooms.size > 0 ? squares : []) {
    while (isDeadEnd(square) && !isKept(square)) {
      const way = exits(square)[0]!;
      drawing.setEdge(square, way, 'wall');
      square = drawing.neighbour(square, way);
    }
  }
  return drawing;
}
