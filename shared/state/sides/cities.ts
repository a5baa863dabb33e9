import { clamp } from '../../clamp.ts';
import type { Placement } from '../../content/grid.ts';
import type { Library } from '../../content/library.ts';
import type { RecordOf } from '../../content/records.ts';
import { everyStep } from '../../content/script/script.ts';
import { highestCityLevel } from '../../content/sides/city.ts';
import { sideRulesOf } from '../../content/sides/reckoner.ts';
import type { Design } from '../../content/sides/traits.ts';
import type { World } from '../shapes.ts';
import { ownSide, realmOf } from './realm.ts';
import type { CityState } from './shapes.ts';

/** A city as it is in one game: the author's, with all that play has changed. */
export interface City extends CityState {
  record: RecordOf<'city'>;
  isHeld: boolean;
  /** The side whose type of city it is. */
  type: Design | undefined;
  trait: string | null;
}

function stateOf(world: World, { id, owner, builder, level, ruin }: RecordOf<'city'>): CityState {
  if (world.realm && Object.hasOwn(world.realm.cities, id)) return world.realm.cities[id]!;
  return {
    isTaken: false,
    owner: ruin === 'none' ? owner : null,
    builder: builder ?? owner,
    isRemade: false,
    level: clamp(level, 1, highestCityLevel),
    ruin,
    isUntouched: true,
  };
}

export function cityOf(library: Library, world: World, id: string | null): City | undefined {
  const record = library.get('city', id ?? '');
  if (!record) return undefined;
  const state = stateOf(world, record);
  const isOurs = (side: string | null): boolean => side !== null && side === world.realm?.side;
  const type =
    (state.isRemade || isOurs(state.builder) ? ownSide(library, world) : undefined) ??
    library.get('side', state.builder ?? '');
  return { ...state, record, isHeld: state.isTaken || isOurs(state.owner), type, trait: type?.primary ?? null };
}

export function changeCity(world: World, { record }: City, change: Partial<CityState>): void {
  realmOf(world).cities[record.id] = { ...stateOf(world, record), ...change };
}

export function heldCities(library: Library, world: World): City[] {
  return library.list('city').flatMap(({ id }) => {
    const city = cityOf(library, world, id);
    return city?.isHeld ? [city] : [];
  });
}

export interface CityLook {
  /** A decoration. */
  id: string;
  scale: number;
  /** The colour of its holder's flags, of which it flies one for each level. */
  flags?: { colour: string; count: number };
}

export function lookOf(library: Library, world: World, city: City): CityLook | undefined {
  if (city.ruin !== 'none') {
    const id = sideRulesOf(library)[city.ruin === 'forNow' ? 'ruins' : 'waste'];
    return id === null ? undefined : { id, scale: 0.8 };
  }
  const id = library.get('trait', city.trait ?? '')?.look;
  const holder = city.isHeld ? ownSide(library, world) : library.get('side', city.owner ?? '');
  const colour = library.get('trait', holder?.primary ?? '')?.colour;
  return id
    ? { id, scale: 0.6 + 0.1 * city.level, flags: colour ? { colour, count: city.level } : undefined }
    : undefined;
}

const gates = new WeakMap<RecordOf<'special'>, { city: string | null } | null>();

/** The city that a special stands for, where it is placed so. */
export function cityIdOf(special: RecordOf<'special'>, placed: Placement | undefined): string | null {
  let gate = gates.get(special);
  if (gate === undefined) {
    gate = everyStep(special.script).flatMap(([, step]) => (step.type === 'visitCity' ? [step] : []))[0] ?? null;
    gates.set(special, gate);
  }
  return gate && (gate.city ?? placed?.city ?? null);
}
