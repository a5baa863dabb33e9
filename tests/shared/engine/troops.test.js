import { expect, test } from 'vitest';
import { standBy } from '../../support/fights.js';
import { runs } from '../../support/sides.js';

test('a party that loses its boat in open water swims until it is ashore', () => {
  const draw = (drawing) => drawing.mark({ x: 2, y: 1 }, { water: true }).mark({ x: 2, y: 2 }, { water: true });
  const player = runs([{ type: 'setBoat', boat: null }], {}, { draw }).move('forward', 'forward', 'backward');
  expect([player.place, player.log.at(-1)]).toEqual(['room 2,3 N', 'The water is too deep.']);
});

test('troops that a special sends wandering keep their relations, and those whom they call have their bonuses', () => {
  const player = runs([{ type: 'wander' }], {
    map: { encounters: 'patrol' },
    encounter: { patrol: { entries: [{ side: 'oath_knights', groups: [{ monster: 'lion_guard', count: '1' }] }] } },
    monster: { lion_guard: { calls: true, behaviour: 'designated', actions: [{ action: 'call' }] } },
  });
  expect(player.prompt.topic.type).toBe('friendly');
  const worn = standBy(player.choose('attack'), 5).foes.map(({ attachments }) =>
    attachments.map(({ id }) => id).join(),
  );
  expect([worn.length > 1, new Set(worn).size]).toEqual([true, 1]);
});
