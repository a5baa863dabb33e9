import { describe, expect, test } from 'vitest';
import { Arena } from '#shared/analysis/balance/arena.ts';
import { arsenalOf } from '#shared/analysis/balance/arsenal.ts';
import { heatMap } from '#shared/analysis/balance/by-level.ts';
import { parseFoes, usualParty } from '#shared/analysis/balance/matchup.ts';
import { musterParty } from '#shared/analysis/balance/party.ts';
import { rewardsByMap } from '#shared/analysis/balance/rewards.ts';
import { battleLog, intervalOf, simulate } from '#shared/analysis/balance/tally.ts';
import { fairLevel, scaledFormula, scaleMonster } from '#shared/analysis/balance/tuning.ts';
import { Game } from '#shared/state/game.ts';
import { packState, saveFormat } from '#shared/state/saves.ts';
import { partyOf } from '#shared/state/state.ts';
import { logLines } from '#shared/text/events.ts';
import { classic, libraryWith, Player, roomWith } from '../../support/games.js';

const matchupOf = (library, versus, party = {}, seed = 1) => ({
  party: { ...usualParty, ...party },
  foes: parseFoes(library, versus),
  map: null,
  seed,
});
const fought = (library, versus, party, battles = 4000) =>
  simulate(new Game(library), matchupOf(library, versus, party), battles);
const quiet = () => {};

/** One hero against one monster. The hero strikes first, and a blow that lands takes one point. */
function duel({ heroHits, monsterHits, heroLife = 1, monster = {} }) {
  return libraryWith({
    game: { game: { party: ['lone'] } },
    hero: { lone: { pools: { life: heroLife } } },
    monster: { foe: { level: '2', hp: '1', damage: '1', distance: 10, ...monster } },
    rules: { rules: { initiative: '1', bareHands: '1', defend: null } },
    action: {
      [classic.get('rules', 'rules').attack]: {
        times: '1',
        tiers: [{ hit: `if(char.level = 1, ${heroHits}, ${monsterHits})%`, damage: 'weapon.damage' }],
      },
    },
  });
}

describe('matches the odds worked out by hand', () => {
  test.each([
    // The hero wins a round with p, and loses it with (1 - p) q.
    ['first blood', { heroHits: 30, monsterHits: 50 }, 0.3 / (0.3 + 0.7 * 0.5), 1 / (1 - 0.7 * 0.5)],
    // The monster never misses, so the hero has three tries.
    ['three tries', { heroHits: 25, monsterHits: 100, heroLife: 3 }, 1 - 0.75 ** 3, 1 + 0.75 + 0.75 ** 2],
    // Two hits are needed in those three.
    ['two hits in three', { heroHits: 50, monsterHits: 100, heroLife: 3, monster: { hp: '2' } }, 0.5, 2.75],
  ])('%s', (_name, terms, winRate, rounds) => {
    const report = fought(duel(terms), '1 foe', {}, 10_000);
    expect(Math.abs(report.winRate - winRate)).toBeLessThan(0.015);
    expect(report.meanRounds).toBeCloseTo(rounds, 1);
    expect(report.meanDeaths).toBeCloseTo(1 - report.winRate, 9);
  });

  test('the points spent and the damage by source of a fight with no luck in it', () => {
    const report = fought(
      duel({ heroHits: 100, monsterHits: 100, heroLife: 9, monster: { hp: '4' } }),
      '1 foe',
      {},
      300,
    );
    expect(report).toMatchObject({ winRate: 1, meanRounds: 4, spent: [{ pool: 'life', mean: 3, outOf: 9 }] });
    expect(report.damage).toEqual([
      { side: 'party', who: 'lone', by: 'Blows', mean: 4 },
      { side: 'foes', who: 'foe', by: 'Blows', mean: 3 },
    ]);
  });

  test('Wilson’s interval for 81 of 263', () => {
    expect(intervalOf(81, 263).map((edge) => edge.toFixed(4))).toEqual(['0.2553', '0.3662']);
  });
});

test('a fight that cannot end is cut off, and told apart from a defeat', () => {
  const library = duel({ heroHits: 100, monsterHits: 0, monster: { invincible: true } });
  expect(fought(library, '1 foe', {}, 5)).toMatchObject({ wins: 0, losses: 0, endless: 5, meanRounds: 200 });
  expect(battleLog(new Game(library), matchupOf(library, '1 foe'), 0).lines.at(-1).text).toContain(
    'cut off after 200 rounds',
  );
});

test('a battle goes as it does for a player who chooses Auto, watched or not, whatever was fought before it', () => {
  const game = new Game(classic);
  const arena = new Arena(game, matchupOf(classic, '4 Orc, 3 Ghoul, 2 Witch', { level: 3 }));
  const standing = (state) => partyOf(state).map(({ counts, experience, items }) => ({ counts, experience, items }));
  for (const battle of [7, 0, 7, 12, 30]) {
    const { run } = arena.open(battle, true);
    const state = packState(game, { ...run.state, random: run.dice.state });

    const player = new Player(classic, { save: { format: saveFormat, version: '1.0', checkpoint: null, state } });
    while (player.session.state.round > 0) player.choose('auto');
    const watched = arena.fight(battle, true).run;
    expect(logLines(player.words, watched.events)).toEqual(
      logLines(
        player.words,
        player.events.filter(({ type }) => type !== 'defeated'),
      ),
    );
    expect(standing(arena.fight(battle).run.state)).toEqual(standing(player.session.state));
  }
});

test('aims a blow at the group that its formula hurts most', () => {
  const attack = classic.get('action', 'attack');
  const tiers = [{ ...attack.tiers[0], hit: '', damage: 'target.level' }];
  const monster = (name, level) => ({ name, level, hp: '500', distance: 10, tactics: ['nothing'] });
  const library = libraryWith({
    action: { attack: { tiers } },
    monster: { low: monster('Low', '1'), high: monster('High', '30') },
  });
  const matchup = {
    party: { ...usualParty, heroes: ['brannoc'] },
    foes: parseFoes(library, '1 Low, 1 High'),
    map: null,
    seed: 1,
  };
  const { lines } = battleLog(new Game(library), matchup, 0);
  expect(lines.find(({ text }) => text.includes('damage')).text).toContain('High');
});

test('grows and equips the party', () => {
  const game = new Game(classic);
  const leaderWith = (party) => partyOf(musterParty(game, { ...usualParty, ...party }).state)[0];
  const armourOf = (party) => leaderWith(party).stats[game.slots.armourClass];
  expect(leaderWith({ level: 12 }).stats[game.layout.level]).toBe(12);
  expect(armourOf({ heroes: ['sable'], gear: 'shops' })).toBeLessThan(armourOf({ heroes: ['sable'] }));
  expect(game.weaponOf(leaderWith({ items: ['dagger'] })).item).toBe('dagger');
});

test('reads foes as people type them, and names what it cannot read', () => {
  const library = libraryWith({ monster: { odd: { name: '3 Eyes, Blind' } } });
  expect(parseFoes(library, ' 4 x ORCS ;2d4  wolf, Ogre,')).toEqual([
    { monster: 'orc', count: '4' },
    { monster: 'wolf', count: '2d4' },
    { monster: 'ogre', count: '' },
  ]);
  expect(parseFoes(library, '2 3 Eyes, Blind')).toEqual([{ monster: 'odd', count: '2' }]);
  for (const text of ['4 orcs and a wolf', '4xOrc + Wolf x1', '4 Orc 1 Wolf', '4 orcs, and one wolf'])
    expect(parseFoes(library, text)).toEqual(parseFoes(library, '4 Orc, 1 Wolf'));
  for (const count of ['-2', '0d0'])
    expect(() => parseFoes(library, `${count} Orc`)).toThrow(`99 monsters, not ${count}`);
  expect(() => parseFoes(library, '2 Orx')).toThrow(/no monster “Orx”.*Orc/);
  expect(() => parseFoes(library, '100 Orc')).toThrow('from 1 to 99');
  expect(() => fought(library, 'Orc, Orc, Orc, Orc, Orc')).toThrow('at most 4 groups');
});

test('a monster is fair from the first level at which nine fights in ten are won', () => {
  const game = new Game(classic);
  const { level } = fairLevel(game, 'young_dragon', usualParty, quiet);
  const rateAt = (each) => fought(classic, 'Young dragon', { level: each }, 400).winRate;
  expect([rateAt(level - 1) < 0.9, rateAt(level) > 0.87]).toEqual([true, true]);
});

test('scaling brings a monster near the wanted win rate, and leaves the other numbers alone', () => {
  const { values } = scaleMonster(
    classic,
    { monster: 'ogre', party: usualParty, level: 3, winRate: 0.6, numbers: ['hp', 'damage'] },
    quiet,
  );
  expect(Object.keys(values)).toEqual(['hp', 'damage']);
  expect(
    Math.abs(fought(libraryWith({ monster: { ogre: values } }), 'Ogre', { level: 3 }, 1000).winRate - 0.6),
  ).toBeLessThan(0.1);
});

test('a scaled formula stays as plain as it was', () => {
  const scaled = [
    ['70', 1.5],
    ['6d8', 1.6],
    ['2d8', 0.3],
    ['1d4 + 1', 2],
    ['monster.lv * 3', 2],
    ['ceil((monster.lv * 3) * 2)', 2],
  ];
  expect(scaled.map(([text, factor]) => scaledFormula(text, factor))).toEqual([
    '105',
    '9d8 + 3',
    '1d4',
    '2d4 + 2',
    'ceil((monster.lv * 3) * 2)',
    'ceil((monster.lv * 3) * 4)',
  ]);
});

describe('a map', () => {
  const library = roomWith(
    [
      { type: 'queueGroup', monster: 'coin', count: '2' },
      { type: 'fight', groups: [{ count: 'max(1, placement.number)' }] },
      { type: 'chest', gold: '2d6 * placement.number' },
      { type: 'giveExperience', amount: '50' },
    ],
    {
      monster: { coin: { level: '77', hp: '1', damage: '0', experience: '10', gold: '4' } },
      map: { room: { wanderChance: 20, difficulty: 77 } },
    },
    (drawing) => drawing.place({ x: 2, y: 1 }, 'ahead', 'floor', { monster: 'coin', number: 3 }),
  );

  test('has its wanderers and its set fights on the heat map', () => {
    const rows = heatMap(new Game(library), 'room', usualParty, 2, quiet);
    expect(rows.map(({ text, special, levels }) => [text, special, levels.map(({ winRate }) => winRate)])).toEqual([
      ['coin', null, [1, 1]],
      ['2 coin, 3 coin', 'ahead', [1, 1]],
    ]);
  });

  test('gives what its fights and finds add up to', () => {
    const { experience, gold } = rewardsByMap(new Game(library), usualParty, quiet).find(({ map }) => map === 'room');
    // A fifth of 25 squares is five wanderers, and the set fight has five too.
    expect([experience, gold].map((sums) => Object.values(sums).map(Math.round))).toEqual([
      [50, 50, 50],
      [20, 20, 21],
    ]);
  });
});

test('marks a weapon and a spell that are too strong for their cost', () => {
  const library = libraryWith({
    item: { bargain: { type: 'weapon', price: 20, damage: '9d10' } },
    spell: { meteor: { cost: 2, target: 'allFoes', effects: [{ type: 'damage', amount: '50' }] } },
  });
  const { weapons, spells } = arsenalOf(new Game(library), usualParty);
  const strong = [...weapons, ...spells].filter(({ outlier }) => outlier === 'strong');
  expect(strong.map(({ id, damage }) => [id, damage])).toEqual([
    ['bargain', 49.5],
    ['meteor', 300],
  ]);
});
