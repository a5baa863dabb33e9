import { describe, expect, test } from 'vitest';
import { Trial } from '#shared/analysis/trial.ts';
import { allSubjects } from '#shared/content/vocabulary.ts';
import { evaluate } from '#shared/formula/compile.ts';
import { attempt } from '#shared/formula/syntax.ts';
import { classic, libraryWith } from '../../support/games.js';

function valueOf(text, given = {}, library = classic) {
  const trial = new Trial(library, 1, 'blank');
  for (const [path, value] of Object.entries(given)) trial.give(path, value);
  return evaluate(trial.compile(text), trial.context);
}

const spreadOf = (text) => new Trial(classic, 1, 'blank').spread(text, { subjects: allSubjects });

function mistakeIn(text, library = classic) {
  const { message, span } = attempt(() => new Trial(library, 1, 'blank').compile(text));
  return { message, at: span && text.slice(span.start, span.end) };
}

describe('values', () => {
  test.each([
    ['1 + 2 * 3', 7],
    ['(1 + 2) * 3', 9],
    ['10 - 4 - 3', 3],
    ['7 / 2', 3.5],
    ['-2 * -3', 6],
    ['.5 + 0.25', 0.75],
    ['6 × 2 ÷ 4 − 1', 2],
    ['2 < 3', 1],
    ['3 <= 2', 0],
    ['2 = 2 and 2 == 2 and 1 != 2 and 1 <> 2', 1],
    ['0 or 5', 1],
    ['not 0 and not 1', 0],
    ['1 OR 0 AND 0', 1],
    ['if(2 > 1, 10, 20)', 10],
    ['min(4, 2, 9) + MAX(4, 2, 9)', 11],
    ['clamp(15, 1, 10) + clamp(-5, 1, 10)', 11],
    ['floor(2.7) + ceil(2.1) + round(2.5) + abs(-4)', 12],
    ['3d1 + 1D1 + d1 + {1 + 1}d1 + (2)d(1) + 4 d1', 13],
    ['100% + 0%', 1],
    ['999999999999 + 1', 1e12],
    ['1d1 + 2d1 + 4d1 + 8d1 + 16d1 + 32d1 + 64d1', 127],
    ['64d1 - 1d1 - 2d1 - 4d1 - 8d1', 49],
    ['64d1 + 1d1 - 2d1 - 4d1 + 8d1 + 3 + 16d1', 86],
    ['64d1 - (8d1 - 2d1 - 1d1) - 4d1', 55],
    ['3 + (1d1 + 2d1) + 4d1', 10],
  ])('%s is %d', (text, expected) => expect(valueOf(text)).toBe(expected));

  test.each([
    ['10 - char.level', 7],
    ['char.level - 10', -7],
    ['12 / char.level', 4],
    ['2 < char.level', 1],
    ['char.level >= char.level + 1', 0],
    ['{char.level - 3}d6', 0],
    ['char.level[10, 20, 30, 40]', 30],
    ['char.level[10, 20]', 20],
    ['monster.lv + pt.lv', 5],
    ['if(char.level = 3, 1, 1 / (char.level - 3))', 1],
  ])('at level 3, %s is %d', (text, expected) => expect(valueOf(text, { 'char.level': 3 })).toBe(expected));

  test('a value that follows from another changes with it', () => {
    const given = { 'char.attributes.dexterity': 17 };
    expect(valueOf('char.attributes.dexterity.mod', given)).toBe(3);
    expect(valueOf('Char.AC', given)).toBe(7);
    expect(valueOf('monster.abi0[2]', given)).toBe(17);
    expect(valueOf('char[target].ac', given)).toBe(10);
  });

  test('names may have spaces, other scripts, and any signs in brackets', () => {
    const library = libraryWith({
      element: { a: { name: 'physical sting' }, b: { name: 'Fire and Ice' }, c: { name: '雷' } },
    });
    const given = {
      'char.resistances.physical_sting': 2,
      'char.resistances[fire and ice]': 3,
      'char.resistances.雷': 4,
    };
    const text = 'char.resistances.Physical Sting * char.resistances[Fire and Ice] + char.resistances.雷';
    expect(valueOf(text, given, library)).toBe(10);
    expect(valueOf('char.resistances.physical sting and 0', given, library)).toBe(0);
  });
});

describe('spread', () => {
  test('is exact where the outcomes can be counted', () => {
    const { least, mean, greatest, bars, exact } = spreadOf('2d6 + 1');
    expect([least, greatest, exact]).toEqual([3, 13, true]);
    expect(mean).toBeCloseTo(8);
    expect(bars.map((bar) => Math.round(bar * 36))).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
    expect(spreadOf('max(1d20, 1d20)').mean).toBeCloseTo(13.825);
    expect(spreadOf('{1d2}d4').mean).toBeCloseTo(3.75);
    expect(spreadOf('30%').mean).toBeCloseTo(0.3);
  });

  test('still finds the extremes where they cannot', () => {
    const { least, mean, greatest, exact } = spreadOf('500d100 - 3d1000');
    expect([least, greatest, exact]).toEqual([-2500, 49_997, false]);
    expect(Math.abs(mean - 23_748.5)).toBeLessThan(150);
  });
});

describe('mistakes', () => {
  test.each([
    ['1 + char.levle', 'levle', /no “levle” in “char”. Did you mean “level”/],
    ['char.attributes.strenght.mod', 'strenght', /Did you mean “strength”/],
    ['flor(2)', 'flor', /Did you mean “floor”/],
    ['char.attributes', 'char.attributes', /not a number yet. It has: strength/],
    ['2 + * 3', '*', /Expected a number/],
    ['1,5', ',', /decimals with a point/],
    ['3 min 4', 'm', /Expected an operator/],
    ['(1 + 2', '', /ends where “\)” should follow/],
    ['1 < 2 < 3', '<', /Join two comparisons/],
    ['clamp(1, 2)', 'clamp(1, 2)', /clamp\(value, lowest, highest\)/],
    ['5 / (2 - 2)', '2 - 2', /divides by zero/],
    ['1000000d6', '1000000d6', /at most 10,000 dice/],
    ['1d0', '1d0', /at least one side/],
    ['constructor', 'constructor', /no “constructor” here/],
    ['char.__proto__.x', '__proto__', /no “__proto__”/],
    ['char[constructor].level', '[constructor]', /no “constructor”/],
    ['toString(1)', 'toString', /no function/],
    ['99999999999 * 99999999999', '99999999999 * 99999999999', /too large/],
  ])('%s', (text, at, message) => expect(mistakeIn(text)).toEqual({ at, message: expect.stringMatching(message) }));

  test('the limits hold from both sides', () => {
    const nested = (depth) => `${'('.repeat(depth)}1${')'.repeat(depth)}`;
    expect(valueOf(nested(64))).toBe(1);
    expect(mistakeIn(nested(65)).message).toMatch(/64 levels/);
    expect(mistakeIn(`${'-'.repeat(1500)}1`).message).toMatch(/64 levels/);
    expect(valueOf(`${'1+'.repeat(999)}10`)).toBe(1009);
    expect(mistakeIn(`${'1+'.repeat(1000)}1`).message).toMatch(/2,000 characters/);
    expect(valueOf('10000d1')).toBe(10_000);
    expect(mistakeIn('10001d1').message).toMatch(/10,000 dice/);
  });

  test('those that depend on values are reported when they happen', () => {
    expect(() => valueOf('1 / (char.level - 1)')).toThrow(/divides by zero/);
    expect(() => valueOf('{char.level * 1000000}d6')).toThrow(/10,000 dice/);
    expect(() => valueOf('char.level * char.level', { 'char.level': 1e15 })).toThrow(/too large/);
  });

  test('shorthands cannot loop, or double their way to a hang', () => {
    const loop = libraryWith({ shorthand: { ping: { formula: 'pong' }, pong: { formula: 'ping + 1' } } });
    expect(mistakeIn('ping', loop).message).toMatch(/“ping” is defined by itself/);
    const steps = Array.from({ length: 50 }, (_, n) => [
      `s${n}`,
      { formula: n === 0 ? '1d6' : `s${n - 1} + s${n - 1}` },
    ]);
    expect(mistakeIn('s49', libraryWith({ shorthand: Object.fromEntries(steps) })).message).toMatch(/too long/);
  });
});
