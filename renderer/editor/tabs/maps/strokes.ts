import type { Side } from '#shared/content/chunks.ts';
import { facings } from '#shared/content/grid.ts';
import type { Direction, Grid, Spot, Square } from '#shared/content/grid.ts';
import { areaBetween, isInside, Relocation } from '#shared/content/maps/regions.ts';
import type { Area } from '#shared/content/maps/regions.ts';
import { cornerAt, edgeAt, edgesBetween, squareAt } from './geometry.ts';
import type { MapPen } from './map-pen.ts';
import { copySelection, pasteRegion, shiftSelection } from './region-edits.ts';
import { tools } from './tools.ts';
import type { Tool } from './tools.ts';
import { useWorkbench } from './workbench.ts';

/** What a tool does between a press and its release. */
export interface Stroke {
  move?(point: Square): void;
  end?(point: Square): unknown;
  /** The squares that letting go at this point would affect. */
  reach?(point: Square): Area;
}

/** How far from a corner the pointer may be for a drag to have reached it. */
const cornerReach = 0.42;
/** How near to an edge a click must be to mean the edge rather than the square. */
const edgeReach = 0.22;

function edgeStroke(pen: MapPen, pressed: Square, side: Side): Stroke {
  const { grid } = pen;
  let corner: Square | undefined;
  // A one-sided wall is seen from the side of the line on which the stroke began.
  const draw = (from: Square, to: Square): void => pen.edges(edgesBetween(grid, from, to, pressed), side);
  return {
    move(point) {
      if (!corner && Math.hypot(point.x - pressed.x, point.y - pressed.y) < 0.4) return;
      // A drag from the middle of an edge begins at the corner behind it, so that it draws that edge too.
      const back = 0.2 / Math.hypot(point.x - pressed.x, point.y - pressed.y);
      corner ??= cornerAt(grid, {
        x: pressed.x - (point.x - pressed.x) * back,
        y: pressed.y - (point.y - pressed.y) * back,
      });
      if (Math.hypot(point.x - Math.round(point.x), point.y - Math.round(point.y)) > cornerReach) return;
      draw(corner, (corner = cornerAt(grid, point)));
    },
    end(point) {
      const edge = edgeAt(grid, pressed);
      if (corner) draw(corner, cornerAt(grid, point));
      else if (side === 'open' && edge.gap > edgeReach && (grid.placementsAt(edge).length > 0 || grid.markAt(edge)))
        pen.erase(edge);
      else pen.edges([edge], side);
    },
  };
}

/** Visits each square that the pointer crosses, however fast it goes. */
function trailStroke(
  grid: Grid,
  first: Square,
  visit: (from: Square, direction: Direction, to: Square) => void,
): Stroke {
  let at = first;
  return {
    move(point) {
      for (const to = squareAt(grid, point); at.x !== to.x || at.y !== to.y;) {
        const [east, north] = [to.x - at.x, to.y - at.y];
        const direction = Math.abs(east) >= Math.abs(north) ? (east > 0 ? 1 : 3) : north > 0 ? 0 : 2;
        visit(at, direction, (at = grid.neighbour(at, direction)));
      }
    },
  };
}

function selectStroke(grid: Grid, square: Square, copies: boolean): Stroke {
  const bench = useWorkbench();
  const { selection } = bench;
  if (!selection || !isInside(selection, square)) {
    bench.selection = undefined;
    return {
      move(point) {
        const area = areaBetween(square, squareAt(grid, point));
        bench.selection = area.width * area.height > 1 ? area : undefined;
      },
    };
  }
  const reach = (point: Square): Area => {
    const { x, y } = squareAt(grid, point);
    return new Relocation(selection, grid.map, { x: selection.x + x - square.x, y: selection.y + y - square.y }).target;
  };
  return {
    reach,
    end(point) {
      const { x, y } = reach(point);
      if (x === selection.x && y === selection.y) return (bench.selection = undefined);
      if (!copies) return shiftSelection(grid.map, { x: x - selection.x, y: y - selection.y });
      copySelection(grid.map, false);
      return pasteRegion(grid.map, { x, y });
    },
  };
}

/** The floor, or the wall that the pointer is close to. */
export function spotAt(grid: Grid, point: Square): Spot {
  const edge = edgeAt(grid, point);
  return edge.gap < edgeReach && grid.side(edge, edge.direction) !== 'open' ? facings[edge.direction] : 'floor';
}

export function beginStroke(
  pen: MapPen,
  pressed: Square,
  special: string | null,
  { button, ctrlKey, metaKey }: MouseEvent,
): Stroke {
  const { grid } = pen;
  const { tool } = useWorkbench();
  const { side }: Tool = tools[tool];
  const square = squareAt(grid, pressed);
  const isErasing = button === 2;
  const brush = (use: (on: Square) => void): Stroke => {
    use(square);
    return trailStroke(grid, square, (_from, _direction, to) => use(to));
  };
  if (tool === 'paint') return brush((on) => pen.paint([on], !isErasing));
  if (tool === 'special' && isErasing) return brush((on) => pen.clearSpecials(on));
  if (tool === 'special' && special !== null)
    return brush((on) => pen.special(on, special, on === square ? spotAt(grid, pressed) : 'floor'));
  if (tool === 'fill') pen.fill(square, !isErasing);
  else if (tool === 'select') return isErasing ? {} : selectStroke(grid, square, ctrlKey || metaKey);
  else if (side || isErasing) return edgeStroke(pen, pressed, isErasing ? 'open' : side!);
  else if (tool === 'dig') return trailStroke(grid, square, (from, direction) => pen.dig(from, direction));
  else if (tool === 'room')
    return {
      reach: (point) => areaBetween(square, squareAt(grid, point)),
      end: (point) => pen.room(square, squareAt(grid, point)),
    };
  else if (tool === 'link') pen.link(square);
  else if (tool === 'start') pen.start(square);
  return {};
}
