import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellText, cellValue, columnsOf, readCell } from '#shared/content/notation/columns.ts';
import { Notation } from '#shared/content/notation/plain-values.ts';
import { expectedAfter, readScript, writeScript } from '#shared/content/notation/script-text.ts';
import { kinds } from '#shared/content/records.ts';
import { gapBeside, moveStep } from '#shared/content/script/arranging.ts';
import { script } from '#shared/content/script/script.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';
import { valueFor } from '../../support/arbitraries.js';
import { libraryWith } from '../../support/games.js';

const library = libraryWith({
  item: {
    twin_a: { name: 'Twin' },
    twin_b: { name: 'Twin' },
    odd: { name: 'Sword, "Bane": (old' },
    nameless: { name: '' },
    at: { name: 'Mail @home' },
  },
});
const notation = new Notation(new Vocabulary(library));
const read = (text) => readScript(notation, text).steps;

test('any script comes back from its text', async () => {
  await fc.assert(
    fc.property(valueFor(library, script), (steps) => void expect(read(writeScript(notation, steps))).toEqual(steps)),
    { seed: 5, numRuns: 1500 },
  );
});

test.each(['item', 'spell', 'monster', 'hero', 'status', 'action', 'game'])(
  'any %s comes back from its cells',
  async (kind) => {
    const columns = columnsOf(library, kind);
    await fc.assert(
      fc.property(valueFor(library, { kind: 'group', fields: kinds[kind].fields }), (record) => {
        for (const column of columns)
          expect(readCell(notation, column, cellText(notation, record, column))).toEqual(cellValue(record, column));
      }),
      { seed: 6, numRuns: 150 },
    );
  },
);

test('a script reads as its author would write it', () => {
  const text = [
    'if answersYes "Pay {counters.gone}, {leader}?"',
    '  giveItem Iron helm, count: max(1, char.attributes.luck)',
    '  fight [(Orc, count: 2d4), (Wolf)], onEscape: never',
    'else',
    '  choose "Well?"',
    '  option "Leave", when: flagIsSet(Tilda is home)',
    '    teleport (The Crypt, x: 3)',
    '  end',
    'end',
  ].join('\n');
  expect(read(text)[0].then[0]).toEqual({
    type: 'giveItem',
    item: 'iron_helm',
    count: 'max(1, char.attributes.@luck)',
  });
  expect(writeScript(notation, read(text))).toBe(text);
  expect(read('GIVEITEM  iron helm ,How many: 2\r\n\r\nfight orc\nprint “Hello”')).toEqual(
    read('giveItem Iron helm, count: 2\nfight [(Orc)]\nprint "Hello"'),
  );
});

test.each([
  ['wait\nprnt "a"', /Line 2: There is no step “prnt”. Did you mean “print”/, 'prnt'],
  ['giveItem Iron hlem', /There is no item “Iron hlem”. Did you mean “Iron helm”/, 'Iron hlem'],
  ['giveItem Twin', /Several items are called “Twin”. Write “Twin @twin_a”/, 'Twin'],
  ['giveItem cuont: 2', /no setting “cuont”. Did you mean “count”/, 'cuont:'],
  ['print "open', /closing quote is missing/, '"open'],
  ['if daytime\nwait', /This “if” has no “end”/, 'if daytime'],
  ['wait\nend', /no “if” or “choose” for this to end/, 'end'],
  ['choose\nwait\nend', /After “choose” comes an “option”/, 'wait'],
  ['if daytime\n'.repeat(5000), /nest at most 64 deep/, 'if daytime'],
])('%j is refused at its mistake', (text, message, marked) => {
  expect(() => read(text)).toThrow(
    expect.objectContaining({
      message: expect.stringMatching(message),
      span: expect.toSatisfy(({ start, end }) => text.slice(start, end) === marked),
    }),
  );
});

test.each([
  ['giv', 'Step'],
  ['  if fl', 'Condition'],
  ['giveItem Iro', 'Item'],
  ['fight [(Orc), (W', 'Monster'],
  ['teleport (The Crypt, facing: ', 'Facing'],
])('after %j comes a %s', (line, label) => expect(expectedAfter(notation, line).value.label).toBe(label));

test('a step moves down through every branch and out again', () => {
  let state = { script: read('wait\nif daytime\nstop\nend'), place: [0] };
  const places = [];
  for (let gap; (gap = gapBeside(state.script, state.place, 1)); places.push(state.place.join('.')))
    state = moveStep(state.script, state.place, gap);
  expect(places).toEqual(['0.then.0', '0.then.1', '0.otherwise.0', '1']);
  expect(writeScript(notation, state.script)).toBe('if daytime\n  stop\nend\nwait');
  expect(moveStep(state.script, [0], [0, 'then', 0])).toBeUndefined();
});
