/* Rectangles of a map that are copied, moved, turned and flipped with all that is on them. */
import { clamp } from '../../clamp.ts';
import type { Field } from '../../fields/field.ts';
import { mapFields } from '../../fields/walk.ts';
import type { Side } from '../chunks.ts';
import { put } from '../diff.ts';
import type { Write } from '../diff.ts';
import { Drawing } from '../drawing.ts';
import { directionOf, directions, facings, Grid, turned } from '../grid.ts';
import type { Direction, Facing, Mark, Placement, Spot, Square } from '../grid.ts';
import { MemoryLibrary } from '../library.ts';
import type { Library } from '../library.ts';
import { fieldsOf } from '../records.ts';
import type { RecordOf } from '../records.ts';
import { keyOf } from '../references.ts';
import type { Reference } from '../references.ts';
import { Refusal } from '../refusal.ts';

/** By its south-west square. */
export interface Area extends Square {
  width: number;
  height: number;
}

export interface Region {
  width: number;
  height: number;
  /** In rows from the south, with coordinates counted from its own corner. */
  squares: { sides: Side[]; placements: readonly Placement[]; mark: Mark | undefined }[];
}

/** Clockwise, or mirrored east to west or north to south. */
export type Twist = 'none' | 'turn' | 'flipAcross' | 'flipUp';

export type Point = Square & { map: string | null; facing?: Facing; from?: 'corner' | 'here' };

export function areaBetween(corner: Square, opposite: Square): Area {
  const [x, y] = [Math.min(corner.x, opposite.x), Math.min(corner.y, opposite.y)];
  return { x, y, width: Math.abs(corner.x - opposite.x) + 1, height: Math.abs(corner.y - opposite.y) + 1 };
}

export const isInside = (area: Area, { x, y }: Square): boolean =>
  x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;

export function squaresOf({ x, y, width, height }: Area): Square[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));
}

export function copyRegion(grid: Grid, area: Area): Region {
  const squares = squaresOf(area).map((square) => ({
    sides: directions.map((direction) => grid.side(square, direction)),
    placements: grid.placementsAt(square),
    mark: grid.markAt(square),
  }));
  return { width: area.width, height: area.height, squares };
}

/** Takes away all that is in the area but the map's outer wall. */
export function clearArea(drawing: Drawing, area: Area): Drawing {
  for (const square of squaresOf(area)) {
    drawing.empty(square);
    for (const direction of directions)
      if (!drawing.isRim(square, direction)) drawing.setEdge(square, direction, 'open');
  }
  return drawing;
}

function twistedDirection(direction: Direction, twist: Twist): Direction {
  const isMirrored = twist === (direction % 2 === 1 ? 'flipAcross' : 'flipUp');
  return turned(direction, twist === 'turn' ? 1 : isMirrored ? 2 : 0);
}

const twistedFacing = (facing: Facing, twist: Twist): Facing => facings[twistedDirection(directionOf(facing), twist)];

/** Where the squares of an area go. */
export class Relocation {
  readonly source: Area;
  readonly target: Area;
  private readonly twist: Twist;

  /** The corner is moved as far as is needed for the area to fit the map. */
  constructor(source: Area, map: RecordOf<'map'>, corner: Square, twist: Twist = 'none') {
    const [width, height] = twist === 'turn' ? [source.height, source.width] : [source.width, source.height];
    if (width > map.width || height > map.height) {
      throw new Refusal(
        `${width} × ${height} squares do not fit on “${map.name}”, which is ${map.width} × ${map.height}. Resize it first.`,
      );
    }
    const within = (value: number, most: number): number => clamp(value, 0, most);
    this.source = source;
    this.target = { x: within(corner.x, map.width - width), y: within(corner.y, map.height - height), width, height };
    this.twist = twist;
  }

  square(square: Square): Square {
    const { source, target, twist } = this;
    const [east, north] = [square.x - source.x, square.y - source.y];
    const [west, south] = [source.width - 1 - east, source.height - 1 - north];
    const [x, y] = { none: [east, north], turn: [north, west], flipAcross: [west, north], flipUp: [east, south] }[
      twist
    ];
    return { x: target.x + x!, y: target.y + y! };
  }

  /** A place that lay in the area on the map `from` now lies on the map `to`. Any other is given back as it is. */
  place<P extends Point>(place: P, from: string | null, to: string | null): P {
    if (place.map !== from || place.from === 'here' || !isInside(this.source, place)) return place;
    return {
      ...place,
      map: to,
      ...this.square(place),
      ...(place.facing && { facing: twistedFacing(place.facing, this.twist) }),
    };
  }

  /** Teleports within the region lead to its new squares. */
  paste(drawing: Drawing, region: Region, fromMap: string): Drawing {
    const { twist } = this;
    const spot = (side: Spot): Spot => (side === 'floor' ? side : twistedFacing(side, twist));
    squaresOf(this.source).forEach((original, index) => {
      const square = this.square(original);
      const { sides, placements, mark } = region.squares[index]!;
      drawing.empty(square);
      for (const old of directions) {
        const [direction, side] = [twistedDirection(old, twist), sides[old]!];
        if (drawing.isRim(square, direction) && side === 'open') continue;
        if (!drawing.isRim(square, direction) && isInside(this.target, drawing.neighbour(square, direction)))
          drawing.setSide(square, direction, side);
        else drawing.setEdge(square, direction, side);
      }
      for (const placed of placements)
        drawing.place(square, placed.special, spot(placed.side), {
          ...placed,
          to: this.place(placed.to, fromMap, drawing.map.id),
        });
      if (mark) drawing.mark(square, { ...mark, side: spot(mark.side) });
    });
    return drawing;
  }

  /** A step that changes a wall of a moved square changes the same wall. */
  side(side: string): string {
    return facings.includes(side as Facing) ? twistedFacing(side as Facing, this.twist) : side;
  }
}

export interface Move {
  from: RecordOf<'map'>;
  to: RecordOf<'map'>;
  relocation: Relocation;
  /** The records that name the map `from`, and the specials for which “this map” is that one. */
  users: readonly Reference[];
  localSpecials: readonly string[];
}

/** Moves a region. Whatever leads to one of its squares follows it. */
export function moveRegion(library: Library, { from, to, relocation, users, localSpecials }: Move): Write[] {
  const region = copyRegion(new Grid(library, from), relocation.source);
  const draft = new MemoryLibrary({}, library);
  const writes = new Map<string, Write>();
  const apply = (some: Write[]): void => {
    draft.apply(some);
    for (const write of some) writes.set(keyOf(write), write);
  };
  // Before the region is laid down, so that its own teleports are not moved twice.
  for (const { kind, id } of [
    ...users,
    ...localSpecials.map((special) => ({ kind: 'special' as const, id: special })),
  ]) {
    const record = library.get(kind, id);
    const isLocal = kind === 'special' && localSpecials.includes(id);
    const follow = (field: Field, value: unknown): unknown => {
      if (field.kind === 'variant' && (value as { square?: Point }).square) {
        const step = value as { square: Point; side?: string };
        const isHere = isLocal && step.square.map === null;
        const square = isHere
          ? relocation.place(step.square, null, from.id === to.id ? null : to.id)
          : relocation.place(step.square, from.id, to.id);
        return square === step.square
          ? step
          : { ...step, square, ...(step.side && { side: relocation.side(step.side) }) };
      }
      return field.kind === 'group' && field.isPlace && 'facing' in field.fields
        ? relocation.place(value as Point, from.id, to.id)
        : value;
    };
    if (record) apply([put(kind, mapFields(fieldsOf(kind), record, follow))]);
  }
  apply(clearArea(new Drawing(draft, from), relocation.source).writes());
  apply(relocation.paste(new Drawing(draft, to), region, from.id).writes());
  return [...writes.values()];
}
