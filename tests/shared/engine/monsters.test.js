import { describe, expect, test } from 'vitest';
import { addStatus } from '#shared/rules/statuses.ts';
import { pictureOf } from '#shared/state/state.ts';
import { catalogueOf } from '#shared/text/monster-catalogue.ts';
import { fightWith, sharesOf, standBy, woundsOf } from '../../support/fights.js';
import { classic, Player } from '../../support/games.js';

const alone = { party: ['brannoc'] };
const always = (action, more) => ({ behaviour: 'designated', actions: [{ action, ...more }] });
const amounts = (player, kind) => woundsOf(player, kind).map(({ amount }) => amount);
const placesHit = (player) =>
  [
    ...new Set(woundsOf(player).map(({ target }) => player.party.findIndex(({ who }) => who.uid === target.uid))),
  ].sort();
const setDistance = (player, feet) => ((player.session.state.groups[1].distance = feet), player);
const casts = (player) =>
  player.eventsOf('used').flatMap(({ ability }) => (ability.kind === 'spell' ? [ability.id] : []));

describe('numbers', () => {
  test('are formulas over the party, the map, the type and the attributes', () => {
    const player = fightWith(
      {
        type: 'dragon',
        attributes: { strength: 999 },
        level: 'pt.lv + trap.lv',
        hp: 'monster.lv * 100 + monster.Type[7] * 10 + monster.Type[0] + monster.abi0[0]',
        ac: '-monster.lv',
        groupSize: 'trap.lv',
        experience: 'monster.lv * 2',
      },
      { count: '', map: { level: 3 } },
    );
    expect(player.foes).toHaveLength(3);
    const [foe] = player.foes;
    expect([player.read('char.level', foe), player.pool(foe), player.read('char.ac', foe), foe.experience]).toEqual([
      8, 1809, -8, 16,
    ]);
  });

  test('stay as they were at the encounter, but for damage and the number of blows', () => {
    const player = fightWith(
      { hp: '100 * turn', ac: 'turn', attacks: 'turn', damage: 'turn * 10 + target.level' },
      { game: alone },
    );
    standBy(player, 3);
    expect(amounts(player)).toEqual([15, 25, 25, 35, 35, 35]);
    expect([player.read('char.maxhp', player.foes[0]), player.read('char.ac', player.foes[0])]).toEqual([100, 1]);
  });

  test('stop at their limits, and the most experience arrives whole', () => {
    const huge = '5000000000000';
    const [foe] = fightWith({
      level: huge,
      hp: huge,
      ac: huge,
      attacks: huge,
      mp: huge,
      schools: [{ school: 'conjurer' }],
    }).foes;
    const player = fightWith(
      { hp: '1', ac: `-${huge}`, experience: huge },
      { game: alone, rules: { mostExperience: 1e15 } },
    );
    expect(['level', 'hp', 'ac', 'attacks'].map((path) => player.read(`char.${path}`, foe))).toEqual([
      99_999, 999_999_999, 999, 99,
    ]);
    expect([Object.values(foe.castsLeft), player.read('char.ac', player.foes[0])]).toEqual([[99], -99]);
    const before = player.party[0].experience;
    expect(player.fightOn().party[0].experience - before).toBe(999_999_999_999);
  });

  test('negative damage is none', () => {
    const player = fightWith(
      { damage: '-5', attributes: { strength: 16 } },
      { action: { attack: { tiers: [{ damage: 'weapon.damage + attribut' }] } } },
    );
    expect(amounts(standBy(player))).toEqual([2]);
  });

  test('an invincible monster takes no damage, and no critical hit kills it', () => {
    const kills = { times: '1', tiers: [{ damage: '50', effects: [{ type: 'addStatus', status: 'dead' }] }] };
    const player = fightWith(
      { hp: '5', invincible: true, recovery: -9, tactics: ['nothing'] },
      { game: alone, action: { attack: kills } },
    );
    player.choose('fight', 'attack', 'fight', 'attack');
    expect([amounts(player, 'monster'), player.pool(player.foes[0])]).toEqual([[0, 0], 5]);
  });

  test('regeneration adds or takes hit points each round', () => {
    const hit = { game: alone, action: { attack: { times: '1', tiers: [{ damage: '50' }] } } };
    const troll = standBy(fightWith({ hp: '100', recovery: 7 }, hit).choose('fight', 'attack'), 2);
    expect(troll.pool(troll.foes[0])).toBe(64);
    expect(standBy(fightWith({ hp: '10', recovery: -4 }), 3).log).toContain('Foe is slain!');
  });
});

describe('types', () => {
  const armed = (item) => ({
    game: alone,
    item: { gear: item },
    hero: { brannoc: { pools: { life: 100_000 }, items: [{ item: 'gear' }] } },
  });

  test('Classic has the fifteen', () => {
    expect([0, 7, 14, 15].map((number) => classic.list('monstertype')[number]?.name)).toEqual([
      'Warrior',
      'Dragon',
      'Mysterious creature',
      undefined,
    ]);
  });

  test.each([
    ['undead', 20],
    ['dragon', 10],
    [null, 10],
  ])('a weapon that slays undead does to a %s %d', (type, damage) => {
    const player = fightWith({ type }, armed({ type: 'weapon', damage: '10', slays: ['undead'] })).choose(
      'fight',
      'attack',
    );
    expect(amounts(player, 'monster')).toEqual([damage]);
  });

  test.each([
    ['undead', 0.5],
    ['dragon', 1],
  ])('armour that wards off undead lets through, of a %s’s blows, %d', (type, share) => {
    const player = standBy(fightWith({ type, attacks: '50' }, armed({ type: 'armour', wards: ['undead'] })), 20);
    expect(amounts(player).length / 1000).toBeCloseTo(share, 1);
  });
});

describe('uncertain monsters', () => {
  const names = { plural: 'Foes', unknownName: 'Shape', unknownPlural: 'Shapes' };

  test('go by their uncertain names until a member identifies them', () => {
    const player = standBy(fightWith(names, { count: '2', rules: { identify: 'turn > 2' } }), 3);
    const told = player.log.filter((line) => /Shape|Foe/.test(line)).map((line) => line.replace(/attacks .*/, '…'));
    expect(told).toEqual([
      'You face 2 Shapes at 10 feet.',
      ...Array(4).fill('Shape …'),
      'Now you see 2 Shapes plainly: 2 Foes.',
      'Foe …',
      'Foe …',
    ]);
  });

  test('enter the catalogue when identified or slain, unless they are left out', () => {
    const entry = (player) => catalogueOf(player.words, player.session.state.catalogue).find(({ id }) => id === 'foe');
    const player = fightWith(
      { ...names, hp: '1', type: 'dragon', description: 'Big.' },
      { count: '2', rules: { identify: '0' } },
    );
    expect(entry(player)).toEqual({ id: 'foe' });
    const reloaded = new Player(player.fightOn().words.library, { save: player.session.save() });
    expect(entry(reloaded).known).toEqual({
      name: 'Foe',
      picture: 'monster_red_dragon',
      facts: ['Dragon', 'Slain: 2'],
      description: 'Big.',
    });
    expect(entry(fightWith({ hp: '1', unlisted: true }).fightOn())).toBeUndefined();
  });

  test('a spell identifies them', () => {
    const spell = {
      look: { name: 'Look', school: 'conjurer', target: 'allFoes', cost: 0, effects: [{ type: 'identify' }] },
    };
    const hero = { seer: { skills: { conjurer: { value: 1 } }, pools: { life: 99 } } };
    const player = fightWith(names, { rules: { identify: '0' }, spell, hero, game: { party: ['seer'] } });
    expect(player.choose('fight', 'cast').pick('Look').log).toContain('Now you see Shape plainly: Foe.');
  });

  test.each([
    [{ picture: 'monster_orc', unknownPicture: 'monster_imp', type: 'dragon' }, ['monster_orc', 'monster_imp']],
    [{ type: 'dragon' }, ['monster_red_dragon', 'shadow_unknown_dragon']],
    [{ picture: 'gone' }, ['monster_wolf', 'monster_ghost']],
  ])('pictures fall back to the type’s, and then the game’s: %o', (foe, pictures) => {
    const game = { monsterPicture: 'monster_wolf', unknownMonsterPicture: 'monster_ghost' };
    const shown = ['100', '0'].map((identify) => fightWith({ ...names, ...foe }, { game, rules: { identify } }));
    expect(shown.map((player) => pictureOf(player.words.library, player.foes[0].who))).toEqual(pictures);
  });
});

describe('attacks', () => {
  const [front, back, all] = [
    [0, 1, 2, 3],
    [4, 5],
    [0, 1, 2, 3, 4, 5],
  ];

  test.each([
    ['normal', { 10: front, 20: [] }],
    ['short', { 10: all, 20: front, 30: [] }],
    ['medium', { 40: all, 50: front, 60: [] }],
    ['long', { 10: all, 90: all }],
    ['shortIndirect', { 10: back, 20: all, 30: front, 40: [] }],
    ['longIndirect', { 10: back, 90: all }],
    ['shortAndIndirect', { 10: all, 30: front, 40: [] }],
  ])('%s range reaches these places from these distances: %j', (range, reached) => {
    for (const [feet, places] of Object.entries(reached))
      expect(placesHit(standBy(setDistance(fightWith({ range, speed: 0, attacks: '99' }), Number(feet))))).toEqual(
        places,
      );
  });

  test('a party of one row is no safer from an indirect attack', () => {
    expect(amounts(standBy(fightWith({ range: 'longIndirect' }, { game: alone })))).toEqual([1]);
  });

  test('a double attack is two, and the attack type is only wording', () => {
    const player = standBy(fightWith({ double: true, attacks: '3', style: 'bites' }, { game: alone }));
    expect(player.log.filter((line) => line.startsWith('Foe'))).toEqual(
      Array(6).fill('Foe bites at Brannoc for 1 damage.'),
    );
  });
});

describe('special attacks', () => {
  const sure = { specialAttack: '100' };
  const struck = (inflicts, { rounds = 1, rules, foe, ...more } = {}) =>
    standBy(fightWith({ inflicts, ...foe }, { game: alone, rules: { ...sure, ...rules }, ...more }), rounds);
  const gained = (player) => player.eventsOf('statusGained').map(({ status }) => status);

  test.each([
    [{ knockout: true }, ['knocked_out']],
    [{ knockout: true, sleep: true }, ['sleep']],
    [{ sleep: true, paralysis: true, poison: 1 }, ['paralysed', 'poison']],
    [{ paralysis: true, stone: true, poison: 1, drain: 1 }, ['stone']],
    [{ stone: true, critical: true }, ['dead']],
  ])('%o leaves the target %j', (inflicts, statuses) => {
    const player = struck(inflicts);
    expect([player.statusesOf(player.party[0]), player.read('char.level')]).toEqual([statuses, 5]);
  });

  test('a worse condition replaces a milder, and keeps it off', () => {
    const groups = [
      { monster: 'foe', count: '1' },
      { monster: 'gorgon', count: '1' },
    ];
    const gorgon = { hp: '99', inflicts: { stone: true }, tactics: ['nothing', 'attack'], damage: '1' };
    const options = {
      script: [{ type: 'fight', groups }],
      monster: { gorgon },
      game: { party: ['brannoc', 'wren'] },
      rounds: 6,
    };
    const player = struck({ paralysis: true }, { ...options, rules: { frontRank: 1 } });
    expect([gained(player), player.statusesOf(player.party[0])]).toEqual([['paralysed', 'stone'], ['stone']]);
  });

  test('a knockout costs one round', () => {
    const player = struck({ knockout: true }, { rounds: 3, foe: { tactics: ['attack', 'nothing', 'nothing'] } });
    expect(player.log.filter((line) => /^(Round|Brannoc)/.test(line))).toEqual([
      ...['Round 1', 'Brannoc defends.', 'Brannoc is knocked out.'],
      ...['Round 2', 'Brannoc comes round.'],
      ...['Round 3', 'Brannoc defends.'],
    ]);
  });

  test('the success rate is a formula, rolled once however many blows land', () => {
    const player = struck(
      { poison: 1 },
      { rounds: 400, foe: { attacks: '9', level: '20' }, rules: { specialAttack: 'char.level + target.level' } },
    );
    expect((player.eventsOf('poisonDeepened').length + 1) / 400).toBeCloseTo(0.25, 1);
  });

  test('poison adds up', () => {
    const player = struck({ poison: 7 }, { rounds: 4, foe: { damage: '0' } });
    expect(amounts(player).filter(Boolean)).toEqual([7, 14, 21]);
  });

  test.each([
    [5, 50],
    [10, 100],
    [20, 200],
  ])('a hit point drain of %d gives back %d of 100', (drain, healed) => {
    const player = fightWith(
      { damage: '100', inflicts: { drain, drainsLife: true } },
      { game: alone, rules: { specialAttack: '0' } },
    );
    player.foes[0].counts[player.session.game.life.count] = 1;
    expect([standBy(player).pool(player.foes[0]), player.read('char.level')]).toEqual([1 + healed, 5]);
  });

  test('levels are drained, and the rules say whether level 0 is death or loss', () => {
    expect(struck({ drain: 2 }, { rounds: 2 }).read('char.level')).toBe(1);
    const script = [
      { type: 'fight', groups: [{ monster: 'foe' }], onEscape: 'continue' },
      { type: 'addHero', hero: 'brannoc' },
    ];
    const [dead, lost] = ['dead', 'lost'].map((drainedToNothing) =>
      struck(
        { drain: 5 },
        { script, game: { party: ['brannoc', 'wren'] }, rules: { drainedToNothing, frontRank: 1, escape: '1' } },
      ).choose('run'),
    );
    expect(dead.party.map((member) => dead.statusesOf(member))).toEqual([['dead'], []]);
    expect([lost.party.map(({ who }) => who.id), lost.log]).toEqual([
      ['wren'],
      expect.arrayContaining(['Brannoc is lost for good.']),
    ]);
  });

  test.each([
    ['living', [50, 50]],
    ['able', [0, 100]],
  ])('experience goes to the %s', (earners, shares) => {
    const foe = { hp: '2', recovery: -1, experience: '100' };
    const player = struck(
      { paralysis: true },
      { foe, rounds: 0, game: { party: ['brannoc', 'wren'] }, rules: { earners, frontRank: 1 } },
    );
    const before = player.party.map(({ experience }) => experience);
    expect(standBy(player, 2).party.map(({ experience }, place) => experience - before[place])).toEqual(shares);
  });

  test.each(['sleep', 'paralysis', 'stone', 'knockout', 'critical', 'poison', 'drain'])(
    'a ring decides %s whatever the rate',
    (key) => {
      const suffers = (degree, specialAttack) => {
        const ring = {
          item: { ring: { type: 'ring', resists: { [key]: degree } } },
          hero: { brannoc: { level: 5, items: [{ item: 'ring' }] } },
        };
        const player = struck(
          { [key]: key === 'poison' || key === 'drain' ? 1 : true },
          { ...ring, rules: { specialAttack } },
        );
        return player.statusesOf(player.party[0]).length > 0 || player.read('char.level') < 5;
      };
      expect([suffers('resists', '100'), suffers('weak', '0'), suffers('normal', '0')]).toEqual([false, true, false]);
    },
  );
});

describe('a monster’s resistances', () => {
  const hexed = (effects, foe, rules) => {
    const spell = { hex: { name: 'Hex', school: 'conjurer', cost: 0, effects } };
    const hero = { mage: { skills: { conjurer: { value: 1 } }, pools: { life: 99 } } };
    return fightWith(foe, { spell, hero, rules, game: { party: ['mage'] } })
      .choose('fight', 'cast')
      .pick('Hex');
  };

  test.each([
    ['silence', 'hushed'],
    ['sleep', 'sleep'],
    ['poison', 'poison'],
    ['paralysis', 'paralysed'],
    ['stone', 'stone'],
    ['knockout', 'knocked_out'],
    ['death', 'dead'],
    ['mind', 'insane'],
  ])('%s never takes on one that resists, and always on one that is weak', (key, status) => {
    const takes = (degree, savingThrow) => {
      const player = hexed(
        [{ type: 'addStatus', status, save: true }],
        { resists: { [key]: degree } },
        { savingThrow },
      );
      return player.foes.length === 0 || player.statusesOf(player.foes[0]).includes(status);
    };
    expect([takes('resists', '0'), takes('weak', '1'), takes('normal', '1'), takes('normal', '0')]).toEqual([
      false,
      true,
      false,
      true,
    ]);
  });

  test('a critical hit is resisted apart from a spell of death', () => {
    const action = { attack: { tiers: [{ effects: [{ type: 'addStatus', status: 'dead', save: true }] }] } };
    const survives = (resists) =>
      fightWith({ resists, attacks: '0' }, { game: alone, action }).choose('fight', 'attack').foes.length;
    expect([survives({ critical: 'resists' }), survives({ death: 'resists' })]).toEqual([1, 0]);
  });

  test.each([
    ['fire', { elements: { fire: 'resists' } }, 20],
    ['holy', { elements: { holy: 'weak' } }, 80],
    ['frost', { elements: { fire: 'weak' }, plain: 'weak' }, 40],
    [null, { plain: 'resists' }, 20],
  ])('40 points of %s against %j are %d', (element, resists, damage) => {
    expect(amounts(hexed([{ type: 'damage', amount: '40', element }], { resists }), 'monster')).toEqual([damage]);
  });

  test('spell immunity shatters the spell', () => {
    expect(hexed([{ type: 'damage' }], { resistance: 999 }).log).toContain('The spell shatters!');
  });

  test('they scale the breath of a monster in the party', () => {
    const pet = { hp: '99', breath: { reach: 'all', resistedAs: 'stone', damage: '40' }, ...always('breath') };
    const script = [
      { type: 'join', monster: 'pet', unasked: true },
      { type: 'fight', groups: [{ monster: 'foe' }] },
    ];
    const player = standBy(fightWith({ attacks: '0', resists: { stone: 'weak' } }, { script, monster: { pet } }));
    expect([amounts(player, 'monster'), player.statusesOf(player.foes[0])]).toEqual([[80], []]);
  });
});

describe('breath', () => {
  const breather = (breath, options) => fightWith({ hp: '60', breath, ...always('breath') }, options);

  test('reaches one, a row or all, from any distance', () => {
    const reached = (reach) =>
      Array.from({ length: 12 }, (_, seed) =>
        placesHit(standBy(setDistance(breather({ reach }, { seed }), 90))).join(''),
      );
    expect(new Set(reached('all'))).toEqual(new Set(['012345']));
    expect(new Set(reached('row'))).toEqual(new Set(['0123', '45']));
    expect(new Set(reached('one').map(({ length }) => length))).toEqual(new Set([1]));
  });

  test('is half its hit points unless it has a formula, and a save halves it', () => {
    expect(amounts(standBy(breather({ reach: 'one' })))).toEqual([30]);
    expect(
      amounts(standBy(breather({ reach: 'one', damage: 'target.level * 4' }, { rules: { savingThrow: '1' } }))),
    ).toEqual([10]);
  });

  test('of poison is scaled by resistance, and poisons nobody', () => {
    const options = {
      race: { dwarf: { resists: { poison: 'resists' } } },
      hero: { one: { race: 'dwarf', pools: { life: 99 } }, other: { pools: { life: 99 } } },
      game: { party: ['one', 'other'] },
    };
    const player = standBy(breather({ reach: 'all', resistedAs: 'poison' }, options));
    expect([amounts(player), player.eventsOf('statusGained')]).toEqual([[15, 30], []]);
  });
});

describe('spells', () => {
  const harm = (school, level) => ({ school, level, effects: [{ type: 'damage', amount: '1' }] });
  const magic = {
    skill: { black: {}, white: {} },
    spell: {
      spark: harm('black', 1),
      blaze: harm('black', 2),
      doom: harm('black', 3),
      smite: harm('white', 1),
      salve: { school: 'white', target: 'ally', effects: [{ type: 'heal', amount: '500' }] },
      armour: { school: 'white', target: 'self', duration: 'combat', effects: [{ type: 'modify', path: 'char.ac' }] },
      lamp: { school: 'white', target: 'none', effects: [{ type: 'light' }] },
    },
  };
  const schools = [{ school: 'black', level: 2 }, { school: 'white' }];

  test('come from a count for each school and level, the highest first', () => {
    const player = standBy(fightWith({ mp: 'monster.lv + 1', schools, ...always('offensive') }, magic), 8);
    expect([casts(player).slice(0, 2), casts(player).slice(2).sort()]).toEqual([
      ['blaze', 'blaze'],
      ['smite', 'smite', 'spark', 'spark'],
    ]);
    expect(player.log.at(-1)).toMatch(/^Foe attacks/);
  });

  test('the counts survive a save', () => {
    const player = standBy(fightWith({ schools: [schools[0]], ...always('offensive') }, magic));
    expect(casts(standBy(new Player(player.words.library, { save: player.session.save() }), 3))).toEqual(['spark']);
  });

  test('support is not cast twice over, and healing goes to whoever needs it', () => {
    expect(casts(standBy(fightWith({ mp: '9', schools, ...always('support') }, magic), 3))).toEqual(['armour']);
    const player = standBy(fightWith({ hp: '400', mp: '9', schools, ...always('healing') }, { ...magic, count: '2' }));
    expect(casts(player)).toEqual([]);
    player.foes[1].counts[player.session.game.life.count] = 100;
    expect(standBy(player).foes.map((foe) => player.pool(foe))).toEqual([400, 400]);
  });

  test('a specific spell need not be known, and silence stops it', () => {
    const player = standBy(fightWith(always('spell', { spells: 'doom, spark' }), magic), 30);
    expect([casts(player).length, new Set(casts(player))]).toEqual([30, new Set(['doom', 'spark'])]);
    addStatus(player.session.run, player.foes[0], 'hushed');
    expect(standBy(player).log.at(-1)).toMatch(/^Foe attacks/);
  });

  test('in the normal pattern healing comes before other deeds', () => {
    const player = fightWith({ hp: '400', mp: '9', schools }, { ...magic, rules: { pattern: { heals: '100' } } });
    player.foes[0].counts[player.session.game.life.count] = 100;
    expect(casts(standBy(player))).toEqual(['salve']);
  });

  test('in the normal pattern a caster always considers attacking only if it has a special attack', () => {
    const share = (inflicts) => {
      const rules = { specialAttack: '0', pattern: { defends: '0' } };
      const player = standBy(
        fightWith({ mp: '99', schools: [schools[0]], inflicts }, { ...magic, rules, count: '9' }),
        90,
      );
      return casts(player).length / 810;
    };
    expect(share({})).toBeCloseTo(0.75, 1);
    expect(share({ sleep: true })).toBeCloseTo(0.5, 1);
  });
});

describe('behaviour', () => {
  const breaths = (player) => player.eventsOf('used').filter(({ ability }) => ability.kind === 'breath').length;
  const cries = (player, kind) => player.eventsOf('cried').filter(({ cry }) => cry === kind).length;
  const steady = { pattern: { defends: '0', answered: '0' } };

  test('a healthy monster breathes more often than a wounded one', () => {
    const share = (life) => {
      const player = fightWith({ hp: '100', breath: { reach: 'one', damage: '1' } }, { rules: steady, game: alone });
      player.foes[0].counts[player.session.game.life.count] = life;
      return breaths(standBy(player, 1500)) / 1500;
    };
    expect(share(100)).toBeCloseTo(0.5, 1);
    expect(share(10)).toBeCloseTo(0.15, 1);
  });

  test('a weak monster calls more often than a strong one', () => {
    const share = (level) =>
      cries(standBy(fightWith({ level, calls: true }, { rules: steady, game: alone }), 600), 'call') / 600;
    expect(share('1')).toBeCloseTo(0.3, 1);
    expect(share('9')).toBeCloseTo(0.075, 1);
  });

  test('those further back defend more often', () => {
    const player = standBy(fightWith({ behaviour: 'normal' }, { count: '9', game: alone }), 300);
    const defences = [0, 8].map(
      (place) => player.eventsOf('used').filter(({ actor }) => actor.uid === player.foes[place].who.uid).length / 300,
    );
    expect(defences).toEqual([expect.closeTo(0.03, 1), expect.closeTo(0.27, 1)]);
    expect(player.log.join()).not.toContain('Foe defends');
  });

  test('a group with nothing in reach closes in', () => {
    const player = standBy(setDistance(fightWith({ behaviour: 'normal' }, { rules: steady }), 30), 3);
    expect([player.eventsOf('foesAdvanced').length, amounts(player)]).toEqual([2, [1]]);
  });

  test('calls fill the group as far as the map allows', () => {
    const player = standBy(
      fightWith(
        { calls: true, ...always('call') },
        { map: { largestGroup: 3 }, rules: { pattern: { answered: '100' } } },
      ),
      5,
    );
    expect([player.foes.length, player.log]).toEqual([
      3,
      expect.arrayContaining(['Foe calls for help.', 'Foe appears.']),
    ]);
  });

  test('one that flees is worth nothing, and a wanderer leaves nothing, but a staged fight keeps its loot', () => {
    const after = (options) =>
      standBy(
        fightWith(
          { flees: true, experience: '50', loot: { gold: '9' } },
          { rules: { pattern: { flees: '100' } }, ...options },
        ),
      )
        .log.filter((line) => !line.endsWith('defends.'))
        .slice(-3);
    const band = { entries: [{ groups: [{ monster: 'foe' }, { monster: 'frail' }] }] };
    const wandering = {
      script: [{ type: 'wander' }],
      encounter: { band },
      map: { encounters: 'band' },
      monster: { frail: { hp: '1', recovery: -1, experience: '0', gold: '0' } },
    };
    expect(after(wandering)).toEqual(['frail is slain!', 'Foe runs away.', 'Victory!']);
    expect(after()).toEqual(['Foe runs away.', 'Victory!', 'They have left a chest.']);
  });

  test('calls stop at nine on a map with no limit', () => {
    expect(standBy(fightWith({ calls: true, ...always('call') }), 20).foes).toHaveLength(9);
  });

  test.each(['30', '30%', 'if(turn > 0, 30%, 0)', '(turn > 0) * 30'])(
    'a designated probability of %s is 30 in 100',
    (chance) => {
      const player = fightWith(
        { breath: { reach: 'one', damage: '1' }, ...always('breath', { chance }) },
        { game: alone },
      );
      expect(breaths(standBy(player, 500)) / 500).toBeCloseTo(0.3, 1);
    },
  );

  test('designated actions follow the turn, share the odds, and pass over the impossible', () => {
    const actions = [
      { action: 'breath', chance: 'turn > 100' },
      { action: 'attack' },
      { action: 'flee' },
      { action: 'call' },
    ];
    const player = fightWith(
      { breath: { reach: 'one', damage: '2' }, behaviour: 'designated', actions },
      { game: alone },
    );
    expect(amounts(standBy(player, 100))).toEqual(Array(100).fill(1));
    expect(breaths(standBy(player, 400)) / 400).toBeCloseTo(0.5, 1);
  });

  test('tactics rule a monster that is told to keep to them', () => {
    expect(
      amounts(standBy(fightWith({ behaviour: 'cycle', breath: { reach: 'all' }, tactics: ['attack', 'nothing'] }), 8)),
    ).toEqual([1, 1, 1, 1]);
  });
});

describe('messages', () => {
  const said = (foe, options) => standBy(fightWith(foe, { game: alone, ...options }), options?.rounds).log;

  test.each([
    ['attack', {}, '[name] gores [target]!<br>Ouch.', 'Foe gores Brannoc!\nOuch.'],
    ['breath', { breath: { reach: 'all' } }, '[Name] spits <b>acid</b>.', 'Foe spits <b>acid</b>.'],
    ['defend', {}, '[name] curls up [now].', 'Foe curls up [now].'],
    ['flee', { flees: true }, '[name] bolts.', 'Foe bolts.'],
    ['call', { calls: true }, '[name] howls.', 'Foe howls.'],
  ])('%s', (deed, powers, message, line) => {
    expect(said({ ...powers, ...always(deed), messages: { [deed]: message } })).toContain(line);
  });

  test('an attack’s is told once, and its blows follow', () => {
    expect(said({ attacks: '2', messages: { attack: 'Snap!' } }).slice(-3)).toEqual([
      'Snap!',
      'Brannoc takes 1 damage.',
      'Brannoc takes 1 damage.',
    ]);
  });

  test('one of several is picked at random', () => {
    const shares = sharesOf(
      said({ messages: { attack: 'A<>B <> C' } }, { rounds: 600 }).filter(({ length }) => length === 1),
    );
    expect(shares).toEqual({ A: expect.closeTo(1 / 3, 1), B: expect.closeTo(1 / 3, 1), C: expect.closeTo(1 / 3, 1) });
  });

  test('each spell can have its own, and names are never read as marks', () => {
    const spells = [{ spells: 'Ember dart', text: '[name] spits [spell] at [target].' }, { text: '[name] mutters.' }];
    const casting = (spell) =>
      said({ name: '[target]<br>', messages: { spells }, ...always('spell', { spells: spell }) });
    expect(casting('ember_dart')).toContain(
      `[target]<br> spits ${classic.get('spell', 'ember_dart').name} at Brannoc.`,
    );
    expect(casting('rust')).toContain('[target]<br> mutters.');
  });
});
