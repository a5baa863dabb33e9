/* Monsters and townsfolk as cut-outs, heroes as portraits, and things as icons. */
import { Canvas } from './canvas.ts';
import { paintBackOfHead, paintFace } from './faces.ts';
import type { FaceSource } from './faces.ts';
import { glyphSvg, paintGlyph } from './glyphs.ts';
import type { GlyphSource } from './glyphs.ts';
import { paintPart } from './kit.ts';
import { colourOf } from './materials.ts';
import { cloud, scatter, smoothstep } from './noise.ts';
import { Painting } from './painting.ts';

export interface FigureSource extends Partial<GlyphSource> {
  face?: FaceSource;
  /** Parts of the kit. With a body, the glyph is a head. */
  body?: string;
  weapon?: string;
  wings?: string;
  /** The size of the head, and how far down its box begins. */
  head?: [size: number, top: number];
  /** A glyph that is cut off at its foot fades away there. */
  fades?: boolean;
}

const figureSize = 512;

function paintStanding(painting: Painting, source: FigureSource): void {
  const { face, head: [size, top] = face ? [56, 8] : [46, 6] } = source;
  const head = (draw: () => void): unknown => painting.within(50 - size / 2, top, size, draw);
  paintPart(painting, source.wings);
  if (face) head(() => paintBackOfHead(painting, face));
  paintPart(painting, source.body, ' behind');
  paintPart(painting, source.body);
  paintPart(painting, source.weapon);
  paintPart(painting, source.body, ' in front');
  head(() => (face ? paintFace(painting, face) : paintGlyph(painting, source as GlyphSource)));
}

export function figure(source: FigureSource): Canvas {
  if (source.body) {
    const painting = new Painting(figureSize * 0.875, figureSize * 1.25);
    paintStanding(painting, source);
    return painting;
  }
  const painting = new Painting(figureSize, figureSize - 16);
  paintPart(painting, source.wings);
  if (source.glyph) paintGlyph(painting, source as GlyphSource);
  return source.fades
    ? recoloured(painting, (colour, _u, v) => colour.map((value) => value * smoothstep(0.98, 0.8, v)))
    : painting;
}

function recoloured(from: Canvas, change: (colour: number[], u: number, v: number) => number[]): Canvas {
  const [halfU, halfV] = [0.5 / from.width, 0.5 / from.height];
  return new Canvas(from.width, from.height).fill((u, v) => change(from.colourAt(u + halfU, v + halfV), u, v));
}

/** A monster that the party cannot make out yet. */
export function silhouette(source: FigureSource): Canvas {
  return recoloured(figure(source), ([red = 0, green = 0, blue = 0, alpha = 0], u, v) => {
    const tone = 0.1 * Math.max(red, green, blue) ** 2 + alpha * 0.06 * cloud(u, v, 5);
    return [tone * 0.8 + 0.02 * alpha, tone * 0.85 + 0.02 * alpha, tone * 1.5 + 0.045 * alpha, alpha];
  });
}

export interface PortraitSource extends FaceSource {
  bust: string;
  backdrop: string;
}

function paintBust(painting: Painting, source: PortraitSource): void {
  paintBackOfHead(painting, source);
  paintPart(painting, source.bust, ' behind');
  paintPart(painting, source.bust);
  paintFace(painting, source);
}

export function portrait(source: PortraitSource): Canvas {
  const painting = new Painting(352, 352);
  const light = (painting.rim = colourOf(source.backdrop));
  painting.fill((u, v) => {
    const glow = Math.exp(-4.2 * ((u - 0.58) ** 2 + (v - 0.42) ** 2)) * (0.45 + 0.55 * cloud(u, v, 4));
    return light.map((value) => 0.025 + value * glow * 0.85);
  });
  return painting.within(-7, -1, 114, () => paintBust(painting, source));
}

export function icon(source: GlyphSource, size = 128): Canvas {
  const painting = new Painting(size, size);
  paintGlyph(painting, { closing: 3, grow: 3, pierced: true, ...source });
  return painting;
}

export function spellIcon(glyph: string, colour: string): Canvas {
  const painting = new Painting(128, 128);
  return painting.within(5, 5, 90, () => painting.glow(painting.mask(glyphSvg(glyph), 40), colourOf(colour), 9));
}

export function runeIcon(glyph: string, colour: string): Canvas {
  const painting = new Painting(128, 128).shape('M20 92Q8 50 24 16Q50 0 76 14Q94 48 82 92Q50 99 20 92Z', 'slate', {
    depth: 0.5,
  });
  return painting.within(21, 23, 60, () => painting.glow(painting.mask(glyphSvg(glyph), 40), colourOf(colour), 6));
}

export interface PropSource extends Partial<GlyphSource> {
  /** Parts of the kit, from back to front. */
  kit?: string[];
  /** The canvas's height, where its width is 100. */
  tall?: number;
  /** A glyph in gold, as on a shop's sign. */
  emblem?: string;
}

export function prop(source: PropSource): Canvas {
  const painting = new Painting(400, 4 * (source.tall ?? (source.glyph ? 97 : 100)));
  if (source.glyph) paintGlyph(painting, { closing: 9, pierced: true, ...(source as GlyphSource) });
  for (const part of source.kit ?? []) paintPart(painting, part);
  const { emblem: glyph } = source;
  if (glyph)
    painting.within(22, 26, 56, () => paintGlyph(painting, { glyph, material: 'gold', closing: 3, pierced: true }));
  return painting;
}

export interface PlaceSource {
  wall: string;
  light: string;
  keeper: Omit<PortraitSource, 'backdrop'>;
  /** Each is a glyph, a material, and the left, top and size of its box. */
  behind: string[];
  onCounter: string[];
  counter: string;
}

export function place(source: PlaceSource, wall: Canvas): Canvas {
  const painting = new Painting(960, 660);
  const light = (painting.rim = colourOf(source.light));
  painting.fill((u, v) => {
    const glow = 0.1 + 0.85 * Math.exp(-5 * ((u - 0.5) ** 2 + 0.5 * (v - 0.4) ** 2));
    return wall
      .colourAt(u * 2.2, v * 1.5)
      .slice(0, 3)
      .map((value, channel) => value * glow * (0.35 + 0.75 * light[channel]!));
  });
  const things = (list: string[]): void => {
    for (const [glyph = '', paint = '', ...box] of list.map((each) => each.split(' '))) {
      const [x = 0, y = 0, size = 0] = box.map(Number);
      painting.within(x, y, size, () =>
        paintGlyph(painting, { glyph, material: paint, closing: 3, grow: 3, pierced: true }),
      );
    }
  };
  paintPart(painting, 'shelves plank');
  things(source.behind);
  painting.within(24, 6, 52, () => paintBust(painting, { ...source.keeper, backdrop: source.light }));
  paintPart(painting, `counter ${source.counter}`);
  things(source.onCounter);
  return painting;
}

/** A tree or a bush, from blobs of leaves that each seed lays out afresh. */
export function plant(seed: number, shape: 'oak' | 'pine' | 'bush', leaves: string): Canvas {
  const painting = new Painting(420, shape === 'bush' ? 250 : 630);
  painting.rim = colourOf('304018');
  const random = (index: number, part: number): number => scatter(index, part, seed) - 0.5;
  const blob = (x: number, y: number, radius: number): unknown =>
    painting.shape(
      `M${x - radius} ${y}a${radius} ${radius * 0.82} 0 1 0 ${2 * radius} 0a${radius} ${radius * 0.82} 0 1 0 ${-2 * radius} 0Z`,
      leaves,
      { depth: 0.6 },
    );
  if (shape !== 'bush') {
    const lean = 8 * random(0, 0);
    painting.shape(
      `M36 149Q45 141 45 122Q${44 + lean} 96 30 66L36 62Q46 78 ${49 + lean} 84L47 50H54L${55 + lean} 86Q62 76 68 62L73 66Q${58 + lean} 96 56 120Q56 141 66 149Q50 151 36 149Z`,
      'bark',
    );
  }
  for (let index = 0; index < { oak: 22, pine: 7, bush: 9 }[shape]; index++) {
    if (shape === 'oak') {
      // A sunflower's spiral, from the rim inwards, fills the crown evenly.
      const [reach, angle] = [Math.sqrt(1 - index / 22), index * 2.4 + seed];
      blob(
        50 + 31 * reach * Math.cos(angle),
        48 + 31 * reach * Math.sin(angle) + 6 * random(index, 2),
        15 + 4 * random(index, 3),
      );
    } else if (shape === 'bush')
      blob(50 + ((index % 3) - 1) * (27 - index) + 6 * random(index, 1), 24 + index * 2.4, 17 + 4 * random(index, 3));
    else {
      const [y, half] = [122 - index * 15.5, 44 - index * 5.2 + 4 * random(index, 1)];
      painting.shape(
        `M50 ${y - 27}Q${50 - half * 0.4} ${y - 10} ${50 - half} ${y}Q50 ${y + 9} ${50 + half} ${y}Q${50 + half * 0.4} ${y - 10} 50 ${y - 27}Z`,
        leaves,
        { depth: 0.6 },
      );
    }
  }
  return painting;
}
