/* The last monster. No pixel moves: each names a place in a ring of colours, and the rings turn. */
import { cloud, mix, scatter, wrap } from '../art/noise.ts';
import { Raster } from '../art/raster.ts';
import { encodeIlbm } from './ilbm.ts';
import type { CyclingRange } from './ilbm.ts';

const [width, height] = [240, 220];
const palette = [[255, 0, 255]];
const ranges: CyclingRange[] = [];

/** Adds a ring that swells from one colour to the other. Returns the place in it for a phase, in turns. */
function ring(from: number[], to: number[], length: number, stepsPerSecond: number): (phase: number) => number {
  const low = palette.length;
  for (let step = 0; step < length; step++) {
    const share = Math.sin((Math.PI * step) / length) ** 4;
    palette.push(from.map((value, channel) => Math.round(mix(value, to[channel]!, share))));
  }
  ranges.push({ low, high: low + length - 1, stepsPerSecond });
  return (phase) => low + Math.floor(wrap(phase, 1) * length);
}

const waters = [
  ring([4, 20, 52], [10, 52, 96], 12, 12),
  ring([8, 52, 100], [24, 110, 150], 12, 12),
  ring([16, 100, 140], [70, 180, 196], 12, 12),
  ring([56, 164, 180], [170, 236, 232], 12, 12),
];
const foam = ring([176, 220, 232], [255, 255, 255], 6, 12);
const glow = ring([255, 190, 60], [255, 255, 210], 6, 6);
const black = palette.push([2, 6, 20]) - 1;

/** A jet of water is a run of discs, from its foot at 0 to its tip at 1. */
type Jet = (along: number) => [x: number, y: number, radius: number];

/** It rises from `foot` and winds up round `centre`, to the left if `hand` is 1. */
const curl =
  (foot: number, centre: [number, number], reach: number, girth: number, hand: number): Jet =>
  (along) => {
    const [rise, turn] = [Math.min(1, along * 2), Math.max(0, along * 2 - 1)];
    const [angle, arm] = [turn * 6.2, reach * (1 - 0.72 * turn)];
    return [
      mix(foot, centre[0] + hand * arm * Math.cos(angle), Math.sin((rise * Math.PI) / 2)),
      mix(height + 6, centre[1] - arm * Math.sin(angle), rise),
      girth * (1.02 - along) ** 0.8 + 1,
    ];
  };

const trunk: Jet = (along) => [120, mix(height + 30, 72, along), 44 + 42 * (1 - along) ** 3];

/** From back to front. */
const jets: Jet[] = [
  ...[1, -1].flatMap((hand) => [
    curl(120, [120 - hand * 58, 44], 24, 26, hand),
    curl(120, [120 - hand * 26, 26], 17, 20, hand),
  ]),
  trunk,
  ...[1, -1].flatMap((hand) => [
    curl(120 - hand * 30, [120 - hand * 78, 112], 26, 24, -hand),
    curl(120 - hand * 30, [120 - hand * 92, 188], 17, 16, hand),
  ]),
];

function faceAt(x: number, y: number): number | undefined {
  const side = Math.abs(x - 119.5);
  const eye = Math.hypot((side - 19) / 12, (y - 70 + (side - 19) * 0.42) / 5);
  if (eye < 1) return glow(eye * 0.7);
  if (eye < 1.45) return black;
  const mouth = Math.hypot(side / 21, (y - 110 - side * 0.3) / 17);
  if (mouth > 1) return undefined;
  const drip = 1 - 0.6 * Math.abs(wrap(side / 7, 1) * 2 - 1);
  return mouth > drip && y < 112 ? foam(y / 9) : mouth > 0.8 ? waters[0]!(y / 20) : black;
}

function waterAt(x: number, y: number): number {
  for (const jet of jets.toReversed()) {
    let nearest = { depth: 1, along: 0, left: 0, up: 0 };
    for (let along = 0; along <= 1; along += 0.004) {
      const [centreX, centreY, radius] = jet(along);
      const [left, up] = [(centreX - x) / radius, (centreY - y) / radius];
      const depth = Math.hypot(left, up);
      if (depth < nearest.depth) nearest = { depth, along, left, up };
    }
    const { depth, along, left, up } = nearest;
    if (depth === 1) continue;
    const [grain, streak] = [scatter(x, y, 1) - 0.5, cloud(x / width, y / height, 26, 5)];
    const froth = (jet === trunk ? 0.9 * up * depth : along * 0.75 + 0.3 * up) + 0.4 * cloud(x / width, y / height, 24);
    if (froth > 0.86) return foam(along * 9 + grain);
    const light = 0.5 + 1.5 * along + 0.7 * left + 0.5 * up + depth ** 6 + 0.5 * grain;
    return waters[Math.max(0, Math.min(3, Math.floor(light)))]!((along + up * 0.2) * 4 + streak * 2);
  }
  return 0;
}

export function ninthWave(): Buffer {
  return encodeIlbm(new Raster(width, height, (x, y) => faceAt(x, y) ?? waterAt(x, y)), palette, ranges);
}
