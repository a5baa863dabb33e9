/* How traits match and oppose one another. */
import { allOf } from '../library.ts';
import type { Library } from '../library.ts';
import type { RecordOf } from '../records.ts';
import type { Match } from './standings.ts';

/** The choices that make up a side, whether an author or a player made them. */
export type Design = Pick<RecordOf<'side'>, 'name' | 'primary' | 'secondary' | 'armies' | 'heroes' | 'boat'>;
export type Traits = Pick<Design, 'primary' | 'secondary'>;

export const traitsOf = ({ primary, secondary }: Traits): string[] =>
  [primary, ...secondary].filter((id) => id !== null);

const oppositeOf = (library: Library, trait: string): string | null => library.get('trait', trait)?.opposite ?? null;

export const areOpposed = (library: Library, first: string, second: string): boolean =>
  oppositeOf(library, first) === second || oppositeOf(library, second) === first;

export const opposedTraits = (library: Library, side: Traits): string[] =>
  traitsOf(side).flatMap((id) => oppositeOf(library, id) ?? []);

export function matchOf(library: Library, side: Traits, trait: string | null): Match {
  if (trait === null) return 'neither';
  if (trait === side.primary) return 'primary';
  if (side.secondary.includes(trait)) return 'secondary';
  return opposedTraits(library, side).includes(trait) ? 'opposed' : 'neither';
}

/** The monsters or heroes that a side can field. */
export function withTraits<K extends 'monster' | 'hero'>(library: Library, kind: K): RecordOf<K>[] {
  return allOf(library, kind).filter((record) => (record as RecordOf<'monster' | 'hero'>).trait !== null);
}
