import { describe, expect, test } from 'vitest';
import { sheetOf } from '#shared/text/sheets.ts';
import { Player, roomWith, stepOn, withParty } from '../../support/games.js';

const attributes = ['strength', 'intelligence', 'dexterity', 'constitution', 'luck'];
const all = (value) => Object.fromEntries(attributes.map((id) => [id, value]));
const range = (values) => [Math.min(...values), Math.max(...values)];

/** A party of one, with no bonuses unless `hero` gives some, on a square with this script. */
function member(calling, level = 1, hero = {}, script = [], seed = 1) {
  return stepOn(
    script,
    { ...withParty('one'), hero: { one: { class: calling, race: 'human', level, attributes: all(10), ...hero } } },
    { seed },
  );
}

/** The values of formulas over many characters rolled at the guild. */
function rolled(race, calling, formulas) {
  const player = stepOn([{ type: 'guild' }]).choose('create', `race:${race}`, `class:${calling}`);
  const draws = Array.from({ length: 700 }, () => {
    const draft = player.choose('reroll').session.state.roster.at(-1);
    return formulas.map((formula) => player.read(formula, draft));
  });
  return formulas.map((_, index) => range(draws.map((values) => values[index])));
}

test.each([
  ['human', 10, 6, 8, 8, 5],
  ['elf', 8, 9, 9, 6, 6],
  ['dwarf', 12, 6, 7, 10, 3],
  ['hobbit', 4, 6, 12, 5, 10],
  ['half_elf', 9, 8, 9, 7, 6],
  ['half_orc', 11, 3, 8, 11, 4],
  ['gnome', 9, 10, 7, 3, 4],
])('a %s’s attributes start from %i %i %i %i %i', (race, ...least) => {
  expect(
    rolled(
      race,
      'warrior',
      attributes.map((id) => `char.attributes.${id}`),
    ),
  ).toEqual(least.map((value) => [value, value + 6]));
});

test.each([
  ['warrior', 'char.gold', [110, 170]],
  ['warrior', 'char.pools.life - char.attributes.constitution.mod', [15, 28]],
  ['conjurer', 'char.pools.mana - char.attributes.intelligence.mod', [10, 17]],
  ['conjurer', 'char.skills.conjurer.skill', [1, 1]],
  ['rogue', 'char.disarming - char.attributes.dexterity.mod', [15, 15]],
  ['rogue', 'char.hiding - char.attributes.dexterity.mod', [10, 10]],
  ['hunter', 'char.critical - char.attributes.dexterity.mod', [5, 5]],
  ['bard', 'char.pools.songs', [1, 1]],
])('a new %s has %s in %j', (calling, formula, expected) => {
  expect(rolled(calling === 'hunter' ? 'gnome' : 'hobbit', calling, [formula])).toEqual([expected]);
});

const fighters = [0, 2, 4, 7, 10, 15, 20, 30, 50, 80, 110, 150, 200, 400, 600, 800];
const mages = [0, 1.8, 4, 6, 10, 14, 19, 29, 50, 90, 120, 170, 230, 460, 690, 920];

describe.each([
  ['warrior', 20, 1, 17, 2, 16, fighters],
  ['paladin', 20, 1, 13, 2, 16, fighters],
  ['rogue', 22, 3, 15, 2, 8, fighters],
  ['bard', 20, 1, 17, 2, 16, fighters],
  ['hunter', 21, 2, 15, 2, 16, fighters],
  ['monk', 21, 2, 15, 2, 8, mages],
  ['conjurer', 24, 4, 12, 2, 4, mages],
  ['magician', 24, 4, 12, 2, 4, mages],
  ['sorcerer', 24, 4, 12, 2, 8, [0, 7, 15, 25, 40, 60, 80, 100, 130, 170, 220, 300, 400, 800, 1200, 1600]],
  ['wizard', 24, 4, 12, 2, 8, [0, 20, 50, 80, 120, 160, 200, 250, 300, 400, 600, 900, 1300, 2600, 3900, 5200]],
  [
    'archmage',
    24,
    4,
    12,
    2,
    8,
    [0, 100, 220, 400, 600, 800, 1100, 1400, 1800, 2200, 2600, 3000, 4000, 8000, 12000, 16000],
  ],
  ['monster', 20, 1, 17, 2, 10, fighters],
  ['illusion', 20, 2, 17, 3, 10, Array(16).fill(0)],
])('the %s', (calling, toHit, hitStep, toSave, saveStep, hitDie, thousands) => {
  test('hits, saves and needs experience by the tables', () => {
    const found = thousands.map((_, below) =>
      ['char.to_hit', 'char.to_save', 'char.experience'].map((formula) => member(calling, below + 1).read(formula)),
    );
    expect(found).toEqual(
      thousands.map((needed, below) => [
        toHit - Math.floor(below / hitStep),
        toSave - Math.floor(below / saveStep),
        needed * 1000,
      ]),
    );
  });

  test('gains hit points by its die and its constitution, or as an illusion never advances', () => {
    const player = member(calling, 1, { attributes: all(18) }, [
      { type: 'giveExperience', amount: '4000000000' },
      { type: 'review' },
    ]).pick('one');
    if (calling === 'illusion') return expect(player.hindranceOf('Advance a level')).toBe('experience');
    player.choose(...Array(200).fill('levelUp'));
    expect(range(player.eventsOf('levelGained').map(({ gains }) => gains[0].amount))).toEqual([1 + 4, hitDie + 4]);
  });
});

test('a monk’s bare hands follow the chart, and stop growing at level 32', () => {
  const chart = {
    1: '1–2',
    2: '2–4',
    3: '3–6',
    4: '4–8',
    5: '5–10',
    6: '4–16',
    8: '5–20',
    10: '6–24',
    14: '7–28',
    17: '5–40',
    21: '6–48',
    25: '7–56',
    28: '9–72',
    31: '11–88',
    32: '13–104',
  };
  let expected;
  for (let level = 1; level <= 34; level++) {
    const { words, session, party } = member('monk', level);
    expect(sheetOf(words, session.run, party[0]).damage, `level ${level}`).toBe((expected = chart[level] ?? expected));
  }
});

test.each(['warrior', 'paladin', 'monk', 'bard'])('a %s’s attacks by level', (calling) => {
  const attacks = [1, 2, 3, 12, 13, 30].map((level) => member(calling, level).read('char.attacks'));
  expect(attacks).toEqual(calling === 'bard' ? [1, 1, 1, 1, 1, 1] : [1, 1, 2, 6, 7, 7]);
});

test.each([
  ['conjurer', 'pool.max:mana', [3, 6]],
  ['rogue', 'stat:disarming', [3, 5]],
  ['rogue', 'stat:hiding', [3, 5]],
  ['hunter', 'stat:critical', [3, 5]],
])('a %s with attributes of 16 gains %s by %j a level', (calling, stat, expected) => {
  const script = [{ type: 'giveExperience', amount: '2000' }, { type: 'review' }];
  const gains = Array.from(
    { length: 60 },
    (_, seed) =>
      member(calling, 1, { attributes: all(16) }, script, seed)
        .pick('one', 'levelUp')
        .eventsOf('levelGained')[0].gains,
  );
  expect(range(gains.map((each) => each.find((gain) => gain.stat === stat).amount))).toEqual(expected);
  expect(new Set(gains.map((each) => each.at(-1).stat))).toEqual(new Set(attributes.map((id) => `attribute:${id}`)));
});

test('a rogue’s chances stop at 99', () =>
  expect(member('rogue', 90).read('char.hiding * 1000 + char.disarming')).toBe(99_099));

describe('the review board', () => {
  const rich = [
    { type: 'giveExperience', amount: '9000000' },
    { type: 'giveGold', amount: '900000' },
    { type: 'review' },
  ];

  test('sells each spell level at its price, once the caster’s level allows', () => {
    const player = member('conjurer', 1, {}, rich).pick('one');
    for (let level = 2; level <= 7; level++) {
      expect(player.choose('levelUp').hindranceOf('Spell level')).toBe('level');
      player.choose('levelUp', 'learn');
    }
    expect([player.eventsOf('goldPaid').map(({ amount }) => amount), player.hindranceOf('Spell level')]).toEqual([
      [2000, 4000, 7000, 10_000, 20_000, 40_000],
      'mastered',
    ]);
  });

  test('lets a caster change school, keeping the old spells, and never go back', () => {
    expect(member('conjurer', 3, {}, rich).pick('one').hindranceOf('Change class')).toBe('unskilled');
    const player = member('conjurer', 5, {}, rich).pick('one', 'changeClass');
    expect(['Magician', 'Sorcerer', 'Wizard', 'Archmage'].map((name) => player.hindranceOf(name))).toEqual([
      undefined,
      undefined,
      'unskilled',
      'unskilled',
    ]);
    player.pick('Magician', 'learn');
    expect([
      player.read('char.level + char.experience'),
      player.read('char.skills.conjurer.skill'),
      player.eventsOf('goldPaid')[0].amount,
    ]).toEqual([1, 3, 1000]);
    player.party[0].experience = 10_000;
    player.pick('back', 'one', ...Array(4).fill('levelUp'), 'learn', 'learn', 'changeClass');
    expect([player.prompt.options.map(({ id }) => id), player.hindranceOf('Wizard')]).toEqual([
      ['class:sorcerer', 'class:wizard', 'class:archmage', 'back'],
      undefined,
    ]);
  });
});

describe('the guild', () => {
  const names = (creatures) => creatures.map(({ who }) => who.name);

  test('creates, adds, removes, renames and deletes members', () => {
    const player = new Player(roomWith([], { game: { game: { party: [], startsAtGuild: true } } }));
    expect([player.hindranceOf('Exit'), player.pick('create', 'Dwarf').hindranceOf('Conjurer')]).toEqual([
      'nobody',
      'race',
    ]);
    player
      .pick('Warrior', 'keep', 'Face 3')
      .reply('  Ann  Lee ')
      .pick('add', 'Durn', 'back', 'rename', 'Durn')
      .reply('Dorn')
      .pick('remove', 'Ann Lee', 'back', 'delete', 'Tenzo', 'yes');
    expect([player.party.map(({ who }) => player.words.creature(who)), names(player.session.state.roster)]).toEqual([
      ['Dorn'],
      ['Ann Lee'],
    ]);
    expect([player.choose('saveParty').eventsOf('saveOffered').length, player.choose('exit').prompt.type]).toEqual([
      1,
      'explore',
    ]);
  });

  test('holds a party to seven, and forgets a character who was never named', () => {
    const player = stepOn([{ type: 'guild' }]).pick('add', 'Durn');
    expect(player.hindranceOf('Add member')).toBe('partyFull');
    expect(names(player.pick('create', 'Elf', 'Bard', 'back', 'back', 'back').session.state.roster)).toEqual(['Tenzo']);
  });
});

test('the shop sells its ten items, pays half, keeps nothing, and identifies', () => {
  const player = stepOn([
    { type: 'giveItem', item: 'dawnblade' },
    { type: 'shop', shop: 'armoury' },
  ]).pick('Brannoc', 'identify', 'Bright sword', 'back', 'sell', 'Dawnblade', 'back', 'buy');
  expect(player.log).toContainEqual(
    expect.stringMatching(/^It is Dawnblade\. Hand weapon\. Damage 2d6\. \+2 to hit\./),
  );
  expect([player.read('pt.gold'), player.prompt.options.length]).toEqual([840, 11]);
  player.pick('Short bow', ...Array(4).fill('Dagger'));
  expect([player.party[0].items[3].equipped, player.read('pt.gold'), player.hindranceOf('Dagger')]).toEqual([
    true,
    740,
    'packFull',
  ]);
});

test('the temple, the inn and the tavern are ready to place', () => {
  const worn = [
    { type: 'status', status: 'dead', on: 'leader' },
    { type: 'drain', pool: 'songs' },
    { type: 'drain', pool: 'mana' },
  ];
  const visit = (special) => stepOn([...worn, { type: 'call', special }]);
  const raised = visit('temple').pick('Death', 'Brannoc', 'back', 'Wounds', 'Brannoc', 'back', 'Leave');
  expect([raised.pool(raised.party[0]), raised.read('pt.gold'), raised.place]).toEqual([
    27,
    840 - 100 - 52,
    'room 2,0 S',
  ]);
  const [rested, merry] = [visit('inn').choose('yes'), visit('tavern').choose('choice:1')];
  expect([rested.pool(rested.hero('Orrin'), 'mana'), merry.pool(merry.hero('Wren'), 'songs')]).toEqual([17, 1]);
});
