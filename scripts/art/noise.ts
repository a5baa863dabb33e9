/* Repeatable noise that tiles over the unit square. */

export const clamp01 = (value: number): number => (value < 0 ? 0 : value > 1 ? 1 : value);
export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp01((value - from) / (to - from));
  return share * share * (3 - 2 * share);
}

/** From 0 to 1, and always the same for the same three whole numbers. */
export function scatter(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export const wrap = (value: number, period: number): number => ((value % period) + period) % period;

function smoothNoise(u: number, v: number, across: number, down: number, seed: number): number {
  const [column, row] = [Math.floor(u * across), Math.floor(v * down)];
  const [s, t] = [smoothstep(0, 1, u * across - column), smoothstep(0, 1, v * down - row)];
  const [left, right, top, bottom] = [
    wrap(column, across),
    wrap(column + 1, across),
    wrap(row, down),
    wrap(row + 1, down),
  ];
  return mix(
    mix(scatter(left, top, seed), scatter(right, top, seed), s),
    mix(scatter(left, bottom, seed), scatter(right, bottom, seed), s),
    t,
  );
}

/** From 0 to 1, with so many cells across and down in its coarsest layer. */
export function cloud(u: number, v: number, across: number, down = across, seed = 0): number {
  let sum = 0;
  for (let layer = 0; layer < 3; layer++)
    sum += smoothNoise(u, v, across << layer, down << layer, seed + layer) / (1 << layer);
  return sum / 1.75;
}

export interface Cell {
  /** To the cell's own point, and roughly to its border, in cells. */
  centre: number;
  border: number;
  /** Each cell's own number from 0 to 1. */
  tag: number;
}

export function cells(u: number, v: number, across: number, down = across, seed = 0): Cell {
  const [x, y] = [u * across, v * down];
  let [nearest, second, tag] = [9, 9, 0];
  for (let row = Math.floor(y) - 1; row <= Math.floor(y) + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= Math.floor(x) + 1; column++) {
      const [i, j] = [wrap(column, across), wrap(row, down)];
      const [dx, dy] = [column + 0.1 + 0.8 * scatter(i, j, seed) - x, row + 0.1 + 0.8 * scatter(i, j, seed + 7) - y];
      const distance = Math.sqrt(dx * dx + dy * dy);
      if (distance < nearest) [second, nearest, tag] = [nearest, distance, scatter(i, j, seed + 13)];
      else if (distance < second) second = distance;
    }
  }
  return { centre: nearest, border: second - nearest, tag };
}
