/* What a city of a side has to show and to offer. */
import type { Library } from '../library.ts';
import type { Reckoner } from './reckoner.ts';
import type { Design } from './traits.ts';

/** The armies of these slots that a city of this level supplies, lowest first. */
export function suppliedBy(reckoner: Reckoner, slots: Design['armies'], level: number): string[] {
  return slots.flatMap(({ monster }, index) =>
    monster !== null && reckoner.library.summary('monster', monster) && reckoner.read('slotLevel', index + 1) <= level
      ? [monster]
      : [],
  );
}

export function cityPicture(library: Library, trait: string | null): string | null {
  return library.get('decoration', library.get('trait', trait ?? '')?.look ?? '')?.picture ?? null;
}
