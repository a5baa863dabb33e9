import { describe, expect, test } from 'vitest';
import { ProjectIndex } from '#shared/analysis/project-index.ts';
import { rollHero } from '#shared/rules/creatures.ts';
import { drainLevels } from '#shared/rules/growth.ts';
import { journalOf } from '#shared/text/journal.ts';
import { wordedOption } from '#shared/text/prompts.ts';
import { sheetOf } from '#shared/text/sheets.ts';
import { standBy } from '../../support/fights.js';
import { Player, print, roomWith, stepOn, when, withParty } from '../../support/games.js';
import { lin, recital, troubadour } from '../../support/troubadours.js';

const walking = (hero, options) => recital(hero, { script: [], ...options });
const noQuest = { class: { troubadour: { quest: null } } };
const atLevel = (level, options = noQuest) => walking(lin([], 1, { level }), options);
const sheet = (player) => sheetOf(player.words, player.session.run, player.party[0]);
const optionsIn = (player) => player.prompt.options.map((option) => wordedOption(player.words, option).text);

test('the pack has no problems', () => {
  expect(new ProjectIndex(troubadour).problems().map(({ message }) => message)).toEqual([]);
});

test.each([
  [2, 'Bard'],
  [3, 'Lyrist'],
  [9, 'Sonneteer'],
  [10, 'Jongleur'],
  [17, 'Troubadour'],
  [18, 'Minstrel'],
  [25, 'Lorist'],
  [26, 'Well-known Bard'],
  [30, 'Master Bard'],
])('at level %d the title is %s', (level, title) => {
  expect(sheet(atLevel(level)).standing[0]).toBe(title);
});

test('magic resistance comes at level 5, and goes if that is drained', () => {
  const player = atLevel(5);
  expect([atLevel(4), player].map((each) => each.read('char.magic_resistance'))).toEqual([0, 25]);
  drainLevels(player.session.run, player.party[0], 1);
  expect(player.read('char.magic_resistance')).toBe(0);
});

test.each([
  [9, 0.4],
  [10, 0.2],
])('at level %d wanderers are met on %d of steps', (level, share) => {
  let fights = 0;
  const { words } = atLevel(level, { map: { wanderChance: 40 }, class: { troubadour: { quest: null } } });
  new Player(words.library, { fate: { fight: () => (fights++, 'fled') } }).pace(1500);
  expect(fights / 1500).toBeCloseTo(share, 1);
});

describe('techniques', () => {
  test.each([
    [1, ['Primal roar']],
    [10, ['Primal roar', 'Booze']],
    [20, ['Primal roar', 'Booze', 'Rage eruption']],
  ])('level %d has %j', (level, names) => {
    expect(
      optionsIn(recital(lin([], 1, { level }), noQuest).choose('fight')).filter((text) => /roar|Booze|Rage/.test(text)),
    ).toEqual(names);
  });

  test('the roar strengthens pets, and has a cooldown that a save keeps', () => {
    const script = [
      { type: 'join', monster: 'wolf', unasked: true },
      { type: 'fight', groups: [{ monster: 'foe' }] },
    ];
    const roared = recital(lin([]), { script }).pick('fight', 'Primal roar');
    expect(roared.party.map((member) => roared.read('char.hit_bonus', member))).toEqual([0, 3]);
    const player = new Player(roared.words.library, { save: roared.session.save() });
    expect(standBy(player, 199).choose('fight').hindranceOf('Primal roar')).toBe('resting');
    expect(player.choose('defend', 'fight').hindranceOf('Primal roar')).toBeUndefined();
  });

  test('booze and fruit restore, and rage adds blows', () => {
    const player = walking(lin(['apple'], 1, { level: 20 }), {
      ...noQuest,
      script: [{ type: 'drain', amount: '500' }],
    });
    expect(
      player
        .pick('use', 'Lin', 'Apple', 'act', 'Lin', 'Booze')
        .eventsOf('healed')
        .filter(({ pool, amount }) => pool === 'life' && amount > 0),
    ).toHaveLength(2);
    expect(
      recital(lin([], 1, { level: 20 }), noQuest)
        .pick('fight', 'Rage eruption')
        .read('char.attacks'),
    ).toBe(3);
  });
});

describe('the kit', () => {
  const { run } = walking(lin([])).session;
  const kits = (race, count) =>
    Array.from({ length: count }, () =>
      Object.fromEntries(rollHero(run, race, 'troubadour').items.map((item) => [item.id, item.count])),
    );

  test('has the odds and quantities that the class gives', () => {
    const rolled = kits('human', 2000);
    const share = (id) => rolled.filter((kit) => kit[id]).length / rolled.length;
    expect(['wooden_harp', 'wooden_flute', 'tin_whistle', 'bell'].map(share)).toEqual(
      [0.5, 0.5, 0.85, 0.15].map((each) => expect.closeTo(each, 1.3)),
    );
    expect(new Set(rolled.map((kit) => kit.potion_of_booze))).toEqual(new Set([2, 3, 4, 5, 6, 7, 8, 9, 10]));
    for (const kit of rolled.slice(0, 20))
      expect(kit).toMatchObject({ leather_cloak: 1, apple: 3, orange: 3, silver_dagger: 1 });
  });

  test('differs by race', () => {
    for (const kit of kits('drow', 10))
      expect([kit.leather_cloak, kit.droven_cloak, kit.droven_chain_mail, kit.silver_dagger]).toEqual([
        undefined,
        1,
        1,
        1,
      ]);
    for (const kit of kits('half_dragon', 10))
      expect([kit.leather_drum, kit.wooden_harp, kit.wooden_flute]).toEqual([1, undefined, undefined]);
  });
});

describe('lore and magic', () => {
  const gifts = ['magic_flute', 'dawnblade', 'mothwing_cloak'].map((item) => ({ type: 'giveItem', item }));
  const unknown = (randomLore, calling = 'troubadour') =>
    walking({ class: calling }, { script: gifts, class: { troubadour: { randomLore } } }).party[0].items.map(
      (item) => item.unknown,
    );

  test('instruments are known on sight, and a few other items at random', () => {
    expect([unknown('0', 'warrior'), unknown('0'), unknown('99')]).toEqual([
      [true, true, true],
      [false, true, true],
      [false, false, false],
    ]);
    expect(
      walking({ class: 'troubadour' }, { class: { troubadour: { randomLore: '2' } } }).party[0].past.lore,
    ).toHaveLength(2);
  });

  test('nine wards are known, and each frightens its own type', () => {
    const script = [{ type: 'fight', groups: [{ monster: 'foe' }, { monster: 'skeleton', count: '1' }] }];
    const player = recital(
      { class: 'troubadour', pools: { life: 99 } },
      { script, class: { troubadour: { castingChance: '' } } },
    ).choose('fight', 'cast');
    expect(player.prompt.options.filter(({ id }) => id.startsWith('spell:ward_'))).toHaveLength(9);
    expect(
      player
        .pick('Circle of Acheron')
        .eventsOf('statusGained')
        .map(({ target }) => target.id),
    ).toEqual(['skeleton']);
  });

  test.each([
    ['Slow Monster', 8, 0.47],
    ['Slow Monster', 14, 0.17],
    ['Sleep', 8, 0],
  ])('%s with a charisma of %d, and 2 by class, fails %d of the time', (spell, charisma, share) => {
    const player = recital(lin([], 1, { attributes: { charisma }, pools: { life: 99, mana: 9999 } })).pick(
      'fight',
      'cast',
      spell,
    );
    for (let cast = 1; cast < 600; cast++) player.choose('repeat');
    expect(player.eventsOf('miscast').length / 600).toBeCloseTo(share, 1);
  });
});

test('a new character takes an alignment, and with it a god', () => {
  const script = [when({ type: 'hasAlignment', alignment: 'chaotic' }, [print('{god}!')], [{ type: 'guild' }])];
  const player = walking({ class: 'warrior' }, { script })
    .pick('create', 'Human', 'Troubadour', 'keep', 'Chaotic', 'Face 1')
    .reply('Ann');
  expect(sheetOf(player.words, player.session.run, player.hero('Ann')).standing).toEqual([
    'Bard',
    'Chaotic, of Dionysus',
  ]);
  expect(player.choose('exit').move('backward').log.at(-1)).toBe('Dionysus!');
});

test('a quest only goes back when it may, and the journal follows it', () => {
  const quest = {
    errand: {
      stages: ['One', 'Two', 'Three'].map((text) => ({ text, outcome: text === 'Three' ? 'failed' : 'open' })),
    },
  };
  const journalAfter = (...steps) => {
    const player = stepOn(
      steps.map(([stage, back]) => ({ type: 'quest', quest: 'errand', stage, back })),
      { quest },
    );
    return journalOf(player.words, new Player(player.words.library, { save: player.session.save() }).session.state).map(
      ({ outcome, entries }) => [outcome, ...entries],
    );
  };
  expect(journalAfter([1], [3], [2])).toEqual([['failed', 'One', 'Three']]);
  expect(journalAfter([1], [3], [2, true])).toEqual([['open', 'One', 'Two']]);
  expect(journalAfter([2], [0, true])).toEqual([]);
});

test('the class quest comes at its level, and leads over the island to the lyre and home', () => {
  expect(atLevel(5, {}).read('quests.the_lyre_of_orpheus')).toBe(0);
  const library = roomWith(
    [],
    { ...withParty('lin'), hero: { lin: lin(['tin_whistle'], 1, { level: 6 }) } },
    undefined,
    troubadour,
  );
  const player = new Player(library, { fate: { fight: () => 'won' } }).choose('continue');
  player.pick('use', 'Lin', 'Singing shell', 'Yes');
  player.move(
    'stepRight',
    'forward',
    'stepRight',
    'stepRight',
    'forward',
    'forward',
    'stepLeft',
    'stepLeft',
    'stepLeft',
    'forward',
  );
  expect([player.place, player.log.at(-1)]).toEqual(['anthemoessa 4,4 N', expect.stringContaining('five notes')]);
  player.pick('use', 'Lin', 'Tin whistle', 'notes').reply('caged').move('forward', 'forward').choose('continue');
  expect([player.party[0].items.at(-1).id, journalOf(player.words, player.session.state)[0].outcome]).toEqual([
    'lyre_of_orpheus',
    'done',
  ]);
  player.pick('use', 'Lin', 'Singing shell', 'Yes').move('backward').choose('yes');
  expect(player.place).toBe('room 2,0 N');
});
