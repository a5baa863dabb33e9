/* Where the party stands, and what holds there. */
import type { Zone } from '../content/common-fields.ts';
import { dayOf, hourOf, isDaytime } from '../state/clock.ts';
import type { World } from '../state/shapes.ts';
import { Terrain } from '../state/terrain.ts';
import type { Run } from './run.ts';

/** As far as anyone sees, in squares. */
export const fullSight = 9;
const nightSight = 4;

export function terrainOf({ game, state }: Run, id = state.world.map): Terrain | undefined {
  const map = game.library.get('map', id);
  return map && new Terrain(game.library, map, state.world);
}

export function isInZone(run: Run, zone: Zone): boolean {
  const { world } = run.state;
  if (world.zones.includes(zone)) return true;
  const { footing } = run;
  if (footing?.world !== world || footing.map !== world.map || footing.x !== world.x || footing.y !== world.y) {
    const terrain = terrainOf(run);
    run.footing = { world, map: world.map, x: world.x, y: world.y, terrain, mark: terrain?.markAt(world) ?? null };
  }
  const { terrain, mark } = run.footing!;
  return terrain?.isIn(world, zone, mark) ?? false;
}

export function hasAura({ auras }: World, type: World['auras'][number]['type']): boolean {
  return auras.some((aura) => aura.type === type);
}

export function isInDaylight({ game, state: { world } }: Run): boolean {
  return game.library.get('map', world.map)?.light === 'outdoors' && isDaytime(world, game.rules.roundsPerHour);
}

/** In squares: 0 in a zone of darkness, and 1 on a dark map with no light. */
export function sightOf(run: Run): number {
  const { world } = run.state;
  if (isInZone(run, 'dark')) return 0;
  const light = run.game.library.get('map', world.map)?.light;
  const natural = light === 'dark' ? 1 : light === 'lit' || isInDaylight(run) ? fullSight : nightSight;
  return world.auras.reduce((most, { type, amount }) => (type === 'light' ? Math.max(most, amount) : most), natural);
}

export function knowsFacing(run: Run): boolean {
  const { world } = run.state;
  return hasAura(world, 'compass') || (world.time >= world.lostUntil && !isInZone(run, 'dark'));
}

export function tellTime({ game, state: { world }, events }: Run): void {
  const { roundsPerHour } = game.rules;
  events?.push({ type: 'clock', day: dayOf(world, roundsPerHour), hour: hourOf(world, roundsPerHour) });
}
