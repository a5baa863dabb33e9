/* The sample game's own scenery, painted with the stock library's brushes. */
import { Canvas } from '../art/canvas.ts';
import { prop } from '../art/figures.ts';
import { glyphCredit, paintGlyph } from '../art/glyphs.ts';
import { material } from '../art/materials.ts';
import { cells, cloud, mix, smoothstep, wrap } from '../art/noise.ts';
import { Painting } from '../art/painting.ts';
import {
  bar,
  door,
  doorway,
  ground,
  growth,
  hole,
  ring,
  ripples,
  sky,
  stain,
  surface,
  where,
} from '../art/surfaces.ts';
import type { Layer } from '../art/surfaces.ts';
import { wallSetSources } from '../art/wall-sets.ts';

interface Source {
  credit: string;
  paint(): Canvas;
}

const drawn = (paint: () => Canvas): Source => ({ credit: '', paint });
const tile = (...layers: Layer[]): Source => drawn(() => surface(layers, 0));
const glyph = (name: string, paint: string): Source => ({
  credit: glyphCredit,
  paint: () => prop({ glyph: name, material: paint, closing: 3 }),
});

const sandRipples: Layer = (point, u, v) => {
  point.height += 1.3 * Math.sin((v * 9 + 1.6 * cloud(u, v, 3)) * Math.PI * 2);
};

const chequers: Layer = (point, u, v, seed) => {
  const isDark = (Math.floor(u * 4) + Math.floor(v * 4)) % 2 === 0;
  ground(isDark ? 'slate' : 'ivory', isDark ? 0.3 : 0.6, 0.15)(point, u, v, seed);
};

const planks = Array.from({ length: 6 }, (_, row) =>
  bar('timber', [-0.1, (row + 0.5) / 6, 1.1, (row + 0.5) / 6], 0.158, 4),
);

const hull = [
  ground('timber', 0.15, 0),
  ...planks,
  ...[0, 1].map((u) => bar('plank', [u, -0.1, u, 1.1], 0.2, 16)),
  stain(0.72, 0.35),
  growth('lichen', -0.08, 0.35),
];

const [plainHouse, windowedHouse] = wallSetSources.City!.walls as [Layer[], Layer[]];
const drowning = [stain(0, 0.42), growth('mould', 0, 0.3), growth('teal', -0.14, 0.3)];

const seaWall: Layer = (point, u, v, seed) => {
  ripples('water')(point, u, v, seed);
  point.tone += 0.2 * cloud(u, v, 14, 1) - 0.22 * v + 0.08;
};

const crestLine = (u: number): number => 0.45 + 0.1 * Math.sin(u * Math.PI * 2) + 0.2 * cloud(u, 0, 8);
const seaCrest: Layer[] = [
  ripples('water'),
  (point, u, v) => void (point.tone += 0.2 * cloud(u, v, 14, 1) + 0.08 + 0.3 * (1 - v)),
  where((u, v) => v < crestLine(u) + 0.3 * cloud(u, v, 20) - 0.05, ground('snow', 0.7, 1)),
  where((u, v) => v < crestLine(u), hole),
];

function mark(colour: number[], alphaAt: (u: number, v: number) => number): Canvas {
  const canvas = new Canvas(256, 256);
  for (let y = 0; y < 256; y++) for (let x = 0; x < 256; x++) canvas.put(x, y, colour, alphaAt(x / 256, y / 256));
  return canvas;
}

function bell(): Canvas {
  return new Painting(400, 400)
    .shape('M6 6H14V99H6ZM86 6H94V99H86ZM2 6H98V16H2Z', 'wood')
    .shape('M45 74A5 6 0 1 0 55 74A5 6 0 1 0 45 74ZM46 14H54V24H46Z', 'iron')
    .shape('M50 21Q33 21 32 42Q31 60 21 68V73H79V68Q69 60 68 42Q67 21 50 21Z', 'bronze')
    .shape('M22 67H78V73H22ZM33 36H67V39H33Z', 'gold');
}

function lighthouse(painting: Painting): Painting {
  return painting
    .shape('M22 99Q26 86 40 86H62Q76 88 80 99Z', 'slate')
    .shape('M37 90L43 28H57L63 90Z', 'ivory')
    .shape('M38.4 76L39.6 64H60.4L61.6 76ZM40.7 52L41.8 41H58.2L59.3 52Z', 'crimson')
    .shape('M44 14H56V26H44Z', 'glass')
    .shape('M39 25H61V29H39ZM41 15L50 4L59 15ZM47 81H53V90H47Z', 'iron');
}

function mirror(): Canvas {
  return new Painting(400, 400)
    .shape('M46 70H54V92H68V99H32V92H46ZM22 38A28 36 0 1 0 78 38A28 36 0 1 0 22 38Z', 'bronze')
    .shape('M27 38A23 31 0 1 0 73 38A23 31 0 1 0 27 38Z', 'ice', { depth: 0.2 });
}

function ladder(): Canvas {
  const rungs = [10, 26, 42, 58, 74, 90].map((y) => `M34 ${y}H66`).join('');
  return new Painting(400, 400).shape(rungs, 'plank', { stroke: 3 }).shape('M34 3V97M66 3V97', 'wood', { stroke: 4 });
}

/** A rock with a ragged outline, `girth` of the picture's width across. */
function boulder(seed: number, girth: number, paint: string): Canvas {
  const isBeyond = (u: number, v: number): boolean =>
    Math.abs((2 * u - 1) / girth) ** 2.4 + (1 - v) ** 2.4 > 0.5 + 0.55 * cloud(u, v, 4, 4, seed);
  const facets: Layer = (point, u, v) => {
    point.height += 26 * cells(u, v, 4, 3, seed).centre - 60 * (u - 0.5) ** 2;
  };
  return surface(
    [ground(paint, 0.52, 2), facets, stain(0.82, 0.3), growth('lichen', -0.04, 0.3), where(isBeyond, hole)],
    seed,
  );
}

function tongue(): Canvas {
  return new Painting(128, 128)
    .shape('M42 16A8 8 0 1 0 58 16A8 8 0 1 0 42 16ZM50 25V90', 'bronze', { stroke: 7 })
    .shape('M36 70A14 14 0 1 0 64 70A14 14 0 1 0 36 70Z', 'bronze');
}

/** The flats off Tollmouth, with the sea standing on the horizon or come home. */
function seascape(isHome: boolean): Canvas {
  const heavens = sky(isHome ? '2c4c90 d08870 ffd8a0' : '0a1030 2c3868 a87868', !isHome);
  const horizon = 0.62;
  const painting = new Painting(960, 660);
  painting.fill((u, v) => {
    const crest = isHome ? horizon : 0.2 + 0.16 * cloud(u, 0, 3) + 0.03 * cloud(u, 0, 30);
    if (v < crest) return heavens.colourAt(0.2 + u * 0.4, 0.3 + (v / horizon) * 0.69).slice(0, 3);
    if (v < horizon) {
      const fall = (v - crest) / (horizon - crest);
      if (fall < 0.22 * cloud(u, v, 50, 24) - 0.03) return material('snow').colourAt(0.5 + 0.4 * cloud(u, v, 80));
      return material('water').colourAt(0.52 - 0.4 * fall + 0.3 * cloud(u, v, 44, 3) - 0.1);
    }
    const away = 0.12 / (v - horizon + 0.06);
    const swell = cloud(wrap((u - 0.5) * away, 1), wrap(away, 1), 8, 26);
    const isWet = isHome || swell < 0.4;
    return material(isWet ? 'water' : 'sandstone').colourAt(mix(0.2, 0.5, (v - horizon) * 2.6) + 0.4 * swell - 0.1);
  });
  painting.within(64, 22, 34, () => lighthouse(painting));
  return painting.within(10, 36, 30, () => paintGlyph(painting, { glyph: 'sailboat', material: 'wood', closing: 3 }));
}

/** By name. */
export const pictures: Record<string, Source> = {
  Title: { credit: glyphCredit, paint: () => seascape(false) },
  Homecoming: { credit: glyphCredit, paint: () => seascape(true) },
  Bell: drawn(bell),
  Tongue: drawn(tongue),
  Mirror: drawn(mirror),
  Lamp: glyph('old-lantern', 'gold'),
  Wheel: glyph('ship-wheel', 'bronze'),
  Ladder: drawn(ladder),
  Anchor: glyph('anchor', 'rust'),
  Lighthouse: drawn(() => lighthouse(new Painting(400, 400))),
  Beam: drawn(() => mark([1, 0.95, 0.6], (u, v) => smoothstep(0.5, 0.15, Math.hypot(u - 0.5, v - 0.5)))),
  Chalk: drawn(() =>
    mark(
      [1, 1, 1],
      (u, v) => smoothstep(0.3, 0.45, cloud(u, v, 40)) * Number(Math.abs(Math.abs(u - 0.5) - Math.abs(v - 0.5)) < 0.05),
    ),
  ),
  Sand: tile(ground('ochre', 0.52, 0.4), sandRipples),
  Boulder: drawn(() => boulder(1, 1, 'sandstone')),
  Crag: drawn(() => boulder(2, 0.8, 'masonry')),
  Menhir: drawn(() => boulder(3, 0.45, 'slate')),
  Battlements: tile(
    ...wallSetSources.Dungeon!.walls[0]!,
    where((u, v) => v < (wrap(u * 2 + 0.25, 1) < 0.5 ? 0.5 : 0.75), hole),
  ),
  Hull: tile(...hull),
  Porthole: tile(
    ...hull,
    where((u, v) => Math.hypot(u - 0.5, v - 0.42) < 0.11, ground('glass', 0.75, 0.2)),
    ring('bronze', 0.5, 0.42, 0.12, 0.04, 10),
  ),
  Deck: tile(ground('timber', 0.15, 0), ...planks),
  Chequers: tile(chequers),
  'Drowned wall': tile(...plainHouse, ...drowning),
  'Drowned window': tile(...windowedHouse, ...drowning),
  'Drowned door': tile(...plainHouse, ...drowning, door('masonry')),
  'Drowned doorway': tile(...plainHouse, ...drowning, doorway('masonry')),
  'Sea wall': tile(seaWall),
  'Sea crest': tile(...seaCrest),
};
