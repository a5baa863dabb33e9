import type { Side } from '#shared/content/chunks.ts';
import { put } from '#shared/content/diff.ts';
import { Drawing } from '#shared/content/drawing.ts';
import { directionOf, directions, facings, Grid, turned } from '#shared/content/grid.ts';
import type { Direction, Placement, Spot, Square } from '#shared/content/grid.ts';
import { mark } from '#shared/content/kinds/world.ts';
import { dig, expanseAt, isRock, setRock } from '#shared/content/maps/digging.ts';
import { linksOf, relink } from '#shared/content/maps/links.ts';
import type { Link } from '#shared/content/maps/links.ts';
import { areaBetween, isInside, squaresOf } from '#shared/content/maps/regions.ts';
import { newId } from '#shared/content/records.ts';
import type { RecordOf } from '#shared/content/records.ts';
import type { Edge } from '../../../view/map-ink.ts';
import type { Project } from '../../stores/open-project.ts';
import { useShell } from '../../stores/shell.ts';
import { paints } from './tools.ts';
import { useWorkbench } from './workbench.ts';

/** Makes the edits of one stroke, which undo takes back together. */
export class MapPen {
  readonly grid: Grid;
  private readonly project: Project;
  private readonly map: RecordOf<'map'>;
  private readonly bench = useWorkbench();
  private readonly stroke = newId();

  constructor(project: Project, map: RecordOf<'map'>) {
    this.project = project;
    this.map = map;
    this.grid = new Grid(project.library, map);
  }

  edges(edges: readonly Edge[], side: Side): void {
    this.draw(side === 'open' ? 'erasing' : 'drawing', (drawing) => {
      for (const edge of edges) drawing[this.bench.isOneSided ? 'setSide' : 'setEdge'](edge, edge.direction, side);
    });
  }

  room(corner: Square, opposite: Square): void {
    const area = areaBetween(corner, opposite);
    this.draw('drawing a room', (drawing) => {
      const squares = squaresOf(area);
      const ways = squares.flatMap((square) =>
        directions.map((direction) => ({ square, direction, next: drawing.neighbour(square, direction) })),
      );
      const inner = ways.filter(
        ({ square, direction, next }) =>
          isRock(drawing, square) && isInside(area, next) && !drawing.isRim(square, direction),
      );
      for (const { square, direction } of inner) drawing.setEdge(square, direction, 'open');
      drawing.outline(corner, opposite);
    });
  }

  dig(from: Square, direction: Direction): void {
    this.draw('digging', (drawing) => dig(drawing, from, direction));
  }

  paint(squares: readonly Square[], isOn: boolean): void {
    const { paint, encounters, decoration } = this.bench;
    const value = paint === 'encounters' ? encounters : paint === 'decoration' ? decoration : true;
    if (isOn && value === null)
      useShell().hint = `Choose the ${paints[paint].toLowerCase()} to paint with, above the map.`;
    this.draw('painting', (drawing) => {
      if (paint === 'rock') setRock(drawing, squares, isOn);
      else if (!isOn || value !== null)
        for (const square of squares) drawing.mark(square, { [paint]: isOn ? value : mark.initial[paint] });
    });
  }

  fill(square: Square, isOn: boolean): void {
    const { selection } = this.bench;
    this.paint(selection && isInside(selection, square) ? squaresOf(selection) : expanseAt(this.grid, square), isOn);
  }

  /** Placing the special that is there already leaves what the square gives it. */
  special(square: Square, id: string | null, spot: Spot = 'floor'): void {
    if (id !== null) this.bench.lastPlaced = id;
    if (this.grid.placementAt(square, spot)?.special === id) return;
    this.draw(id === null ? 'removing a special' : 'placing a special', (drawing) => drawing.place(square, id, spot));
  }

  clearSpecials(square: Square): void {
    for (const { side } of this.grid.placementsAt(square)) this.special(square, null, side);
  }

  /** Takes away the specials or, if there are none, the zones, decoration and note. */
  erase(square: Square): void {
    if (this.grid.placementsAt(square).length > 0) this.clearSpecials(square);
    else this.draw('erasing', (drawing) => drawing.empty(square));
  }

  /** Without a direction, starting on the same square again turns the party. */
  start({ x, y }: Square, direction?: Direction): void {
    const game = this.project.library.get('game', 'game');
    if (!game) return;
    const isSame = game.start.map === this.map.id && game.start.x === x && game.start.y === y;
    const facing = facings[direction ?? turned(directionOf(game.start.facing), isSame ? 1 : 0)];
    this.project.edit(
      'moving the start',
      [put('game', { ...game, start: { map: this.map.id, x, y, facing } })],
      this.stroke,
    );
  }

  /** The first use chooses the teleport, and the second its destination. */
  link({ x, y }: Square): void {
    const { library } = this.project;
    const teleportOn = (grid: Grid, square: Square): { placed: Placement; link: Link } | undefined =>
      grid.placementsAt(square).flatMap((placed) => linksOf(library, placed).map((link) => ({ placed, link })))[0];
    const from = this.bench.linking;
    const source = from && library.get('map', from.map);
    const found = source ? teleportOn(new Grid(library, source), from) : teleportOn(this.grid, { x, y });
    this.bench.linking = found && !source ? { map: this.map.id, x, y } : undefined;
    if (!found)
      useShell().hint = 'There is no teleport on that square. Place a special such as Stairs down or Teleporter first.';
    else if (!source) useShell().hint = 'Now click the square that it leads to, on this map or another.';
    else {
      this.project.edit(
        `linking square ${from.x}, ${from.y} of “${source.name}”`,
        relink(new Drawing(library, source), found.placed, found.link, { map: this.map.id, x, y }),
      );
      useShell().hint = `Square ${from.x}, ${from.y} of “${source.name}” now leads here.`;
    }
  }

  draw(verb: string, change: (drawing: Drawing) => unknown): void {
    const drawing = new Drawing(this.project.library, this.map);
    change(drawing);
    this.project.edit(`${verb} on “${this.map.name}”`, drawing.writes(), this.stroke);
  }
}
