/* The original's conditions and actions, each as the step or condition that does the same. One table serves both ways. */
import { isDeepStrictEqual } from 'node:util';
import { conditions } from '#shared/content/script/conditions.ts';
import type { Condition } from '#shared/content/script/conditions.ts';
import { stepKinds } from '#shared/content/script/script.ts';
import type { Step } from '#shared/content/script/script.ts';
import { initialVariant } from '#shared/fields/define.ts';
import type { FieldPath, Variant } from '#shared/fields/field.ts';
import { valueAt, withValueAt } from '#shared/fields/walk.ts';
import { asWritten, mapLimits, nothing } from './layout.ts';
import type { Operation } from './layout.ts';
import { fixedLists } from './numbering.ts';
import type { Filed, Numbering, Series } from './numbering.ts';

type Holds = Series | Filed | keyof typeof fixedLists | 'amount' | 'price' | 'x' | 'words' | 'line' | 'anyItem';
/** Which operand holds the field at a dotted path, and what sort of thing it is. */
type Operand = [slot: 'a' | 'b' | 'c' | 'text' | 'none', path: string, holds: Holds];
type Meaning = [type: string, fixed?: Record<string, unknown>, ...operands: Operand[]];

const a = (path: string, holds: Holds): Operand => ['a', path, holds];
const theCounter: Operand = ['none', 'counter', 'counter'];
const destination: Operand[] = [
  ['text', 'to.map', 'map'],
  a('to.x', 'x'),
  ['b', 'to.y', 'x'],
  ['c', 'to.facing', 'direction'],
];

const conditionMeanings: Record<number, Meaning> = {
  0: ['carrying', {}, a('item', 'item')],
  1: ['allCarrying', {}, a('item', 'item')],
  2: ['replyIs', {}, ['text', 'answers.0', 'words']],
  3: ['answersYes', {}, ['text', 'question', 'words']],
  4: ['flagIsSet', {}, a('flag', 'local')],
  5: ['flagIsClear', {}, a('flag', 'local')],
  6: ['facing', {}, a('facing', 'direction')],
  7: ['hasMonster', {}, a('monster', 'monster')],
  8: ['hasClass', {}, a('class', 'class')],
  9: ['daytime'],
  10: ['counter', { is: 'above' }, theCounter, a('amount', 'amount')],
  11: ['counter', { is: 'equal' }, theCounter, a('amount', 'amount')],
  12: ['wonFight'],
  13: ['flagIsSet', {}, a('flag', 'global')],
  14: ['flagIsClear', {}, a('flag', 'global')],
  15: ['chance', {}, a('percent', 'amount')],
  16: ['hasRace', {}, a('race', 'race')],
  17: ['canPay', {}, a('amount', 'amount')],
};

const actionMeanings: Record<number, Meaning> = {
  1: ['stop'],
  2: ['spin'],
  3: ['zoneHere', { zone: 'dark' }],
  4: ['zoneHere', { zone: 'silent' }],
  5: ['zoneHere', { zone: 'antiMagic' }],
  6: ['ask'],
  7: ['setFlag', {}, a('flag', 'local')],
  8: ['clearFlag', {}, a('flag', 'local')],
  9: ['takeItem', {}, a('item', 'item')],
  10: ['giveItem', {}, a('item', 'item')],
  11: ['offerItem', {}, a('item', 'item'), ['b', 'price', 'amount']],
  12: ['cast', {}, a('spell', 'spell'), ['b', 'price', 'price']],
  13: ['print', {}, ['text', 'text', 'words']],
  14: ['restore', { pool: 'mana' }, a('amount', 'amount')],
  15: ['drain', { pool: 'mana' }, a('amount', 'amount')],
  16: ['restore', { pool: null }, a('amount', 'amount')],
  17: ['damage', {}, a('amount', 'amount'), ['b', 'extra', 'extra']],
  18: ['restore', { pool: 'songs' }, a('amount', 'amount')],
  19: ['drain', { pool: 'songs' }, a('amount', 'amount')],
  20: ['moveBack'],
  21: ['moveForward'],
  22: ['teleport', { runs: false }, ...destination],
  23: ['guild'],
  24: ['review'],
  25: ['shop', {}, ['none', 'shop', 'shop']],
  26: ['trap'],
  27: ['showPicture', { full: false }, a('picture', 'picture')],
  28: ['setSpecial', { special: null }, a('square.x', 'x'), ['b', 'square.y', 'x']],
  29: ['setSpecial', {}, a('special', 'special'), ['b', 'square.x', 'x'], ['c', 'square.y', 'x']],
  30: ['caption', {}, ['text', 'text', 'words']],
  31: ['join', {}, a('monster', 'monster')],
  32: ['leave', { monster: null }],
  33: ['turnHostile', { monster: null }],
  34: ['playSound', {}, a('sound', 'sound')],
  35: ['count', { how: 'set' }, theCounter, a('amount', 'amount')],
  36: ['count', { how: 'add' }, theCounter, a('amount', 'amount')],
  37: ['queueGroup', { count: '' }, a('monster', 'monster')],
  38: ['queueGroup', {}, a('count', 'amount'), ['b', 'monster', 'monster']],
  39: ['fight', { groups: [], onEscape: 'continue' }],
  40: [
    'chest',
    {},
    a('item', 'anyItem'),
    ['b', 'extra', 'extra'],
    ['c', 'damage', 'amount'],
    ['text', 'message', 'words'],
  ],
  41: ['setFlag', {}, a('flag', 'global')],
  42: ['clearFlag', {}, a('flag', 'global')],
  43: ['giveGold', {}, a('amount', 'amount')],
  44: ['giveExperience', {}, a('amount', 'amount')],
  45: ['wait'],
  46: ['leave', {}, a('monster', 'monster')],
  47: ['turnHostile', {}, a('monster', 'monster')],
  48: ['face', {}, a('facing', 'direction')],
  49: ['clearSpecial'],
  50: ['changeSpecial', {}, a('special', 'special')],
  51: ['wander'],
  52: ['clearLog'],
  53: ['takeGold', {}, a('amount', 'amount')],
  54: ['showPicture', { full: true }, ['text', 'picture', 'screen']],
  55: ['later', {}, a('special', 'special'), ['b', 'minutes', 'amount']],
  56: ['cancelLater'],
  57: ['goTo', {}, a('label', 'line')],
  58: ['count', { how: 'subtract' }, theCounter, a('amount', 'amount')],
  59: [
    'shift',
    {},
    ['text', 'map', 'map'],
    a('east', 'amount'),
    ['b', 'north', 'amount'],
    ['c', 'facing', 'direction'],
  ],
  60: ['teleport', { runs: true }, ...destination],
};

const vocabularies = {
  action: { meanings: actionMeanings, options: stepKinds },
  condition: { meanings: conditionMeanings, options: conditions as Record<string, Variant> },
};
type Sort = keyof typeof vocabularies;
type Meant<S extends Sort> = S extends 'action' ? Step : Condition;

const isFixed = (holds: Holds): holds is keyof typeof fixedLists => holds in fixedLists;
const pathOf = (dotted: string): FieldPath => dotted.split('.').map((key) => (key === '0' ? 0 : key));

function valueOf(holds: Holds, stored: number | string, numbering: Numbering): unknown {
  if (isFixed(holds)) return fixedLists[holds][stored as number];
  // Braces would be blanks to fill in.
  if (holds === 'words') return String(stored).replaceAll('{', '(').replaceAll('}', ')').trim();
  if (holds === 'amount' || holds === 'line') return String(stored);
  if (holds === 'price') return Number(stored) > 0 ? String(stored) : '';
  if (holds === 'x') return Number(stored) >= 0 && Number(stored) < mapLimits.side ? stored : undefined;
  return holds === 'anyItem'
    ? Number(stored) < 0
      ? null
      : numbering.idOf('item', stored)
    : numbering.idOf(holds, stored);
}

function storedFor(holds: Holds, value: unknown, numbering: Numbering): number | string | undefined {
  if (isFixed(holds))
    return holds === 'extra' || holds === 'direction'
      ? Math.max(0, (fixedLists[holds] as readonly unknown[]).indexOf(value))
      : [...fixedLists[holds].entries()].find(([, id]) => id === value)?.[0];
  if (holds === 'words') return (value as string | undefined) ?? '';
  if (holds === 'amount' || holds === 'price' || holds === 'line')
    return Number(/-?\d+/.exec(value as string)?.[0] ?? 0);
  if (holds === 'x') return value as number;
  if (value === null) return holds === 'anyItem' ? -1 : undefined;
  return numbering.keyOf(holds === 'anyItem' ? 'item' : holds, value as string);
}

/** Or else why it cannot be carried over. */
export function decode<S extends Sort>(sort: S, operation: Operation, numbering: Numbering): Meant<S> | string {
  const { meanings, options } = vocabularies[sort];
  const [type, fixed, ...operands] = meanings[operation.code] ?? [];
  if (!type) return `its ${sort} is number ${operation.code}, which is not one of the original’s`;
  let meant = { ...initialVariant(options, type), ...fixed };
  for (const [slot, path, holds] of operands) {
    const stored = slot === 'none' ? 0 : operation[slot];
    const value = valueOf(holds, stored, numbering);
    const what =
      {
        x: 'square',
        anyItem: 'item',
        extra: 'extra damage',
        local: 'local flag',
        global: 'global flag',
        screen: 'picture',
      }[holds as string] ?? holds;
    if (value === undefined) return `“${options[type]!.label}” names ${what} ${stored}, which is not there`;
    meant = withValueAt(meant, pathOf(path), value);
  }
  return meant as Meant<S>;
}

export const typeOfAction = ({ code }: Operation): string | undefined => actionMeanings[code]?.[0];

/** The nearest that the original has, if it has any. */
export function encode<S extends Sort>(sort: S, meant: Meant<S>, numbering: Numbering): Operation | undefined {
  for (const [code, [type, fixed = {}, ...operands]] of Object.entries(vocabularies[sort].meanings)) {
    if (
      type !== meant.type ||
      Object.entries(fixed).some(([key, value]) => !isDeepStrictEqual(valueAt(meant, [key]), value))
    )
      continue;
    const stored = operands.map(
      ([slot, path, holds]) => [slot, storedFor(holds, valueAt(meant, pathOf(path)), numbering)] as const,
    );
    if (stored.every(([, value]) => value !== undefined))
      return asWritten({ ...nothing, code: Number(code), ...Object.fromEntries(stored) });
  }
  return undefined;
}
