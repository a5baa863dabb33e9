import type { Side } from '../content/chunks.ts';
import type { Zone } from '../content/common-fields.ts';
import { Grid, squareNumber, turned } from '../content/grid.ts';
import type { Direction, Mark, Spot, Square } from '../content/grid.ts';
import type { Library } from '../content/library.ts';
import type { RecordOf } from '../content/records.ts';
import { isFlagSet } from './memory.ts';
import type { MapMemory, SquareMemory, World } from './shapes.ts';
import { cityIdOf, cityOf, lookOf } from './sides/cities.ts';
import type { CityLook } from './sides/cities.ts';
import { emptyState } from './state.ts';

/** The same whatever the map's size, so that a save outlasts a resizing. */

export const sideNumber = (square: Square, direction: Direction): number => squareNumber(square) * 4 + direction;

export const isPassable = (side: Side): boolean => side !== 'wall' && side !== 'locked';

/** A decoration on a square, or a city. */
export interface Sight extends Pick<CityLook, 'id' | 'flags'> {
  spot: Spot;
  /** For a city alone. */ scale?: number;
}

/** A map as it is in one game: the author's, with all that play has changed. */
export class Terrain extends Grid {
  private readonly world: World;

  constructor(library: Library, map: RecordOf<'map'>, world: World) {
    super(library, map);
    this.world = world;
  }

  override side(square: Square, direction: Direction): Side {
    const number = sideNumber(square, direction);
    for (const { type, amount, map } of this.world.auras) {
      if (type === 'phase' && amount === number && map === this.map.id) return 'open';
    }
    return this.memory?.sides[number] ?? super.side(square, direction);
  }

  setSide(square: Square, direction: Direction, side: Side): void {
    const { sides } = this.writable();
    if (side === super.side(square, direction)) delete sides[sideNumber(square, direction)];
    else sides[sideNumber(square, direction)] = side;
  }

  /** The two faces of an edge. */
  faces(square: Square, direction: Direction): [Square, Direction][] {
    return [
      [square, direction],
      [this.neighbour(square, direction), turned(direction, 2)],
    ];
  }

  /** Returns whether there was a secret door to find. */
  reveal(square: Square, direction: Direction): boolean {
    if (this.side(square, direction) !== 'secret') return false;
    for (const face of this.faces(square, direction))
      if (this.side(...face) === 'secret') this.setSide(...face, 'revealed');
    return true;
  }

  isIn(square: Square, zone: Zone, mark: Mark | null = this.markAt(square) ?? null): boolean {
    return this.recall(square)?.zones?.[zone] ?? mark?.[zone] ?? false;
  }

  specialAt(square: Square, spot: Spot = 'floor'): string | null {
    const placed = this.placementAt(square, spot)?.special ?? null;
    const changed = this.recall(square)?.spots?.[spot];
    return changed?.over === placed ? changed.special : placed;
  }

  setSpecial(square: Square, spot: Spot, special: string | null): void {
    const over = this.placementAt(square, spot)?.special ?? null;
    (this.remember(square).spots ??= {})[spot] = { over, special };
  }

  decorationsAt(square: Square): Sight[] {
    const { library, world } = this;
    const [mark, memory] = [this.markAt(square), this.recall(square)];
    const isShown =
      (mark?.shownBy == null || isFlagSet(library, world, mark.shownBy)) &&
      !isFlagSet(library, world, mark?.hiddenBy ?? null);
    const own = memory?.decoration === undefined ? isShown && mark?.decoration : memory.decoration;
    const found: Sight[] = own ? [{ id: own, spot: mark?.side ?? 'floor' }] : [];
    const spots = new Set([...this.placementsAt(square).map(({ side }) => side), ...Object.keys(memory?.spots ?? {})]);
    for (const spot of spots as Set<Spot>) {
      const running = this.specialAt(square, spot);
      const special = library.get('special', running ?? this.placementAt(square, spot)?.special ?? '');
      const id = running && !memory?.opened ? special?.decoration : special?.doneDecoration;
      const city =
        running && special ? cityOf(library, world, cityIdOf(special, this.placementAt(square, spot))) : undefined;
      const look = city && lookOf(library, world, city);
      if (look) found.push({ ...look, spot });
      else if (id) found.push({ id, spot });
    }
    return found;
  }

  isSeen(square: Square): boolean {
    const number = squareNumber(square);
    return ((this.memory?.seen[number >> 5] ?? 0) & (1 << (number & 31))) !== 0;
  }

  see(square: Square): void {
    const number = squareNumber(square);
    const { seen } = this.writable();
    seen[number >> 5] = (seen[number >> 5] ?? 0) | (1 << (number & 31));
  }

  noteAt(square: Square): string {
    return this.memory?.notes[squareNumber(square)] ?? '';
  }

  setNote(square: Square, text: string): void {
    const { notes } = this.writable();
    if (text.trim() === '') delete notes[squareNumber(square)];
    else notes[squareNumber(square)] = text.trim();
  }

  /** The squares of the map within so many of `centre`, either way. */
  around(centre: Square, reach: number): Square[] {
    const squares: Square[] = [];
    for (let y = centre.y - reach; y <= centre.y + reach; y++) {
      for (let x = centre.x - reach; x <= centre.x + reach; x++) if (this.contains({ x, y })) squares.push({ x, y });
    }
    return squares;
  }

  recall(square: Square): SquareMemory | undefined {
    return this.memory?.squares[squareNumber(square)];
  }

  remember(square: Square): SquareMemory {
    return (this.writable().squares[squareNumber(square)] ??= {});
  }

  private get memory(): MapMemory | undefined {
    const { maps } = this.world;
    return Object.hasOwn(maps, this.map.id) ? maps[this.map.id] : undefined;
  }

  private writable(): MapMemory {
    return this.memory ?? (this.world.maps[this.map.id] = { sides: {}, squares: {}, seen: {}, notes: {} });
  }
}

/** A map as a new game would find it. */
export function untouchedTerrain(library: Library, map: RecordOf<'map'>): Terrain {
  return new Terrain(library, map, emptyState({ map: map.id, x: 0, y: 0, facing: 'north' }, 0).world);
}
