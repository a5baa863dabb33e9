import { allOf } from '../content/library.ts';
import { statKey } from '../content/stat-keys.ts';
import { classOf } from '../rules/equipment.ts';
import { capacity } from '../rules/stats.ts';
import type { Game } from '../state/game.ts';
import { isAlive } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import type { Wording } from './wording.ts';

/** A creature as a player sees it. */
export interface Sheet {
  uid: number;
  name: string;
  picture: string | null;
  /** Such as "Dwarf Warrior". */
  calling: string;
  level: number;
  alive: boolean;
  gold: number;
  experience: number;
  /** Life, and the other pools that it has. */
  pools: { id: string; name: string; short: string; colour: string; current: number; maximum: number }[];
  values: { name: string; short: string; value: number }[];
  statuses: string[];
}

export function sheetOf(words: Wording, game: Game, creature: Creature): Sheet {
  const { library, layout } = game;
  const { who, attachments, stats, counts } = creature;
  const race = attachments.find(({ kind }) => kind === 'race')?.id;
  const calling = classOf(creature);
  const value = (kind: 'attribute' | 'stat', { id, name }: { id: string; name: string }): Sheet['values'][number] => ({
    name,
    short: words.short(kind, id),
    value: stats[layout.stat(kind === 'stat' ? statKey.value(id) : statKey.attribute(id))] ?? 0,
  });
  return {
    uid: who.uid,
    name: words.creature(who),
    picture: library.get(who.kind, who.id)?.picture ?? null,
    calling: [race && words.name('race', race), calling && words.name('class', calling)].filter(Boolean).join(' '),
    level: stats[layout.level] ?? 0,
    alive: isAlive(creature),
    gold: creature.gold,
    experience: creature.experience,
    pools: layout.pools
      .filter((pool) => pool === game.life || capacity(creature, pool.maximum) > 0)
      .map(({ id, count, maximum }) => ({
        id,
        name: words.name('pool', id),
        short: words.short('pool', id),
        colour: library.get('pool', id)?.colour ?? '#888888',
        current: counts[count] ?? 0,
        maximum: capacity(creature, maximum),
      })),
    values: [
      ...library.list('attribute').map((attribute) => value('attribute', attribute)),
      ...allOf(library, 'stat').flatMap((stat) => (stat.onSheet ? [value('stat', stat)] : [])),
    ],
    statuses: [
      ...new Set(attachments.flatMap(({ kind, id }) => (kind === 'status' ? [words.name('status', id)] : []))),
    ],
  };
}
