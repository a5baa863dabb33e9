import { findRecord } from '../content/library.ts';
import type { Library } from '../content/library.ts';
import { kinds } from '../content/records.ts';
import type { Kind, Summary } from '../content/records.ts';
import { Refusal } from '../content/refusal.ts';
import { didYouMean, normalName } from '../formula/suggest.ts';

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
