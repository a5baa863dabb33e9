import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { locations } from '../../main/files/locations.ts';
import { cells, clamp01, cloud, mix, smoothstep } from './noise.ts';

export type Colour = [red: number, green: number, blue: number];

export function readSource<T>(name: string): T {
  return JSON.parse(readFileSync(join(locations.root, 'assets', 'art', name), 'utf8')) as T;
}

export function colourOf(hex: string): Colour {
  return [...Buffer.from(hex, 'hex')].map((byte) => byte / 255) as Colour;
}

/** Each is the height of a surface's fine detail. */
const textures = {
  soft: (u, v) => 0.2 + 0.7 * cloud(u, v, 7),
  skin: (u, v) => 1.1 * cloud(u, v, 14) + 0.5 * smoothstep(0.22, 0.05, cells(u, v, 17).centre),
  scale: (u, v) => smoothstep(0, 0.4, cells(u, v, 26, 30).border) * 0.9,
  cloth: (u, v) => 1.7 * cloud(u + 0.05 * cloud(u, v, 3), v, 15, 2) - 0.3,
  hair: (u, v) => 1.4 * cloud(u + 0.03 * cloud(u, v, 4), v, 64, 4) - 0.15,
  grain: (u, v) => 1.5 * cloud(u, v, 56, 7) - 0.2,
  fur: (u, v) => 1.3 * Math.abs(cloud(u + 0.05 * cloud(u, v, 6) + 0.25 * v * (0.5 - u), v, 70, 15) - 0.5) * 3 + 0.2,
  mail: (u, v) => 0.5 + 0.45 * Math.sin(u * 330 + 3 * Math.sin(v * 330)) * Math.sin(v * 330),
  leaf: (u, v) => 1.7 - 2 * cells(u, v, 30, 34).centre,
  stone: (u, v) => 0.6 * smoothstep(0, 0.08, cells(u, v, 8).border) + 0.8 * cloud(u, v, 16) - 0.4,
  bone: (u, v) => 1.2 * cloud(u, v, 9),
  metal: (u, v) => 0.25 + 0.6 * cloud(u, v, 10),
} satisfies Record<string, (u: number, v: number) => number>;

export interface Material {
  texture: keyof typeof textures;
  gloss: number;
  detail(u: number, v: number): number;
  /** From 0, the deepest shade, to 1, the highlight. */
  colourAt(tone: number): Colour;
}

const sources =
  readSource<Record<string, { ramp: string; texture?: keyof typeof textures; gloss?: number }>>('materials.json');

const materials = new Map(
  Object.entries(sources).map(([name, { ramp, texture = 'soft', gloss = 0 }]): [string, Material] => {
    const stops = ramp.split(' ').map(colourOf);
    const colourAt = (tone: number): Colour => {
      const place = Math.min(clamp01(tone) * (stops.length - 1), stops.length - 1.001);
      const [from, to] = [stops[Math.floor(place)]!, stops[Math.floor(place) + 1]!];
      return [mix(from[0], to[0], place % 1), mix(from[1], to[1], place % 1), mix(from[2], to[2], place % 1)];
    };
    return [name, { texture, gloss, detail: textures[texture], colourAt }];
  }),
);

export function material(name: string): Material {
  const found = materials.get(name);
  if (!found) throw new Error(`There is no material named “${name}”.`);
  return found;
}
