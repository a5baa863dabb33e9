import type { Side } from '#shared/content/chunks.ts';
import { put } from '#shared/content/diff.ts';
import { Drawing } from '#shared/content/drawing.ts';
import { directionOf, facings, turned } from '#shared/content/grid.ts';
import type { Direction, Square } from '#shared/content/grid.ts';
import { newId } from '#shared/content/records.ts';
import type { RecordOf } from '#shared/content/records.ts';
import type { Edge } from '../../../view/map-view.ts';
import type { Project } from '../../stores/open-project.ts';

/** Makes the edits of one stroke, which undo takes back together. */
export class MapPen {
  private readonly project: Project;
  private readonly map: RecordOf<'map'>;
  private readonly stroke = newId();

  constructor(project: Project, map: RecordOf<'map'>) {
    this.project = project;
    this.map = map;
  }

  edges(edges: readonly Edge[], side: Side): void {
    this.draw(side === 'open' ? 'erasing' : 'drawing', (drawing) => {
      for (const edge of edges) drawing.setEdge(edge, edge.direction, side);
    });
  }

  room(corner: Square, opposite: Square): void {
    this.draw('drawing a room', (drawing) => drawing.outline(corner, opposite));
  }

  special(square: Square, id: string | null): void {
    this.draw(id === null ? 'removing a special' : 'placing a special', (drawing) => drawing.place(square, id));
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

  private draw(verb: string, change: (drawing: Drawing) => unknown): void {
    const drawing = new Drawing(this.project.library, this.map);
    change(drawing);
    this.project.edit(`${verb} on “${this.map.name}”`, drawing.writes(), this.stroke);
  }
}
