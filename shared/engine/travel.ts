import type { Direction } from '../content/grid.ts';
import { reportFault } from '../rules/run.ts';
import type { Run } from '../rules/run.ts';
import type { World } from '../state/shapes.ts';

type Place = World['cameFrom'];

export function moveTo(run: Run, { map, x, y }: Place): void {
  const { world } = run.state;
  if (map !== world.map) run.events?.push({ type: 'enteredMap', map });
  world.cameFrom = { map: world.map, x: world.x, y: world.y };
  Object.assign(world, { map, x, y });
}

/** `origin` names the special, should the square not exist. */
export function teleport(run: Run, to: Place, facing: Direction, origin: string): void {
  const grid = run.game.grid(to.map);
  if (!grid?.contains(to)) {
    const where = grid ? `square ${to.x}, ${to.y}, which is off “${grid.map.name}”` : 'a map that is not there';
    reportFault(run, `${origin}: It teleports to ${where}.`);
    return;
  }
  run.events?.push({ type: 'teleported' });
  moveTo(run, to);
  run.state.world.facing = facing;
  run.state.world.cameFrom = { ...to };
}

export function moveBack(run: Run): void {
  const from = run.state.world.cameFrom;
  moveTo(run, from);
  run.state.world.cameFrom = { ...from };
}

/** Clearing is remembered for that special only, so a new one that the author puts there later still runs. */
export function clearedKey({ map, x, y }: Place, special: string): string {
  return `${map} ${x} ${y} ${special}`;
}
