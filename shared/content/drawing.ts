import { isInitial } from '../fields/walk.ts';
import { chunkIdAt, openChunkSides, sideIndex, sideLetters, sideOfLetter } from './chunks.ts';
import type { Side } from './chunks.ts';
import { put, remove } from './diff.ts';
import type { Write } from './diff.ts';
import { Grid, inReadingOrder, turned } from './grid.ts';
import type { Direction, Mark, Placement, Spot, Square } from './grid.ts';
import { mark, placement } from './kinds/world.ts';
import { MemoryLibrary } from './library.ts';
import type { Library } from './library.ts';
import { newRecord } from './records.ts';
import type { RecordOf } from './records.ts';

interface Draft {
  sides: string[];
  placements: Placement[];
  /** By the index of the square's first side. */
  marks: Map<number, Mark>;
}

/** Collects changes to one map's squares, and gives them back as writes. */
export class Drawing extends Grid {
  private readonly drafts = new Map<string, Draft>();

  override side(square: Square, direction: Direction): Side {
    const draft = this.drafts.get(chunkIdAt(this.map.id, square.x, square.y));
    return sideOfLetter(draft?.sides[sideIndex(square.x, square.y, direction)]) ?? super.side(square, direction);
  }

  /** One side of one square, as seen from inside it. */
  setSide(square: Square, direction: Direction, side: Side): this {
    this.draftAt(square).sides[sideIndex(square.x, square.y, direction)] = sideLetters[side];
    return this;
  }

  /** Both faces of the edge between a square and its neighbour. */
  setEdge(square: Square, direction: Direction, side: Side): this {
    return this.setSide(square, direction, side).setSide(this.neighbour(square, direction), turned(direction, 2), side);
  }

  /** Walls round the rectangle between two corners. Doors already in its outline stay. */
  outline(corner: Square, opposite: Square): this {
    const [west, east] = [Math.min(corner.x, opposite.x), Math.max(corner.x, opposite.x)];
    const [south, north] = [Math.min(corner.y, opposite.y), Math.max(corner.y, opposite.y)];
    const wall = (x: number, y: number, direction: Direction): void => {
      if (this.side({ x, y }, direction) === 'open') this.setEdge({ x, y }, direction, 'wall');
    };
    for (let x = west; x <= east; x++) {
      wall(x, north, 0);
      wall(x, south, 2);
    }
    for (let y = south; y <= north; y++) {
      wall(east, y, 1);
      wall(west, y, 3);
    }
    return this;
  }

  enclose(): this {
    return this.outline({ x: 0, y: 0 }, { x: this.map.width - 1, y: this.map.height - 1 });
  }

  /** Puts a special on the floor or a wall, or with null takes it away. */
  place({ x, y }: Square, special: string | null, side: Spot = 'floor', values: Partial<Placement> = {}): this {
    const draft = this.draftAt({ x, y });
    draft.placements = draft.placements.filter((each) => each.x !== x || each.y !== y || each.side !== side);
    if (special !== null) draft.placements.push({ ...placement.initial, ...values, x, y, side, special });
    return this;
  }

  /** Changes a square's zones, decoration or note, and leaves the rest of them. */
  mark({ x, y }: Square, values: Partial<Mark>): this {
    const draft = this.draftAt({ x, y });
    const index = sideIndex(x, y, 0);
    const marked = { ...mark.initial, ...draft.marks.get(index), ...values, x, y };
    if (isInitial(mark, { ...marked, x: 0, y: 0 })) draft.marks.delete(index);
    else draft.marks.set(index, marked);
    return this;
  }

  /** Takes away a square's specials, zones, decoration and note. */
  empty({ x, y }: Square): this {
    const draft = this.draftAt({ x, y });
    draft.placements = draft.placements.filter((each) => each.x !== x || each.y !== y);
    draft.marks.delete(sideIndex(x, y, 0));
    return this;
  }

  writes(): Write[] {
    return [...this.drafts].map(([id, draft]) => {
      const sides = draft.sides.join('');
      const [placements, marks] = [
        draft.placements.toSorted(inReadingOrder),
        [...draft.marks.values()].sort(inReadingOrder),
      ];
      const isEmpty = sides === openChunkSides && placements.length + marks.length === 0;
      return isEmpty ? remove('chunk', id) : put('chunk', newRecord('chunk', { id, sides, placements, marks }));
    });
  }

  private draftAt(square: Square): Draft {
    const id = chunkIdAt(this.map.id, square.x, square.y);
    let draft = this.drafts.get(id);
    if (!draft) {
      const chunk = this.chunkAt(square);
      draft = {
        sides: (chunk?.sides ?? openChunkSides).split(''),
        placements: chunk?.placements ?? [],
        marks: new Map(chunk?.marks.map((each) => [sideIndex(each.x, each.y, 0), each])),
      };
      this.drafts.set(id, draft);
    }
    return draft;
  }
}

export function blankDrawing(map: RecordOf<'map'>): Drawing {
  return new Drawing(new MemoryLibrary({}), map);
}

export function removeMap(library: Library, map: RecordOf<'map'>): Write[] {
  return [remove('map', map.id), ...new Grid(library, map).chunks().map(({ id }) => remove('chunk', id))];
}

/** Draws `from` onto a map of any size and id. Its outer edge, wall or gap, moves to the new edge. */
export function copyMap(from: Grid, to: RecordOf<'map'>): Write[] {
  const drawing = blankDrawing(to);
  const old = from.map;
  for (let y = 0; y < to.height; y++) {
    for (let x = 0; x < to.width; x++) {
      const isOuter = [y === to.height - 1, x === to.width - 1, y === 0, x === 0];
      const wasOuter = [y === old.height - 1, x === old.width - 1, y === 0, x === 0];
      for (const direction of [0, 1, 2, 3] as const) {
        const edge = { x: direction === 1 ? old.width - 1 : x, y: direction === 0 ? old.height - 1 : y };
        if (isOuter[direction])
          drawing.setSide({ x, y }, direction, from.contains(edge) ? from.side(edge, direction) : 'wall');
        else if (from.contains({ x, y }) && !wasOuter[direction])
          drawing.setSide({ x, y }, direction, from.side({ x, y }, direction));
      }
    }
  }
  for (const placed of from.placements())
    if (drawing.contains(placed))
      drawing.place(
        placed,
        placed.special,
        placed.side,
        placed.to.map === old.id ? { ...placed, to: { ...placed.to, map: to.id } } : placed,
      );
  for (const marked of from.marks()) if (drawing.contains(marked)) drawing.mark(marked, marked);
  return [put('map', to), ...drawing.writes()];
}

export function resizeMap(library: Library, map: RecordOf<'map'>, width: number, height: number): Write[] {
  return [...removeMap(library, map), ...copyMap(new Grid(library, map), { ...map, width, height })];
}
