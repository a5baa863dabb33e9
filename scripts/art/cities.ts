/* Cities seen from outside their walls, and boats seen from aboard. */
import type { Canvas } from './canvas.ts';
import { glyphSvg, paintGlyph, pointsIn } from './glyphs.ts';
import type { GlyphSource } from './glyphs.ts';
import { colourOf } from './materials.ts';
import { Painting } from './painting.ts';

export interface CitySource {
  /** From back to front. Each is a glyph, a material, and the middle, foot and size of its box. ± gives it a mirror twin. */
  buildings: string[];
  /** A style of rampart, and its material. */
  wall?: string;
  /** What it stands on. */
  land: string;
  /** A glyph that shines above it, its colour, and the middle, foot and size of its box. */
  sign?: string;
  /** The colour of the light in its gate. */
  light?: string;
}

const [left, right, foot] = [5, 95, 77];

/** The skyline of each style of rampart, across one of its bays. */
const ramparts: Record<string, { bays: number; top: number; bay: (width: number) => string }> = {
  battlements: { bays: 13, top: 65, bay: (width) => `v-3h${width * 0.6}v3h${width * 0.4}` },
  stakes: { bays: 22, top: 66, bay: (width) => `l${width / 2} -5l${width / 2} 5v9v-9` },
  spikes: { bays: 11, top: 68, bay: (width) => `q${width * 0.4} -1 ${width / 2} -9q${width * 0.1} 8 ${width / 2} 9` },
  hedge: { bays: 9, top: 69, bay: (width) => `q${width / 2} -9 ${width} 0` },
  terrace: { bays: 1, top: 69, bay: (width) => `h4v-3h${width - 8}v3h4` },
};

function eachBox(
  source: string,
  draw: (glyph: string, paint: string, x: number, y: number, size: number) => void,
): void {
  const [glyph = '', paint = '', box = ''] = source.split(' ');
  for (const [middle = 0, bottom = 0, size = 0] of pointsIn(box))
    draw(glyph, paint, middle - size / 2, bottom - size * 0.93, size);
}

export function cityscape({ buildings, wall, land, sign, light = 'ffb020' }: CitySource): Canvas {
  const painting = new Painting(560, 462);
  painting.shape('M1 80Q4 70 20 68Q50 62 80 68Q96 70 99 80Q50 84 1 80Z', land, { depth: 0.5 });
  for (const building of buildings) {
    eachBox(building, (glyph, material, x, y, size) =>
      painting.within(x, y, size, () => paintGlyph(painting, { glyph, material, closing: 10, grow: 3 })),
    );
  }
  if (wall) {
    const [style = '', paint = ''] = wall.split(' ');
    const { bays, top, bay } = ramparts[style]!;
    painting.shape(
      `M${left} ${foot}V${top}${bay((right - left) / bays).repeat(bays)}V${foot}Q50 81 ${left} ${foot}Z`,
      paint,
      { depth: 0.45 },
    );
    painting.shape('M41 79V66Q50 56 59 66V79Z', paint, { depth: 0.7 });
    painting.shape('M45 79V69Q50 62 55 69V79Z', 'void');
    painting.glow(painting.mask('<path d="M47 78.5V70Q50 66 53 70V78.5Z"/>', 30), colourOf(light), 5);
  }
  if (sign)
    eachBox(sign, (glyph, colour, x, y, size) =>
      painting.within(x, y, size, () => painting.glow(painting.mask(glyphSvg(glyph), 40), colourOf(colour), 9)),
    );
  return painting;
}

export interface BoatSource extends GlyphSource {
  /** The materials of its deck and its rail, and any figurehead's glyph and material. */
  prow: string;
}

export function prow({ prow: source }: BoatSource): Canvas {
  const [deck = '', rail = '', glyph, material = ''] = source.split(' ');
  const painting = new Painting(800, 304);
  painting.shape('M6 42Q24 22 50 14Q76 22 94 42Z', deck, { depth: 0.3 });
  painting.flat(
    [26, 34, 42, 50, 58, 66, 74]
      .map(
        (x) =>
          `<path d="M${x} 40L${50 + (x - 50) * 0.6} ${16 + Math.abs(x - 50) * 0.24}" stroke="#0008" stroke-width="0.3"/>`,
      )
      .join(''),
  );
  painting.shape('M26 31H74', rail, { stroke: 3 });
  painting.shape('M5 42Q24 21 50 14', rail, { stroke: 3.6, mirrored: true });
  painting.shape('M50 19V10', rail, { stroke: 3.6 });
  if (glyph) painting.within(42.5, 0, 15, () => paintGlyph(painting, { glyph, material, closing: 3, grow: 3 }));
  return painting;
}
