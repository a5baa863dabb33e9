/* Walls, floors and ceilings. Each is a stack of layers that give a point its height, tone and material. */
import { Canvas } from './canvas.ts';
import { colourOf, material, type Colour } from './materials.ts';
import { cells, clamp01, cloud, mix, scatter, smoothstep, wrap } from './noise.ts';
import { Raster } from './raster.ts';

export interface Point {
  /** In pixels of a texture that is 256 across. */
  height: number;
  tone: number;
  material: string;
  alpha: number;
  /** It shines at night. */
  glows: boolean;
}

export type Layer = (point: Point, u: number, v: number, seed: number) => void;

const size = 512;
const light = [-0.4, -0.65, 0.65] as const;

function pointAt(layers: Layer[], u: number, v: number, seed: number): Point {
  const point = { height: 0, tone: 0.5, material: 'masonry', alpha: 1, glows: false };
  for (const layer of layers) layer(point, u, v, seed);
  return point;
}

export function hasGlow(layers: Layer[], seed: number): boolean {
  return new Raster(32, 32, (x, y) => Number(pointAt(layers, x / 32, y / 32, seed).glows)).values.includes(1);
}

/** With `glowOnly`, just the parts that shine at night, at full brightness. */
export function surface(layers: Layer[], seed: number, glowOnly = false): Canvas {
  const points: Point[] = [];
  const height = new Raster(size, size, (x, y) => {
    const point = pointAt(layers, (x + 0.5) / size, (y + 0.5) / size, seed);
    points.push(point);
    return point.height * 2;
  });
  const hollows = height.blurred(7);
  const heightAt = (x: number, y: number): number => height.at(wrap(x, size), wrap(y, size));
  const canvas = new Canvas(size, size);
  height.map((here, at, x, y) => {
    const point = points[at]!;
    if (glowOnly)
      return (
        canvas.put(
          x,
          y,
          material('lamplight').colourAt(0.35 + 0.6 * cloud(x / size, y / size, 6)),
          Number(point.glows),
        ),
        0
      );
    const [slopeX, slopeY] = [
      (heightAt(x - 1, y) - heightAt(x + 1, y)) / 2,
      (heightAt(x, y - 1) - heightAt(x, y + 1)) / 2,
    ];
    const facing = Math.max(0, (slopeX * light[0] + slopeY * light[1] + light[2]) / Math.hypot(slopeX, slopeY, 1));
    let shadow = 0;
    for (let step = 2; step <= 16; step += 2)
      shadow = Math.max(shadow, clamp01((heightAt(x - step * 0.6, y - step) - here - 0.6 * step) / 4));
    const openness = Math.min(1.12, Math.max(0.6, 1 + 0.03 * (here - hollows.values[at]!)));
    const speckle = 0.05 * (scatter(x, y, seed) - 0.5);
    canvas.put(
      x,
      y,
      material(point.material).colourAt((point.tone + speckle) * (0.5 + 0.8 * facing) * (1 - 0.35 * shadow) * openness),
      point.alpha,
    );
    return 0;
  });
  return canvas;
}

function set(point: Point, material: string, height: number, tone: number, glows = false): void {
  Object.assign(point, { material, height, tone, glows, alpha: 1 });
}

/** Applies a layer inside a region only. */
export const where =
  (isInside: (u: number, v: number) => boolean, ...layers: Layer[]): Layer =>
  (point, u, v, seed) => {
    if (isInside(u, v)) for (const layer of layers) layer(point, u, v, seed);
  };

export const hole: Layer = (point) => void (point.alpha = 0);

/** Staggered blocks. Those that cross the edge are the same for every seed, so that variants meet. */
export const blocks =
  (rows: number, columns: number, main: string, odd = main, lift = 0): Layer =>
  (point, plainU, plainV, variant) => {
    const [u, v] = [
      plainU + 0.02 * (cloud(plainU, plainV, 8) - 0.5),
      plainV + 0.02 * (cloud(plainU, plainV, 8, 8, 4) - 0.5),
    ];
    const row = Math.floor(v * rows);
    const joint = (column: number): number =>
      (column + wrap(row, 2) * 0.5 + 0.4 * (scatter(wrap(column, columns), wrap(row, rows), 9) - 0.5)) / columns;
    let column = Math.floor(u * columns) + 1;
    while (joint(column) > u) column--;
    const seed = joint(column) < 0.02 || joint(column + 1) > 0.98 ? 0 : variant;
    const random = (part: number): number => scatter(wrap(column, columns), wrap(row, rows), seed * 8 + part);
    const [across, down] = [
      Math.min(u - joint(column), joint(column + 1) - u),
      Math.min(v - row / rows, (row + 1) / rows - v),
    ];
    const inset =
      0.02 -
      Math.hypot(Math.max(0, 0.02 - across), Math.max(0, 0.02 - down)) +
      Math.max(0, Math.min(across, down) - 0.02);
    const bevel = smoothstep(
      0.002,
      rows > 8 ? 0.013 : 0.02,
      inset - 0.06 * Math.max(0, cloud(u, v, 14, 14, seed) - 0.58),
    );
    const facets = cells(u, v, 9, 9, seed);
    const crack = random(1) < 0.25 ? smoothstep(0.035, 0, facets.border) : 0;
    const height =
      lift +
      bevel *
        (4 + 2.5 * random(2) + 5 * cloud(u, v, 12, 12, seed) + 1.2 * cloud(u, v, 48) + 1.6 * facets.centre - 2 * crack);
    set(
      point,
      random(3) < 0.35 ? odd : main,
      height,
      mix(0.28, 0.46 + 0.2 * random(4) + 0.12 * (cloud(u, v, 20, 20, seed) - 0.5) - 0.12 * crack, bevel),
    );
  };

export const stones =
  (count: number, main: string, odd: string, gap = 0.22): Layer =>
  (point, u, v) => {
    const { border, tag } = cells(u + 0.02 * cloud(u, v, 9), v + 0.02 * cloud(u, v, 9, 9, 3), count);
    const dome = smoothstep(0.02, gap, border);
    set(
      point,
      tag < 0.35 ? odd : main,
      dome * (4 + 3 * tag) + 4 * cloud(u, v, 16) + border * 5,
      mix(0.26, 0.44 + 0.22 * scatter(tag * 1e4, 0, 0), dome),
    );
  };

export const ground =
  (paint: string, tone: number, roughness: number): Layer =>
  (point, u, v, seed) =>
    set(
      point,
      paint,
      roughness * (3 * cloud(u, v, 10, 10, seed) + 2 * cloud(u, v, 50, 50, seed)),
      tone + 0.2 * (cloud(u, v, 4, 4, seed) - 0.5),
    );

/** Patches of growth. They keep clear of a wall's edges, where the next variant has none. */
export const growth =
  (paint: string, amount: number, lowDown = 0.25): Layer =>
  (point, u, v, seed) => {
    const edge = lowDown > 0 ? 0.3 * smoothstep(0.12, 0, Math.min(u, 1 - u)) : 0;
    const cover =
      cloud(u, v, 5, 5, seed + 20) +
      lowDown * v * v +
      amount -
      edge +
      0.25 * (cloud(u, v, 60) - 0.5) +
      (point.height < 2 ? 0.08 : 0);
    if (cover > 0.76)
      set(point, paint, point.height * 0.8 + 1 + 3 * cloud(u, v, 70), 0.36 + 0.35 * cloud(u, v, 30, 30, seed));
  };

export const stain =
  (from: number, darkness: number): Layer =>
  (point, u, v) => {
    point.tone *= 1 - darkness * smoothstep(from - 0.03, from + 0.03, v + 0.08 * cloud(u, v, 18, 2));
  };

/** A straight bar of wood, stone or iron between two points. */
export const bar =
  (paint: string, [u1, v1, u2, v2]: readonly [number, number, number, number], width: number, lift = 7): Layer =>
  (point, u, v, seed) => {
    const length = Math.hypot(u2 - u1, v2 - v1);
    const [along, across] = [
      ((u - u1) * (u2 - u1) + (v - v1) * (v2 - v1)) / length,
      ((u - u1) * (v2 - v1) - (v - v1) * (u2 - u1)) / length,
    ];
    const inset = Math.min(width / 2 - Math.abs(across), along, length - along) + 0.004 * (cloud(u, v, 12) - 0.5);
    if (inset < 0) return;
    const streak = paint === 'timber' ? cloud(across + u1, along, 70, 4, seed) : cloud(u, v, 24);
    set(point, paint, lift - 3 + 3 * smoothstep(0, 0.01, inset) + 1.8 * streak, 0.36 + 0.3 * streak);
  };

const archGap = (u: number, v: number, top: number, radius: number): number =>
  Math.hypot(u - 0.5, Math.min(0, v - top)) - radius;

/** Wedge stones round an arch that ends at `foot`, with `inside` within it. */
export const arch =
  (
    paint: string,
    { top, radius, foot = 1 }: { top: number; radius: number; foot?: number },
    ...inside: Layer[]
  ): Layer =>
  (point, u, v, seed) => {
    const gap = archGap(u, v, top, radius);
    const rim = 0.04 + radius * 0.22;
    if (gap > rim || v > foot) return;
    if (gap < 0) return inside.forEach((layer) => layer(point, u, v, seed));
    const place = v < top ? (Math.atan2(top - v, u - 0.5) / Math.PI) * 7 : (v - top) / 0.14 + 20;
    const bevel = smoothstep(0, 0.016, Math.min(gap, rim - gap, Math.min(wrap(place, 1), 1 - wrap(place, 1)) * 0.13));
    set(
      point,
      paint,
      8 + bevel * (5 + 4 * cloud(u, v, 14)),
      mix(0.28, 0.56 + 0.16 * scatter(Math.floor(place), Number(u > 0.5), 1), bevel),
    );
  };

export const recess: Layer = (point, u, v) => set(point, 'masonry', -6 + 2 * cloud(u, v, 12), 0.13);

export const ring =
  (paint: string, centreU: number, centreV: number, radius: number, width: number, lift: number): Layer =>
  (point, u, v) => {
    const gap = Math.abs(Math.hypot(u - centreU, v - centreV) - radius) / (width / 2);
    if (gap < 1) set(point, paint, lift + 130 * width * Math.sqrt(1 - gap * gap) * 0.6 + 2 * cloud(u, v, 20), 0.58);
  };

const planks: Layer = (point, u, v) => {
  const place = (u - 0.255) / 0.098;
  const bevel = smoothstep(0, 0.08, Math.min(wrap(place, 1), 1 - wrap(place, 1)));
  const streak = cloud(u, v + Math.floor(place) * 0.3, 80, 4);
  set(
    point,
    'timber',
    -4 + 3 * bevel + 2 * streak,
    mix(0.14, 0.42 + 0.25 * streak + 0.1 * scatter(Math.floor(place), 0, 0), bevel),
  );
};

const doorShape = { top: 0.44, radius: 0.245 };

export const door = (frame: string, metal = 'iron'): Layer =>
  arch(
    frame,
    doorShape,
    planks,
    ...[0.42, 0.82].flatMap((v) => [
      bar(metal, [0.25, v, 0.75, v], 0.05, 3),
      ...[0.3, 0.4, 0.5, 0.6, 0.7].map((u) => ring('steel', u, v, 0, 0.02, 4)),
    ]),
    ring('gold', 0.66, 0.62, 0.032, 0.014, 3),
  );

export const doorway = (frame: string): Layer => arch(frame, doorShape, hole);

/** Diamond panes in a frame. */
export const pane = (left: number, top: number, right: number, bottom: number): Layer[] => [
  where(
    (u, v) => u > left && u < right && v > top && v < bottom,
    (point, u, v) => {
      const isLead = [u * 1.4 + v, u * 1.4 - v].some((place) => wrap(place * 11, 1) < 0.16);
      set(point, isLead ? 'iron' : 'glass', isLead ? 0 : -2, isLead ? 0.35 : 0.3 + 0.5 * cloud(u, v, 9), !isLead);
    },
  ),
  ...(
    [
      [left, top, left, bottom],
      [right, top, right, bottom],
      [left - 0.02, top, right + 0.02, top],
      [left - 0.04, bottom, right + 0.04, bottom],
    ] as const
  ).map((ends) => bar('timber', ends, 0.034, 8)),
];

export const flutes =
  (paint: string, centre: number, width: number): Layer =>
  (point, u, v) => {
    const across = wrap(u - centre + 0.5, 1) - 0.5;
    if (Math.abs(across) < width / 2)
      set(point, paint, 13 + 2 * Math.cos((across / width) * Math.PI * 10) + 2 * cloud(u, v, 14), 0.6);
  };

export const skull =
  (centreU: number, centreV: number, radius: number): Layer =>
  (point, u, v) => {
    const [x, y] = [Math.abs(u - centreU) / radius, (v - centreV) / radius];
    const dome = Math.max(1 - Math.hypot(x, y + 0.1), Math.min(0.55 - x, 1.15 - y, y));
    if (dome < 0) return;
    const isHollow =
      Math.hypot(x - 0.4, y - 0.1) < 0.27 || Math.hypot(x * 1.6, y - 0.5) < 0.17 || (y > 0.8 && wrap(x * 5, 1) < 0.3);
    set(point, 'bone', isHollow ? -3 : 9 * Math.sqrt(dome), isHollow ? 0.06 : 0.62);
  };

export const ripples =
  (paint: string): Layer =>
  (point, u, v) => {
    const { border } = cells(u + 0.08 * cloud(u, v, 5), v + 0.08 * cloud(u, v, 5, 5, 2), 6);
    set(point, paint, 3 * cloud(u, v, 8), 0.4 + 0.2 * cloud(u, v, 3) + 0.22 * smoothstep(0.14, 0, border));
  };

/** The whole way round, from the horizon at the bottom to high overhead. */
export function sky(colours: string, isNight: boolean): Canvas {
  const [zenith, middle, horizon] = colours.split(' ').map(colourOf) as [Colour, Colour, Colour];
  return new Canvas(2048, 512).fill((u, v) => {
    const clear = zenith.map((value, channel) =>
      v < 0.6 ? mix(value, middle[channel]!, v / 0.6) : mix(middle[channel]!, horizon[channel]!, (v - 0.6) / 0.4),
    );
    const puff = (rise: number): number =>
      0.75 * cloud(u, (v - rise) ** 2, 14, 7, 2) + 0.25 * cloud(u, (v - rise) ** 2, 90, 40);
    const cover = smoothstep(0.52, 0.66, puff(0)) * smoothstep(1, 0.8, v) * (isNight ? 0.45 : 0.95);
    const brightness = (isNight ? 0.2 : 0.9) * (1 + 2.4 * (puff(0) - puff(0.025)));
    const star = cells(u, v, 240, 60);
    const moon = smoothstep(0.036, 0.032, Math.hypot((u - 0.06) * 4, v - 0.42)) * (0.75 + 0.4 * cloud(u, v, 200, 50));
    const shine = isNight ? Math.max(moon, smoothstep(0.13, 0, star.centre) * star.tag ** 5 * 1.5) : 0;
    return clear.map((value, channel) =>
      mix(mix(value, 1, clamp01(shine)), brightness * (0.96 + channel * (isNight ? 0.25 : 0.03)), cover),
    );
  });
}
