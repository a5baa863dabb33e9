import { directions, offsets } from '#shared/content/grid.ts';
import type { Direction, Grid, Square } from '#shared/content/grid.ts';

export const materials = ['wall', 'door', 'floor', 'ceiling'] as const;
export type Material = (typeof materials)[number];

/** Each corner is x east, y north, z up, then u, v and shade. Squares are 1 wide and 1 high. */
export const floatsPerCorner = 6;

/** Fog hides everything further than this many squares. */
export const sightRadius = 9;

function addQuad(corners: number[], [a, b, c, d]: [number[], number[], number[], number[]]): void {
  corners.push(...a, ...b, ...c, ...a, ...c, ...d);
}

/** Wound to be seen only from inside its square, so that a one-way wall is invisible from behind. */
function addSide(corners: number[], { x, y }: Square, direction: Direction): void {
  const out = offsets[direction];
  const [middleX, middleY] = [x + out.x / 2, y + out.y / 2];
  const left = [middleX - out.y / 2, middleY + out.x / 2];
  const right = [middleX + out.y / 2, middleY - out.x / 2];
  const shade = direction % 2 === 0 ? 1 : 0.84;
  addQuad(corners, [
    [...left, 0, 0, 1, shade * 0.72],
    [...right, 0, 1, 1, shade * 0.72],
    [...right, 1, 1, 0, shade],
    [...left, 1, 0, 0, shade],
  ]);
}

function addPlane(corners: number[], z: 0 | 1): void {
  const reach = sightRadius + 1.5;
  const corner = (x: number, y: number): number[] => [x, y, z, x + 0.5, 0.5 - y, z === 0 ? 0.9 : 0.62];
  const [a, b, c, d] = [corner(-reach, -reach), corner(reach, -reach), corner(reach, reach), corner(-reach, reach)];
  addQuad(corners, z === 0 ? [a, b, c, d] : [d, c, b, a]);
}

/**
 * The triangles around `centre`, relative to it and nearest first. Only squares joined to it, or to the
 * square just left, by open sides can be seen, so the cost does not depend on the size of the map.
 */
export function sceneryAround(grid: Grid, centre: Square, justLeft: Square): Record<Material, Float32Array> {
  const corners: Record<Material, number[]> = { wall: [], door: [], floor: [], ceiling: [] };
  const seen = new Map<string, Square>();
  const reach = (square: Square): void => {
    const key = `${square.x} ${square.y}`;
    if (Math.hypot(square.x, square.y) <= sightRadius + 1 && !seen.has(key)) seen.set(key, square);
  };
  reach({ x: 0, y: 0 });
  reach(justLeft);
  for (const square of seen.values()) {
    const onMap = grid.wrapped({ x: centre.x + square.x, y: centre.y + square.y });
    for (const direction of directions) {
      const side = grid.side(onMap, direction);
      if (side === 'open') reach({ x: square.x + offsets[direction].x, y: square.y + offsets[direction].y });
      else addSide(side === 'door' ? corners.door : corners.wall, square, direction);
    }
  }
  addPlane(corners.floor, 0);
  addPlane(corners.ceiling, 1);
  return Object.fromEntries(materials.map((material) => [material, new Float32Array(corners[material])])) as Record<
    Material,
    Float32Array
  >;
}
