/* What effects do to the dungeon rather than to creatures. */
import { directions } from '../content/grid.ts';
import type { Square } from '../content/grid.ts';
import type { World } from '../state/shapes.ts';
import { sideNumber } from '../state/terrain.ts';
import type { Context, Run } from './run.ts';
import { hasAura, isInZone, terrainOf } from './surroundings.ts';

export function addAura({ state: { world }, source }: Context, type: World['auras'][number]['type'], amount = 0): void {
  const map = type === 'phase' ? world.map : 'any';
  const isSame = (aura: World['auras'][number]): boolean =>
    aura.type === type && aura.amount === amount && aura.source === source && aura.map === map;
  if (!world.auras.some(isSame)) world.auras.push({ type, amount, source, map });
}

export function light(context: Context, squares: number): void {
  const { run, state } = context;
  if (isInZone(run, 'dark')) return;
  if (!hasAura(state.world, 'light')) run.events?.push({ type: 'lightKindled' });
  addAura(context, 'light', squares);
}

export function scry({ run, state }: Context, squares: number): void {
  const terrain = terrainOf(run);
  for (const square of terrain?.around(state.world, squares) ?? []) terrain?.see(square);
  run.events?.push({ type: 'scried' });
}

export function findDoors({ run, state, isRepeat }: Context, squares: number): void {
  const terrain = terrainOf(run);
  let count = 0;
  for (const square of terrain?.around(state.world, squares) ?? []) {
    for (const direction of directions) if (terrain?.reveal(square, direction)) count++;
  }
  if (count > 0 || !isRepeat) run.events?.push({ type: 'doorsFound', count });
}

/** A running spell or song undoes every trap that the party meets. */
export function isGuardedFromTraps({ game, state }: Run): boolean {
  return state.spells.some(({ ability }) =>
    game.ability(ability)?.tiers[0]?.effects.some(({ type }) => type === 'destroyTraps'),
  );
}

export function destroyTraps({ run, state: { world, frames }, isRepeat }: Context, squares: number): void {
  for (const frame of frames) if (frame.type === 'loot') frame.trap = null;
  const terrain = terrainOf(run);
  if (!terrain) return;
  let square: Square = world;
  for (let ahead = 0; ahead <= squares; ahead++, square = terrain.neighbour(square, world.facing)) {
    if (terrain.placementsAt(square).length > 0 || terrain.specialAt(square)) terrain.remember(square).disarmed = true;
  }
  if (!isRepeat) run.events?.push({ type: 'trapsDestroyed' });
}

/** The outer wall holds, or the party would come out on the far side of the map. */
export function phaseDoor(context: Context): void {
  const { run, state } = context;
  const { x, y, facing } = state.world;
  const terrain = terrainOf(run);
  const beyond = terrain?.neighbour({ x, y }, facing);
  const isOuter = !beyond || Math.abs(beyond.x - x) + Math.abs(beyond.y - y) !== 1;
  if (!terrain || isOuter || terrain.map.phaseProof || terrain.side({ x, y }, facing) === 'open') {
    run.events?.push({ type: 'phaseFailed' });
    return;
  }
  for (const face of terrain.faces({ x, y }, facing)) addAura(context, 'phase', sideNumber(...face));
  run.events?.push({ type: 'phased' });
}
