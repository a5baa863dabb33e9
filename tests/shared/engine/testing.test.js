/* A tester's aids, and the ready-made patterns in play. */
import { expect, test } from 'vitest';
import { checkProject } from '#shared/analysis/project-index.ts';
import { patterns } from '#shared/content/script/patterns.ts';
import { noAids } from '#shared/engine/play.ts';
import { Session } from '#shared/engine/session.ts';
import { initialValues } from '#shared/fields/define.ts';
import { addItem } from '#shared/rules/equipment.ts';
import { partyGold } from '#shared/rules/rewards.ts';
import { Game } from '#shared/state/game.ts';
import { partyOf } from '#shared/state/state.ts';
import { print, roomWith, when } from '../../support/games.js';

const begin = (library, aids) => Session.begin(new Game(library), 1, { aids: { ...noAids, ...aids } });
const forward = { type: 'move', way: 'forward' };
const printed = (events) => events.filter(({ type }) => type === 'printed').map(({ text }) => text);

test('a tester can walk through walls, past wandering monsters', () => {
  const library = roomWith([], { map: { room: { wanderChance: 100 } } }, (drawing) =>
    drawing.setEdge({ x: 2, y: 0 }, 0, 'wall').place({ x: 2, y: 1 }, null),
  );
  const outcome = (aids) => {
    const session = begin(library, aids);
    session.send(forward);
    return [session.state.world.y, session.prompt.type === 'explore'];
  };
  expect([{}, { throughWalls: true }, { throughWalls: true, noWanderers: true }].map(outcome)).toEqual([
    [0, true],
    [1, false],
    [1, true],
  ]);
});

test('a special can be taken a step at a time, and saved between steps', () => {
  let session = begin(roomWith([print('a'), when({ type: 'daytime' }, [print('b')], [print('never')]), print('c')]), {
    stepwise: true,
  });
  session.takeEvents();
  const steps = [printed(session.send(forward))];
  while (session.prompt.type !== 'explore') {
    session = Session.load(session.game, session.save(), { aids: session.fate.aids });
    steps.push(printed(session.send({ type: 'choose', option: 'continue' })));
  }
  expect(steps).toEqual([[], ['a'], [], ['b'], ['c']]);
});

const answers = {
  item: 'iron_helm',
  to: { map: 'crypt', x: 1, y: 1, facing: 'north' },
  groups: [{ monster: 'orc', count: '1' }],
};
const stepsOf = (name) =>
  patterns[name].steps(
    Object.fromEntries(
      Object.entries(initialValues(patterns[name].fields)).map(([key, value]) => [key, answers[key] ?? value]),
    ),
    ['done'],
  );

test.each(Object.keys(patterns))('the %s pattern has no problems', (name) => {
  expect(checkProject(roomWith(stepsOf(name), { flag: { done: {} } })).filter(({ unused }) => !unused)).toEqual([]);
});

test('the quest giver rewards once', () => {
  const session = begin(roomWith(stepsOf('questGiver'), { flag: { done: {} } }));
  const visit = () => printed([...session.send(forward), ...session.send({ type: 'move', way: 'backward' })]).join();
  session.takeEvents();
  expect(visit()).toMatch(/Bring back/);
  const gold = partyGold(session.state);
  for (let helms = 0; helms < 2; helms++) addItem(session.run, partyOf(session.state)[0], 'iron_helm');
  expect([visit(), visit()]).toEqual([expect.stringMatching(/You found it/), expect.stringMatching(/not forgotten/)]);
  expect(partyGold(session.state)).toBe(gold + 200);
});

test('the riddle bars the way until it is answered', () => {
  const session = begin(roomWith(stepsOf('riddle')));
  const ends = ['A stone', ' A  RIVER! '].map(
    (text) => (session.send(forward), session.send({ type: 'reply', text }), session.state.world.y),
  );
  expect(ends).toEqual([0, 1]);
});
