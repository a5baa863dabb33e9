/* The files name everything by a number, and a project by an id. */
import { facings } from '#shared/content/grid.ts';

/** In the files' order, by their ids in the Classic rules. */
export const fixedLists = {
  direction: facings,
  extra: [
    null,
    'poison',
    'level_drain',
    'insanity',
    'ageing',
    'possession',
    'stoning',
    'paralysis',
    'critical_hit',
    'item_drain',
    'spell_point_drain',
  ],
  class: [
    'warrior',
    'paladin',
    'rogue',
    'bard',
    'hunter',
    'monk',
    'conjurer',
    'magician',
    'sorcerer',
    'wizard',
    'archmage',
    'monster',
    'illusion',
  ],
  race: ['human', 'elf', 'dwarf', 'hobbit', 'half_elf', 'half_orc', 'gnome'],
} as const;

/** A game has one counter and one shop, which count as number 0. Specials are numbered within their map. */
export type Series =
  'item' | 'spell' | 'monster' | 'local' | 'global' | 'counter' | 'shop' | 'picture' | 'sound' | 'special';
/** These go by file name. */
export type Filed = 'map' | 'screen';

/** Both ways between numbers and ids. Each gives undefined for what is not there, or cannot be. */
export interface Numbering {
  idOf(series: Series | Filed, key: number | string): string | undefined;
  keyOf(series: Series | Filed, id: string): number | string | undefined;
}

export const idPrefix = (series: Series | Filed): string => `btcs_${series}_`;

/** Letters and digits alone, with any other character spelt out, so that no two names share an id. */
export function stemOf(fileName: string): string {
  const name = fileName
    .trim()
    .toLowerCase()
    .replace(/\.[a-z]*$/, '');
  return name.replace(/[^a-z0-9]/g, (character) => `_${character.charCodeAt(0).toString(36)}_`).slice(0, 40);
}

export const nameOfStem = (stem: string): string =>
  stem.replace(/_([a-z0-9]+)_/g, (_, code: string) => String.fromCharCode(parseInt(code, 36))).toUpperCase();

export type Note = (message: string) => void;
