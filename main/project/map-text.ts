/* In the text form a map's file holds its squares, where the project keeps them in chunks. */
import * as z from 'zod';
import { sideLetters, sideOfLetter } from '#shared/content/chunks.ts';
import { blankDrawing } from '#shared/content/drawing.ts';
import { directions } from '#shared/content/grid.ts';
import type { Grid, Mark, Placement, Spot, Square } from '#shared/content/grid.ts';
import { largestMapSide, mark, placement } from '#shared/content/kinds/world.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { describeIssue, schemaOf } from '#shared/fields/schema.ts';
import { withoutDefaults } from '#shared/fields/walk.ts';
import { lazily } from '#shared/lazily.ts';

const layoutSchema = lazily(() =>
  z.object({
    squares: z.array(z.string()).optional(),
    /** By "x,y", or "x,y north" for a wall: a special's id, or a whole placement. */
    specials: z
      .record(
        z.string().regex(/^\d+, ?\d+( (north|east|south|west))?$/),
        z.preprocess((value) => (typeof value === 'string' ? { special: value } : value), schemaOf(placement)),
      )
      .default({}),
    marks: z.record(z.string().regex(/^\d+, ?\d+$/), schemaOf(mark)).default({}),
  }),
);

function placementEntry(placed: Placement): [string, unknown] {
  const values = withoutDefaults(placement.fields, { ...placed, x: 0, y: 0, side: 'floor' });
  const key = `${placed.x},${placed.y}${placed.side === 'floor' ? '' : ` ${placed.side}`}`;
  return [key, Object.keys(values).length === 1 && placed.special ? placed.special : values];
}

/** Rows from north to south, as on paper. Each square is its north, east, south and west sides. */
export function layoutAsText(grid: Grid): Record<string, unknown> {
  const { width, height } = grid.map;
  const square = (x: number, y: number): string =>
    directions.map((side) => sideLetters[grid.side({ x, y }, side)]).join('');
  const row = (y: number): string => Array.from({ length: width }, (_, x) => square(x, y)).join(' ');
  return {
    squares: Array.from({ length: height }, (_, fromNorth) => row(height - 1 - fromNorth)),
    specials: Object.fromEntries(grid.placements().map(placementEntry)),
    marks: Object.fromEntries(
      grid.marks().map((each) => [`${each.x},${each.y}`, withoutDefaults(mark.fields, { ...each, x: 0, y: 0 })]),
    ),
  };
}

/** A map with no `squares` is an empty room. */
export function chunksFromText(map: RecordOf<'map'>, text: unknown, source: string): RecordOf<'chunk'>[] {
  const refuse = (cause: string): Refusal => new Refusal(`${source}: ${cause}`);
  const parsed = layoutSchema().safeParse(text);
  if (!parsed.success) throw refuse(describeIssue(parsed.error));
  const { squares, specials, marks } = parsed.data;
  const { width, height } = map;
  if (Math.min(width, height) < 1 || Math.max(width, height) > largestMapSide) {
    throw refuse(`a map has 1 to ${largestMapSide} squares a side, not ${width} × ${height}.`);
  }
  if (squares && squares.length !== height)
    throw refuse(`squares has ${squares.length} rows, but the height is ${height}.`);

  const drawing = blankDrawing(map);
  if (!squares) drawing.enclose();
  squares?.forEach((row, index) => {
    const codes = row.trim().split(/\s+/);
    if (codes.length !== width)
      throw refuse(`row ${index + 1} of squares has ${codes.length} squares, but the width is ${width}.`);
    codes.forEach((code, x) => {
      for (const direction of directions) {
        const side = code.length === 4 ? sideOfLetter(code[direction]?.toUpperCase()) : undefined;
        if (!side) throw refuse(`“${code}” in row ${index + 1} of squares is not four of the signs . # D L S R.`);
        drawing.setSide({ x, y: height - 1 - index }, direction, side);
      }
    });
  });
  const squareAt = (place: string): Square => {
    const [x = 0, y = 0] = place.split(',').map((part) => parseInt(part));
    if (!drawing.contains({ x, y })) throw refuse(`square ${place} is off the map.`);
    return { x, y };
  };
  for (const [place, placed] of Object.entries(specials as Record<string, Placement>)) {
    drawing.place(squareAt(place), placed.special, /[a-z]+/.exec(place)?.[0] as Spot | undefined, placed);
  }
  for (const [place, marked] of Object.entries(marks)) drawing.mark(squareAt(place), marked as Mark);
  return drawing.writes().flatMap(({ record }) => (record as RecordOf<'chunk'> | null) ?? []);
}
