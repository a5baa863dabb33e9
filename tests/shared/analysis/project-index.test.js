import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkProject, ProjectIndex } from '#shared/analysis/project-index.ts';
import { queries } from '#shared/analysis/queries.ts';
import { diffOf, put, remove, writesOf } from '#shared/content/diff.ts';
import { History } from '#shared/content/history.ts';
import { allOf, MemoryLibrary } from '#shared/content/library.ts';
import { kindNames, kinds } from '#shared/content/records.ts';
import { redirected } from '#shared/content/references.ts';
import { matchesIn, withReplacement } from '#shared/content/texts.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';
import { valueFor } from '../../support/arbitraries.js';
import { classic, libraryWith, print, roomWith, when } from '../../support/games.js';

const warnings = (library) =>
  checkProject(library)
    .filter(({ unused }) => !unused)
    .map(({ message }) => message);

test('uses are found in fields, formulas, messages and squares', () => {
  const library = roomWith(
    [
      print('You owe {counters.@debt}.'),
      { type: 'giveGold', amount: 'counters.@debt * 2' },
      { type: 'count', counter: 'debt' },
    ],
    { counter: { debt: {} } },
  );
  const titles = (kind, id) =>
    queries.uses(new ProjectIndex(library), { kind, ids: [id] }).first.map(({ title }) => title);
  expect(titles('counter', 'debt')).toEqual([
    'Special “ahead”, Steps › 1 › Text',
    'Special “ahead”, Steps › 2 › Amount',
    'Special “ahead”, Steps › 3 › Counter',
  ]);
  expect(titles('special', 'ahead')).toEqual(['Map “room”, square 2, 1']);
});

test('replacing a record reaches formulas, messages and keyed fields', () => {
  const library = libraryWith({ monster: { orc: { hp: '1 + monster.attributes.luck', attributes: { luck: 3 } } } });
  const orc = redirected(new Vocabulary(library), 'monster', library.get('monster', 'orc'), (_kind, id) =>
    id === 'luck' ? 'strength' : id,
  );
  expect([orc.hp, orc.attributes]).toEqual(['1 + monster.attributes.@strength', { strength: 3 }]);
});

test('a flag that is read but never set is a warning, however it is read or set', () => {
  const flag = { flag: { gate: { name: 'Gate' } } };
  const expected = ['Flag “Gate”: It is read, but nothing sets it.'];
  const giving = (drawing) => drawing.place({ x: 2, y: 1 }, 'ahead', 'floor', { flag: 'gate' });
  expect(warnings(roomWith([when({ type: 'flagIsSet', flag: 'gate' }, [])], flag))).toEqual(expected);
  expect(warnings(roomWith([print('{flags.@gate}'), { type: 'clearFlag', flag: 'gate' }], flag))).toEqual(expected);
  expect(warnings(roomWith([when({ type: 'flagIsSet' }, [])], flag, giving))).toEqual(expected);
  expect(warnings(roomWith([print('{flags.@gate}'), { type: 'setFlag' }], flag, giving))).toEqual([]);
});

test('unused records and shared spell codes are warnings', () => {
  const [first, second] = allOf(classic, 'spell');
  const library = libraryWith({
    item: { a: { name: 'Odd' }, b: { tags: 'old, Spare' } },
    spell: { [second.id]: { code: first.code.toLowerCase() } },
  });
  expect(checkProject(library).map(({ message }) => message)).toEqual([
    `Spell “${first.name}”, Code: “${second.name}” has the same code.`,
    `Spell “${second.name}”, Code: “${first.name}” has the same code.`,
    'Item “Odd”: Nothing uses it.',
  ]);
});

test('text is found and replaced, but not inside blanks unless asked', () => {
  const library = roomWith([print('Gold, gold! Golden {pt.gold}.')]);
  const vocabulary = new Vocabulary(library);
  const special = library.get('special', 'ahead');
  const replaced = (options) =>
    withReplacement(vocabulary, special, matchesIn(vocabulary, 'special', special, { text: 'gold', ...options }), '$&')
      .script[0].text;
  expect(replaced({})).toBe('$&, $&! $&en {pt.gold}.');
  expect(replaced({ matchCase: true, formulas: true })).toBe('Gold, $&! Golden {pt.$&}.');
  expect(replaced({ wholeWords: true })).toBe('$&, $&! Golden {pt.gold}.');
});

test('after any edits the index says what a fresh one would, and undoing them gives back the first project', async () => {
  const everything = kindNames.flatMap((kind) => allOf(classic, kind).map((record) => ({ kind, record })));
  const edit = fc.constantFrom(...new Set(everything.map(({ kind }) => kind))).chain((kind) =>
    fc.constantFrom(...allOf(classic, kind)).chain((record) => {
      const fields = Object.entries(kinds[kind].fields).filter(
        ([key, field]) => kind !== 'chunk' && (!field.hidden || key === 'width'),
      );
      const changed = fields.map(([key, field]) =>
        (key === 'width' ? fc.constant(2) : valueFor(classic, field, 2)).map((value) =>
          put(kind, { ...record, [key]: value }),
        ),
      );
      return fc.oneof(
        fc.constant(remove(kind, record.id)),
        fc.constant(put(kind, record)),
        fc.oneof(fc.constant(remove(kind, record.id)), ...changed),
      );
    }),
  );
  await fc.assert(
    fc.property(fc.array(edit, { minLength: 4, maxLength: 12 }), (edits) => {
      const library = new MemoryLibrary({}, classic);
      const [index, history] = [new ProjectIndex(library), new History()];
      const apply = (diff) => {
        index.problems();
        library.apply(writesOf(diff));
        index.notice(diff);
      };
      for (const write of edits) {
        history.record({ label: '', diff: diffOf(library, [write]) });
        apply(diffOf(library, [write]));
      }
      expect(index.problems()).toEqual(checkProject(library));
      for (let step = history.undo(); step; step = history.undo()) apply(step.diff);
      expect(index.problems()).toEqual([]);
      expect(kindNames.flatMap((kind) => allOf(library, kind).map((record) => ({ kind, record })))).toEqual(everything);
    }),
    { seed: 9, numRuns: 120 },
  );
});
