import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { colourOf, material } from './materials.ts';
import { smoothstep } from './noise.ts';
import type { Painting } from './painting.ts';
/* A game-icons glyph is a set of islands. Each gets a material, and together they are painted as one relief. */

export const glyphCredit =
  'Pictures adapted (recoloured, shaded and combined) from icons made by Lorc, Delapouite, John Colburn, Felbrigg, ' +
  'John Redman, Carl Olsen, Sbed, PriorBlue, Willdabeast, Viscious Speed, Lord Berandas, Irongamer, HeavenlyDog and ' +
  'the other contributors to ' +
  'https://game-icons.net, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/).';

const icons = (
  JSON.parse(readFileSync(fileURLToPath(import.meta.resolve('@iconify-json/game-icons/icons.json')), 'utf8')) as {
    icons: Record<string, { body: string } | undefined>;
  }
).icons;

export interface GlyphSource {
  glyph: string;
  material: string;
  /** By material: points such as "50,20 ±31,44", each of which picks the island under it. ± picks its mirror twin too. */
  parts?: Record<string, string>;
  /** Islands that shine, and round spots that do, as "x,y,radius". */
  eyes?: string;
  spots?: string;
  glow?: string;
  slit?: boolean;
  /** Gaps narrower than twice this are closed. */
  closing?: number;
  grow?: number;
  /** Leaves holes open, as in a key or a lyre. */
  pierced?: boolean;
}

export function pointsIn(text = ''): number[][] {
  return (text.match(/\S+/g) ?? []).flatMap((word) => {
    const [x = 0, ...rest] = word.replace('±', '').split(',').map(Number);
    return (word.startsWith('±') ? [x, 100 - x] : [x]).map((each) => [each, ...rest]);
  });
}

export function glyphSvg(name: string): string {
  const body = icons[name]?.body;
  if (!body) throw new Error(`There is no glyph named “${name}”.`);
  return `<g transform="scale(${100 / 576}) translate(32 32)">${body}</g>`;
}

export function paintSpots(painting: Painting, spots: string | undefined, colour: string): void {
  const circles = pointsIn(spots).map(([x, y, radius]) => `<circle cx="${x}" cy="${y}" r="${radius}"/>`);
  if (circles.length > 0) painting.glow(painting.mask(circles.join(''), 24), colourOf(colour));
}

export function paintGlyph(painting: Painting, source: GlyphSource): void {
  const { grain } = painting;
  const { closing = 9, grow = 3.1, glow = 'ffb020' } = source;
  const base = material(source.material);
  const { left, top, coverage: drawn } = painting.ruffled(painting.mask(glyphSvg(source.glyph), closing + 18), base);
  const patches = drawn.patches();
  const patchAt = ([x = 0, y = 0]: number[]): number => {
    const [column, row] = painting.pixelAt(x, y);
    return patches[Math.round(row - top) * drawn.width + Math.round(column - left)] ?? 0;
  };
  const eyes = new Set(pointsIn(source.eyes).map(patchAt).filter(Boolean));
  const parts = new Map(
    Object.entries(source.parts ?? {}).flatMap(([name, points]) =>
      pointsIn(points).map((point) => [patchAt(point), material(name)] as const),
    ),
  );
  parts.delete(0);

  const islands = drawn.map((value, at) => Number(value > 0.5 || parts.has(patches[at]!)));
  const closed = islands.grown(closing * grain).grown(-closing * grain);
  const outside = closed.patches();
  const coverage = (source.pierced ? closed : closed.map((_, at) => Number(outside[at] !== 0))).grown(
    (grow + 0.4) * grain,
  );
  const { distance, source: nearest } = islands.nearest();
  const swollen = distance.map((gap) => Number(gap < grow * grain - 0.8)).inflated();
  const height = coverage
    .inflated()
    .map((value, at) => 0.75 * value + 0.65 * swollen.values[at]!)
    .blurred(grain);
  const ink = distance.map((gap) => smoothstep((grow - 1.4) * grain, (grow + 0.6) * grain, gap));
  painting.relief({ left, top, coverage, height, ink, materialAt: (at) => parts.get(patches[nearest[at]!]!) ?? base });

  if (eyes.size > 0)
    painting.glow(
      { left, top, coverage: drawn.map((_, at) => Number(eyes.has(patches[at]!))).blurred(1) },
      colourOf(glow),
    );
  if (source.slit)
    painting.flat(
      pointsIn(source.eyes)
        .map(([x, y]) => `<ellipse cx="${x}" cy="${y}" rx="0.7" ry="2.2" fill="#100408"/>`)
        .join(''),
    );
  paintSpots(painting, source.spots, glow);
}
