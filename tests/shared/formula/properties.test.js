import * as fc from 'fast-check';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { Trial } from '#shared/analysis/trial.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { allSubjects, Vocabulary } from '#shared/content/vocabulary.ts';
import { evaluate } from '#shared/formula/compile.ts';
import { randomStateFrom, SeededDice } from '#shared/formula/dice.ts';
import { parseFormula } from '#shared/formula/parse.ts';
import { printFormula } from '#shared/formula/print.ts';
import { withIds, withNames } from '#shared/formula/rename.ts';
import { FormulaError } from '#shared/formula/syntax.ts';
import { classic, libraryWith } from '../../support/games.js';

const settings = { seed: 7, numRuns: 1500 };
const withoutSpans = (node) =>
  JSON.parse(JSON.stringify(node, (key, value) => (key === 'start' || key === 'end' ? undefined : value)));
const pathNode = (text) => withoutSpans(parseFormula(text));

const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 5, depthSize: 'medium' },
    fc.oneof(fc.nat(30), fc.double({ min: 0, max: 1e6, noNaN: true })).map((value) => ({ type: 'number', value })),
    fc.constantFrom('char.level', 'char[target].attributes.luck.mod', 'DAMAGE', 'char.pools.Hit points').map(pathNode),
    fc.record({ type: fc.constantFrom('negate', 'not', 'chance'), operand: tie('expression') }),
    fc.record({
      type: fc.constant('binary'),
      operator: fc.constantFrom('+', '-', '*', '/', '<', '<=', '>', '>=', '=', '!=', 'and', 'or'),
      left: tie('expression'),
      right: tie('expression'),
    }),
    fc.record({ type: fc.constant('dice'), count: tie('expression'), sides: tie('expression') }),
    fc.record({
      type: fc.constant('call'),
      name: fc.constantFrom('min', 'max', 'if', 'clamp'),
      operands: fc.array(tie('expression'), { minLength: 3, maxLength: 3 }),
    }),
    fc
      .array(tie('expression'), { minLength: 1, maxLength: 3 })
      .map((entries) => ({ type: 'table', index: pathNode('w_tier_lvl'), entries })),
  ),
}));

const printable = expression.filter((node) => printFormula(node).length <= 2000);

test('parsing what was printed gives the same expression', async () => {
  await fc.assert(
    fc.property(
      printable,
      (node) => void expect(withoutSpans(parseFormula(printFormula(node)))).toEqual(withoutSpans(node)),
    ),
    settings,
  );
});

test('any text gives a finite number or a clear error', async () => {
  const trial = new Trial(classic, 1, 'leader');
  const pieces = fc.constantFrom(
    ...'0129d%+-*/(){}[].,<>=! @',
    'char',
    '.level',
    'min(',
    ' and ',
    'not ',
    'tier',
    '😀',
    '__proto__',
  );
  const texts = fc.oneof(
    printable.map((node) => printFormula(node)),
    fc.string({ unit: pieces, maxLength: 12 }),
  );
  await fc.assert(
    fc.property(texts, (text) => {
      let value;
      try {
        value = evaluate(trial.compile(text), trial.context);
      } catch (error) {
        return error instanceof Refusal || (error instanceof FormulaError && error.span.start <= text.length);
      }
      return Number.isFinite(value);
    }),
    { ...settings, numRuns: 5000 },
  );
});

test('a stored formula names the same record whatever that is renamed to', async () => {
  const names = (library) => new Vocabulary(library).names(allSubjects);
  const stored = withIds(names(classic), '2d6 +  char.attributes.Luck.mod * target_armor_physical');
  expect(stored).toBe('2d6 +  char.attributes.@luck.mod * @target_armor_physical');
  const awkward = fc.constantFrom(
    'Strength',
    'a]b',
    'x, y',
    'and',
    'd6',
    'min',
    '@luck',
    'char',
    '',
    'Fire and Ice',
    '1st',
    'tier',
  );
  await fc.assert(
    fc.property(fc.oneof(awkward, fc.string({ unit: 'grapheme' })), (name) => {
      const library = libraryWith({ attribute: { luck: { name } }, shorthand: { target_armor_physical: { name } } });
      const shown = withNames(names(library), stored);
      expect(withIds(names(library), shown).replace('[@luck]', '.@luck')).toBe(stored);
      expect(() => new Trial(library, 1, 'blank').compile(shown)).not.toThrow();
    }),
    { ...settings, numRuns: 200 },
  );
});

test('dice fall as pure-rand’s do, even for sizes where many draws are thrown away', async () => {
  await fc.assert(
    fc.property(
      fc.integer(),
      fc.oneof(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1e8, max: 1e9 })),
      (seed, sides) => {
        const [dice, generator] = [
          new SeededDice(randomStateFrom(seed)),
          xoroshiro128plusFromState(randomStateFrom(seed)),
        ];
        for (let roll = 0; roll < 50; roll++) expect(dice.roll(1, sides)).toBe(uniformInt(generator, 1, sides));
      },
    ),
    { seed: 1 },
  );
});
