import { directionOf, directions } from '../../content/grid.ts';
import type { Direction, Facing, Square } from '../../content/grid.ts';
import type { square } from '../../content/script/define.ts';
import type { mapSteps, moveSteps } from '../../content/script/map-steps.ts';
import type { townSteps } from '../../content/script/party-steps.ts';
import { terrainOf } from '../../rules/surroundings.ts';
import type { Place } from '../../state/shapes.ts';
import { startingPlace } from '../../state/state.ts';
import type { Terrain } from '../../state/terrain.ts';
import { anyOf, push } from '../play.ts';
import { feelZones, hazardsHere, moveBack, teleport, turnAndLeave, walk } from '../travel.ts';
import type { Ending, Stage, StepBehaviours } from './stage.ts';

/** The rounds for which a spun party does not know which way it faces. */
const lostRounds = 10;

function travel(stage: Stage, to: Place, facing: Direction, runs: boolean): Ending {
  if (teleport(stage.run, to, facing, stage.title) && runs) stage.world.pending.push(null);
  return 'leave';
}

export const moveBehaviours: StepBehaviours<typeof moveSteps> = {
  teleport: {
    run(stage, step) {
      const { map, x, y, facing } = (step.to.map === null ? stage.placement?.to : undefined) ?? step.to;
      return travel(stage, { map: map ?? '', x, y }, directionOf(facing), step.runs);
    },
  },
  shift: {
    run(stage, { map, east, north, facing, runs }) {
      const { world } = stage;
      const to = { map: map ?? world.map, x: world.x + stage.whole(east), y: world.y + stage.whole(north) };
      return travel(stage, to, facing === 'same' ? world.facing : directionOf(facing), runs);
    },
  },
  goHome: {
    run(stage) {
      const { facing, ...start } = startingPlace(stage.run.game.settings.start);
      return travel(stage, start, facing, false);
    },
  },
  moveBack: {
    run({ run, frame }) {
      // A party that tries a wall has not gone anywhere.
      if ((frame.spot ?? 'floor') === 'floor') moveBack(run);
      return 'retreat';
    },
  },
  moveForward: {
    run({ run, world }) {
      if (walk(run, world.facing)) world.pending.push(null);
      return 'leave';
    },
  },
  face: { run: ({ world }, { facing }) => void (world.facing = directionOf(facing)) },
  spin: {
    run(stage) {
      const { world } = stage;
      world.facing = anyOf(stage.play, directions)!;
      world.lostUntil = world.time + lostRounds;
      stage.tell({ type: 'spun' });
    },
  },
};

const sideOf = ({ world }: Stage, side: Facing | 'ahead'): Direction =>
  side === 'ahead' ? world.facing : directionOf(side);

type Located = (typeof square)['initial'];

/** Changes a square of any map, if it is there. */
function alter(stage: Stage, { map, from, x, y }: Located, change: (terrain: Terrain, square: Square) => void): void {
  const { at } = stage.frame;
  const terrain = terrainOf(stage.run, map ?? at.map);
  const target = from === 'here' ? { x: at.x + x, y: at.y + y } : { x, y };
  if (!terrain?.contains(target))
    return stage.fault(
      terrain ? `Square ${target.x}, ${target.y} is off “${terrain.map.name}”.` : 'It changes a map that is not there.',
    );
  const before = hazardsHere(stage.run);
  change(terrain, target);
  feelZones(stage.run, before);
}

export const mapBehaviours: StepBehaviours<typeof mapSteps> = {
  zoneHere: {
    run({ run, world }, { zone }) {
      const before = hazardsHere(run);
      if (!world.zones.includes(zone)) world.zones.push(zone);
      feelZones(run, before);
    },
  },
  setZone: {
    run: (stage, { square, zone, on }) =>
      alter(stage, square, (terrain, target) => void ((terrain.remember(target).zones ??= {})[zone] = on)),
  },
  setWall: {
    run: (stage, { square, side, to, oneSided }) =>
      alter(stage, square, (terrain, target) => {
        for (const face of terrain.faces(target, sideOf(stage, side)).slice(0, oneSided ? 1 : 2))
          terrain.setSide(...face, to);
      }),
  },
  setLock: {
    run: (stage, { square, side, locked }) =>
      alter(stage, square, (terrain, target) => {
        for (const face of terrain.faces(target, sideOf(stage, side))) {
          if (terrain.side(...face) === (locked ? 'door' : 'locked'))
            terrain.setSide(...face, locked ? 'locked' : 'door');
        }
      }),
  },
  setDecoration: {
    run: (stage, { square, decoration }) =>
      alter(stage, square, (terrain, target) => void (terrain.remember(target).decoration = decoration)),
  },
  setSpecial: {
    run: (stage, { square, special }) =>
      alter(stage, square, (terrain, target) => terrain.setSpecial(target, 'floor', special)),
  },
  clearSpecial: { run: ({ terrain, frame }) => terrain?.setSpecial(frame.at, frame.spot ?? 'floor', null) },
  changeSpecial: {
    run: ({ terrain, frame }, { special }) => terrain?.setSpecial(frame.at, frame.spot ?? 'floor', special),
  },
};

function leaveBuilding({ run, frame }: Stage): Ending {
  if (frame.spot === 'floor') turnAndLeave(run);
  return 'leave';
}

export const townBehaviours: StepBehaviours<typeof townSteps> = {
  guild: {
    run: ({ play }) => push(play, { type: 'guild', step: 'hall', member: 0, race: null }),
    resume: leaveBuilding,
  },
  exit: { run: leaveBuilding },
  review: { run: ({ play }) => push(play, { type: 'review', member: 0, changing: false }), resume: leaveBuilding },
  shop: {
    run(stage, step) {
      const shop = stage.run.game.library.get('shop', stage.known('shop', step.shop) ?? '');
      if (!shop) return leaveBuilding(stage);
      if (shop.picture !== null) stage.world.shown = { picture: shop.picture, full: false, caption: shop.name };
      if (shop.greeting.trim()) stage.tell({ type: 'printed', text: shop.greeting });
      return push(stage.play, { type: 'shop', shop: shop.id, member: 0, step: 'counter' });
    },
    resume: leaveBuilding,
  },
};
