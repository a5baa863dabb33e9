import { describe, expect, test } from 'vitest';
import { allOf } from '#shared/content/library.ts';
import { hasAura, knowsFacing, sightOf, terrainOf } from '#shared/rules/surroundings.ts';
import { classic, Player, roomWith, savingThrows, stepOn, withParty } from '../../support/games.js';

const holds = (status) => (player) => Number(player.statusesOf(player.party[0]).includes(status));
const reads = (formula) => (player) => player.read(formula);
const gives = (status) => [{ type: 'status', status, on: 'leader' }];
const terrain = ({ session }) => terrainOf(session.run);
const here = { from: 'here' };

/** Maelis, with a spell of one effect, and Brannoc, at whom it is aimed. `before` has run on the square that they stand on. */
function castWith(effect, duration, before = [], changes = {}) {
  const spell = {
    trial: { school: 'conjurer', target: 'ally', duration, effects: [effect] },
    undo: { school: 'conjurer', target: 'none', effects: [{ type: 'dispel' }] },
    weaken: { effects: [{ type: 'age', amount: '3' }, { type: 'drainLevel' }] },
  };
  const hero = { brannoc: { level: 30, pools: { life: 500 } } };
  const library = {
    ...withParty('brannoc', 'maelis'),
    ...savingThrows('0'),
    spell,
    hero,
    map: { room: { light: 'dark' } },
    ...changes,
  };
  return stepOn([...before, { type: 'clearSpecial' }], library);
}

const cast = (player) => player.pick('cast', 'Maelis', 'trial', 'Brannoc');

/**
 * The manual's chart. Each row is an effect, the steps that give it something to do, and a measure, which is then
 * given before the spell, after its start, after its second round, and after its end.
 */
const chart = [
  [
    'heal',
    { type: 'heal', amount: '5' },
    [{ type: 'drain', amount: '100', on: 'leader' }],
    reads('char.pools.life'),
    [400, 405, 410, 410],
  ],
  ['resurrect', { type: 'revive' }, gives('dead'), holds('dead'), [1, 0, 0, 0]],
  ...['poison', 'insane', 'possessed', 'stone', 'paralysed'].flatMap((status) => [
    [`cure ${status}`, { type: 'removeStatus', status }, gives(status), holds(status), [1, 0, 0, 0]],
    [`cause ${status}`, { type: 'addStatus', status, save: true }, [], holds(status), [0, 1, 1, 0]],
  ]),
  [
    'youth',
    { type: 'youth' },
    [{ type: 'cast', spell: 'weaken' }],
    reads('char.attributes.strength'),
    [13, 16, 16, 16],
  ],
  [
    'restore levels',
    { type: 'restoreLevels' },
    [{ type: 'cast', spell: 'weaken' }],
    reads('char.level'),
    [29, 30, 30, 30],
  ],
  ['damage', { type: 'damage', amount: '7', save: true }, [], reads('char.pools.life'), [500, 493, 486, 486]],
  [
    'damage per level',
    { type: 'damage', amount: '{char.level}d1' },
    [],
    reads('char.pools.life'),
    [500, 499, 498, 498],
  ],
  ['kill', { type: 'addStatus', status: 'dead', save: true }, [], holds('dead'), [0, 1, 1, 1]],
  ['age', { type: 'age', save: true }, [], reads('char.attributes.strength'), [16, 15, 14, 14]],
  ['drain level', { type: 'drainLevel', save: true }, [], reads('char.level'), [30, 29, 28, 28]],
  ['summon monster', { type: 'summon', monster: 'wolf' }, [], reads('pt.size'), [2, 3, 3, 2]],
  [
    'summon illusion',
    { type: 'summon', monster: 'wolf', illusion: true },
    [],
    (player) => player.party.filter(({ illusion }) => illusion).length,
    [0, 1, 1, 0],
  ],
  [
    'dispel illusion',
    { type: 'dispelIllusion', aim: 'targetGroup' },
    [{ type: 'join', monster: 'mirror_knight', unasked: true }],
    reads('pt.size'),
    [3, 2, 2, 2],
  ],
  [
    'scry',
    { type: 'scry' },
    [],
    (player) => Number(terrain(player).isSeen({ x: 4, y: 4 })) + player.eventsOf('scried').length,
    [0, 2, 2, 2],
  ],
  ['light', { type: 'light' }, [], ({ session }) => sightOf(session.run), [1, 4, 4, 1]],
  ['armour class', { type: 'modify', path: 'char.ac', change: '-3' }, [], reads('char.ac'), [6, 3, 3, 6]],
  ['hit bonus', { type: 'modify', path: 'char.hit_bonus', change: '+2' }, [], reads('char.hit_bonus'), [0, 2, 2, 0]],
  [
    'destroy traps',
    { type: 'destroyTraps' },
    [{ type: 'setSpecial', square: { x: 2, y: 3 }, special: 'pit' }],
    (player) => Number(terrain(player).recall({ x: 2, y: 3 }).disarmed === true),
    [0, 1, 1, 1],
  ],
  [
    'find doors',
    { type: 'findDoors' },
    [{ type: 'setWall', square: here, to: 'secret' }],
    (player) => terrain(player).side({ x: 2, y: 1 }, 0),
    ['secret', 'revealed', 'revealed', 'revealed'],
  ],
  [
    'phase door',
    { type: 'phaseDoor' },
    [{ type: 'setWall', square: here, to: 'wall' }],
    (player) => terrain(player).side({ x: 2, y: 1 }, 0),
    ['wall', 'open', 'open', 'wall'],
  ],
  ['dispel', { type: 'dispel' }, [{ type: 'cast', spell: 'adamant_coats' }], reads('char.ac'), [2, 6, 6, 6]],
  [
    'bard songs',
    { type: 'heal', amount: '2', pool: 'songs' },
    [{ type: 'drain', amount: '30', pool: 'songs' }],
    reads('char.pools.songs'),
    [0, 2, 4, 4],
    { hero: { brannoc: { class: 'bard', level: 30 } } },
  ],
];

describe.each(chart)('%s', (_name, effect, before, measure, [unspelled, started, run, ended], changes) => {
  const twoRounds = { rules: { rules: { savingThrow: '0', short: '2' } } };
  const begin = (duration, more) => castWith(effect, duration, before, { ...changes, ...more });
  const undo = (player) => player.pick('cast', 'Maelis', 'undo');

  test('permanent: it starts, and that is all', () => {
    const player = begin('permanent');
    expect([measure(player), measure(cast(player)), measure(undo(player.pace(2)))]).toEqual([
      unspelled,
      started,
      started,
    ]);
  });

  test('timed: it starts, runs and ends', () => {
    const player = cast(begin('short', twoRounds));
    expect([measure(player.pace(1)), measure(player.pace(5))]).toEqual([started, ended]);
  });

  test('indefinite: it runs until it is dispelled, and then ends', () => {
    const player = cast(begin('indefinite'));
    expect([measure(player.pace(2)), measure(undo(player).pace(2))]).toEqual([run, ended]);
  });

  test('continuous: it runs until it is dispelled, and then only stops', () => {
    const player = cast(begin('continuous'));
    expect([measure(player.pace(2)), measure(undo(player).pace(2))]).toEqual([run, run]);
  });

  test.runIf(effect.save)('a save avoids it, or halves the damage', () => {
    expect(measure(cast(begin('permanent', savingThrows('1'))))).toBe(effect.type === 'damage' ? 497 : unspelled);
  });
});

const armour = { type: 'modify', path: 'char.ac', change: '-3' };

test.each([
  ['one', 1, 1],
  ['short', 20, 40],
  ['medium', 30, 60],
  ['long', 40, 80],
])('a spell of duration %s lasts %i to %i rounds', (duration, least, most) => {
  const player = castWith(armour, duration, [], { hero: { maelis: { pools: { mana: 9999 } } } });
  const lengths = Array.from({ length: 250 }, () => {
    let rounds = 0;
    for (cast(player); player.read('char.ac') === 3; rounds++) player.pace(1);
    return rounds;
  });
  expect([Math.min(...lengths), Math.max(...lengths)]).toEqual([least, most]);
});

test('a combat spell is for fights only, and ends with the fight', () => {
  expect(castWith(armour, 'combat').pick('cast', 'Maelis').hindranceOf('trial')).toBe('combatOnly');
  const player = castWith(armour, 'combat', [{ type: 'fight', groups: [{ monster: 'ogre', count: '1' }] }]).pick(
    'fight',
    'defend',
    'cast',
    'trial',
    'Brannoc',
  );
  expect([player.read('char.ac'), player.fightOn().read('char.ac')]).toEqual([3, 6]);
});

test('a harmful spell turns a companion hostile, and level 8 is beyond every caster', () => {
  const player = stepOn([{ type: 'join', monster: 'ogre', unasked: true }], {
    hero: { maelis: { level: 99 } },
    monster: { ogre: { hp: '9999' } },
    spell: { mend: { level: 8 } },
  });
  expect(player.pick('cast', 'Maelis').prompt.options.map(({ id }) => id)).not.toContain('spell:mend');
  expect(player.pick('cross', 'Ember Dart', 'Ogre').foes[0].who.id).toBe('ogre');
});

test('the template has spells of every school, level and effect', () => {
  const spells = allOf(classic, 'spell').filter(({ level }) => level <= 7);
  expect(spells.length).toBeGreaterThanOrEqual(70);
  expect(new Set(spells.map(({ school, level }) => `${school} ${level}`)).size).toBe(35);
  const kindOf = ({ type, status, illusion, path, pool }) =>
    [type, status, illusion || '', path?.replace('@', ''), pool].join();
  const used = new Set(spells.flatMap(({ effects }) => effects.map(kindOf)));
  expect(chart.map(([, effect]) => kindOf(effect)).filter((kind) => !used.has(kind))).toEqual([]);
});

describe('the seven songs', () => {
  const changes = {
    ...withParty('wren', 'maelis'),
    ...savingThrows('0'),
    hero: { wren: { level: 8, pools: { life: 400 } }, maelis: { pools: { life: 400, mana: 400 } } },
  };
  const weary = [
    { type: 'drain', amount: '200' },
    { type: 'drain', amount: '200', pool: 'mana' },
    { type: 'clearSpecial' },
  ];

  test.each([
    ['The Quiet Road', (p) => p.pace(30).eventsOf('encountered').length, 0, { map: { room: { wanderChance: 100 } } }],
    [
      'Sanctuary Air',
      (p) => terrain(p).setSpecial({ x: 2, y: 2 }, 'floor', 'pit') ?? p.move('forward').log.at(-1),
      'A trap clicks, and does nothing.',
    ],
    ['Mending Round', (p) => p.pace(10).party.map((member) => p.pool(member)), [210, 200]],
    ['The Quickstep', (p) => p.pool(p.pace(50).party[1], 'mana') > 200, true],
    ['Lantern Reel', (p) => hasAura(p.session.state.world, 'light'), true],
    ['North Star', (p) => knowsFacing(p.session.run), true],
    ['Stout Hearts', (p) => [p.read('char.save_bonus', p.party[1]), p.pace(60).read('char.save_bonus')], [2, 0]],
  ])('%s, while exploring', (song, look, expected, more = {}) => {
    const player = stepOn([...weary, ...(song === 'North Star' ? [{ type: 'spin' }] : [])], {
      ...changes,
      ...more,
    }).pick('sing', 'Wren', song);
    expect(player.pool(player.party[0], 'songs')).toBe(7);
    expect(look(player)).toEqual(expected);
  });

  const harm = (p, kind) =>
    p
      .eventsOf('damaged')
      .filter(({ target }) => target.kind === kind)
      .map(({ amount }) => amount);
  const between = (least, most) => expect.toSatisfy((amount) => amount >= least && amount <= most);
  const tellsArmour = { action: { attack: { tiers: [{ damage: '100 + target.ac' }] } }, ...withParty('wren') };

  test.each([
    [
      'The Quiet Road',
      {},
      (p) => p.statusesOf(p.party[1]),
      [],
      [
        { type: 'status', status: 'insane' },
        { type: 'status', status: 'insane', remove: true, on: 'leader' },
      ],
    ],
    ['Sanctuary Air', { attacks: '1' }, (p) => [harm(p, 'hero'), p.read('char.ac')], [[103], 7], [], tellsArmour],
    [
      'Sanctuary Air',
      { attacks: '1' },
      (p) => harm(p, 'hero'),
      [92],
      [],
      { ...tellsArmour, hero: { wren: { level: 40, pools: { life: 400 } } } },
    ],
    [
      'Mending Round',
      {},
      (p) => p.eventsOf('healed').map(({ amount }) => amount),
      [between(1, 40), between(1, 40)],
      weary,
    ],
    ['The Quickstep', { ac: '99' }, (p) => p.eventsOf('damaged').length + p.eventsOf('missed').length, 2],
    ['Lantern Reel', { far: true }, (p) => p.prompt.topic.groups[0].distance, 10],
    ['North Star', {}, (p) => harm(p, 'monster').length, 2, [], withParty('wren')],
    [
      'Stout Hearts',
      { tactics: ['special'], ranged: { kind: 'spell', spell: 'frost_gale' } },
      (p) => [harm(p, 'hero'), harm(p.choose('fight', 'defend', 'defend'), 'hero').length],
      [[], 4],
    ],
  ])('%s, in a fight', (song, { far, ...foe }, look, expected, before = [], more = {}) => {
    const monster = { foe: { hp: '999', attacks: '0', speed: 0, ...foe } };
    const player = stepOn(
      [...before, { type: 'fight', groups: [{ monster: 'foe', count: foe.attacks ? '1' : '2' }] }],
      { ...changes, monster, ...more },
    );
    if (far) player.session.state.groups[1].distance = 90;
    player.pick('fight', 'sing', song);
    if (player.prompt.topic.type === 'orders') player.choose(far ? 'defend' : 'attack');
    expect(look(player)).toEqual(expected);
  });

  test('a bard needs an instrument, and a song to spare', () => {
    const player = new Player(roomWith([])).pick('sing', 'Wren', 'North Star', 'sing', 'Wren');
    expect(player.hindranceOf('North Star')).toBe('cost');
    expect(
      player.pick('back', 'back', 'view', 'Wren', 'Lute', 'unequip', 'back', 'sing', 'Wren').hindranceOf('North Star'),
    ).toBe('noInstrument');
  });
});
