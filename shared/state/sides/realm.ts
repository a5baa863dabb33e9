/* The party's side as it now is. */
import type { Library } from '../../content/library.ts';
import type { Kind, RecordOf } from '../../content/records.ts';
import { sideSizes } from '../../content/sides/kinds.ts';
import type { Design } from '../../content/sides/traits.ts';
import type { World } from '../shapes.ts';
import type { Realm } from './shapes.ts';

export const noRealm = (): Realm => ({
  side: null,
  design: null,
  earned: [],
  inlaid: [],
  pouch: [],
  relations: {},
  cities: {},
  offerDay: 0,
});

/** For changing it. A game gets one only once something about sides happens. */
export const realmOf = (world: World): Realm => (world.realm ??= noRealm());

export const emptySlot = (): Design['armies'][number] => ({ monster: null, runestones: [] });

/** A copy with every slot in place, and without whatever the game no longer has. */
export function fullDesign(library: Library, { name, primary, secondary, armies, heroes, boat }: Design): Design {
  const known = (kind: Kind, id: string | null | undefined): string | null =>
    id && library.summary(kind, id) ? id : null;
  const filled = <T>(length: number, make: (index: number) => T): T[] =>
    Array.from({ length }, (_, index) => make(index));
  return {
    name,
    primary: known('trait', primary),
    secondary: filled(sideSizes.secondary, (index) => known('trait', secondary[index])),
    armies: filled(sideSizes.armies, (index) => {
      const monster = known('monster', armies[index]?.monster);
      return monster === null
        ? emptySlot()
        : { monster, runestones: armies[index]!.runestones.filter((id) => known('runestone', id)) };
    }),
    heroes: filled(sideSizes.heroes, (index) => known('hero', heroes[index])),
    boat: known('boat', boat),
  };
}

/** With the armies, runestones and boat that were won in play. Undefined while the party has no side. */
export function ownSide(library: Library, { realm }: World): Design | undefined {
  const chosen = realm && (realm.design ?? library.get('side', realm.side ?? ''));
  if (!chosen) return undefined;
  const design = fullDesign(library, { ...chosen, boat: realm.boat === undefined ? chosen.boat : realm.boat });
  design.armies.push(...realm.earned.map((monster) => ({ monster, runestones: [] })));
  for (const { monster, runestone } of realm.inlaid)
    design.armies.find((slot) => slot.monster === monster)?.runestones.push(runestone);
  return design;
}

export function boatOf(library: Library, { realm }: World): RecordOf<'boat'> | undefined {
  if (!realm) return undefined;
  const id = realm.boat === undefined ? (realm.design ?? library.get('side', realm.side ?? ''))?.boat : realm.boat;
  return library.get('boat', id ?? '');
}

/** Drops from a loaded game whatever its records no longer have. */
export function tidyRealm(library: Library, realm: Realm): void {
  const has = (kind: Kind) => (id: string) => library.summary(kind, id) !== undefined;
  realm.earned = realm.earned.filter(has('monster'));
  realm.pouch = realm.pouch.filter(has('runestone'));
  realm.inlaid = realm.inlaid.filter(
    ({ monster, runestone }) => has('monster')(monster) && has('runestone')(runestone),
  );
  for (const id of Object.keys(realm.cities)) if (!has('city')(id)) delete realm.cities[id];
}
