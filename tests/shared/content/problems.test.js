import { expect, test } from 'vitest';
import { checkProject } from '#shared/analysis/project-index.ts';
import { classic, libraryWith, print, roomWith } from '../../support/games.js';

const messages = (library) =>
  checkProject(library)
    .filter(({ unused }) => !unused)
    .map(({ severity, message }) => `${severity}: ${message}`);

test('the Classic template has none', () => expect(checkProject(classic)).toEqual([]));

test.each([
  [
    { monster: { orc: { hp: '2d6 + monster.lvl' } } },
    /^error: Monster “Orc”, Hit points: There is no “lvl” in “monster”. Did you mean “level”\? \(at character 15\)/,
  ],
  [{ monster: { orc: { hp: 'target.level' } } }, /^error: .*There is no “target” here/],
  [{ monster: { orc: { hp: ' ' } } }, /^error: .*needs to be filled in/],
  [{ monster: { orc: { picture: 'gone' } } }, /^error: Monster “Orc”, Picture: The picture chosen here is gone/],
  [{ monster: { orc: { distance: 500 } } }, /^error: .*Distance: Must be from 10 to 90/],
  [{ monster: { orc: { name: '' } } }, /^warning: .*Name: This is empty/],
  [
    { status: { sleep: { modifiers: [{ path: 'char.ac', change: '4' }] } } },
    /Modifiers › 1 › Change: Say how the value changes/,
  ],
  [
    { status: { sleep: { modifiers: [{ path: 'char.pools.life', change: '+4' }] } } },
    /For a pool, change .max or .add/,
  ],
  [{ stat: { hit_bonus: { base: '1d4' } } }, /cannot roll dice/],
  [{ stat: { hit_bonus: { base: 'char.hit_bonus + 1' } } }, /“Hit bonus”, Base: This value is worked out from itself/],
  [{ game: { game: { party: [] } } }, /Game, Party: Add a hero, or begin at the guild/],
  [
    { game: { game: { start: { map: 'crypt', x: 7, y: 0 } } } },
    /Square 7, 0 is off “The Crypt”, whose last square is 6, 7/,
  ],
])('%j', (changes, expected) => expect(messages(libraryWith(changes))).toEqual([expect.stringMatching(expected)]));

test('they are found inside branches, and on maps', () => {
  const fight = { type: 'fight', groups: Array(5).fill({ monster: 'orc' }) };
  const script = [
    { type: 'if', condition: { type: 'wonFight' }, otherwise: [fight, { type: 'teleport', to: { map: 'gone' } }] },
  ];
  expect(messages(roomWith(script, {}, (drawing) => drawing.place({ x: 4, y: 4 }, 'gone')))).toEqual([
    'error: Map “room”, square 4, 4: The special chosen here is gone.',
    'error: Special “ahead”, Steps › 1 › Otherwise › 2 › To › Map: The map chosen here is gone.',
    'error: Special “ahead”, Steps › 1 › Otherwise › 1 › Groups: A fight can have at most 4 groups.',
  ]);
});

test('a field that does not apply has none', () => {
  expect(messages(libraryWith({ item: { robes: { damage: '1d' } } }))).toEqual([]);
});

test.each([
  [[{ type: 'label', label: 'a' }, { type: 'wait' }, { type: 'goTo', label: 'A' }], /^error: .*would run for ever/],
  [[{ type: 'goTo', label: 'end' }], /^error: .*has no label “end”/],
  [[{ type: 'fight', groups: [] }], /^error: .*This fight has no groups/],
  [
    [...Array(5).fill({ type: 'queueGroup', monster: 'orc' }), { type: 'fight', groups: [] }],
    /^error: .*at most 4 groups/,
  ],
  [[{ type: 'teleport', to: { map: 'crypt', x: 40 } }], /^error: .*Square 40, 0 is off “The Crypt”/],
  [[{ type: 'stop' }, print('Never')], /^warning: .*never reached/],
  [[{ type: 'giveItem' }], /^error: Map “room”, square 2, 1: The special needs this square to give it an item/],
  [[print('You have {counters.gone}')], /^warning: .*will be printed as it is/],
])('the special %j', (script, expected) =>
  expect(messages(roomWith(script))).toEqual([expect.stringMatching(expected)]),
);
