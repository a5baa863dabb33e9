import { generateNKeysBetween } from 'fractional-indexing';
import { customAlphabet } from 'nanoid';
import { initialValues } from '../fields/define.ts';
import type { Fields, Values } from '../fields/field.ts';
import { capitalised, withoutDefaults } from '../fields/walk.ts';
import { action, spell } from './kinds/abilities.ts';
import { hero, heroClass, race } from './kinds/creatures.ts';
import { affliction, encounter } from './kinds/encounter.ts';
import { instrument } from './kinds/instrument.ts';
import { item } from './kinds/item.ts';
import { dropTable, trap } from './kinds/loot.ts';
import { monsterType } from './kinds/monster-type.ts';
import { monster } from './kinds/monster.ts';
import { font, picture } from './kinds/picture.ts';
import { quest } from './kinds/quest.ts';
import { decoration, wallSet } from './kinds/scenery.ts';
import { game, rules } from './kinds/settings.ts';
import { shop } from './kinds/shop.ts';
import { sideKinds } from './kinds/sides.ts';
import { song } from './kinds/song.ts';
import { sound } from './kinds/sound.ts';
import { attribute, element, pool, shorthand, skill, stat, token } from './kinds/stats.ts';
import { field, status } from './kinds/statuses.ts';
import { table } from './kinds/table.ts';
import { translation } from './kinds/translation.ts';
import { chunk, counter, flag, map, special } from './kinds/world.ts';

export const kinds = {
  game,
  rules,
  hero,
  class: heroClass,
  race,
  item,
  shop,
  spell,
  song,
  instrument,
  action,
  monster,
  monstertype: monsterType,
  encounter,
  droptable: dropTable,
  trap,
  affliction,
  map,
  chunk,
  special,
  flag,
  counter,
  quest,
  picture,
  sound,
  font,
  wallset: wallSet,
  decoration,
  attribute,
  pool,
  skill,
  element,
  stat,
  token,
  shorthand,
  status,
  field,
  ...sideKinds,
  translation,
  table,
};

export type Kind = keyof typeof kinds;
export const kindNames = Object.keys(kinds) as Kind[];
/** The kinds that authors see lists of. */
export const listedKinds = kindNames.filter((kind) => !kinds[kind].internal);

/** The kinds whose records are made by importing a file. */
export const mediaKinds = ['picture', 'sound', 'font'] as const;

export const isMediaKind = (kind: Kind): boolean => mediaKinds.some((each) => each === kind);

export function fieldsOf(kind: Kind): Fields {
  return kinds[kind].fields;
}

export function isKind(name: string): name is Kind {
  return Object.hasOwn(kinds, name);
}

/** What a list needs of a record. Its number is its place in the order of `sort`, from 1 for most kinds. */
export interface Summary {
  id: string;
  name: string;
  sort: string;
  tags: string;
}

export type RecordOf<K extends Kind> = { [Each in K]: Summary & Values<(typeof kinds)[Each]['fields']> }[K];
export type AnyRecord = RecordOf<Kind>;

export const mostRecordsOfAKind = 100_000;

export function bySort(first: Summary, second: Summary): number {
  const [a, b] = first.sort === second.sort ? [first.id, second.id] : [first.sort, second.sort];
  return a < b ? -1 : a > b ? 1 : 0;
}

export function sortKeysBetween(before: Summary | undefined, after: Summary | undefined, count: number): string[] {
  // Records merged from two branches can share a key, and nothing lies between equals.
  return generateNKeysBetween(before?.sort ?? null, after && after.sort !== before?.sort ? after.sort : null, count);
}

export const sortKeyBetween = (before: Summary | undefined, after?: Summary): string =>
  sortKeysBetween(before, after, 1)[0]!;

export const newId = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 10);

export function newRecord<K extends Kind>(kind: K, values: Partial<RecordOf<K>> = {}): RecordOf<K> {
  return { id: newId(), sort: 'a0', ...initialValues(kinds[kind].fields), ...values } as unknown as RecordOf<K>;
}

/** Such as `Monster “Orc”`, to open a message. */
export function titleOf(kind: Kind, record: { name: string }): string {
  const { noun, single } = kinds[kind];
  return single ? capitalised(noun) : `${capitalised(noun)} “${record.name}”`;
}

/** A record with its defaults left out, as files hold it. */
export function briefForm(kind: Kind, record: AnyRecord): Record<string, unknown> {
  return { id: record.id, sort: record.sort, ...withoutDefaults(kinds[kind].fields, record) };
}
