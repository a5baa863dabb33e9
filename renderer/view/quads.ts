/* The shapes of the first-person view. Squares are 1 wide and 1 high, and x is east, y north and z up. */
import { offsets } from '#shared/content/grid.ts';
import type { Direction, Square } from '#shared/content/grid.ts';

/** Each corner is x, y, z, then u, v and shade, then how far right and ahead of that the camera moves it. */
export const floatsPerCorner = 8;

type Corner = [x: number, y: number, z: number, u: number, v: number, shade: number, right?: number, ahead?: number];

function addQuad(corners: number[], [a, b, c, d]: [Corner, Corner, Corner, Corner]): void {
  for (const corner of [a, b, c, a, c, d])
    for (let part = 0; part < floatsPerCorner; part++) corners.push(corner[part] ?? 0);
}

/** Part of a side, from left to right and from foot to top, as shares of the whole. */
export interface Patch {
  left?: number;
  right?: number;
  foot?: number;
  top?: number;
  /** How far it stands in from the side. */
  inset?: number;
  /** In quarter turns outwards about its left edge. It then shows only its own part of the picture. */
  swing?: number;
  shade?: number;
}

/** Wound to be seen only from inside its square, so that a one-way wall is invisible from behind. */
export function addSide(corners: number[], { x, y }: Square, direction: Direction, patch: Patch = {}): void {
  const { left = 0, right = 1, foot = 0, top = 1, inset = 0, swing } = patch;
  const out = offsets[direction];
  const angle = ((swing ?? 0) * Math.PI) / 2;
  const at = (along: number, away: number): [number, number] => [
    x + out.x * away + out.y * (along - 0.5),
    y + out.y * away - out.x * (along - 0.5),
  ];
  const [from, to] = [
    at(left, 0.5 - inset),
    at(left + (right - left) * Math.cos(angle), 0.5 - inset + (right - left) * Math.sin(angle)),
  ];
  const [firstU, lastU] = swing === undefined ? [0, 1] : [left, right];
  const shade = patch.shade ?? (direction % 2 === 0 ? 1 : 0.84);
  const low = foot === 0 ? shade * 0.72 : shade;
  addQuad(corners, [
    [...from, foot, firstU, 1, low],
    [...to, foot, lastU, 1, low],
    [...to, top, lastU, 0, shade],
    [...from, top, firstU, 0, shade],
  ]);
}

/** The whole floor or ceiling, tiled. */
export function addPlane(corners: number[], z: 0 | 1, reach: number): void {
  const corner = (x: number, y: number): Corner => [x, y, z, x + 0.5, 0.5 - y, z === 0 ? 0.9 : 0.62];
  const [a, b, c, d] = [corner(-reach, -reach), corner(reach, -reach), corner(reach, reach), corner(-reach, reach)];
  addQuad(corners, z === 0 ? [a, b, c, d] : [d, c, b, a]);
}

/** Something that lies on the floor, the right way up for one who looks in `direction`. */
export function addRug(corners: number[], { x, y }: Square, size: number, z: number, direction: Direction = 0): void {
  const out = offsets[direction];
  const corner = (u: number, v: number): Corner => {
    const [right, ahead] = [(u - 0.5) * size, (0.5 - v) * size];
    return [x + out.x * ahead + out.y * right, y + out.y * ahead - out.x * right, z, u, v, 0.95];
  };
  addQuad(corners, [corner(0, 1), corner(1, 1), corner(1, 0), corner(0, 0)]);
}

/** Something that stands, and always faces the camera. */
export function addBillboard(
  corners: number[],
  { x, y }: Square,
  width: number,
  height: number,
  { ahead = 0, aside = 0, shade = 1, foot = 0 } = {},
): void {
  const corner = (u: number, v: number): Corner => [
    x,
    y,
    foot + height * (1 - v),
    u,
    v,
    shade * (1 - 0.25 * v),
    aside + (u - 0.5) * width,
    ahead,
  ];
  addQuad(corners, [corner(0, 1), corner(1, 1), corner(1, 0), corner(0, 0)]);
}

/** A ring far off, from the horizon up. */
export function addSky(corners: number[]): void {
  const [radius, parts] = [40, 24];
  const corner = (part: number, v: number): Corner => {
    const angle = (part / parts) * 2 * Math.PI;
    return [radius * Math.sin(angle), radius * Math.cos(angle), 0.5 + radius * 0.8 * (1 - v), part / parts, v, 1];
  };
  for (let part = 0; part < parts; part++)
    addQuad(corners, [corner(part, 1), corner(part + 1, 1), corner(part + 1, 0), corner(part, 0)]);
}
