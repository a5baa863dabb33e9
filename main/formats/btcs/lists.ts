/* Items, spells and monsters, from the files' values to records and back. Going back keeps what fits, and drops the rest. */
import { effects } from '#shared/content/effects.ts';
import type { Effect } from '#shared/content/effects.ts';
import type { Kind, RecordOf } from '#shared/content/records.ts';
import { initialVariant } from '#shared/fields/define.ts';
import { valueAt } from '#shared/fields/walk.ts';
import { clamp } from '#shared/rules/run.ts';
import { dieSides } from './layout.ts';
import type { StoredItem, StoredMonster, StoredSpell } from './layout.ts';
import { fixedLists } from './numbering.ts';
import type { Note, Numbering, Series } from './numbering.ts';

const itemTypeList = [
  'miscellaneous',
  'weapon',
  'shield',
  'armour',
  'helm',
  'gloves',
  'instrument',
  'figurine',
  'ring',
  'wand',
  'bow',
  'arrow',
  'thrown',
] as const;
const itemIcons = [
  'gem',
  'broadsword',
  'buckler',
  'chain_mail',
  'helm',
  'gauntlets',
  'lute',
  'figurine',
  'ring',
  'wand',
  'bow',
  'arrows',
  'throwing_knives',
];
/** From the lowest bit. */
const classesByBit = [
  ['monk'],
  ['hunter'],
  ['paladin'],
  ['bard'],
  ['rogue'],
  ['wizard', 'archmage'],
  ['conjurer', 'magician', 'sorcerer'],
  ['warrior'],
];
const unlimited = 255;
const schools = ['conjurer', 'magician', 'sorcerer', 'wizard', 'archmage'];
const durationList = ['one', 'short', 'medium', 'long', 'combat', 'permanent', 'continuous', 'indefinite'] as const;
const tacticList = ['attack', 'advance', 'dependent', 'special', 'random', 'nothing'] as const;
const rangedKinds = ['none', 'foe', 'group', 'spell'] as const;

/** Converts one entry, and reports the numbers in it that stand for nothing. */
export interface Converter<K extends Kind, Entry> {
  toRecord(entry: Entry, numbering: Numbering, note: Note): Partial<RecordOf<K>>;
  toEntry(record: RecordOf<K>, numbering: Numbering): Entry;
}

function among<T>(list: readonly T[], index: number, what: string, note: Note): T {
  if (index < 0 || index >= list.length) note(`its ${what} is number ${index}, which is not one of the original’s`);
  return list[index] ?? list[0]!;
}

function referred(numbering: Numbering, series: Series, index: number, note: Note): string | null {
  const id = numbering.idOf(series, index);
  if (id === undefined) note(`it names ${series} ${index}, which is not there`);
  return id ?? null;
}

const placeIn = (list: readonly unknown[], value: unknown): number => Math.max(0, list.indexOf(value));
const numberFor = (numbering: Numbering, series: Series, id: string | null): number =>
  Number((id === null ? undefined : numbering.keyOf(series, id)) ?? -1);
const feet = (tens: number): number => clamp(tens, 1, 9) * 10;

/** The same dice if the files can hold them, and otherwise those with the nearest mean. */
function diceFor(formula: string): string {
  const [, count = '0', sides = '0', more = '0'] = /^(?:(\d*)d(\d+))?([-+]?\d+)?/i.exec(formula.replace(/\s/g, ''))!;
  const mean = (Number(count || 1) * (Number(sides) + 1)) / 2 + Number(more) || 2.5;
  const options = [Number(sides), ...dieSides]
    .filter((each) => dieSides.includes(each))
    .map((each) => ({ each, dice: clamp(Math.round((2 * mean) / (each + 1)), 1, 32) }));
  const gap = ({ each, dice }: (typeof options)[number]): number => Math.abs((dice * (each + 1)) / 2 - mean);
  const { each, dice } = options.sort((first, second) => gap(first) - gap(second))[0]!;
  return `${dice}d${each}`;
}

const wholeIn = (formula: string): number => Number(/-?\d+/.exec(formula)?.[0] ?? 0);

export const items: Converter<'item', StoredItem> = {
  toRecord(entry, numbering, note) {
    const type = among(itemTypeList, entry.type, 'type', note);
    const isMissile = type === 'arrow' || type === 'thrown';
    // Ammunition has a leftover in place of its spell, and what has no charges casts nothing.
    const spell =
      !isMissile && entry.spell >= 0 && entry.charges > 0 ? referred(numbering, 'spell', entry.spell, note) : null;
    const isSpent = (spell !== null || isMissile) && entry.charges !== unlimited;
    const classes = classesByBit.filter((_, bit) => entry.classes & (1 << bit)).flat();
    const extra = among(fixedLists.extra, entry.extra, 'extra damage', note);
    return {
      name: entry.name.trim(),
      type,
      picture: `item_${itemIcons[itemTypeList.indexOf(type)]}`,
      price: Math.max(0, entry.price),
      armour: clamp(entry.armour, -999, 999),
      // An empty list would mean everyone, and no hero is an illusion.
      classes:
        (entry.classes & 255) === 255
          ? []
          : classes.length > 0
            ? fixedLists.class.filter((id) => classes.includes(id))
            : ['illusion'],
      spell,
      charges: isSpent ? clamp(entry.charges, 1, unlimited - 1) : 0,
      consumed: isSpent,
      hit: isMissile || type === 'weapon' || type === 'bow' ? clamp(entry.hit, -999, 999) : 0,
      ...((isMissile || type === 'weapon') && {
        damage: entry.damage,
        extra,
        extraChance: extra ? clamp(entry.extraChance, 0, 100) : 100,
        verb: entry.verb.trim(),
        hitVerb: entry.hitVerb.trim().replace(/^and\s+|\s*\bfor$/g, ''),
      }),
    };
  },
  toEntry: (item, numbering) => ({
    ...item,
    type: placeIn(itemTypeList, item.type),
    charges:
      item.spell === null && item.type !== 'arrow' && item.type !== 'thrown'
        ? 0
        : Math.min(item.charges, unlimited - 1) || (item.consumed ? 1 : unlimited),
    damage: diceFor(item.damage),
    extra: placeIn(fixedLists.extra, item.extra),
    spell: numberFor(numbering, 'spell', item.spell),
    classes:
      item.classes.length === 0
        ? 255
        : classesByBit.reduce(
            (mask, ids, bit) => mask | (Number(ids.some((id) => item.classes.includes(id))) << bit),
            0,
          ),
    hitVerb: item.hitVerb && item.hitVerb.length < 20 ? `${item.hitVerb} for` : item.hitVerb,
  }),
};

type Aim = 'friend' | 'foe' | 'self' | 'world';
interface Given {
  dice: string;
  parameter: number;
  monster: () => string | null;
}
type Recipe = [aim: Aim, icon: string, make: (given: Given) => Partial<Effect> & { type: Effect['type'] }];

const cure = (status: string): Recipe => ['friend', 'cure', () => ({ type: 'removeStatus', status })];
const inflict = (icon: string, status: string): Recipe => [
  'foe',
  icon,
  () => ({ type: 'addStatus', status, save: true }),
];
const plain = (aim: Aim, icon: string, type: Effect['type']): Recipe => [aim, icon, () => ({ type })];
const signed = (amount: number): string => `${amount < 0 ? '-' : '+'}${Math.abs(amount)}`;

/** By the effect's code. */
const recipes: Recipe[] = [
  ['friend', 'healing', ({ dice }) => ({ type: 'heal', amount: dice })],
  plain('friend', 'revival', 'revive'),
  cure('poison'),
  cure('insane'),
  plain('friend', 'time', 'youth'),
  cure('possessed'),
  cure('stone'),
  cure('paralysed'),
  plain('friend', 'revival', 'restoreLevels'),
  ['foe', 'fire', ({ dice }) => ({ type: 'damage', amount: dice, element: 'arcane', save: true })],
  inflict('death', 'dead'),
  inflict('venom', 'poison'),
  inflict('mind', 'insane'),
  ['foe', 'time', () => ({ type: 'age', save: true })],
  inflict('mind', 'possessed'),
  inflict('stone', 'stone'),
  inflict('stone', 'paralysed'),
  ['foe', 'death', () => ({ type: 'drainLevel', save: true })],
  ['self', 'summoning', ({ monster }) => ({ type: 'summon', monster: monster() })],
  ['self', 'summoning', ({ monster }) => ({ type: 'summon', monster: monster(), illusion: true })],
  plain('foe', 'dispelling', 'dispelIllusion'),
  plain('world', 'sight', 'scry'),
  plain('world', 'light', 'light'),
  ['friend', 'ward', ({ parameter }) => ({ type: 'modify', path: 'char.@ac', change: signed(-parameter) })],
  ['friend', 'blades', ({ parameter }) => ({ type: 'modify', path: 'char.@hit_bonus', change: signed(parameter) })],
  plain('world', 'trap', 'destroyTraps'),
  plain('world', 'sight', 'findDoors'),
  plain('world', 'portal', 'phaseDoor'),
  plain('foe', 'dispelling', 'dispel'),
  ['friend', 'song', ({ parameter }) => ({ type: 'heal', amount: String(parameter), pool: 'songs' })],
  [
    'foe',
    'lightning',
    ({ dice }) => ({
      type: 'damage',
      amount: dice.replace(/^\d+/, '{char.level * $&}'),
      element: 'arcane',
      save: true,
    }),
  ],
];

/** By the target's code. */
const targets = {
  friend: ['self', 'ally', 'allies', 'allies', 'self'],
  foe: ['foe', 'foe', 'foeGroup', 'allFoes', 'self'],
  self: ['self', 'self', 'self', 'self', 'self'],
  world: ['none', 'none', 'none', 'none', 'none'],
} as const;
const targetCodes = { none: 0, self: 0, foe: 1, ally: 1, foeGroup: 2, allies: 2, allFoes: 3 };
/** These have nothing to undo, so for one round they simply happen. */
const instants: Effect['type'][] = [
  'heal',
  'damage',
  'revive',
  'removeStatus',
  'youth',
  'restoreLevels',
  'dispel',
  'dispelIllusion',
  'scry',
];

export const spells: Converter<'spell', StoredSpell> = {
  toRecord(entry, numbering, note) {
    const recipe = recipes[entry.effect];
    if (!recipe) note(`its effect is number ${entry.effect}, which is not one of the original’s`);
    const values = recipe?.[2]({ ...entry, monster: () => referred(numbering, 'monster', entry.parameter, note) });
    const effect = values && ({ ...initialVariant(effects, values.type), ...values } as Effect);
    const isKept = effect && (effect.type !== 'summon' || effect.monster !== null);
    const aim = !isKept || (effect.type === 'dispel' && entry.target === 0) ? 'world' : recipe![0];
    const target = among(targets[aim], entry.target, 'target', note);
    const duration = among(durationList, entry.duration, 'duration', note);
    const phrase = entry.phrase.trim();
    return {
      name: entry.name.trim(),
      picture: isKept ? `spell_${recipe![1]}` : null,
      code: entry.code.trim(),
      school: among(schools, entry.school, 'school', note),
      level: clamp(entry.level, 1, 99),
      cost: Math.max(0, entry.cost),
      target,
      ...(aim === 'foe' && target !== 'self' && { range: feet(entry.range), doubleRange: entry.doubleRange !== 0 }),
      duration: duration === 'one' && (!isKept || instants.includes(effect.type)) ? 'permanent' : duration,
      phrase: targetCodes[target] > 0 && /[^.!?]$/.test(phrase) ? `${phrase} {target}.` : phrase,
      effects: isKept ? [effect] : [],
    };
  },
  toEntry(spell, numbering) {
    const [effect] = spell.effects;
    const [amount, change] = ['amount', 'change'].map(
      (key) => (valueAt(effect, [key]) as string | undefined) ?? '',
    ) as [string, string];
    const monster = effect?.type === 'summon' ? effect.monster : null;
    const dice = diceFor(amount.replace(/\{char\.level(?: ?\* ?(\d+))?\}/, (_, count?: string) => count ?? '1'));
    const isLike = ([, , make]: Recipe): boolean => {
      const made = {
        ...initialVariant(effects, effect!.type),
        ...make({ dice, parameter: 0, monster: () => monster }),
      };
      const isPerLevel = (text: unknown): boolean => effect!.type === 'damage' && String(text).includes('level');
      return (
        ['type', 'status', 'pool', 'path', 'illusion'].every(
          (key) => valueAt(made, [key]) === valueAt(effect, [key]),
        ) && isPerLevel(valueAt(made, ['amount'])) === isPerLevel(amount)
      );
    };
    const code = effect ? recipes.findIndex(isLike) : -1;
    return {
      ...spell,
      school: placeIn(schools, spell.school),
      level: spell.school === null ? 8 : spell.level,
      range: spell.range / 10,
      doubleRange: Number(spell.doubleRange),
      // Summoning a monster that is not there does nothing, which is the nearest to an effect that the original lacks.
      effect: code < 0 ? 18 : code,
      target: spell.target === 'self' && recipes[code]?.[0] === 'foe' ? 4 : targetCodes[spell.target],
      dice,
      duration: durationList.indexOf(spell.duration),
      parameter:
        code < 0 || effect!.type === 'summon'
          ? numberFor(numbering, 'monster', code < 0 ? null : monster)
          : change
            ? wholeIn(change) * (code === 23 ? -1 : 1)
            : code === 29
              ? wholeIn(amount)
              : 0,
      phrase: spell.phrase.replace(/ ?\{target\}\.?$/, ''),
    };
  },
};

export const monsters: Converter<'monster', StoredMonster> = {
  toRecord(entry, numbering, note) {
    const rounds = [entry.tactic1, entry.tactic2, entry.tactic3, entry.tactic4].map((code) =>
      among(tacticList, code, 'tactic', note),
    );
    const spell = entry.rangedKind >= 3 ? referred(numbering, 'spell', entry.rangedKind - 3, note) : null;
    const kind = entry.rangedKind >= 3 && spell === null ? 'none' : rangedKinds[clamp(entry.rangedKind, 0, 3)]!;
    const ranged = {
      kind,
      spell,
      verb: entry.rangedVerb.trim(),
      damage: entry.rangedDamage,
      element: null,
      extra: among(fixedLists.extra, kind === 'none' ? 0 : entry.rangedExtra, 'ranged extra damage', note),
      range: feet(entry.range),
    };
    return {
      name: entry.name.trim(),
      picture: referred(numbering, 'picture', entry.picture, note),
      level: String(Math.max(0, entry.level)),
      hp: entry.hp,
      ac: String(entry.ac),
      resistance: clamp(entry.resistance, 0, 999),
      illusion: entry.illusion !== 0,
      damage: entry.damage,
      attacks: String(Math.max(0, entry.attacks)),
      verb: entry.verb.trim(),
      extra: among(fixedLists.extra, entry.extra, 'extra damage', note),
      tactics: rounds.slice(
        0,
        [1, 2, 4].find((period) => rounds.every((each, round) => each === rounds[round % period])),
      ),
      ...(kind !== 'none' && { ranged }),
      groupSize: entry.groupSize > 1 ? `1d${Math.min(99, entry.groupSize)}` : '1',
      distance: feet(entry.distance >> 4),
      speed: clamp(entry.speed, 0, 9) * 10,
      gold: entry.gold,
    };
  },
  toEntry(monster, numbering) {
    const { ranged, tactics } = monster;
    const tactic = (round: number): number => placeIn(tacticList, tactics[round % tactics.length]);
    const spell = numberFor(numbering, 'spell', ranged.spell);
    return {
      ...monster,
      distance: Math.round(monster.distance / 10) * 16,
      speed: monster.speed / 10,
      attacks: wholeIn(monster.attacks),
      illusion: Number(monster.illusion),
      picture: numberFor(numbering, 'picture', monster.picture),
      tactic1: tactic(0),
      tactic2: tactic(1),
      tactic3: tactic(2),
      tactic4: tactic(3),
      extra: placeIn(fixedLists.extra, monster.extra),
      ac: wholeIn(monster.ac),
      groupSize: (monster.groupSize.match(/\d+/g) ?? ['1']).slice(0, 2).reduce((most, part) => most * Number(part), 1),
      hp: diceFor(monster.hp),
      damage: diceFor(monster.damage),
      rangedDamage: diceFor(ranged.damage),
      rangedExtra: placeIn(fixedLists.extra, ranged.extra),
      range: ranged.range / 10,
      rangedVerb: ranged.verb,
      rangedKind: ranged.kind !== 'spell' ? rangedKinds.indexOf(ranged.kind) : spell < 0 ? 0 : 3 + spell,
      level: wholeIn(monster.level),
      gold: diceFor(monster.gold),
    };
  },
};
