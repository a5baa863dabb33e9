/* Moving the party, and what each new square does to it. */
import { directions, turned } from '../content/grid.ts';
import type { Direction, Square } from '../content/grid.ts';
import { interrupt } from '../rules/interruptions.ts';
import { settlePets } from '../rules/pets.ts';
import { beginRound, endRound } from '../rules/rounds.ts';
import { reportFault } from '../rules/run.ts';
import type { Run } from '../rules/run.ts';
import { boatAfloat, outfitParty } from '../rules/sides/outfit.ts';
import { dispelAll, endSongs } from '../rules/spell-ends.ts';
import { clearTheDeparted } from '../rules/summons.ts';
import { isInZone, sightOf, terrainOf } from '../rules/surroundings.ts';
import { forget } from '../state/memory.ts';
import type { Way } from '../state/prompt.ts';
import type { Place } from '../state/shapes.ts';
import { boatOf } from '../state/sides/realm.ts';
import { partyOf } from '../state/state.ts';

const hazards = ['dark', 'silent', 'antiMagic'] as const;
type Hazard = (typeof hazards)[number];

/** By quarter turns to the right of where the party faces. */
export const stepWays: readonly Way[] = ['forward', 'stepRight', 'backward', 'stepLeft'];
export const turnWays: readonly (Way | undefined)[] = [undefined, 'right', 'around', 'left'];

/** How many squares ahead go on the automap. */
const mappedAhead = 3;

export function hazardsHere(run: Run): Hazard[] {
  return hazards.filter((zone) => isInZone(run, zone));
}

/** `before` holds the zones that the party was in already, which are not announced again. */
export function feelZones(run: Run, before: readonly Hazard[]): void {
  const { world } = run.state;
  for (const zone of hazardsHere(run)) {
    if (!before.includes(zone)) run.events?.push({ type: 'enteredZone', zone });
    if (zone === 'dark') world.auras = world.auras.filter(({ type }) => type !== 'light');
    else if (zone === 'antiMagic') dispelAll(run);
    else {
      endSongs(run);
      for (const member of partyOf(run.state)) interrupt(run, member, 'silence');
    }
  }
}

/** Puts what the party can see on the automap. */
export function lookAround(run: Run): void {
  const { world } = run.state;
  const terrain = terrainOf(run);
  const reach = Math.min(sightOf(run), mappedAhead + 1);
  let square: Square = world;
  for (let ahead = 0; terrain && ahead < reach; ahead++) {
    terrain.see(square);
    for (const side of reach > 1 ? [turned(world.facing, 1), turned(world.facing, 3)] : []) {
      if (terrain.side(square, side) === 'open') terrain.see(terrain.neighbour(square, side));
    }
    if (terrain.side(square, world.facing) !== 'open') break;
    square = terrain.neighbour(square, world.facing);
  }
}

export function enterMap(run: Run, map: string): void {
  const { world } = run.state;
  forget(world, (_kind, _id, isForVisit) => isForVisit);
  world.timer = world.music = null;
  const onEnter = run.game.library.get('map', map)?.onEnter;
  world.pending = [
    ...world.pending.filter((special) => special !== null && special === run.game.settings.onUpdate),
    ...(onEnter ? [onEnter] : []),
  ];
}

function moveTo(run: Run, { map, x, y }: Place, cameFrom: Place): void {
  const { world } = run.state;
  const [before, boat] = [hazardsHere(run), boatAfloat(run)];
  if (map !== world.map) {
    run.events?.push({ type: 'enteredMap', map });
    enterMap(run, map);
  }
  world.cameFrom = { map: cameFrom.map, x: cameFrom.x, y: cameFrom.y };
  Object.assign(world, { map, x, y, zones: [] });
  feelZones(run, before);
  const afloat = boatAfloat(run);
  if (afloat === boat) return;
  run.events?.push({ type: afloat ? 'embarked' : 'landed', boat: (afloat ?? boat)!.id });
  outfitParty(run);
}

export function obstacleTo(run: Run, direction: Direction): 'wall' | 'locked' | 'water' | undefined {
  const { world } = run.state;
  const terrain = terrainOf(run);
  const side = terrain?.side(world, direction) ?? 'wall';
  if (side === 'wall' || side === 'locked') return side;
  if (!terrain?.isIn(terrain.neighbour(world, direction), 'water') || boatOf(run.game.library, world)) return undefined;
  // A party that finds itself in the water swims until it is ashore.
  return terrain.isIn(world, 'water') ? undefined : 'water';
}

/** One square, unless something is in the way. Returns whether the party moved. */
export function walk(run: Run, direction: Direction, throughWalls = false): boolean {
  const { world } = run.state;
  const terrain = terrainOf(run);
  const isBarred = obstacleTo(run, direction) !== undefined;
  if (!terrain || (isBarred && !throughWalls)) return false;
  const through = isBarred ? 'open' : (terrain.side(world, direction) as 'open' | 'door' | 'secret' | 'revealed');
  run.events?.push({ type: 'stepped', through });
  terrain.reveal(world, direction);
  moveTo(run, { map: world.map, ...terrain.neighbour(world, direction) }, world);
  return true;
}

/** `origin` names the special, should the square not exist. Returns whether the party moved. */
export function teleport(run: Run, to: Place, facing: Direction, origin: string): boolean {
  const grid = run.game.grid(to.map);
  if (!grid?.contains(to)) {
    const where = grid ? `square ${to.x}, ${to.y}, which is off “${grid.map.name}”` : 'a map that is not there';
    reportFault(run, `${origin}: It teleports to ${where}.`);
    return false;
  }
  run.events?.push({ type: 'teleported' });
  run.state.world.facing = facing;
  moveTo(run, to, to);
  return true;
}

/** The way to the square that the party walked in from, if it did walk. */
function wayBack(run: Run): Direction | undefined {
  const { world } = run.state;
  const terrain = terrainOf(run);
  const leadsBack = (direction: Direction): boolean => {
    const { x, y } = terrain!.neighbour(world, direction);
    return x === world.cameFrom.x && y === world.cameFrom.y && (x !== world.x || y !== world.y);
  };
  return terrain && [turned(world.facing, 2), ...directions].find(leadsBack);
}

/** A square that is backed on to does not run its special, so a party that has been free to turn could skip a gate. */
function mayBackAway(run: Run): boolean {
  const { world, frames } = run.state;
  const terrain = terrainOf(run);
  const hasLanded = frames.some((frame) => frame.type === 'script' && frame.landed);
  return hasLanded || !terrain?.specialAt(terrain.neighbour(world, turned(world.facing, 2)));
}

/** To where it came from, so that no gate can be passed sideways. If it did not walk here, straight backwards. */
export function moveBack(run: Run): void {
  const { world } = run.state;
  if (wayBack(run) !== undefined) moveTo(run, world.cameFrom, world.cameFrom);
  else if (mayBackAway(run) && walk(run, turned(world.facing, 2)))
    world.cameFrom = { map: world.map, x: world.x, y: world.y };
}

export function turnAndLeave(run: Run): void {
  const { world } = run.state;
  const away = wayBack(run) ?? turned(world.facing, 2);
  moveBack(run);
  world.facing = away;
}

/** One round outside a fight. */
export function passRound(run: Run): void {
  beginRound(run);
  endRound(run);
  settlePets(run);
  clearTheDeparted(run);
}
