import { directions, squareNumber, turned } from '../../content/grid.ts';
import type { Direction, Grid, Square } from '../../content/grid.ts';
import type { Game } from '../../state/game.ts';
import type { Place } from '../../state/shapes.ts';
import { isPassable } from '../../state/terrain.ts';

export interface Exit extends Square {
  direction: Direction;
}

/** Squares among which the party can always walk freely, or one square on which something can happen. */
export interface Region {
  index: number;
  map: string;
  squares: Square[];
  isPlain: boolean;
}

interface Sheet {
  grid: Grid;
  regions: (Region | undefined)[];
}

/** Divides maps into regions, each when it is first asked for. */
export class Regions {
  readonly all: Region[] = [];
  private readonly game: Game;
  private readonly isBusy: (map: string, square: Square) => boolean;
  private readonly sheets = new Map<string, Sheet>();
  private readonly distances = new Map<string, Map<number, number>>();

  /** `isBusy` picks the squares that play can change, or that must be told apart for another reason. */
  constructor(game: Game, isBusy: (map: string, square: Square) => boolean) {
    this.game = game;
    this.isBusy = isBusy;
  }

  /** Undefined for a square in no region that has been asked for. */
  known(map: string, { x, y }: Square): Region | undefined {
    const sheet = this.sheets.get(map);
    return sheet?.regions[y * sheet.grid.map.width + x];
  }

  at({ map, x, y }: Place): Region {
    return this.known(map, { x, y }) ?? this.flood(map, { x, y });
  }

  exitsOf(region: Region): Exit[] {
    const { grid } = this.sheets.get(region.map)!;
    const leadsOut = (square: Square, direction: Direction): boolean => {
      const beyond = grid.neighbour(square, direction);
      if (!region.isPlain) return true;
      if (this.known(region.map, beyond) === region) return false;
      return isPassable(grid.side(square, direction)) || !this.isPlain(grid, beyond);
    };
    return region.squares.flatMap((square) =>
      directions.flatMap((direction) => (leadsOut(square, direction) ? [{ ...square, direction }] : [])),
    );
  }

  /** Every side that leads out of the region, walls included. */
  sidesOf(region: Region): Exit[] {
    const { grid } = this.sheets.get(region.map)!;
    return region.squares.flatMap((square) =>
      directions.flatMap((direction) =>
        this.known(region.map, grid.neighbour(square, direction)) === region ? [] : [{ ...square, direction }],
      ),
    );
  }

  /** In steps, between two squares of one region. */
  distance(from: Square, to: Place): number {
    return from.x === to.x && from.y === to.y ? 0 : (this.distancesTo(to).get(squareNumber(from)) ?? 0);
  }

  /** The first step of a shortest walk within one region, straight on where that will do. */
  wayTo(from: Square, facing: Direction, to: Place): Direction | undefined {
    const { grid } = this.sheets.get(to.map)!;
    const distances = this.distancesTo(to);
    const left = distances.get(squareNumber(from)) ?? 0;
    return [facing, ...directions].find(
      (direction) =>
        isTwoWay(grid, from, direction) && distances.get(squareNumber(grid.neighbour(from, direction))) === left - 1,
    );
  }

  private distancesTo(to: Place): Map<number, number> {
    const key = `${to.map} ${squareNumber(to)}`;
    let found = this.distances.get(key);
    if (found) return found;
    const region = this.at(to);
    const { grid } = this.sheets.get(to.map)!;
    this.distances.set(key, (found = new Map([[squareNumber(to), 0]])));
    const queue: Square[] = [to];
    for (const square of queue) {
      for (const direction of directions) {
        const next = grid.neighbour(square, direction);
        if (found.has(squareNumber(next)) || this.known(to.map, next) !== region || !isTwoWay(grid, square, direction))
          continue;
        found.set(squareNumber(next), found.get(squareNumber(square))! + 1);
        queue.push(next);
      }
    }
    return found;
  }

  private isPlain(grid: Grid, square: Square): boolean {
    return grid.placementsAt(square).length === 0 && !grid.markAt(square)?.water && !this.isBusy(grid.map.id, square);
  }

  private flood(map: string, first: Square): Region {
    if (!this.sheets.has(map)) {
      const grid = this.game.grid(map)!;
      this.sheets.set(map, { grid, regions: new Array<undefined>(grid.map.width * grid.map.height) });
    }
    const { grid, regions } = this.sheets.get(map)!;
    const region: Region = { index: this.all.length, map, squares: [], isPlain: this.isPlain(grid, first) };
    const add = (square: Square): void => {
      regions[square.y * grid.map.width + square.x] = region;
      region.squares.push(square);
    };
    this.all.push(region);
    add(first);
    for (const square of region.isPlain ? region.squares : []) {
      for (const direction of directions) {
        const next = grid.neighbour(square, direction);
        if (!this.known(map, next) && isTwoWay(grid, square, direction) && this.isPlain(grid, next)) add(next);
      }
    }
    return region;
  }
}

function isTwoWay(grid: Grid, square: Square, direction: Direction): boolean {
  return (
    isPassable(grid.side(square, direction)) &&
    isPassable(grid.side(grid.neighbour(square, direction), turned(direction, 2)))
  );
}
