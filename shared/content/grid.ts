import { chunkCorners, chunkIdAt, sideIndex, sideOfLetter } from './chunks.ts';
import type { Side } from './chunks.ts';
import { facing } from './common-fields.ts';
import type { Library } from './library.ts';
import type { RecordOf } from './records.ts';

/** North, east, south, west. */
export type Direction = 0 | 1 | 2 | 3;
export type Facing = typeof facing.initial;

export interface Square {
  x: number;
  y: number;
}

export type Placement = RecordOf<'chunk'>['placements'][number];

export type Mark = RecordOf<'chunk'>['marks'][number];
/** Where on its square a special or a decoration is. */
export type Spot = Placement['side'];

export const directions: readonly Direction[] = [0, 1, 2, 3];
export const facings = Object.keys(facing.options) as [Facing, Facing, Facing, Facing];
export const offsets = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
] as const;

export function directionOf(name: Facing): Direction {
  return facings.indexOf(name) as Direction;
}

/** Clockwise, in quarter turns. */
export function turned(direction: Direction, quarters: number): Direction {
  return ((direction + quarters) & 3) as Direction;
}

/** The same for a square whatever its map's size. */
export const squareNumber = ({ x, y }: Square): number => y * 256 + x;

export const inReadingOrder = (first: Square, second: Square): number => first.y - second.y || first.x - second.x;

const indexes = new WeakMap<readonly Square[], Map<number, Square[]>>();
const nothing: never[] = [];

/** Lists in records never change, so each is indexed once. */
function bySquare<T extends Square>(list: readonly T[] | undefined, square: Square): readonly T[] {
  if (!list?.length) return nothing;

  let index = indexes.get(list);
  if (!index) indexes.set(list, (index = Map.groupBy(list, squareNumber)));
  return (index.get(squareNumber(square)) as T[] | undefined) ?? nothing;
}

/** Reads the squares of one map. */
export class Grid {
  readonly map: RecordOf<'map'>;
  protected readonly library: Library;

  constructor(library: Library, map: RecordOf<'map'>) {
    this.library = library;
    this.map = map;
  }

  contains({ x, y }: Square): boolean {
    return x >= 0 && y >= 0 && x < this.map.width && y < this.map.height;
  }

  /** Maps wrap round at their edges. */
  wrapped({ x, y }: Square): Square {
    const { width, height } = this.map;
    return { x: ((x % width) + width) % width, y: ((y % height) + height) % height };
  }

  neighbour({ x, y }: Square, direction: Direction): Square {
    return this.wrapped({ x: x + offsets[direction].x, y: y + offsets[direction].y });
  }

  /** Whether this side of the square is on the map's outer edge. */
  isRim({ x, y }: Square, direction: Direction): boolean {
    return !this.contains({ x: x + offsets[direction].x, y: y + offsets[direction].y });
  }

  side(square: Square, direction: Direction): Side {
    return sideOfLetter(this.chunkAt(square)?.sides[sideIndex(square.x, square.y, direction)]) ?? 'open';
  }

  placementsAt(square: Square): readonly Placement[] {
    return bySquare(this.chunkAt(square)?.placements, square);
  }

  placementAt(square: Square, spot: Spot = 'floor'): Placement | undefined {
    return this.placementsAt(square).find(({ side }) => side === spot);
  }

  markAt(square: Square): Mark | undefined {
    return bySquare(this.chunkAt(square)?.marks, square)[0];
  }

  marks(): Mark[] {
    return this.chunks().flatMap((chunk) => chunk.marks);
  }

  placements(): Placement[] {
    return this.chunks().flatMap((chunk) => chunk.placements);
  }

  chunks(): RecordOf<'chunk'>[] {
    return chunkCorners(this.map).flatMap((corner) => this.chunkAt(corner) ?? []);
  }

  chunkAt({ x, y }: Square): RecordOf<'chunk'> | undefined {
    return this.library.get('chunk', chunkIdAt(this.map.id, x, y));
  }
}
