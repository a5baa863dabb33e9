import { clamp } from '#shared/clamp.ts';
import { effects } from '#shared/content/effects.ts';
import type { Effect } from '#shared/content/effects.ts';
import { initialVariant } from '#shared/fields/define.ts';
import { valueAt } from '#shared/fields/walk.ts';
import { among, diceFor, feet, numberFor, placeIn, referred, wholeIn } from './converter.ts';
import type { Converter } from './converter.ts';
import type { StoredSpell } from './layout.ts';

const schools = ['conjurer', 'magician', 'sorcerer', 'wizard', 'archmage'];
const durationList = ['one', 'short', 'medium', 'long', 'combat', 'permanent', 'continuous', 'indefinite'] as const;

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
