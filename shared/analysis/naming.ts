import type { Square } from '../content/grid.ts';
import { findRecord } from '../content/library.ts';
import type { Library } from '../content/library.ts';
import { kinds } from '../content/records.ts';
import type { Kind, Summary } from '../content/records.ts';
import { Refusal } from '../content/refusal.ts';
import { didYouMean, normalName } from '../formula/suggest.ts';
import type { Place } from '../state/shapes.ts';

/** By id, name or a monster's plural, in any letter case. Throws a Refusal that suggests a near name. */
export function namedRecord(library: Library, kind: Kind, text: string): Summary {
  const isPlural = ({ id }: Summary): boolean =>
    normalName(library.get('monster', id)?.plural ?? '') === normalName(text);
  const found =
    findRecord(library, kind, text) ??
    (kind === 'monster' && text.trim() ? library.list(kind).find(isPlural) : undefined);
  if (found) return found;
  const names = library.list(kind).map(({ name }) => name);
  throw new Refusal(`There is no ${kinds[kind].noun} “${text.trim()}”.${didYouMean(text.trim(), names)}`);
}

export const placeName = (library: Library, { map, x, y }: Place): string =>
  `${library.summary('map', map)?.name ?? map} ${x},${y}`;

/** The reverse of `squareNumber`. */
export const squareOfNumber = (number: number): Square => ({ x: number & 255, y: number >> 8 });

/** Such as "4 Orcs, Ogre". A blank count is left out. */
export function foesText(library: Library, foes: readonly { monster: string; count: string }[]): string {
  const nameOf = (id: string, count: string): string => {
    const { name = '?', plural = '' } = library.get('monster', id) ?? {};
    return count === '' || count === '1' ? name : `${count} ${plural.trim() || name}`;
  };
  return foes.map(({ monster, count }) => nameOf(monster, count.trim())).join(', ');
}
