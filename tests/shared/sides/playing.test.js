import { describe, expect, test } from 'vitest';
import { Checker } from '#shared/content/problems.ts';
import { sideConditions } from '#shared/content/script/side-steps.ts';
import { relationTo } from '#shared/rules/sides/allegiance.ts';
import { garrisonOf } from '#shared/rules/sides/garrisons.ts';
import { outfit } from '#shared/rules/sides/outfit.ts';
import { print, when } from '../../support/games.js';
import { atCity, Leader, realmWith, runs, withSides } from '../../support/sides.js';

const leading = (side, changes = {}) => ({ ...changes, siderules: { side, ...changes.siderules } });
const [yes, no] = [[print('Yes')], [print('No')]];

describe('bonuses', () => {
  test('Wisdom gives each member 4 more experience as a primary trait, and 2 as a secondary one', () => {
    const earned = (side) =>
      runs([{ type: 'giveExperience', amount: '60' }], leading(side)).party.map(({ experience }) => experience);
    expect(['azure_college', 'lotus_order', 'lion_banner'].map(earned)).toEqual(
      [14, 12, 10].map((each) => Array(6).fill(each)),
    );
  });

  test('every trait has a bonus, which changes a value or adds an event', () => {
    const plain = runs([], { siderules: { chosen: 'later' } }).party[0];
    for (const { id, name } of withSides.list('side')) {
      const { session, party } = runs([], { siderules: { chosen: 'later' } });
      outfit(session.run, party[0], { primary: withSides.get('side', id).primary, secondary: [], armies: [] });
      expect([party[0].stats, party[0].moments], name).not.toEqual([plain.stats, plain.moments]);
    }
  });

  test('they go with the side, and reach those who join later', () => {
    const player = runs([
      { type: 'addHero', hero: 'durn' },
      { type: 'wait' },
      { type: 'setSide', side: 'azure_college' },
    ]);
    expect(player.read('char.hit_bonus')).toBe(2);
    player.choose('continue');
    expect(['char.hit_bonus', 'char.experience_bonus'].map((text) => player.read(text, player.hero('Durn')))).toEqual([
      0, 4,
    ]);
  });
});

describe('runestones', () => {
  const archer = {
    trait: 'frost',
    hp: '20',
    speed: 20,
    distance: 10,
    tactics: ['special'],
    ranged: { kind: 'group', damage: '5', range: 90 },
  };
  const withStones = (runestones, more = {}) => ({
    monster: { archer: { ...archer, ...more }, dummy: { hp: '999', tactics: ['nothing'] } },
    side: {
      ours: {
        primary: 'frost',
        secondary: ['wisdom', 'greed'],
        armies: [{ monster: 'archer', runestones: runestones.map((name) => `rune_of_${name}`) }],
      },
    },
    siderules: { side: 'ours', garrisonSize: '1', neutralPeace: '0' },
    rules: { rules: { savingThrow: '0', initiative: '0' } },
  });
  const joined = (stones, ...more) =>
    runs([{ type: 'join', monster: 'archer', unasked: true }, ...more], withStones(stones));

  test.each([
    ['strength', 'char.to_hit', -1],
    ['weakness', 'char.to_hit', 1],
    ['life', 'char.pools.life.max', 1],
    ['life', 'char.pools.life', 1],
    ['death', 'char.pools.life.max', -1],
    ['vigor', 'char.speed', 1],
    ['sloth', 'char.speed', -1],
  ])('the Rune of %s changes %s by %i, for its army alone', (stone, path, change) => {
    const values = (stones) =>
      joined(stones)
        .party.slice(-2)
        .map((member, _, [first]) => joined(stones).read(path, member ?? first));
    const [before, after] = [values([]), values([stone, stone])];
    expect(after.map((value, index) => value - before[index])).toEqual([0, 2 * change]);
  });

  test('Skill adds to the special attack, which an army also uses in the party', () => {
    const dealt = (stones) => {
      const player = joined(stones, { type: 'fight', groups: [{ monster: 'dummy' }] }).choose('auto');
      const used = player.events.findIndex(({ type, ability }) => type === 'used' && ability.id === 'archer');
      return player.events.slice(used).find(({ type }) => type === 'damaged').amount;
    };
    expect([dealt([]), dealt(['skill', 'skill', 'skill'])]).toEqual([5, 8]);
  });

  test('speed is advance and initiative', () => {
    const met = (stones, more) => {
      const changes = withStones(stones, more);
      changes.siderules.side = 'lion_banner';
      return runs([{ type: 'meetTroops', side: 'ours' }], changes);
    };
    const closed = (stones) => {
      const player = met(stones, { tactics: ['advance'], hp: '999' });
      player.session.state.groups[1].distance = 90;
      return 90 - player.choose('auto').eventsOf('foesAdvanced')[0].group.distance;
    };
    expect([[], ['vigor'], ['sloth'], ['sloth', 'sloth', 'sloth']].map(closed)).toEqual([20, 30, 10, 5]);
    const first = (stones) =>
      met(stones, { hp: '999' })
        .choose('fight', ...Array(4).fill('attack'), 'defend', 'defend')
        .events.find(({ type }) => type === 'damaged').target.kind;
    expect([first([]), first(['sloth'])]).toEqual(['hero', 'monster']);
  });

  test('one that is found is set now or later, on an army with fewer than five', () => {
    const found = { type: 'awardRunestone', runestone: 'rune_of_life' };
    const player = joined(Array(4).fill('death'), found, found).choose('keepStone', 'monster:archer');
    expect(player.read('char.pools.life.max', player.party.at(-1))).toBe(17);
    expect(player.reloaded().choose('side', 'pouch', 'stone:1').hindranceOf('archer')).toBe('stonesFull');
  });

  test('bad ones leave an army at least one hit point', () => {
    const armies = [{ monster: 'squire', runestones: Array(5).fill('rune_of_death') }];
    const player = atCity(
      { owner: 'lion_banner' },
      { monster: { squire: { hp: '3' } }, side: { lion_banner: { armies } } },
    );
    const army = player.choose('recruit', 'monster:squire', 'toParty').party.at(-1);
    expect([player.pool(army), player.read('char.maxhp', army)]).toEqual([1, 1]);
  });

  test('Skill cannot be wasted on an army with no special attack, whether found or bought', () => {
    const finder = runs([{ type: 'awardRunestone', runestone: 'rune_of_skill' }]);
    expect(['Squire', 'Longbowman'].map((name) => finder.hindranceOf(name))).toEqual(['noSpecial', undefined]);
    const builder = runs([{ type: 'setSide' }]).choose('side:lion_banner', 'modify', 'slot:2', 'addRunestone');
    expect(['Rune of Skill', 'Rune of Life'].map((name) => builder.hindranceOf(name))).toEqual([
      'noSpecial',
      undefined,
    ]);
  });

  test('only good ones are found', () => {
    const player = runs(
      [...Array(60).fill({ type: 'awardRunestone' }), { type: 'awardRunestone', runestone: 'rune_of_death' }],
      { siderules: { chosen: 'later' } },
    );
    const found = new Set(
      player.eventsOf('runestoneFound').map(({ runestone }) => withSides.get('runestone', runestone).good),
    );
    expect([found, player.log.at(-1)]).toEqual([
      new Set([true]),
      'Special “ahead”: It has no good runestone to award.',
    ]);
  });
});

describe('those who join', () => {
  const offers = (who) => {
    const player = runs(Array(200).fill({ type: 'offerRecruit', who }));
    return Array.from({ length: 200 }, () => {
      const [{ about }, { price }] = [player.prompt.topic, player.prompt.options[0]];
      player.choose('decline');
      return { ...withSides.get(about.kind, about.id), price };
    });
  };

  test('most heroes are the side’s two, and the rest are of its secondary traits', () => {
    const { own, other } = Object.groupBy(offers('hero'), ({ id }) =>
      ['leofric', 'gudrun'].includes(id) ? 'own' : 'other',
    );
    expect(own.length).toBeGreaterThan(140);
    expect(new Set(other.map(({ trait }) => trait))).toEqual(new Set(['honour', 'virtue']));
  });

  test('mercenaries and allies are of its secondary traits and not on its list, and only mercenaries are paid', () => {
    const listed = withSides.get('side', 'lion_banner').armies.map(({ monster }) => monster);
    for (const who of ['mercenary', 'ally']) {
      const offered = offers(who);
      expect(new Set(offered.map(({ trait }) => trait))).toEqual(new Set(['honour', 'virtue']));
      expect(
        offered.filter(
          ({ id, price, points }) => listed.includes(id) || price !== (who === 'ally' ? undefined : points * 12),
        ),
      ).toEqual([]);
    }
  });

  test('an ally met in the field is not lost to a full party, but waits in a held city', () => {
    const player = runs([{ type: 'offerRecruit', who: 'ally' }], { rules: { rules: { partySize: 6 } } });
    expect(player.open).toEqual(['toGarrison', 'decline']);
    expect(garrisonOf(player.choose('toGarrison').session.state, 'lionsgate')).toHaveLength(1);
  });

  test('a side that fields every army of its secondary traits is awarded one of its primary', () => {
    const armies = [
      'squire',
      'dragon_knight',
      'sable_knight',
      'temple_novice',
      'hallowed_armour',
      'guardian_spirit',
    ].map((monster) => ({ monster, runestones: [] }));
    const player = runs([{ type: 'awardArmy' }], { side: { lion_banner: { armies } }, siderules: { limit: '999' } });
    expect(withSides.get('monster', player.side.armies[6].monster).trait).toBe('bravery');
  });

  test('a hero who has joined does not offer again', () => {
    const player = runs(Array(3).fill({ type: 'offerRecruit' }), {
      siderules: { ownHeroes: '1', heroPrice: '0' },
    }).choose('toParty', 'toParty');
    expect([player.party.at(-1).who.id, player.session.state.roster.at(-1).who.id].sort()).toEqual([
      'gudrun',
      'leofric',
    ]);
    expect(withSides.get('hero', player.prompt.topic.about.id).trait).not.toBe('bravery');
  });

  test('the seventh and eighth army are earned, supplied by cities, and can give way to another', () => {
    const earn = (monster) => ({ type: 'awardArmy', monster });
    const script = [
      earn('scarab'),
      earn('scarab'),
      earn('tinker'),
      { type: 'awardRunestone' },
      earn('corsair'),
      { type: 'visitCity', city: 'town' },
    ];
    const player = runs(script, { city: { town: { owner: 'lion_banner', level: 4 } } }).choose(
      'monster:scarab',
      'monster:scarab',
      'recruit',
    );
    expect([player.open.slice(6, -1), player.session.state.world.realm.pouch.length]).toEqual([
      ['monster:corsair', 'monster:tinker'],
      1,
    ]);
  });
});

describe('troops', () => {
  const wandering = (side, neutralPeace) => {
    const changes = {
      map: { wanderChance: 100, encounters: 'patrol' },
      siderules: { neutralPeace },
      encounter: { patrol: { entries: [{ side, groups: [{ monster: 'reaver' }] }] } },
    };
    return new Leader(realmWith([], changes)).move('stepLeft');
  };

  test('allies come in peace, enemies do not, and the neutral may', () => {
    const met = [
      ['oath_knights', '0'],
      ['burrow_folk', '1'],
      ['cog_guild', '1'],
      ['cog_guild', '0'],
    ].map((each) => wandering(...each).topic);
    expect(met).toEqual(['friendly', 'stance', 'friendly', 'stance']);
  });

  test('attacking friends makes enemies of their side', () => {
    const relation = (option) => relationTo(wandering('oath_knights', '0').choose(option).session.run, 'oath_knights');
    expect(['letPass', 'attack'].map(relation)).toEqual(['ally', 'enemy']);
  });
});

describe('a boat', () => {
  const draw = (drawing) => drawing.mark({ x: 2, y: 2 }, { water: true });
  const sailing = (boat, changes) => runs([{ type: 'setBoat', boat }], changes, { draw }).move('forward');

  test('crosses water, with its bonuses while afloat', () => {
    const player = sailing('war_galley');
    expect([player.place, player.read('char.hit_bonus'), player.move('forward').read('char.hit_bonus')]).toEqual([
      'room 2,2 N',
      4,
      2,
    ]);
    expect(player.log.slice(1)).toEqual([
      'You have a boat: War galley.',
      'You go aboard: War galley.',
      'You step ashore.',
    ]);
    expect(sailing(null).log.at(-1)).toBe('The water is too deep.');
  });

  test('heals nobody by being boarded again and again', () => {
    const boat = { longship: { modifiers: [{ path: 'char.pools.@life.max', change: '+5' }] } };
    const player = new Leader(realmWith([], { boat }, (drawing) => drawing.mark({ x: 1, y: 0 }, { water: true })));
    const [first] = player.party;
    const most = player.read('char.maxhp');
    first.counts[player.session.game.life.count] = 1;
    expect([player.pace(5).pool(first), player.read('char.maxhp')]).toEqual([1, most + 5]);
  });

  test('may outrun what wanders there', () => {
    const changes = { map: { wanderChance: 100, encounters: 'the_cellars', noFriendly: true } };
    expect(['ghost_ship', 'raft'].map((boat) => sailing(boat, changes).topic)).toEqual(['explore', 'stance']);
  });
});

describe('specials', () => {
  const change = (values) => ({ type: 'changeCity', city: 'molehill', ...values });
  const city = (is, more) => ({ type: 'cityIs', city: 'molehill', is, ...more });
  /** Each with a step that makes it true. */
  const cases = [
    [
      { type: 'sideIs', side: 'red_horde' },
      { type: 'setSide', side: 'red_horde' },
    ],
    [
      { type: 'traitIs', trait: 'flame', is: 'held' },
      { type: 'setSide', side: 'red_horde' },
    ],
    [
      { type: 'traitIs', trait: 'frost', is: 'opposed' },
      { type: 'setSide', side: 'red_horde' },
    ],
    [
      { type: 'relationIs', side: 'burrow_folk' },
      { type: 'setRelation', side: 'burrow_folk' },
    ],
    [city('held'), change({ holder: 'party' })],
    [city('owned', { side: 'red_horde' }), change({ holder: 'side', side: 'red_horde' })],
    [city('owned', { side: 'cog_guild' }), { type: 'raid', side: 'cog_guild', city: 'molehill', strength: '999' }],
    [city('level', { level: 4 }), change({ level: '9' })],
    [city('ruins'), change({ ruin: 'forNow' })],
    [city('waste'), change({ ruin: 'forGood' })],
    [{ type: 'holdsCities', amount: '2' }, change({ holder: 'side', side: 'lion_banner' })],
    [{ type: 'hasBoat' }, { type: 'setBoat', boat: 'raft' }],
  ];

  test.each(cases)('test %j, which %j changes', (condition, step) => {
    const player = runs([when(condition, yes, no), step, when(condition, yes, no)], {
      side: { lion_banner: { boat: null } },
    });
    expect(player.log.filter((line) => line === 'Yes' || line === 'No')).toEqual(['No', 'Yes']);
  });

  test('formulas count the party’s cities, and a bad runestone as a reward is a problem', () => {
    const player = runs([
      change({ holder: 'party' }),
      print('{pt.cities}'),
      { type: 'awardRunestone', runestone: 'rune_of_death' },
    ]);
    const { library, vocabulary } = player.session.game;
    const problems = new Checker(vocabulary).problemsOf('special', library.get('special', 'ahead'));
    expect([player.log.at(-2), problems.map(({ detail }) => detail)]).toEqual([
      '2',
      ['Only a good runestone can be found.'],
    ]);
  });

  test('every condition has a case', () =>
    expect(new Set(cases.map(([{ type }]) => type))).toEqual(new Set(Object.keys(sideConditions))));

  test('a city that changes hands takes its new holder’s type, unless it keeps its own', () => {
    const trait = (keepsType) =>
      runs([change({ holder: 'side', side: 'red_horde', keepsType })]).city('molehill').trait;
    expect([trait(false), trait(true)]).toEqual(['wrath', 'cowardice']);
  });

  test('a change of side keeps the cities that were taken, and loses the old side’s with their garrisons', () => {
    const player = runs([
      change({ holder: 'party' }),
      { type: 'visitCity', city: 'lionsgate' },
      { type: 'setSide', side: 'red_horde' },
    ]);
    player.choose('recruit', 'monster:squire', 'toGarrison', 'back', 'exit');
    expect([player.log.at(-1), garrisonOf(player.session.state, 'lionsgate'), player.city('molehill').isHeld]).toEqual([
      'Lionsgate is lost to you.',
      [],
      true,
    ]);
  });

  test('can let the player choose a side, or give a relation back to traits', () => {
    const relate = (relation) => ({ type: 'setRelation', side: 'burrow_folk', relation });
    const player = runs([{ type: 'setSide' }, relate('ally'), relate('traits')], { siderules: { chosen: 'later' } });
    expect(player.choose('side:lion_banner', 'lead').log.slice(1)).toEqual([
      'Burrow Folk is now your ally.',
      'Burrow Folk is now your enemy.',
    ]);
  });
});
