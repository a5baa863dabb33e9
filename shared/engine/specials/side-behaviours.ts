import { clamp } from '../../clamp.ts';
import { allOf } from '../../content/library.ts';
import type { PlainStep } from '../../content/script/script.ts';
import type { sideConditions, sideSteps } from '../../content/script/side-steps.ts';
import { highestCityLevel } from '../../content/sides/city.ts';
import type { VariantValue } from '../../fields/field.ts';
import { kindred, matchWithParty, relationTo, setRelation } from '../../rules/sides/allegiance.ts';
import { alterCity, cityIn, levyOf, raid, taken } from '../../rules/sides/holdings.ts';
import type { Compiled, GameFormula } from '../../state/compiled.ts';
import { heldCities } from '../../state/sides/cities.ts';
import type { City } from '../../state/sides/cities.ts';
import { boatOf, realmOf } from '../../state/sides/realm.ts';
import type { CityState } from '../../state/sides/shapes.ts';
import { beginFight } from '../fights.ts';
import { anyOf, isFighting, push } from '../play.ts';
import { adopt, sideFrame } from '../sides/choosing.ts';
import { offerToJoin } from '../sides/hiring.ts';
import { moveBack } from '../travel.ts';
import type { Stage, StepBehaviours } from './stage.ts';

type Changing = Compiled<Extract<PlainStep, { type: 'changeCity' }>>;

const cityNamed = (stage: Stage, id: string | null): City | undefined =>
  cityIn(stage.run, stage.given('city', id) ?? null);

const levelBy = (stage: Stage, formula: GameFormula): number => clamp(stage.whole(formula), 1, highestCityLevel);

function handedOver(stage: Stage, { holder, side, keepsType }: Changing): Partial<CityState> {
  if (holder === 'same') return {};
  if (holder === 'party') return { ...taken, ...(!keepsType && { isRemade: true }) };
  const owner = holder === 'side' ? (stage.known('side', side) ?? null) : null;
  return {
    isTaken: false,
    owner,
    isUntouched: false,
    ...(owner !== null && !keepsType && { builder: owner, isRemade: false }),
  };
}

/** These would open a second fight, or a menu that can start one, in the middle of the first. */
function isAtPeace(stage: Stage): boolean {
  if (isFighting(stage.state)) stage.fault('The party cannot come to a city or meet troops during a fight.');
  return !isFighting(stage.state);
}

export const sideBehaviours: StepBehaviours<typeof sideSteps> = {
  visitCity: {
    run(stage, step) {
      const { map, x, y } = stage.world;
      const city = stage.given('city', step.city);
      if (city && isAtPeace(stage)) push(stage.play, { type: 'city', city, at: { map, x, y }, step: 'arrive' });
    },
    resume({ run, state, world, frame }) {
      if (world.map !== frame.at.map || world.x !== frame.at.x || world.y !== frame.at.y) return 'leave';
      if (state.replies.yes) return undefined;
      if (frame.spot === 'floor') moveBack(run);
      return 'retreat';
    },
  },

  changeCity: {
    run(stage, step) {
      const city = cityNamed(stage, step.city);
      if (!city) return;
      const ruin = step.ruin === 'same' ? city.ruin : step.ruin;
      const level = step.level.blank ? city.level : levelBy(stage, step.level);
      alterCity(stage.run, city, {
        ...handedOver(stage, step),
        level,
        ruin,
        ...(ruin !== 'none' && { isTaken: false, owner: null }),
      });
    },
  },

  raid: {
    run(stage, step) {
      const { run, play, world } = stage;
      const side = stage.known('side', step.side);
      const city =
        step.city === null
          ? anyOf(play, heldCities(run.game.library, world))
          : cityIn(run, stage.known('city', step.city) ?? null);
      const isOwn = side === city?.owner || (city?.isHeld && side === world.realm?.side);
      if (side && city?.ruin === 'none' && !isOwn) raid(run, city, side, stage.whole(step.strength));
    },
  },

  meetTroops: {
    run(stage, step) {
      const { run, play } = stage;
      const side = run.game.library.get('side', stage.known('side', step.side) ?? '');
      const foes = levyOf(run, side, levelBy(stage, step.level)).map((group) => ({ ...group, side: side!.id }));
      if (foes.length > 0 && isAtPeace(stage)) beginFight(play, foes, 'special');
    },
  },

  setRelation: {
    run(stage, { side, relation }) {
      const id = stage.known('side', side);
      if (id) setRelation(stage.run, id, relation === 'traits' ? null : relation);
    },
  },

  setSide: { run: ({ play, run }, { side }) => (side === null ? push(play, sideFrame(run.game)) : adopt(run, side)) },

  offerRecruit: { run: ({ play }, { who }) => offerToJoin(play, who, null) },

  awardArmy: {
    run(stage, step) {
      const monster =
        step.monster === null
          ? (anyOf(stage.play, kindred(stage.run, 'monster')) ??
            anyOf(stage.play, kindred(stage.run, 'monster', 'primary')))
          : stage.known('monster', step.monster);
      if (monster) push(stage.play, { type: 'earn', monster });
    },
  },

  awardRunestone: {
    run(stage, step) {
      const { run, play, world } = stage;
      const good = allOf(run.game.library, 'runestone').flatMap(({ id, good }) => (good ? [id] : []));
      const runestone = step.runestone ?? anyOf(play, good);
      if (!runestone || !good.includes(runestone)) return stage.fault('It has no good runestone to award.');
      realmOf(world).pouch.push(runestone);
      stage.tell({ type: 'runestoneFound', runestone });
      push(play, { type: 'inlay', runestone });
    },
  },

  setBoat: {
    run(stage, { boat }) {
      realmOf(stage.world).boat = boat === null ? null : (stage.known('boat', boat) ?? null);
      const gained = boatOf(stage.run.game.library, stage.world);
      if (gained) stage.tell({ type: 'boatGained', boat: gained.id });
    },
  },
};

type SideCondition = VariantValue<typeof sideConditions>;

export const sideTests: {
  [Type in SideCondition['type']]: {
    holds(stage: Stage, condition: Compiled<Extract<SideCondition, { type: Type }>>): boolean;
  };
} = {
  sideIs: { holds: ({ world }, { side }) => side !== null && world.realm?.side === side },
  traitIs: {
    holds({ run }, { trait, is }) {
      const match = matchWithParty(run, trait);
      return is === 'held' ? match === 'primary' || match === 'secondary' : match === is;
    },
  },
  relationIs: { holds: ({ run }, { side, relation }) => relationTo(run, side) === relation },
  cityIs: {
    holds(stage, { city: id, is, side, level }) {
      const city = cityNamed(stage, id);
      if (!city) return false;
      const owner = city.isHeld ? stage.world.realm?.side : city.owner;
      return {
        held: city.isHeld,
        owned: side !== null && owner === side,
        level: city.ruin === 'none' && city.level >= level,
        ruins: city.ruin !== 'none',
        waste: city.ruin === 'forGood',
      }[is];
    },
  },
  holdsCities: {
    holds: (stage, { amount }) => heldCities(stage.run.game.library, stage.world).length >= stage.whole(amount),
  },
  hasBoat: { holds: ({ run, world }) => boatOf(run.game.library, world) !== undefined },
};
