import { effects } from '../../content/effects.ts';
import type { Effect } from '../../content/effects.ts';
import { Grid } from '../../content/grid.ts';
import { allOf } from '../../content/library.ts';
import type { Library } from '../../content/library.ts';
import { kinds, titleOf } from '../../content/records.ts';
import type { AnyRecord, Kind } from '../../content/records.ts';
import { visitFields } from '../../fields/walk.ts';

// The solver runs no effects. These find the ones that could open or close a way, so that it can say so.

/** What a hero has to know, or be given, before its effects can happen. */
const abilityKinds: Kind[] = ['spell', 'song', 'action'];
const kindsWithEffects: Kind[] = [
  ...abilityKinds,
  ...(['affliction', 'trap', 'status', 'field', 'trait', 'runestone', 'boat'] as const),
];

interface Holder {
  kind: Kind;
  id: string;
  title: string;
}

export function holdersOf(library: Library, isWanted: (effect: Effect, holder: AnyRecord) => boolean): Holder[] {
  return kindsWithEffects.flatMap((kind) =>
    allOf(library, kind).flatMap((record) => {
      let holds = false;
      visitFields(kinds[kind].fields, record, (field, value) => {
        holds ||= field.kind === 'variant' && field.options === effects && isWanted(value as Effect, record);
      });
      return holds ? { kind, id: record.id, title: titleOf(kind, record) } : [];
    }),
  );
}

/** Those that some square gives to its special. */
export function placedIn(library: Library, kind: 'spell' | 'monster'): string[] {
  const placements = allOf(library, 'map').flatMap((map) => [...new Grid(library, map).placements()]);
  return [...new Set(placements.flatMap((placement) => placement[kind] ?? []))];
}

/** The titles of all that can bring about a phase door, other than what the heroes know of themselves. */
export function phaseDoorMakers(library: Library): string[] {
  const holders = holdersOf(library, ({ type }) => type === 'phaseDoor');
  const isHolder = (kind: string, id: unknown): boolean => holders.some((each) => each.kind === kind && each.id === id);
  const makers = holders.flatMap(({ kind, title }) => (abilityKinds.includes(kind) ? [] : title));
  for (const kind of ['special', 'item'] as const) {
    for (const record of allOf(library, kind)) {
      visitFields(kinds[kind].fields, record, (field, value) => {
        if (field.kind === 'reference' && isHolder(field.to, value)) makers.push(titleOf(kind, record));
      });
    }
  }
  for (const map of allOf(library, 'map')) {
    for (const { special, spell } of new Grid(library, map).placements()) {
      const placed = library.summary('special', special ?? '');
      if (placed && isHolder('spell', spell)) makers.push(titleOf('special', placed));
    }
  }
  return makers;
}

export const summonersOf = (library: Library, monster: string): string[] =>
  holdersOf(library, (effect) => effect.type === 'summon' && effect.monster === monster).map(({ title }) => title);

export const tamersIn = (library: Library): string[] =>
  holdersOf(
    library,
    (effect) => effect.type === 'addStatus' && library.get('status', effect.status ?? '')?.mind === 'tame',
  ).map(({ title }) => title);
