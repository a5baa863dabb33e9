import { expect, test } from 'vitest';
import { Game } from '#shared/state/game.ts';
import { classic, Player, print, roomWith, savingThrows, stepOn, when, withParty } from '../../support/games.js';

const sureHit = { action: { attack: { tiers: [{ damage: 'weapon.damage' }] } } };

function roomWithFoe(monster, { changes = {}, count = '1', onEscape } = {}) {
  const script = [
    { type: 'fight', groups: [{ monster: 'foe', count }], onEscape },
    { type: 'print', text: 'After' },
  ];
  return roomWith(script, { ...changes, monster: { foe: { name: 'Foe', ...monster } } });
}

const meet = (monster, options) => new Player(roomWithFoe(monster, options), { seed: options?.seed }).move('forward');

/** The same meeting under each of many seeds. */
function meetings(length, monster, options) {
  const game = new Game(roomWithFoe(monster, options));
  return Array.from({ length }, (_, seed) => new Player(game, { seed }).move('forward'));
}

test('a won fight shares out rewards by the rules, and the special goes on', () => {
  const player = meet({ hp: '24', ac: '9', damage: '1d6', gold: '60' }, { count: '2' }).fightOn();
  // Each is worth 6 for its blow, 1 for its armour and 24 for its life.
  expect(player.log.slice(-4)).toEqual([
    'Victory!',
    'The party earns 62 experience.',
    'The party gains 120 gold.',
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
  const player = meet({ hp: '999999', ac, attacks: '0' }, { changes: withParty('brannoc') });
  for (let round = 0; round < 3000; round++) player.choose('fight', 'attack');
  const amounts = player.eventsOf('damaged').map(({ amount }) => amount);
  expect(Math.abs(amounts.length / 3000 - chance)).toBeLessThan(0.03);
  // A broadsword's 2d4, and 2 for a strength of 16.
  expect([Math.min(...amounts), Math.max(...amounts)]).toEqual([4, 10]);
});

test('defending comes first and lasts the round', () => {
  const changes = { ...withParty('brannoc'), action: { attack: { tiers: [{ damage: 'target.ac' }] } } };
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
  expect(['Brannoc', 'Isolde', 'Wren', 'Sable']).toContain(player.eventsOf('died')[0].target.name);
  player.choose('fight', 'attack', 'attack', 'attack');
  expect(player.prompt).toMatchObject({ topic: { who: { name: 'Maelis' } } });
  expect(player.prompt.options[0].hindrance).toBeUndefined();
});

test('going back takes an order back', () => {
  const player = meet({}).choose('fight', 'attack', 'back');
  expect(player.prompt.topic.who.name).toBe('Brannoc');
  expect(player.choose('back').prompt.topic.type).toBe('stance');
});

test('a group spell costs its points once and reaches each of the group', () => {
  const changes = { ...withParty('orrin'), rules: { rules: { savingThrow: '0' } } };
  const player = meet({ hp: '50', attacks: '0' }, { changes, count: '5' }).choose('fight', 'cast', 'spell:frost_gale');
  expect(new Set(player.eventsOf('damaged').map(({ target }) => target.uid)).size).toBe(5);
  expect(player.pool(player.party[0], 'mana')).toBe(13);
  for (let round = 0; round < 3; round++) player.choose('fight', 'cast', 'spell:frost_gale');
  expect(player.choose('fight', 'cast').prompt.options[0]).toMatchObject({ id: 'spell:frost_gale', hindrance: 'cost' });
});

test('a save halves damage, and sleepers lose their turns until they wake', () => {
  const spell = {
    frost_gale: { effects: [{ type: 'damage', amount: '9', save: true }] },
    drowse: { school: 'magician', effects: [{ type: 'addStatus', status: 'sleep', rounds: '3' }] },
  };
  const rules = { rules: { savingThrow: '1', initiative: 'char.attributes.luck' } };
  const player = meet({ hp: '50', damage: '1' }, { changes: { ...withParty('orrin'), ...sureHit, spell, rules } });
  player.choose('fight', 'cast', 'spell:drowse', 'fight', 'cast', 'spell:frost_gale', 'fight', 'defend');
  expect(player.eventsOf('damaged').map(({ target, amount }) => [target.name, amount])).toEqual([['Foe', 4]]);
  expect(player.choose('fight', 'defend').log.at(-1)).toBe('Foe attacks Orrin for 1 damage.');
});

test('distant monsters must close in, or be closed with', () => {
  const seed = Array.from({ length: 99 }, (_, each) => each).find(
    (each) => meet({ distance: 40 }, { seed: each }).prompt.topic.groups[0].distance === 40,
  );
  const player = meet({ distance: 40, hp: '99' }, { changes: withParty('brannoc'), seed }).choose('advance');
  expect(player.prompt.topic.groups[0].distance).toBe(20);
  expect(player.choose('fight').prompt.options[0].hindrance).toBe('range');
  expect(player.choose('defend').prompt.options.map(({ id }) => id)).not.toContain('advance');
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

const rounds = (player, count) => {
  for (let round = 0; round < count; round++) player.choose('fight', 'defend');
  return player;
};
const unkillable = { ...withParty('brannoc'), hero: { brannoc: { pools: { life: 99_999 } } } };
const atDistance = (monster, changes = {}) => {
  const player = meet({ hp: '999', ...monster }, { changes: { ...unkillable, ...sureHit, ...changes } });
  player.session.state.groups[1].distance = 30;
  return player;
};
const spits = { kind: 'group', verb: 'spits at', damage: '8', range: 30 };

/** What the foe did in each round, in a word. */
function deeds(player) {
  const told = player.log
    .join('\n')
    .split(/Round \d+/)
    .slice(1);
  return told.map((text) => /Closing|spits|attacks/.exec(text)?.[0] ?? 'nothing');
}

test.each([
  [['attack'], ['nothing', 'nothing', 'nothing']],
  [['advance'], ['Closing', 'Closing', 'attacks']],
  [['dependent'], ['spits', 'spits', 'spits']],
  [['special'], ['spits', 'spits', 'spits']],
  [['nothing'], ['nothing', 'nothing', 'nothing']],
  [
    ['advance', 'special', 'nothing', 'dependent'],
    ['Closing', 'spits', 'nothing', 'spits', 'Closing', 'spits', 'nothing', 'attacks'],
  ],
])('the tactics %j, from 30 feet', (tactics, expected) => {
  expect(deeds(rounds(atDistance({ tactics, ranged: spits }), expected.length))).toEqual(expected);
});

test('a random tactic mixes all that the monster can do', () => {
  expect(new Set(deeds(rounds(atDistance({ tactics: ['random'], ranged: spits }), 40)))).toEqual(
    new Set(['Closing', 'spits', 'attacks']),
  );
});

test('a monster’s spell has its own damage and range, and breath is halved by a save', () => {
  const caster = atDistance(
    { tactics: ['special'], ranged: { kind: 'spell', spell: 'frost_gale', damage: '14', range: 30 } },
    savingThrows('0'),
  );
  const breather = atDistance({ tactics: ['special'], ranged: spits }, savingThrows('1'));
  expect([caster, breather].map((player) => rounds(player, 1).eventsOf('damaged')[0].amount)).toEqual([14, 4]);
});

test.each([
  ['poison', (player, hero) => player.statusesOf(hero).includes('poison')],
  [
    'level_drain',
    (player) => player.read('char.level = 2 and char.experience = 1800 and char.skills.magician.skill = 1'),
  ],
  ['insanity', (player, hero) => player.statusesOf(hero).includes('insane')],
  ['ageing', (player) => player.read('char.attributes.intelligence = 15 and char.attributes.luck = 8')],
  ['possession', (player, hero) => player.statusesOf(hero).includes('possessed')],
  ['stoning', (player, hero) => player.statusesOf(hero).includes('stone')],
  ['paralysis', (player, hero) => player.statusesOf(hero).includes('paralysed')],
  ['critical_hit', (player, hero) => player.statusesOf(hero).includes('dead')],
  ['item_drain', (_player, hero) => hero.items[0].used === 5],
  ['spell_point_drain', (player, hero) => player.pool(hero, 'mana') === 12],
])('the extra damage %s takes hold unless the target saves', (extra, hasTakenHold) => {
  const outcomes = ['0', '1'].map((save) => {
    const hero = { orrin: { level: 3, items: [{ item: 'wand_of_cinders' }] } };
    const player = rounds(
      meet(
        { hp: '99', damage: '1', extra },
        { changes: { ...withParty('orrin'), ...sureHit, ...savingThrows(save), hero } },
      ),
      1,
    );
    return Boolean(hasTakenHold(player, player.party[0]));
  });
  expect(outcomes).toEqual([true, false]);
});

test('a weapon’s extra damage comes as often as its chance says, and its phrases are told', () => {
  const item = { broadsword: { extra: 'poison', extraChance: 30, damage: '1' } };
  const action = { attack: { tiers: [{ damage: 'weapon.damage' }] } };
  const changes = { ...withParty('brannoc'), ...savingThrows('0'), item, action };
  const tries = meetings(500, { hp: '99', attacks: '0' }, { changes }).map((player) =>
    player.choose('fight', 'attack'),
  );
  expect(tries.filter((player) => player.eventsOf('statusGained').length > 0).length / 500).toBeCloseTo(0.3, 1);
  expect(tries[0].log).toContain('Brannoc swings at Foe and cuts for 1 damage.');
});

test('magic resistance is one roll for the group, and shatters the spell', () => {
  const tries = meetings(
    300,
    { hp: '99', attacks: '0', resistance: 40 },
    { changes: withParty('orrin'), count: '6' },
  ).map((player) => player.choose('fight', 'cast', 'spell:frost_gale'));
  expect(new Set(tries.map((player) => player.eventsOf('damaged').length))).toEqual(new Set([0, 6]));
  expect(tries.filter((player) => player.eventsOf('spellShattered').length > 0).length / 300).toBeCloseTo(0.4, 1);
});

test.each([
  [20, false, undefined],
  [20, true, 5],
  [30, true, 10],
])('a spell of range %i (double: %s) does %s at 30 feet', (range, doubleRange, amount) => {
  const spell = { frost_gale: { range, doubleRange, effects: [{ type: 'damage', amount: '10' }] } };
  const player = atDistance({ tactics: ['nothing'] }, { ...withParty('orrin'), spell }).choose('fight', 'cast');
  if (amount === undefined) expect(player.hindranceOf('Frost Gale')).toBe('range');
  else expect(player.pick('Frost Gale').eventsOf('damaged')[0].amount).toBe(amount);
});

test('arrows need a bow, reach far and run out; both hit bonuses count', () => {
  const item = { arrows: { charges: 2, hit: 2 }, short_bow: { hit: 3 } };
  const action = { shoot: { tiers: [{ damage: 'weapon.hit' }] } };
  const player = atDistance({ tactics: ['nothing'] }, { ...withParty('sable'), item, action })
    .choose('fight', 'view')
    .pick('Short bow', 'unequip', 'back');
  expect(player.hindranceOf('Shoot')).toBe('noBow');
  player.pick('view', 'Short bow', 'equip', 'back', 'shoot', 'repeat');
  expect(player.eventsOf('damaged').map(({ amount }) => amount)).toEqual([5, 5]);
  expect(player.party[0].items.map(({ id }) => id)).not.toContain('arrows');
});

test('a hidden rogue is not singled out, reaches further each round, and may kill', () => {
  const rogue = { start: [{ path: 'char.hiding', amount: '100' }] };
  const action = { attack: { tiers: [{ ...classic.get('action', 'attack').tiers[0], hit: '' }] } };
  const changes = { ...withParty('sable'), ...savingThrows('0'), class: { rogue }, action };
  expect(meet({ hp: '99' }, { changes }).pick('fight', 'Hide').eventsOf('damaged')).toEqual([]);
  const player = atDistance({ tactics: ['nothing'] }, changes).pick('fight', 'Hide', 'fight');
  expect(player.hindranceOf('Attack')).toBe('range');
  expect(player.pick('Hide', 'fight', 'attack').log).toContain('Foe is slain!');
});

test('a hunter’s blow kills as often as the critical chance says', () => {
  const changes = { ...withParty('durn'), ...savingThrows('0') };
  const tries = meetings(2000, { hp: '999', ac: '50', attacks: '0' }, { changes }).map((player) =>
    player.choose('fight', 'attack'),
  );
  expect(tries.filter((player) => player.eventsOf('won').length > 0).length / 2000).toBeCloseTo(0.05 * 0.95, 1.7);
});

test('the insane attack their own side, and the player aims a possessed foe', () => {
  const mad = stepOn(
    [
      { type: 'status', status: 'insane', on: 'leader' },
      { type: 'fight', groups: [{ monster: 'foe' }] },
    ],
    { ...withParty('brannoc', 'isolde'), ...sureHit, monster: { foe: { hp: '99', attacks: '0' } } },
  );
  expect(
    mad
      .choose('fight', 'defend')
      .eventsOf('damaged')
      .map(({ target }) => target.name),
  ).toEqual(['Isolde']);

  const spell = { frost_gale: { target: 'foe', effects: [{ type: 'addStatus', status: 'possessed' }] } };
  const groups = [{ monster: 'thrall' }, { monster: 'victim' }];
  const monster = {
    thrall: { hp: '99', damage: '3', tactics: ['nothing'] },
    victim: { hp: '99', tactics: ['nothing'] },
  };
  const player = stepOn([{ type: 'fight', groups }], { ...withParty('orrin'), ...sureHit, spell, monster }).pick(
    'fight',
    'cast',
    'Frost Gale',
    'thrall at 10 feet',
    'fight',
    'defend',
  );
  expect(player.prompt.topic.type).toBe('possessed');
  expect(player.pick('victim at 10 feet').log.at(-1)).toBe('thrall attacks victim for 3 damage.');
});

test('members can fight one another and make peace, but a monster that is struck turns on them', () => {
  const player = stepOn([{ type: 'join', monster: 'ogre', unasked: true }], {
    ...withParty('brannoc', 'isolde'),
    ...sureHit,
    monster: { ogre: { hp: '99', damage: '1' } },
  });
  player.pick('partyAttack', 'fight', 'partyAttack', 'Isolde', 'defend', 'peace');
  expect([player.eventsOf('damaged')[0].target.name, player.prompt.type]).toEqual(['Isolde', 'explore']);
  player.pick('partyAttack', 'fight', 'partyAttack', 'Ogre', 'defend');
  expect([player.party.length, player.foes[0].who.id, player.prompt.topic.type]).toEqual([2, 'ogre', 'stance']);
});

test('specials run before each round and at a boss’s wounds, bring reinforcements, and can end the fight', () => {
  const special = {
    tick: { script: [print('Tick {turn}'), when({ type: 'formula', test: 'turn = 4' }, [{ type: 'endFight' }])] },
    cry: { script: [{ type: 'fight', groups: [{ monster: 'giant_rat', count: '2' }] }] },
  };
  const monster = { boss: { hp: '100', attacks: '0', onWounded: 'cry' } };
  const script = [
    { type: 'fight', groups: [{ monster: 'boss' }], eachRound: 'tick', onEscape: 'never' },
    when({ type: 'wonFight' }, [print('Won')]),
  ];
  const player = stepOn(script, {
    ...unkillable,
    ...sureHit,
    special,
    monster,
    item: { broadsword: { damage: '26' } },
  });
  expect(player.hindranceOf('Run')).toBe('inescapable');
  expect([player.choose('auto').foes.length, player.choose('auto').foes.length]).toEqual([1, 3]);
  expect(player.choose('auto').log.filter((line) => /Tick|Won/.test(line))).toEqual([
    'Tick 1',
    'Tick 2',
    'Tick 3',
    'Tick 4',
    'Won',
  ]);
});

test('the special for a defeat can raise the party, once for each fall', () => {
  const lose = (script) => {
    const changes = {
      game: { game: { party: ['orrin'], onDefeat: 'rescue' } },
      special: { rescue: { script } },
      ...sureHit,
    };
    return meet({ hp: '999', damage: '999' }, { changes }).fightOn();
  };
  const raised = lose([{ type: 'cast', spell: 'renewal' }, print('Saved')]);
  expect([raised.prompt.type, raised.log.at(-1), raised.pool(raised.party[0])]).toEqual(['explore', 'Saved', 1]);
  expect(lose([print('Nobody comes')]).prompt).toMatchObject({ type: 'over', won: false });
});

test('auto-fight heals the dying, and uses area spells on crowds', () => {
  const player = meet({ hp: '9', attacks: '0' }, { count: '20' });
  player.hero('Brannoc').counts[player.session.game.life.count] = 2;
  player.choose('auto');
  expect(player.eventsOf('healed').map(({ target }) => target.name)).toContain('Brannoc');
  expect(player.log).toContain('Orrin casts Frost Gale.');
});
