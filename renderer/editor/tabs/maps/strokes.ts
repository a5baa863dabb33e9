import type { Side } from '#shared/content/chunks.ts';
import type { Grid, Square } from '#shared/content/grid.ts';
import { cornerAt, edgeAt, edgesBetween, squareAt } from './geometry.ts';
import type { MapPen } from './map-pen.ts';
import { tools } from './tools.ts';
import type { Tool, ToolName } from './tools.ts';

/** What a tool does between a press and its release. */
export interface Stroke {
  move?(point: Square): void;
  end?(point: Square): void;
  /** The corner from which a rectangle is being dragged. */
  anchor?: Square;
}

/** How far from a corner the pointer may be for a drag to have reached it. */
const cornerReach = 0.42;

function edgeStroke(pen: MapPen, grid: Grid, pressed: Square, side: Side): Stroke {
  let corner: Square | undefined;
  return {
    move(point) {
      if (!corner && Math.hypot(point.x - pressed.x, point.y - pressed.y) < 0.4) return;
      // A drag from the middle of an edge begins at the corner behind it, so that it draws that edge too.
      const back = 0.2 / Math.hypot(point.x - pressed.x, point.y - pressed.y);
      corner ??= cornerAt(grid, {
        x: pressed.x - (point.x - pressed.x) * back,
        y: pressed.y - (point.y - pressed.y) * back,
      });
      const reached = cornerAt(grid, point);
      const nearest = { x: Math.round(point.x), y: Math.round(point.y) };
      if (Math.hypot(point.x - nearest.x, point.y - nearest.y) > cornerReach) return;
      pen.edges(edgesBetween(grid, corner, reached), side);
      corner = reached;
    },
    end(point) {
      const edge = edgeAt(grid, pressed);
      if (corner) pen.edges(edgesBetween(grid, corner, cornerAt(grid, point)), side);
      else if (side === 'open' && edge.gap > 0.22 && grid.placementAt(edge)) pen.special(edge, null);
      else pen.edges([edge], side);
    },
  };
}

export function beginStroke(
  pen: MapPen,
  grid: Grid,
  pressed: Square,
  tool: ToolName,
  special: string | null,
  isErasing: boolean,
): Stroke {
  const { side }: Tool = tools[tool];
  const square = squareAt(grid, pressed);
  if (tool === 'special') {
    const move = (point: Square): void => {
      if (isErasing || special !== null) pen.special(squareAt(grid, point), isErasing ? null : special);
    };
    move(pressed);
    return { move };
  }
  if (side || isErasing) return edgeStroke(pen, grid, pressed, isErasing ? 'open' : side!);
  if (tool === 'room') return { anchor: square, end: (point) => pen.room(square, squareAt(grid, point)) };
  if (tool === 'start') pen.start(square);
  return {};
}
