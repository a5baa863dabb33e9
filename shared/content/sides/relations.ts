import type { Reckoner } from './reckoner.ts';
import type { Relation } from './standings.ts';
import { areOpposed, traitsOf } from './traits.ts';
import type { Traits } from './traits.ts';

/** A trait of one side that another side shares or opposes, and what that counts for. */
export interface Tie {
  ours: string;
  theirs: string;
  accord: number;
}

export function tiesBetween({ library, rules }: Reckoner, first: Traits, second: Traits): Tie[] {
  const weight = ({ primary }: Traits, trait: string): number => (trait === primary ? rules.primaryWeight : 1);
  return traitsOf(first).flatMap((ours) =>
    traitsOf(second).flatMap((theirs) => {
      const sign = ours === theirs ? 1 : areOpposed(library, ours, theirs) ? -1 : 0;
      return sign === 0 ? [] : [{ ours, theirs, accord: sign * weight(first, ours) * weight(second, theirs) }];
    }),
  );
}

/** The same both ways. */
export function relationBetween(reckoner: Reckoner, first: Traits, second: Traits): Relation {
  const accord = tiesBetween(reckoner, first, second).reduce((sum, tie) => sum + tie.accord, 0);
  return reckoner.read('enemies', accord) ? 'enemy' : reckoner.read('allies', accord) ? 'ally' : 'neutral';
}
