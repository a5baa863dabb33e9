/* Points here are in squares from the map's south-west corner, with fractions. */
import { clamp } from '#shared/clamp.ts';
import type { Grid, Square } from '#shared/content/grid.ts';
import type { Edge } from '../../../view/map-ink.ts';

const within = (value: number, most: number): number => clamp(value, 0, most);

export function squareAt({ map }: Grid, point: Square): Square {
  return { x: within(Math.floor(point.x), map.width - 1), y: within(Math.floor(point.y), map.height - 1) };
}

export function cornerAt({ map }: Grid, point: Square): Square {
  return { x: within(Math.round(point.x), map.width), y: within(Math.round(point.y), map.height) };
}

/** Close enough to the map to mean one of its edges. */
export function isNear({ map }: Grid, { x, y }: Square): boolean {
  return x > -0.4 && y > -0.4 && x < map.width + 0.4 && y < map.height + 0.4;
}

export function edgeAt(grid: Grid, point: Square): Edge & { gap: number } {
  const { x, y } = squareAt(grid, point);
  const gaps = [y + 1 - point.y, x + 1 - point.x, point.y - y, point.x - x];
  const gap = Math.min(...gaps);
  return { x, y, direction: gaps.indexOf(gap) as Edge['direction'], gap };
}

/** The edges along the grid from one corner to another, each as a side of the square that is towards `seenFrom`. */
export function edgesBetween(grid: Grid, from: Square, to: Square, seenFrom: Square): Edge[] {
  const edges: Edge[] = [];
  for (let { x, y } = from; x !== to.x || y !== to.y;) {
    const isAcross = Math.abs(to.x - x) >= Math.abs(to.y - y);
    const [stepX, stepY] = isAcross ? [Math.sign(to.x - x), 0] : [0, Math.sign(to.y - y)];
    edges.push(
      edgeAt(grid, {
        x: x + stepX / 2 + Math.sign(seenFrom.x - x) / 100,
        y: y + stepY / 2 + Math.sign(seenFrom.y - y) / 100,
      }),
    );
    [x, y] = [x + stepX, y + stepY];
  }
  return edges;
}

/** By direction. */
export const arrowKeys = ['ARROWUP', 'ARROWRIGHT', 'ARROWDOWN', 'ARROWLEFT'];
