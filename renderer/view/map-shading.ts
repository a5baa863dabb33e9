import type { Graphics } from 'pixi.js';
import type { Square } from '#shared/content/grid.ts';
import type { MapPalette } from './map-ink.ts';

/** What the solver found on one map. */
export interface Shading {
  unreached: readonly Square[];
  hopeless: readonly Square[];
  deadEnds: readonly Square[];
}

/** Hatches what is out of reach, reddens where the goal is lost, and crosses the steps that lose it. */
export function drawShading(
  ink: Graphics,
  { unreached, hopeless, deadEnds }: Shading,
  scale: number,
  palette: MapPalette,
): void {
  const cover = ({ x, y }: Square): Graphics => ink.rect(x * scale, -(y + 1) * scale, scale, scale);
  const line = ({ x, y }: Square, [fromX, fromY, toX, toY]: [number, number, number, number]): Graphics =>
    ink.moveTo((x + fromX) * scale, -(y + fromY) * scale).lineTo((x + toX) * scale, -(y + toY) * scale);
  if (unreached.length > 0) {
    unreached.forEach(cover);
    ink.fill({ color: palette.back, alpha: 0.55 });
    for (const square of unreached) {
      line(square, [0, 0, 1, 1]);
      line(square, [0, 0.5, 0.5, 1]);
      line(square, [0.5, 0, 1, 0.5]);
    }
    ink.stroke({ color: palette.wall, alpha: 0.35, width: 1 });
  }
  hopeless.forEach(cover);
  if (hopeless.length > 0) ink.fill({ color: palette.locked, alpha: 0.35 });
  for (const square of deadEnds) {
    line(square, [0.2, 0.2, 0.8, 0.8]);
    line(square, [0.2, 0.8, 0.8, 0.2]).stroke({ color: palette.locked, width: Math.max(2, scale / 8), cap: 'round' });
  }
}
