import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pagesOf } from '#shared/content/markup.ts';
import { Checker } from '#shared/content/problems.ts';
import { referencesOf, shownForm, storedForm } from '#shared/content/references.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';
import { classic, libraryWith } from '../../support/games.js';

const problemsIn = (monster) => {
  const library = libraryWith({ monster: { foe: { name: 'Foe', ...monster } } });
  const vocabulary = new Vocabulary(library);
  const stored = storedForm(vocabulary, 'monster', library.get('monster', 'foe'));
  const problems = new Checker(vocabulary)
    .problemsOf('monster', stored)
    .map(({ path, detail }) => `${path.join('.')}: ${detail}`);
  return { problems, stored, shown: shownForm(vocabulary, 'monster', stored) };
};

test.each([
  ['1, 14-10', 'The range 14-10 is reversed. Write 10-14.', '1,14-10'],
  ['2,27', 'There is no monster number 27. The monsters run from 1 to 26.'],
  ['0-3', 'There is no monster number 0. The monsters run from 1 to 26.'],
  ['1-99999999999999', 'There is no monster number 99999999999999. The monsters run from 1 to 26.'],
  ['-1', 'There is no monster number -1.'],
  ['Ork', '“Ork” is not a number, a range such as 10-14, or the name of any monster.'],
  ['04-Jan', 'A spreadsheet has made a date, 04-Jan, of a range. Write it with a long dash, as in 1–4.'],
  ['@gone', 'The monster @gone is gone.'],
  [Array(400).fill('1-26').join(), 'With its ranges written out, a list can have at most 10,000 entries.'],
])('a bad list is a problem at its field, and is kept: %#', (followers, problem, kept = followers) => {
  expect(problemsIn({ followers })).toMatchObject({ problems: [`followers: ${problem}`], shown: { followers: kept } });
});

test.each(['1,5,10-14,20', ' 1 , 5, 10 - 14 ,20,', '１，５，１０〜１４、２０', '1;5;10–14;20'])(
  '%s is one list, however typed',
  (followers) => {
    expect(problemsIn({ followers })).toMatchObject({ problems: [], shown: { followers: '1,5,10-14,20' } });
  },
);

test('a list names the same records after they are reordered, and counts as a use of them', () => {
  const { stored } = problemsIn({ followers: '1-4,1-4' });
  const first = classic.list('monster')[0].id;
  const vocabulary = new Vocabulary(libraryWith({ monster: { [first]: { sort: 'b99' } } }));
  expect(shownForm(vocabulary, 'monster', stored).followers).toBe('25,1-3,25,1-3');
  expect(referencesOf(vocabulary, 'monster', stored).filter(({ id }) => id === first)).toEqual([
    { kind: 'monster', id: first, path: ['followers'] },
  ]);
});

test.each([
  [
    { messages: { breath: '[name] at [target]' } },
    'messages.breath: [target] will be printed as it is. This message offers [name].',
  ],
  [{ ac: 'monster.ac - 1' }, 'ac: Armour class cannot be worked out from itself.'],
  [{ behaviour: 'cycle', calls: true }, 'behaviour: By its tactics it never breathes, casts, calls or flees.'],
  [
    { behaviour: 'designated', actions: [{ action: 'breath' }] },
    'actions.0.action: This is not among its powers, so it will be passed over.',
  ],
])('%j is a problem', (monster, problem) => {
  expect(problemsIn(monster).problems).toEqual([problem]);
});

test('a description has 6 lines to a page and 54 half-width columns, the last 2 for punctuation', async () => {
  expect(pagesOf('One<br>two <P> <b>three</b>\n\n4\n5\n6\n7\n8')).toEqual([
    ['One', 'two'],
    ['<b>three</b>', '', '4', '5', '6', '7'],
    ['8'],
  ]);
  expect(pagesOf(`${'竜'.repeat(26)}。${'竜'.repeat(27)}`)).toEqual([[`${'竜'.repeat(26)}。`, '竜'.repeat(26), '竜']]);
  await fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[a-z]{1,70}[.,]?$/), { maxLength: 60 }), (words) => {
      const pages = pagesOf(words.join(' '));
      expect(pages.flat().join('').replaceAll(' ', '')).toBe(words.join(''));
      expect(pages.every((lines) => lines.length <= 6 && lines.every(({ length }) => length <= 54))).toBe(true);
    }),
    { seed: 1, numRuns: 50 },
  );
});
