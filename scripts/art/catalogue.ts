/* Everything in the stock library. The first word of a picture's id is its shelf in the editor. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RecordOf } from '#shared/content/records.ts';
import { capitalised } from '#shared/fields/walk.ts';
import { normalName } from '#shared/formula/suggest.ts';
import { locations } from '../../main/files/locations.ts';
import type { Canvas } from './canvas.ts';
import { cityscape, prow } from './cities.ts';
import type { BoatSource, CitySource } from './cities.ts';
import { figure, icon, place, plant, portrait, prop, runeIcon, silhouette, spellIcon } from './figures.ts';
import type { FigureSource, PlaceSource, PortraitSource, PropSource } from './figures.ts';
import { glyphCredit } from './glyphs.ts';
import type { GlyphSource } from './glyphs.ts';
import { readSource } from './materials.ts';
import { noises, synthesise } from './noises.ts';
import { door, doorway, hasGlow, ripples, sky, surface } from './surfaces.ts';
import type { Layer } from './surfaces.ts';
import { perform, soundfontCredit } from './tunes.ts';
import { wallSetSources } from './wall-sets.ts';

export interface PictureEntry {
  id: string;
  name: string;
  credit: string;
  paint(): Canvas;
}

export interface SoundEntry {
  id: string;
  name: string;
  credit: string;
  loops: boolean;
  loudness: number;
  play(): Promise<Float32Array> | Float32Array;
}

export const pictures: PictureEntry[] = [];
export const wallSets: (Partial<RecordOf<'wallset'>> & { id: string })[] = [];
export const decorations: (Partial<RecordOf<'decoration'>> & { id: string })[] = [];

const idOf = (name: string): string => normalName(name).replace(/\W/g, '_');
const entries = <T>(file: string): [string, T][] => Object.entries(readSource<Record<string, T>>(file));

function add(shelf: string, name: string, usesGlyphs: unknown, paint: () => Canvas): string {
  const id = `${shelf}_${idOf(name)}`;
  pictures.push({ id, name, credit: usesGlyphs ? glyphCredit : '', paint });
  return id;
}

const monsters = new Map(entries<FigureSource>('monsters.json'));
for (const [name, source] of monsters) add('monster', name, source.glyph, () => figure(source));
for (const [type, like] of entries<string>('silhouettes.json')) {
  add('shadow', `Unknown ${type.toLowerCase()}`, true, () => silhouette(monsters.get(like)!));
}
for (const [name, source] of entries<PortraitSource>('heroes.json')) add('hero', name, false, () => portrait(source));
for (const [name, source] of entries<FigureSource>('townsfolk.json')) {
  decorations.push({ id: idOf(name), name, size: 72, picture: add('folk', name, false, () => figure(source)) });
}
for (const [name, source] of entries<PlaceSource>('places.json')) {
  add('place', name, true, () => place(source, surface(wallSetSources[source.wall]!.walls[0]!, 0)));
}
for (const [name, source] of entries<GlyphSource>('items.json')) add('item', name, true, () => icon(source));
for (const [name, [glyph, colour]] of entries<[string, string]>('spells.json'))
  add('spell', name, true, () => spellIcon(glyph, colour));
for (const [name, source] of entries<PropSource & Partial<RecordOf<'decoration'>>>('decorations.json')) {
  const { size, flat = false, glows = false, raised = false } = source;
  decorations.push({
    id: idOf(name),
    name,
    size,
    flat,
    glows,
    raised,
    picture: add('prop', name, source.glyph ?? source.emblem, () => prop(source)),
  });
}

const tile = (name: string, layers: Layer[], seed = 0, glowOnly = false): string =>
  add('wall', name, false, () => surface(layers, seed, glowOnly));
const [daySky, nightSky] = [
  add('wall', 'Day sky', false, () => sky('2c5ca8 68a0d4 d8e4e4', false)),
  add('wall', 'Night sky', false, () => sky('06061c 141838 2c2c50', true)),
];
const waters = { water: tile('Water', [ripples('water')]), sludge: tile('Sludge', [ripples('sludge')]) };

function variants(name: string, lists: Layer[][]): RecordOf<'wallset'>['walls'] {
  return lists.map((layers, seed) => ({
    picture: tile(`${name} ${seed + 1}`, layers, seed),
    glow: hasGlow(layers, seed) ? tile(`${name} ${seed + 1} by night`, layers, seed, true) : null,
  }));
}

for (const [name, { walls, frame, floor, ceiling, upper = [], water = 'water', fog, wooded }] of Object.entries(
  wallSetSources,
)) {
  const plants = (['oak', 'oak', 'pine', 'oak', 'bush', 'bush'] as const).slice(0, wooded ? undefined : 0);
  wallSets.push({
    id: idOf(name),
    name,
    fog,
    walls: variants(`${name} wall`, walls),
    upper: variants(`${name} roof`, upper),
    trees: plants.map((shape, seed) => ({
      picture: add('wall', `${capitalised(shape)} ${seed + 1}`, false, () =>
        plant(seed, shape, shape === 'pine' ? 'needles' : seed === 3 ? 'autumn' : 'leaves'),
      ),
      size: shape === 'bush' ? 42 : 200,
    })),
    door: tile(`${name} door`, [...walls[0]!, door(frame)]),
    doorway: tile(`${name} doorway`, [...walls[0]!, doorway(frame)]),
    floor: tile(`${name} floor`, floor),
    ceiling: ceiling ? tile(`${name} ceiling`, ceiling) : null,
    water: waters[water],
    daySky: ceiling ? null : daySky,
    nightSky: ceiling ? null : nightSky,
  });
}

for (const [name, source] of entries<CitySource>('cities.json')) {
  decorations.push({
    id: `city_${idOf(name)}`,
    name,
    size: source.wall === undefined ? 125 : 135,
    picture: add('city', name, true, () => cityscape(source)),
  });
}
for (const [name, source] of entries<BoatSource>('boats.json')) {
  add('boat', name, true, () => icon(source, 192));
  add('boat', `${name} prow`, true, () => prow(source));
}
for (const [name, [glyph, colour]] of entries<[string, string]>('runestones.json'))
  add('item', `Rune of ${name}`, true, () => runeIcon(glyph, colour));
for (const [name, source] of entries<PortraitSource>('captains.json')) add('hero', name, false, () => portrait(source));

const tunes = readFileSync(join(locations.root, 'assets', 'art', 'tunes.abc'), 'utf8').split(/\n(?=X:)/);

export const sounds: SoundEntry[] = [
  ...tunes.map((abc): SoundEntry => {
    const name = /^T:(.*)$/m.exec(abc)![1]!;
    const [shelf, loops] = [/^G:(.*)$/m.exec(abc)![1]!, !/^N:once/m.test(abc)];
    return {
      id: `${shelf}_${idOf(name)}`,
      name,
      credit: soundfontCredit,
      loops,
      loudness: shelf === 'effect' ? 0.09 : 0.08,
      play: () => perform(abc, loops),
    };
  }),
  ...Object.entries(noises).map(([name, make]) => ({
    id: `effect_${idOf(name)}`,
    name,
    credit: '',
    loops: false,
    loudness: name === 'Step' || name === 'Click' ? 0.04 : 0.11,
    play: () => synthesise(make()),
  })),
];
