import type { RecordOf } from '../../content/records.ts';
import type { Frame } from '../../state/shapes.ts';
import { realmOf } from '../../state/sides/realm.ts';
import type { Realm } from '../../state/sides/shapes.ts';
import type { Handling } from './facts.ts';

// What the solver follows of sides.

/** Null stands for what a new game has, which needs no realm. */
function realmFact<Value>(
  read: (realm: Realm) => Value | undefined,
  write: (realm: Realm, value: Value) => void,
): Handling<[Value] | null> {
  return {
    read({ state: { world } }) {
      const value = world.realm && read(world.realm);
      return value === undefined ? null : [value];
    },
    write: ({ state }, value) => void (value && write(realmOf(state.world), value[0])),
  };
}

export const realmFacts = {
  allegiance: (): Handling<unknown> =>
    realmFact(
      ({ side }) => side ?? undefined,
      (realm, side) => (realm.side = side),
    ),
  boat: (): Handling<unknown> =>
    realmFact(
      ({ boat }) => boat,
      (realm, boat) => (realm.boat = boat),
    ),
  side: (id: string): Handling<unknown> =>
    realmFact(
      ({ relations }) => (Object.hasOwn(relations, id) ? relations[id] : undefined),
      (realm, relation) => (realm.relations[id] = relation),
    ),
  /** Of a city that the party has taken or ruined, only that matters, and its level if a special asks for it. */
  city: ({ id, level: firstLevel }: RecordOf<'city'>, isLevelTested: boolean): Handling<unknown> =>
    realmFact(
      ({ cities }) => {
        if (!Object.hasOwn(cities, id)) return undefined;
        const { isTaken, owner, builder, isRemade, level, ruin } = cities[id]!;
        const type = isTaken || ruin !== 'none' ? { builder: null, isRemade: false } : { builder, isRemade };
        return { isTaken, owner, ...type, level: isLevelTested ? level : firstLevel, ruin, isUntouched: false };
      },
      (realm, city) => (realm.cities[id] = city),
    ),
};

/** The answers worth trying at the choice of a side and at a city. Recruiting changes nothing that is followed. */
export function realmAnswers(
  frame: Frame,
  open: string[],
  wanted: string | undefined,
  isLevelTested: boolean,
): string[] {
  const isTried = (id: string): boolean => id !== 'recruit' && id !== 'garrison' && (id !== 'enlarge' || isLevelTested);
  // Of several deeds that come to the same, the first is kept, and this one costs nothing.
  if (frame.type === 'city')
    return open.filter(isTried).sort((first, second) => Number(second === 'occupy') - Number(first === 'occupy'));
  const sides = open.filter((id) => id.startsWith('side:'));
  return open.includes('lead') ? ['lead'] : sides.includes(`side:${wanted}`) ? [`side:${wanted}`] : sides.slice(0, 1);
}
