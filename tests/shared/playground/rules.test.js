import { describe, expect, test } from 'vitest';
import { explain, statEntries } from '#shared/playground/explain.ts';
import { Table } from '#shared/playground/table.ts';
import { libraryWith } from '../../support/games.js';
import { Master, tabletop } from '../../support/tables.js';

const strike = (tier, more) => ({ action: { blow: { element: 'physical_cut', tiers: [tier], ...more } } });
const favour = { type: 'addToken', token: 'favour', aim: 'bearers' };
const favours = (master, uid = master.dummy) => master.read('count(char.tokens[favour])', uid);

describe('damage', () => {
  test('is multiplied, then resisted, is at least 1, and goes to the shield first', () => {
    const master = new Master(strike({ damage: '10' }));
    master.do('attach', master.dummy, 'berserk');
    master.do('modify', master.dummy, 'char.resistances.physical cut', '+4');
    master.do('modify', master.dummy, 'char.pools.shield.max', '+6');
    master.do('setPool', master.dummy, 'shield', 6);
    expect(master.act('blow').at(-1)).toBe('Straw dummy takes 11 damage. The shield takes 6 of it.');
    master.do('modify', master.dummy, 'char.resistances.physical cut', '99!');
    master.act('blow');
    expect(master.harmTo()).toBe(5 + 1);
  });

  test('can skip resistance, and fall on any pool', () => {
    const effects = [
      { type: 'damage', amount: '10', element: 'fire', skipResistance: true },
      { type: 'damage', amount: '10', element: 'fire', pool: 'ap' },
      { type: 'damage', amount: '10', chance: '0%' },
    ];
    const master = new Master(strike({ effects }));
    master.do('modify', master.hero, 'char.resistances.fire', '+3');
    master.act('blow', { actor: master.dummy, target: master.hero });
    expect([master.harmTo(master.hero), master.read('char.pools.ap')]).toEqual([10, 93]);
  });
});

test.each([
  ['target', [0, 0, 1, 0]],
  ['actor', [1, 0, 0, 0]],
  ['targetGroup', [0, 0, 1, 1]],
  ['actorGroup', [1, 1, 0, 0]],
])('an effect aimed at the %s', (aim, expected) => {
  const master = new Master(strike({ effects: [{ ...favour, aim }] }));
  const friend = master.do('seat', 'hero', 'hrolf', 'party');
  const foe = master.do('seat', 'monster', 'orc', 'foes');
  master.act('blow');
  expect([master.hero, friend, master.dummy, foe].map((uid) => favours(master, uid))).toEqual(expected);
});

test('potions are used up, items summon, and states wear off or are removed', () => {
  const master = new Master();
  master.act('go_berserk');
  const fury = () => master.read('char.globals.physical_damage_output');
  for (let round = 0; round < 4; round++) master.do('nextRound', 'players');
  expect(fury()).toBe(2);
  master.do('nextRound', 'players');
  expect(fury()).toBe(1);

  master.act('go_berserk');
  master.act('quaff', { item: master.do('claim', master.hero, 'clear_draught') });
  expect([fury(), master.table.creature(master.hero).items.length]).toEqual([1, 1]);
  expect(master.act('whistle', { item: master.do('claim', master.hero, 'bone_whistle') })).toContain(
    'Ember hound appears.',
  );
  expect(master.read('pt.size')).toBe(2);
});

describe('fields', () => {
  test('attach their state, cost their owner upkeep, and end when it is not paid', () => {
    const master = new Master({}, { hero: 'maelis' });
    master.act('draw_a_circle', { free: true });
    master.act('whistle', { free: true });
    const wards = () => ['char', 'game.chars[1]', 'target'].map((who) => master.read(`${who}.armor.result_magical`));
    master.do('setPool', master.hero, 'mana', 3);
    master.do('nextRound', 'master');
    master.do('nextRound', 'players');
    expect([wards(), master.read('char.pools.mana')]).toEqual([[10, 10, 0], 1]);
    master.do('nextRound', 'players');
    expect([wards(), master.said[1]]).toEqual([[0, 0, 0], 'Nobody keeps up Warding circle.']);
  });

  test('read DAMAGE after their owner deals it', () => {
    const master = new Master(strike({ damage: '20' }));
    master.do('lay', 'shared_thirst', [master.hero], master.hero);
    master.act('blow', { actor: master.dummy, target: master.hero });
    master.act('blow');
    expect(master.harmTo(master.hero)).toBe(20 - 5);
  });

  test.each([
    [{}, [1, 2, 3, 4, 5, 6, 7, 8]],
    [{ turn: 'master' }, [2, 4, 6, 8]],
    [{ every: 4 }, [1, 5]],
    [{ firstRound: 3, lastRound: 5 }, [3, 4, 5]],
    [{ turn: 'players', firstRound: 2, every: 2 }, [3, 7]],
  ])('a round’s start with %j fires in rounds %j', (filter, expected) => {
    const master = new Master({ field: { test: { triggers: [{ ...filter, effects: [favour] }] } } });
    master.do('lay', 'test', [master.dummy]);
    const fired = [1, 2, 3, 4, 5, 6, 7, 8].filter((round) => {
      master.do('nextRound', round % 2 ? 'players' : 'master');
      return master.said.length > 1;
    });
    expect(fired).toEqual(expected);
  });

  /* The hero owns the field and the dummy is in it. Each strikes the other, and then the hero casts and misses. */
  test.each([
    [{ on: 'attack' }, [1, 1, 1]],
    [{ on: 'beforeDamage' }, [1, 1, 0]],
    [{ on: 'afterDamage' }, [1, 1, 0]],
    [{ on: 'attack', firedBy: 'owner' }, [1, 0, 1]],
    [{ on: 'attack', firedBy: 'bearer' }, [0, 1, 0]],
    [{ on: 'afterDamage', aimedAtBearer: true }, [1, 0, 0]],
    [{ on: 'attack', actionType: 'magical' }, [0, 0, 1]],
    [{ on: 'specialTokenAdded' }, [1, 1, 0]],
  ])('%j', (trigger, expected) => {
    const master = new Master({
      action: {
        blow: { tiers: [{ damage: '1', effects: [{ type: 'addToken', token: 'fire_token' }] }] },
        fizzle: { type: 'magical', tiers: [{ hit: '0%' }] },
      },
      field: { test: { triggers: [{ ...trigger, effects: [favour] }] } },
    });
    master.do('lay', 'test', [master.dummy], master.hero);
    const deeds = [['blow'], ['blow', { actor: master.dummy, target: master.hero }], ['fizzle']];
    expect(deeds.map((deed) => master.act(...deed).filter((line) => line.includes('Favour')).length)).toEqual(expected);
  });

  test('events come before or after the damage, and on a plain token', () => {
    const triggers = [
      { on: 'afterDamage', effects: [favour] },
      { on: 'beforeDamage', effects: [{ type: 'addStatus', status: 'berserk' }] },
      { on: 'tokenAdded', effects: [{ type: 'heal', amount: '2' }] },
    ];
    const master = new Master({ ...strike({ damage: '10' }), field: { test: { triggers } } });
    master.do('lay', 'test', [master.dummy]);
    master.act('blow');
    expect(master.harmTo()).toBe(15 - 2);
  });
});

describe('the table', () => {
  test('explains a value: the base, then each modifier and its source', () => {
    const master = new Master();
    master.wear('plate_harness', 5);
    master.do('modify', master.hero, 'char.pools.ap.add', '/2');
    const { table } = master;
    const { slot } = statEntries(table.run.game).find(({ path }) => path === 'char.pools.ap.add');
    expect(explain(table, table.creature(master.hero), slot)).toMatchObject({
      formula: 'char.pools.ap.max',
      base: 100,
      steps: [
        { source: 'Plate harness (tier 5)', change: '-15', result: 85 },
        { change: '/2', result: 42.5 },
      ],
      value: 42.5,
    });
  });

  test('keeps what was claimed as it was, until it is refreshed', () => {
    const master = new Master();
    const spear = master.wear('boar_spear');
    const armour = () => master.read('char.armor.result_physical');
    master.library = libraryWith({ item: { boar_spear: { armour: 6 } } }, master.library);
    const { id } = master.table.creature(master.hero).items[1];
    expect([armour(), master.table.isStale(id)]).toEqual([1, true]);
    master.do('renewClaim', master.hero, spear);
    expect(armour()).toBe(6);
    expect(JSON.parse(master.text).claims).toHaveLength(2);
  });

  test('tells two of a kind apart', () => {
    const master = new Master();
    master.do('seat', 'monster', 'straw_dummy', 'foes');
    expect(master.said.at(-1)).toBe('Straw dummy 2 joins the table.');
  });

  test.each(['{', '{"state":1}'])('refuses the damaged text %s', (text) => {
    expect(() => new Table(tabletop, text)).toThrow(/The table is damaged/);
  });
});

describe('bad rules name their record, and leave every number finite', () => {
  function expectSound(master) {
    const { state } = master.table.run;
    const numbers = state.groups.flatMap(({ members }) =>
      members.flatMap(({ stats, counts }) => [...stats, ...counts]),
    );
    expect(numbers.filter((each) => !Number.isFinite(each))).toEqual([]);
  }

  test.each([
    ['char.levle', /There is no “levle”.*Did you mean “level”/],
    ['5 / (char.level - 5)', /divides by zero/],
    ['1000000d6', /at most 10,000 dice/],
    ['{char.level * 200000}d6', /at most 10,000 dice/],
    [`${'('.repeat(900)}1${')'.repeat(900)}`, /64 levels/],
    ['constructor', /no “constructor”/],
    ['char.__proto__', /no “__proto__”/],
  ])('a damage of %.30s', (damage, message) => {
    const master = new Master(strike({ damage }));
    expect(master.act('blow')[1]).toMatch(new RegExp(`^Action “blow”, Damage: .*${message.source}`));
    expect(master.harmTo()).toBe(0);
    expectSound(master);
  });

  test('a modifier that divides by zero', () => {
    const master = new Master({ status: { zero: { modifiers: [{ path: 'char.ac', change: '/(char.level - 5)' }] } } });
    master.do('attach', master.hero, 'zero');
    expect(master.table.log.map(({ text }) => text)).toContain('Status “zero”, Change: It divides by zero.');
    expectSound(master);
  });

  test('two events that set each other off', () => {
    const on = (moment, token) => ({
      triggers: [{ on: moment, effects: Array(2).fill({ type: 'addToken', token }) }],
    });
    const master = new Master({
      field: { ping: on('tokenAdded', 'fire_token'), pong: on('specialTokenAdded', 'favour') },
    });
    for (const field of ['ping', 'pong']) master.do('lay', field, [master.dummy]);
    master.do('giveTokens', master.dummy, 'favour', 1);
    expect(master.said).toContain('Field “ping”: Events set one another off 32 deep, and were stopped.');
    expect(favours(master)).toBeLessThan(100);
    expectSound(master);
  });
});
