import { allOf } from '../content/library.ts';
import { statKey } from '../content/stat-keys.ts';
import { freshItem } from '../engine/menus.ts';
import { highestDice, noDice } from '../formula/dice.ts';
import { equip, equipHindrance, unequip } from '../rules/equipment.ts';
import { callingOf, experienceFor, raceOf, trueLevel } from '../rules/growth.ts';
import { trainingIn } from '../rules/practice.ts';
import { Context } from '../rules/run.ts';
import type { Run } from '../rules/run.ts';
import { capacity } from '../rules/stats.ts';
import { godOf, titleOfRank } from '../rules/upbringing.ts';
import type { Hindrance, ItemLabel } from '../state/prompt.ts';
import { classOf, copyCreature, isAlive, pictureOf } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import type { Wording } from './wording.ts';

/** A creature as a player sees it. */
export interface Sheet {
  uid: number;
  name: string;
  picture: string | null;
  /** Its picture is then a whole figure, not a face. */
  isMonster: boolean;
  /** Such as "Dwarf Warrior". */
  calling: string;
  /** Its rank title, and its alignment with its god. */
  standing: string[];
  /** Its ranks in skills that rise with use, and its intrinsics. */
  gifts: string[];
  level: number;
  alive: boolean;
  gold: number;
  experience: number;
  /** Life, and the other pools that it has. */
  pools: { id: string; name: string; short: string; colour: string; current: number; maximum: number }[];
  values: { name: string; short: string; value: number }[];
  statuses: string[];
  /** Null for one who never advances. */
  nextLevel: number | null;
  /** The least and the most that its weapon, claws or bare hands do. */
  damage: string;
}

function damageRange(run: Run, creature: Creature): string {
  const { damage } = run.game.weaponOf(creature);
  const context = new Context({ ...run, events: null }, creature);
  const [least, most] = [noDice, highestDice].map((dice) => Object.assign(context, { dice }).whole(damage));
  return least === most ? String(least) : `${least}–${most}`;
}

function standingOf(words: Wording, run: Run, creature: Creature): string[] {
  const [god, alignment] = [godOf(run, creature), words.say(`option.${creature.past.alignment}`)];
  const faith = god ? words.say('sheet.follower', { alignment, god }) : alignment;
  return [titleOfRank(run, creature), creature.who.kind === 'hero' ? faith : ''].filter(Boolean);
}

function giftsOf(words: Wording, run: Run, creature: Creature): string[] {
  const skills = [...run.game.risingSkills().values()].filter(
    ({ id, rankSlot }) => trainingIn(run, creature, id).cap + creature.stats[rankSlot]! > 0,
  );
  const intrinsics =
    callingOf(run, creature)?.intrinsics.filter(({ level }) => level <= trueLevel(run, creature)) ?? [];
  return [
    ...skills.map(({ id, rankSlot }) =>
      words.say('sheet.rank', { skill: words.name('skill', id), rank: words.rank(creature.stats[rankSlot]!) }),
    ),
    ...intrinsics.map(({ status }) => words.name('status', status ?? '')),
  ];
}

export function sheetOf(words: Wording, run: Run, creature: Creature): Sheet {
  const { game } = run;
  const { library, layout } = game;
  const { who, attachments, stats, counts } = creature;
  const race = raceOf(creature);
  const calling = classOf(creature);
  const value = (kind: 'attribute' | 'stat', { id, name }: { id: string; name: string }): Sheet['values'][number] => ({
    name,
    short: words.short(kind, id),
    value: stats[layout.stat(kind === 'stat' ? statKey.value(id) : statKey.attribute(id))] ?? 0,
  });
  return {
    uid: who.uid,
    name: words.creature(who),
    picture: pictureOf(library, who),
    isMonster: who.kind === 'monster',
    calling: words
      .say('sheet.calling', {
        race: race ? words.name('race', race) : '',
        class: calling ? words.name('class', calling) : '',
      })
      .trim(),
    standing: standingOf(words, run, creature),
    gifts: giftsOf(words, run, creature),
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
      ...allOf(library, 'stat').flatMap((stat) => {
        const shown = value('stat', stat);
        // A value that only some classes have is left off the sheets of the rest.
        return stat.onSheet && (shown.value !== 0 || stat.base.trim() !== '0') ? [shown] : [];
      }),
      ...library.list('skill').flatMap(({ id, name }) => {
        const level = stats[layout.stat(statKey.skill(id))] ?? 0;
        return level === 0 ? [] : [{ name, short: name, value: level }];
      }),
    ],
    nextLevel: experienceFor(run, creature, trueLevel(run, creature) + 1) ?? null,
    damage: damageRange(run, creature),
    statuses: [
      ...new Set(attachments.flatMap(({ kind, id }) => (kind === 'status' ? [words.name('status', id)] : []))),
    ],
  };
}

/** The sheet as it would be with this item equipped or, if it is equipped, without it. Nothing is changed. */
export function sheetWearing(
  words: Wording,
  real: Run,
  creature: Creature,
  { item, tier, equipped }: ItemLabel,
): { sheet?: Sheet; hindrance?: Hindrance } {
  const run = { ...real, dice: noDice, events: null };
  const copy = copyCreature(creature);
  const worn = equipped ? copy.items.find((each) => each.equipped && each.id === item) : undefined;
  const hindrance = worn ? undefined : equipHindrance(run, copy, freshItem(item));
  if (hindrance) return { hindrance };
  if (worn) unequip(run, copy, worn);
  else equip(run, copy, freshItem(item, tier));
  return { sheet: sheetOf(words, run, copy) };
}
