import type { Name } from '../formula/names.ts';
import { normalName } from '../formula/suggest.ts';
import { lazily } from '../lazily.ts';
import { allOf } from './library.ts';
import type { Library } from './library.ts';
import type { Kind, RecordOf } from './records.ts';
import { countKey, statKey } from './stat-keys.ts';

export type Who = 'char' | 'target' | 'owner' | { uid: number } | { hero: string } | { position: number };

export type CreatureMeaning =
  | { type: 'stat'; who: Who; key: string }
  /** The sum of these counts. */
  | { type: 'count'; who: Who; keys: string[] }
  | { type: 'kin'; who: Who; id: string }
  | { type: 'purse'; who: Who; of: 'gold' | 'experience' };

type Branch = Name<CreatureMeaning>;

/** The stat tree below `char`, `target` or any other creature. */
export function creatureNames(library: Library, who: Who): Branch[] {
  const stat = (key: string): CreatureMeaning => ({ type: 'stat', who, key });
  const count = (keys: string[]): CreatureMeaning => ({ type: 'count', who, keys });

  const named = (kind: Kind, record: { id: string; name: string; key?: string; abbreviation?: string }): Branch => ({
    name: record.key?.trim() ? record.key : record.name,
    aliases: [record.name, record.abbreviation ?? ''].filter(Boolean),
    record: { kind, id: record.id },
    help: record.name,
  });
  const withParts = (branch: Branch, parts: [name: string, help: string, meaning: CreatureMeaning][]): Branch => ({
    ...branch,
    meaning: parts[0]?.[2],
    children: lazily(() => parts.map(([name, help, meaning]) => ({ name, help, meaning }))),
  });

  const attribute = (record: RecordOf<'attribute'>): Branch =>
    withParts(named('attribute', record), [
      ['value', 'The attribute itself', stat(statKey.attribute(record.id))],
      ['mod', 'Its modifier', stat(statKey.attributeModifier(record.id))],
    ]);
  const pool = (record: RecordOf<'pool'>): Branch =>
    withParts(named('pool', record), [
      ['current', 'What is left', count([countKey.pool(record.id)])],
      ['max', 'The maximum', stat(statKey.poolMaximum(record.id))],
      ['add', 'The gain per round', stat(statKey.poolGain(record.id))],
    ]);
  const skill = (record: RecordOf<'skill'>): Branch =>
    withParts(named('skill', record), [
      ['skill', 'Its value', stat(statKey.skill(record.id))],
      ['rank', '0 untrained to 4 grandmaster', stat(statKey.skillRank(record.id))],
    ]);
  const skills = (): Branch[] => {
    const all = allOf(library, 'skill');
    const categories = [...new Set(all.map(({ category }) => normalName(category)))].filter(Boolean);
    const direct = all.map(skill);
    const groups = categories.map((name): Branch => ({
      name,
      help: 'Category',
      children: lazily(() => direct.filter((_, index) => normalName(all[index]!.category) === name)),
    }));
    return [...groups, ...direct];
  };
  const values = (branch: RecordOf<'stat'>['branch']): Branch[] =>
    allOf(library, 'stat')
      .filter((record) => record.branch === branch)
      .map((record) => ({ ...named('stat', record), meaning: stat(statKey.value(record.id)) }));
  const tokens = (name: string, special: boolean): Branch => {
    const records = allOf(library, 'token').filter((record) => record.special === special);
    const each = records.map((record): Branch => ({
      ...named('token', record),
      bracketed: true,
      meaning: count([countKey.token(record.id)]),
    }));
    return {
      name,
      help: 'Tokens held',
      meaning: count(records.map(({ id }) => countKey.token(id))),
      children: () => each,
    };
  };
  const branch = (name: string, help: string, children: () => Branch[], aliases?: string[]): Branch => ({
    name,
    help,
    aliases,
    children: lazily(children),
  });
  const resistances = (): Branch[] =>
    allOf(library, 'element').map((record) => ({
      ...named('element', record),
      meaning: stat(statKey.resistance(record.id)),
    }));
  const attributesByNumber = (): Branch[] =>
    library.list('attribute').map(({ id, name }, index) => ({
      name: String(index),
      help: name,
      bracketed: true,
      meaning: stat(statKey.attribute(id)),
    }));

  const types = (): Branch[] =>
    library.list('monstertype').map(({ id, name }, index) => ({
      name,
      aliases: [String(index)],
      record: { kind: 'monstertype', id },
      bracketed: true,
      meaning: { type: 'kin', who, id },
    }));
  const life = library.get('rules', 'rules')?.life;
  return [
    { name: 'level', aliases: ['lv'], help: 'Level', meaning: stat(statKey.level) },
    branch('attributes', 'Attributes', () => allOf(library, 'attribute').map(attribute)),
    branch('pools', 'Pools', () => allOf(library, 'pool').map(pool)),
    branch('skills', 'Skills', skills),
    branch('resistances', 'Resistances', resistances),
    branch('armor', 'Armour', () => values('armor'), ['armour']),
    branch('globals', 'Multipliers', () => values('globals')),
    tokens('special_tokens', true),
    tokens('tokens', false),
    { name: 'gold', help: 'Gold carried', meaning: { type: 'purse', who, of: 'gold' } },
    { name: 'experience', help: 'Experience earned', meaning: { type: 'purse', who, of: 'experience' } },
    branch('abi0', 'Attributes by number, from 0', attributesByNumber),
    branch('Type', '1 for a monster of this type, by name or by number from 0', types),
    ...values('char'),
    ...(life
      ? [
          { name: 'hp', help: 'Life left', meaning: count([countKey.pool(life)]) },
          { name: 'maxhp', help: 'Life when unhurt', meaning: stat(statKey.poolMaximum(life)) },
        ]
      : []),
  ];
}
