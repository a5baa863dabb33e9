import { describe, expect, test } from 'vitest';
import { musicFor } from '../../../renderer/player/cues.ts';
import { fightWith, sharesOf, standBy, woundsOf } from '../../support/fights.js';
import { classic, Player, print } from '../../support/games.js';

const numberOfId = (library, kind, id) => library.list(kind).findIndex((each) => each.id === id) + 1;
const frail = { hp: '1', recovery: -1, attacks: '0', experience: '0' };
const won = (loot, options) => standBy(fightWith({ ...frail, loot }, options));
const chestOf = (player) => player.session.state.frames.find(({ type }) => type === 'loot');
const gains = (player) => player.log.filter((line) => /takes [A-Z]|gains/.test(line));
const sword = [{ items: 'Dawnblade' }];

/** What `look` sees in each of many fights on one square. */
function overFights(player, count, look) {
  return Array.from({ length: count }, () => {
    const seen = look(player);
    player.choose(player.prompt.options.at(-1).id === 'leave' ? 'leave' : 'run').events.length = 0;
    if (player.place !== 'room 2,0 N') player.move('backward');
    player.move('forward');
    return seen;
  });
}

describe('encounters', () => {
  const wandering = {
    script: [{ type: 'wander' }],
    encounter: { band: { entries: [{ groups: [{ monster: 'foe' }, { monster: 'orc' }] }] } },
  };

  test('followers are drawn evenly from a list such as 1,5,10-14,20', () => {
    const player = fightWith({ followChance: 60, followers: '1,5,10-14,20' }, { count: '', rules: { escape: '1' } });
    const second = ({ session: { state, game } }) =>
      numberOfId(game.library, 'monster', state.groups[2]?.members[0].who.id);
    const each = [1, 5, 10, 11, 12, 13, 14, 20].map((number) => [number, expect.closeTo(0.075, 1.5)]);
    expect(sharesOf(overFights(player, 2000, second))).toEqual({
      0: expect.closeTo(0.4, 1.3),
      ...Object.fromEntries(each),
    });
  });

  test.each([
    [{}, '', [9, 9, 9, 9]],
    [{ mostGroups: 2, largestGroup: 4 }, '', [4, 4]],
    [{ mostGroups: 2, largestGroup: 4 }, '6', [6]],
  ])('on a map with %o, a count of “%s” gives groups of %j', (map, count, sizes) => {
    const { groups } = fightWith({ groupSize: '9', followChance: 100, followers: 'Foe' }, { map, count }).session.state;
    expect(groups.slice(1).map(({ members }) => members.length)).toEqual(sizes);
  });

  test('the first monster of a wandering band may offer peace, which the party can take or refuse', () => {
    const meeting = (map) => fightWith({ friendly: 100 }, { ...wandering, map: { encounters: 'band', ...map } });
    const parted = meeting().pick('Leave in peace');
    expect([parted.log.slice(-2), parted.prompt.type, parted.foes]).toEqual([
      ['They mean you no harm.', 'You go your ways in peace.'],
      'explore',
      [],
    ]);
    expect(meeting().pick('Attack').prompt.topic.type).toBe('stance');
    expect(meeting({ noFriendly: true }).prompt.topic.type).toBe('stance');
    expect(fightWith({ friendly: 100 }).prompt.topic.type).toBe('stance');
    const led = fightWith({}, { ...wandering, map: { encounters: 'band' }, monster: { orc: { friendly: 100 } } });
    expect(led.prompt.topic.type).toBe('stance');
  });

  test.each([
    [{}, {}, null, 'music_battle'],
    [{}, { music: 'own', tune: 'music_town' }, null, 'music_town'],
    [{ music: 'none' }, { music: 'own', tune: 'music_town' }, null, null],
    [{ music: 'unchanged' }, {}, null, 'music_dungeon'],
    [{ music: 'none' }, {}, 'music_title', 'music_title'],
  ])('with %o in front of %o, and %s from the special, the music is %s', (foe, other, music, heard) => {
    const script = [{ type: 'fight', groups: [{ monster: 'foe' }, { monster: 'other' }], music }];
    expect(musicFor(fightWith(foe, { script, monster: { other }, map: { music: 'music_dungeon' } }).session)).toBe(
      heard,
    );
  });
});

describe('loot', () => {
  test('1-4,1-4,10,11 gives 80, 10 and 10 percent, and -1,-1,0,1 gives 50, 25 and 25', () => {
    const player = fightWith(
      { ...frail, loot: { items: [{ items: '1-4,1-4,10,11' }], traps: '-1,-1,0,1' } },
      { game: { party: ['brannoc'] } },
    );
    const chests = overFights(player, 3000, () => chestOf(standBy(player)));
    const numbers = chests.map(({ items }) => Math.max(4, numberOfId(classic, 'item', items[0])));
    const near = (share) => expect.closeTo(share, 1.3);
    expect(sharesOf(numbers)).toEqual({ 4: near(0.8), 10: near(0.1), 11: near(0.1) });
    expect(sharesOf(chests.map(({ trap }) => trap))).toEqual({
      null: near(0.5),
      poison_needle: near(0.25),
      crossbow_bolt: near(0.25),
    });
  });

  test('each of three items has its own discovery rate', () => {
    const items = [{ items: 'Dagger' }, { chance: 30, items: 'Lute' }, { chance: 0, items: 'Staff' }];
    const player = fightWith({ ...frail, loot: { items } }, { game: { party: ['brannoc'] } });
    const shares = sharesOf(overFights(player, 600, () => chestOf(standBy(player)).items));
    expect(shares).toEqual({ dagger: expect.closeTo(0.7, 1), 'dagger,lute': expect.closeTo(0.3, 1) });
  });

  const map = { level: 2, gold: '10', traps: 'Stunner' };
  const own = { items: [{ items: 'Lute' }], gold: '20', traps: 'Alarm', trapLevel: '30' };
  const droptable = { full: { items: sword, gold: '40', traps: '-1', trapLevel: '50000' }, bare: {} };

  test.each([
    [{}, { items: [], gold: 10, trap: 'stunner', level: 2 }],
    [own, { items: ['lute'], gold: 20, trap: 'alarm', level: 30 }],
    [
      { ...own, table: 'full' },
      { items: ['dawnblade'], gold: 40, trap: null, level: 9999 },
    ],
    [
      { ...own, table: 'bare' },
      { items: [], gold: 20, trap: 'alarm', level: 30 },
    ],
  ])('a drop table overrides the monster, and the monster the map: %#', (loot, chest) => {
    expect(chestOf(won(loot, { map, droptable }))).toMatchObject(chest);
  });

  test('only the first group’s counts, and with nothing in it there is no chest', () => {
    const script = [{ type: 'fight', groups: [{ monster: 'foe' }, { monster: 'rich' }] }];
    expect(won({}, { script, monster: { rich: { ...frail, loot: own } } }).prompt.type).toBe('explore');
  });

  test.each([
    [{ direct: true }, {}],
    [{}, { directLoot: true }],
  ])('%o on the monster or %o in the game hands it over untrapped', (direct, game) => {
    const player = won({ ...own, ...direct }, { game });
    expect([gains(player), player.prompt.type]).toEqual([
      ['The party gains 20 gold.', 'Brannoc takes Lute.'],
      'explore',
    ]);
  });
});

describe('a chest', () => {
  const trapped = (traps, options) => won({ items: sword, traps, trapLevel: '3' }, options);
  const statuses = (player) => player.party.flatMap((member) => player.statusesOf(member));
  const prize = ['Brannoc takes Bright sword.'];

  test('springs its trap on whoever opens it, or can be left', () => {
    const player = trapped('Poison needle').pick('Open', 'Wren');
    expect([player.statusesOf(player.hero('Wren')), statuses(player).length, gains(player)]).toEqual([
      ['poison'],
      1,
      prize,
    ]);
    expect(gains(trapped('Poison needle').pick('Leave it'))).toEqual([]);
  });

  test('has a trap level, which its formulas read, and a trap can ruin the loot', () => {
    const trap = { fire_pot: { effects: [{ type: 'damage', amount: 'trap.lv' }] } };
    const player = trapped('Fire pot', { trap }).pick('Open', 'Wren');
    expect([woundsOf(player).map(({ amount }) => amount), gains(player)]).toEqual([[3, 3, 3, 3, 3, 3], []]);
  });

  test('can be inspected once by each, and one who fails may be wrong', () => {
    const player = trapped('Stunner', { rules: { inspect: 'trap.lv = 3' } }).pick('Inspect', 'Wren', 'Inspect');
    expect([player.log.at(-1), player.hindranceOf('Wren')]).toEqual([
      'Wren thinks that the trap is: Stunner.',
      'looked',
    ]);
    const guesses = [1, 2, 3, 4, 5, 6].map((seed) =>
      trapped('Stunner', { seed, rules: { inspect: '0', fumble: '0' } })
        .pick('Inspect', 'Wren')
        .log.at(-1),
    );
    expect(new Set(guesses).size).toBeGreaterThan(2);
    expect(statuses(trapped('Stunner', { rules: { inspect: '0', fumble: '100' } }).pick('Inspect', 'Wren'))).toEqual([
      'paralysed',
    ]);
  });

  test.each([
    ['Stunner', { unlock: '100' }, [], prize],
    ['Alarm', { unlock: '100' }, ['paralysed'], prize],
    ['Stunner', { unlock: '0', fumble: '0' }, [], []],
    ['Stunner', { unlock: '0', fumble: '100' }, ['paralysed'], prize],
  ])('with a stunner, disarming %s under %o leaves %j', (named, rules, suffered, taken) => {
    const before = trapped('Stunner', { rules }).pick('Disarm', 'Wren');
    const player = new Player(before.words.library, { save: before.session.save() }).pick(named);
    expect([statuses(player), gains(player)]).toEqual([suffered, taken]);
  });

  test('is made safe by a spell that destroys traps', () => {
    const spell = {
      undo: { name: 'Undo', school: 'conjurer', target: 'none', cost: 0, effects: [{ type: 'destroyTraps' }] },
    };
    const hero = { mage: { name: 'Mage', skills: { conjurer: { value: 1 } }, pools: { life: 9 } } };
    const player = trapped('Stunner', { spell, hero, game: { party: ['mage'] } }).pick(
      'Cast',
      'Mage',
      'Undo',
      'Open',
      'Mage',
    );
    expect([statuses(player), gains(player)]).toEqual([[], ['Mage takes Bright sword.']]);
  });

  test('whose alarm is run from still counts its own fight as won', () => {
    const script = [{ type: 'fight', groups: [{ monster: 'foe' }] }, print('After')];
    const player = trapped('Alarm', { script, rules: { escape: '1' } }).pick('Open', 'Wren', 'Run');
    expect(player.log.slice(-2)).toEqual([...prize, 'After']);
  });
});
