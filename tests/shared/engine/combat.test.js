import { expect, test } from 'vitest';
import { Player, roomWith } from '../../support/games.js';

const alone = (hero) => ({ game: { game: { party: [hero] } } });
const sureHit = { action: { attack: { tiers: [{ damage: 'weapon.damage' }] } } };

function meet(monster, { changes = {}, count = '1', seed, onEscape } = {}) {
  const script = [
    { type: 'fight', groups: [{ monster: 'foe', count }], onEscape },
    { type: 'print', text: 'After' },
  ];
  return new Player(roomWith(script, { ...changes, monster: { foe: { name: 'Foe', ...monster } } }), { seed }).move(
    'forward',
  );
}

test('a won fight shares out rewards by the rules, and the special goes on', () => {
  const player = meet({ hp: '24', ac: '9', damage: '1d6', gold: '60' }, { count: '2' }).fightOn();
  // Each is worth 6 for its blow, 1 for its armour and 24 for its life.
  expect(player.log.slice(-4)).toEqual([
    'Victory!',
    'Each hero earns 11 experience.',
    'Each hero gets 20 gold.',
    'After',
  ]);
  expect(player.prompt.type).toBe('explore');
});

test.each([
  ['10', 0.55],
  ['5', 0.3],
  ['-50', 0.05],
  ['50', 0.95],
])('a level-1 warrior hits armour class %s with chance %d', (ac, chance) => {
  const player = meet({ hp: '999999', ac, attacks: '0' }, { changes: alone('brannoc') });
  for (let round = 0; round < 3000; round++) player.choose('fight', 'attack');
  const amounts = player.eventsOf('damaged').map(({ amount }) => amount);
  expect(Math.abs(amounts.length / 3000 - chance)).toBeLessThan(0.03);
  // A broadsword's 2d4, and 2 for a strength of 16.
  expect([Math.min(...amounts), Math.max(...amounts)]).toEqual([4, 10]);
});

test('defending comes first and lasts the round', () => {
  const changes = { ...alone('brannoc'), action: { attack: { tiers: [{ damage: 'target.ac' }] } } };
  const player = meet({ hp: '999' }, { changes }).choose('fight', 'defend', 'fight', 'attack');
  expect(
    player
      .eventsOf('damaged')
      .filter(({ target }) => target.kind === 'hero')
      .map(({ amount }) => amount),
  ).toEqual([4, 6]);
});

test('only the front rank strikes and is struck, and the next steps up when one falls', () => {
  const player = meet({ hp: '9999', damage: '999' }, { changes: sureHit }).choose(
    'fight',
    'attack',
    'attack',
    'attack',
    'attack',
  );
  expect(player.prompt.options[0]).toMatchObject({ id: 'attack', hindrance: 'range' });
  player.choose('defend', 'defend');
  expect(['Brannoc', 'Isolde', 'Durn', 'Sable']).toContain(player.eventsOf('died')[0].target.name);
  player.choose('fight', 'attack', 'attack', 'attack');
  expect(player.prompt).toMatchObject({ topic: { who: { name: 'Wren' } } });
  expect(player.prompt.options[0].hindrance).toBeUndefined();
});

test('going back takes an order back', () => {
  const player = meet({}).choose('fight', 'attack', 'back');
  expect(player.prompt.topic.who.name).toBe('Brannoc');
  expect(player.choose('back').prompt.topic.type).toBe('stance');
});

test('a group spell costs its points once and reaches each of the group', () => {
  const changes = { ...alone('orrin'), rules: { rules: { savingThrow: '0' } } };
  const player = meet({ hp: '50', attacks: '0' }, { changes, count: '5' }).choose('fight', 'cast', 'spell:frost_gale');
  expect(new Set(player.eventsOf('damaged').map(({ target }) => target.uid)).size).toBe(5);
  expect(player.pool(player.party[0], 'mana')).toBe(13);
  for (let round = 0; round < 3; round++) player.choose('fight', 'cast', 'spell:frost_gale');
  expect(player.choose('fight', 'cast').prompt.options[0]).toMatchObject({ id: 'spell:frost_gale', hindrance: 'cost' });
});

test('a save halves damage, and sleepers lose their turns until they wake', () => {
  const spell = {
    frost_gale: { effects: [{ type: 'damage', amount: '9', save: true }] },
    drowse: { effects: [{ type: 'addStatus', status: 'sleep', rounds: '3' }] },
  };
  const rules = { rules: { savingThrow: '1', initiative: 'char.attributes.luck' } };
  const player = meet({ hp: '50', damage: '1' }, { changes: { ...alone('orrin'), ...sureHit, spell, rules } });
  player.choose('fight', 'cast', 'spell:drowse', 'fight', 'cast', 'spell:frost_gale', 'fight', 'defend');
  expect(player.eventsOf('damaged').map(({ target, amount }) => [target.name, amount])).toEqual([['Foe', 4]]);
  expect(player.choose('fight', 'defend').log.at(-1)).toBe('Foe attacks Orrin for 1 damage.');
});

test('distant monsters must close in, or be closed with', () => {
  const seed = Array.from({ length: 99 }, (_, each) => each).find(
    (each) => meet({ distance: 40 }, { seed: each }).prompt.topic.groups[0].distance === 40,
  );
  const player = meet({ distance: 40, hp: '99' }, { changes: alone('brannoc'), seed }).choose('advance');
  expect(player.prompt.topic.groups[0].distance).toBe(20);
  expect(player.choose('fight').prompt.options[0].hindrance).toBe('range');
  expect(player.choose('defend').prompt.options.map(({ id }) => id)).toEqual(['fight', 'run']);
});

test('running moves the party back and ends the special, unless it says otherwise', () => {
  const escape = (formula) => ({ ...sureHit, rules: { rules: { escape: formula } } });
  const fled = meet({}, { changes: escape('1') }).choose('run');
  expect([fled.place, fled.log.at(-1)]).toEqual(['room 2,0 N', 'The party gets away.']);
  expect(
    meet({}, { changes: escape('1'), onEscape: 'continue' })
      .choose('run')
      .log.at(-1),
  ).toBe('After');
  const caught = meet({}, { changes: escape('0') }).choose('run');
  expect(caught.eventsOf('damaged').map(({ target }) => target.kind)).toEqual(['hero']);
});

test('the game is lost with the last hero', () => {
  const player = meet({ hp: '9999', damage: '999', attacks: '6' }, { changes: sureHit }).fightOn();
  expect([player.prompt.type, player.prompt.won, player.log.includes('After')]).toEqual(['over', false, false]);
});

test('a broken formula names its record, and the fight goes on', () => {
  const player = meet({ hp: '5', damage: '1 / (monster.lv - 1)', ac: 'nonsense' }, { changes: sureHit }).fightOn();
  expect(player.log).toContain('Monster “Foe”, Damage: It divides by zero.');
  expect(player.log).toContainEqual(expect.stringMatching(/^Monster “Foe”, Armour class: There is no “nonsense”/));
  expect(player.log.at(-1)).toBe('After');
});
