/* In the text form a map's file holds its squares, where the project keeps them in chunks. */
import * as z from 'zod';
import { sideLetters, sideOfLetter } from '#shared/content/chunks.ts';
import { blankDrawing } from '#shared/content/drawing.ts';
import { directions } from '#shared/content/grid.ts';
import type { Grid } from '#shared/content/grid.ts';
import { largestMapSide } from '#shared/content/kinds/world.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { describeIssue, idSchema } from '#shared/fields/schema.ts';

const layoutSchema = z.object({
  squares: z.array(z.string()).optional(),
  specials: z.record(z.string().regex(/^\d+, ?\d+$/), idSchema).default({}),
});

/** Rows from north to south, as on paper. Each square is its north, east, south and west sides. */
export function layoutAsText(grid: Grid): z.infer<typeof layoutSchema> {
  const { width, height } = grid.map;
  const square = (x: number, y: number): string =>
    directions.map((side) => sideLetters[grid.side({ x, y }, side)]).join('');
  const row = (y: number): string => Array.from({ length: width }, (_, x) => square(x, y)).join(' ');
  return {
    squares: Array.from({ length: height }, (_, fromNorth) => row(height - 1 - fromNorth)),
    specials: Object.fromEntries(
      grid.placements().flatMap(({ x, y, special }) => (special ? [[`${x},${y}`, special]] : [])),
    ),
  };
}

/** A map with no `squares` is an empty room. */
export function chunksFromText(map: RecordOf<'map'>, text: unknown, source: string): RecordOf<'chunk'>[] {
  const refuse = (cause: string): Refusal => new Refusal(`${source}: ${cause}`);
  const parsed = layoutSchema.safeParse(text);
  if (!parsed.success) throw refuse(describeIssue(parsed.error));
  const { squares, specials } = parsed.data;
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
        if (!side) throw refuse(`“${code}” in row ${index + 1} of squares is not four of the signs . # D S.`);
        drawing.setSide({ x, y: height - 1 - index }, direction, side);
      }
    });
  });
  for (const [place, special] of Object.entries(specials)) {
    const [x = 0, y = 0] = place.split(',').map(Number);
    if (!drawing.contains({ x, y })) throw refuse(`the special at ${place} is off the map.`);
    drawing.place({ x, y }, special);
  }
  return drawing.writes().flatMap(({ record }) => (record as RecordOf<'chunk'> | null) ?? []);
}
