/* The stock wall sets, as layers. */
import { cells, cloud, wrap } from './noise.ts';
import {
  arch,
  bar,
  blocks,
  flutes,
  ground,
  growth,
  hole,
  pane,
  recess,
  ring,
  ripples,
  skull,
  stain,
  stones,
  where,
  type Layer,
} from './surfaces.ts';

export interface WallSetSource {
  /** One list of layers for each variant. The first is the plainest, and the door is set in it. */
  walls: Layer[][];
  frame: string;
  floor: Layer[];
  ceiling?: Layer[];
  upper?: Layer[][];
  water?: 'water' | 'sludge';
  fog: string;
  /** Its walls are rows of trees. */
  wooded?: boolean;
}

const beam = bar('timber', [-0.1, 0.5, 1.1, 0.5], 0.16, 18);
const grate = (centreV: number, radius: number): Layer[] => [
  where(
    (u, v) => Math.hypot(u - 0.5, v - centreV) < radius,
    recess,
    ...[-2, -1, 0, 1, 2].map((place) =>
      bar('iron', [0.5 + place * radius * 0.36, 0, 0.5 + place * radius * 0.36, 1], 0.02, 3),
    ),
  ),
  ring('masonry', 0.5, centreV, radius + 0.02, 0.07, 6),
];

const dungeon = blocks(6, 3, 'masonry', 'sandstone');
const brick = [blocks(12, 5, 'brick', 'sandstone'), stain(0.76, 0.3)];
const ledge = (paint: string, v: number, width: number): Layer => bar(paint, [-0.1, v, 1.1, v], width, 19);
const tower = [
  blocks(5, 2, 'marble'),
  flutes('marble', 0, 0.17),
  ledge('marble', 0.035, 0.07),
  ledge('marble', 0.955, 0.09),
];
const crypt = [blocks(8, 3, 'slate', 'masonry'), stain(0.86, 0.25)];
const niche = (v: number, ...inside: Layer[]): Layer[] => [
  where((u, down) => Math.abs(u - 0.5) < 0.3 && Math.abs(down - v) < 0.09, recess, ...inside),
  bar('masonry', [0.17, v + 0.105, 0.83, v + 0.105], 0.04, 14),
];
const cave = stones(4, 'sandstone', 'earth', 0.5);

const posts = [bar('timber', [0, -0.1, 0, 1.1], 0.1), bar('timber', [1, -0.1, 1, 1.1], 0.1)];
const house = (plaster: string, ...more: Layer[]): Layer[] => [
  ground(plaster, 0.7, 0.35),
  ...more,
  ...posts,
  bar('timber', [-0.1, 0.035, 1.1, 0.035], 0.07, 9),
  where((_u, v) => v > 0.8, blocks(10, 5, 'masonry', 'sandstone', 4)),
  bar('timber', [-0.1, 0.79, 1.1, 0.79], 0.05, 11),
];
const roofLine = (u: number): number => 0.04 + Math.abs(u - 0.5) * 0.86;
const gable = (plaster: string, ...more: Layer[]): Layer[] => [
  ground(plaster, 0.7, 0.35),
  ...more,
  ...posts,
  bar('timber', [-0.1, 0.97, 1.1, 0.97], 0.07, 9),
  bar('timber', [-0.1, 0.48, 1.1, 0.48], 0.05, 8),
  bar('timber', [0.5, 0.05, 0.5, 0.48], 0.045),
  bar('tiles', [0.52, 0.05, -0.05, 0.54], 0.085, 16),
  bar('tiles', [0.48, 0.05, 1.05, 0.54], 0.085, 16),
  where((u, v) => v < roofLine(u) - 0.025, hole),
];
const eaves = (plaster: string): Layer[] => [
  ground(plaster, 0.7, 0.35),
  ...pane(0.14, 0.66, 0.38, 0.88),
  ...pane(0.62, 0.66, 0.86, 0.88),
  ...posts,
  bar('timber', [-0.1, 0.97, 1.1, 0.97], 0.07, 9),
  where((_u, v) => v < 0.58, blocks(18, 12, 'tiles', 'brick', 10)),
  where((_u, v) => v < 0.24, hole),
  where((u, v) => u > 0.66 && u < 0.8 && v > 0.08 && v < 0.34, blocks(26, 14, 'masonry', 'sandstone', 20)),
];
const braces = [bar('timber', [0.04, 0.78, 0.46, 0.05], 0.05), bar('timber', [0.96, 0.78, 0.54, 0.05], 0.05)];
const logs = Array.from({ length: 9 }, (_, row) =>
  bar('timber', [-0.1, (row + 0.5) / 9, 1.1, (row + 0.5) / 9], 0.106, 6),
);

export const wallSetSources: Record<string, WallSetSource> = {
  Dungeon: {
    walls: [
      [dungeon],
      [dungeon, growth('lichen', 0.04)],
      [dungeon, growth('lichen', -0.06)],
      [dungeon, ring('iron', 0.5, 0.42, 0.05, 0.016, 14), ring('iron', 0.5, 0.365, 0, 0.045, 16)],
    ],
    frame: 'sandstone',
    floor: [blocks(3, 3, 'sandstone', 'masonry')],
    ceiling: [blocks(4, 3, 'masonry'), beam],
    fog: '#06060c',
  },
  City: {
    walls: [
      house('plaster'),
      house('plaster', ...pane(0.32, 0.24, 0.68, 0.6)),
      house('ochre', ...braces),
      house('rose', ...pane(0.16, 0.26, 0.4, 0.6), ...pane(0.6, 0.26, 0.84, 0.6)),
    ],
    upper: [
      gable('plaster', ...pane(0.34, 0.6, 0.66, 0.86)),
      eaves('plaster'),
      gable('ochre', ...pane(0.38, 0.58, 0.62, 0.88)),
      eaves('rose'),
    ],
    frame: 'masonry',
    floor: [stones(9, 'masonry', 'sandstone')],
    fog: '#b8c8d6',
  },
  Sewer: {
    walls: [
      brick,
      [...brick, growth('lichen', 0.08, 0.4)],
      [...brick, growth('lichen', -0.02, 0.4)],
      [...brick, ...grate(0.55, 0.17), growth('lichen', -0.05, 0.4)],
    ],
    frame: 'masonry',
    floor: [
      blocks(4, 4, 'slate', 'masonry'),
      where((u, v) => cloud(u, v, 3, 3, 6) > 0.56, ripples('sludge')),
      growth('lichen', 0.02, 0),
    ],
    ceiling: [blocks(12, 5, 'brick', 'sandstone'), growth('lichen', 0.05, 0)],
    water: 'sludge',
    fog: '#061410',
  },
  Tower: {
    walls: [
      tower,
      [...tower, arch('marble', { top: 0.36, radius: 0.1, foot: 0.72 }, ...pane(0.3, 0.1, 0.7, 0.73))],
      tower,
      [
        ...tower,
        where(
          (u, v) => Math.abs(u - 0.5) < 0.17 && v > 0.16 && v < 0.8 - Math.abs(u - 0.5) * 0.7,
          (point, u, v) =>
            void Object.assign(point, { material: 'crimson', height: 16 + 6 * cloud(u, v, 14, 1), tone: 0.6 }),
        ),
        ring('gold', 0.5, 0.42, 0.08, 0.02, 21),
        ring('gold', 0.5, 0.42, 0, 0.06, 21),
        bar('gold', [0.28, 0.16, 0.72, 0.16], 0.025, 25),
      ],
    ],
    frame: 'marble',
    floor: [blocks(4, 2, 'marble', 'slate')],
    ceiling: [blocks(2, 2, 'marble'), beam, bar('timber', [0.5, -0.1, 0.5, 1.1], 0.1, 14)],
    fog: '#0c0820',
  },
  Crypt: {
    walls: [
      crypt,
      [
        ...crypt,
        ...niche(0.3, skull(0.34, 0.32, 0.055), skull(0.5, 0.32, 0.055), skull(0.66, 0.32, 0.055)),
        ...niche(0.62, bar('bone', [0.38, 0.68, 0.72, 0.66], 0.022, 3), skull(0.3, 0.64, 0.055)),
      ],
      [...crypt, growth('mould', 0)],
      [
        ...crypt,
        arch('masonry', { top: 0.4, radius: 0.15, foot: 0.8 }, recess, skull(0.5, 0.68, 0.09)),
        bar('masonry', [0.26, 0.81, 0.74, 0.81], 0.05, 16),
      ],
    ],
    frame: 'masonry',
    floor: [blocks(2, 2, 'slate', 'masonry'), growth('mould', -0.02, 0)],
    ceiling: [
      blocks(8, 3, 'slate'),
      bar('masonry', [-0.1, -0.1, 1.1, 1.1], 0.08, 18),
      bar('masonry', [1.1, -0.1, -0.1, 1.1], 0.08, 18),
    ],
    fog: '#05080c',
  },
  Cave: {
    walls: [
      [cave],
      [cave, growth('lichen', 0.02)],
      [cave, growth('mould', -0.04)],
      [
        cave,
        bar('timber', [0.2, -0.1, 0.17, 1.1], 0.08, 20),
        bar('timber', [0.8, -0.1, 0.83, 1.1], 0.08, 20),
        bar('timber', [0.08, 0.07, 0.92, 0.07], 0.09, 24),
      ],
    ],
    frame: 'timber',
    floor: [
      ground('earth', 0.5, 1.2),
      where((u, v) => cells(u, v, 12).centre < 0.5 * cloud(u, v, 5) - 0.05, stones(12, 'sandstone', 'masonry')),
    ],
    ceiling: [stones(3, 'earth', 'masonry', 0.6)],
    fog: '#080504',
  },
  Wilderness: {
    walls: [[ground('earth', 0.15, 0), ...logs]],
    upper: [
      [
        (point, u, v) =>
          void Object.assign(point, {
            material: 'thatch',
            height: 6 * cloud(u, v, 70, 6) + 5 * wrap(v * 9, 1),
            tone: 0.42 + 0.3 * cloud(u, v, 50, 5),
          }),
        where((u, v) => v < 0.45 + Math.abs(u - 0.5) ** 1.6 * 1.5, hole),
      ],
    ],
    frame: 'timber',
    floor: [ground('earth', 0.55, 0.8), growth('grass', 0.34, 0)],
    fog: '#88aca0',
    wooded: true,
  },
};
