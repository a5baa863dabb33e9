import { describe, expect, test } from 'vitest';
import { addStatus } from '#shared/rules/statuses.ts';
import { melodyFor } from '../../../renderer/player/cues.ts';
import { standBy } from '../../support/fights.js';
import { Player, print, when } from '../../support/games.js';
import { flawless, lin, recital, troubadour } from '../../support/troubadours.js';

const sing = (player, song) => player.choose('fight', 'sing').pick(song);
const playOn = (player, turns = 1) => (turns > 0 ? playOn(player.choose('fight', 'playOn'), turns - 1) : player);
const isPerforming = (player) => player.session.state.performances.length > 0;
const breaks = (player) => player.eventsOf('songBroken').map(({ by }) => by);
const statusesGained = (player) =>
  player.eventsOf('statusGained').map(({ target, status }) => `${target.id} ${status}`);
const withPet = {
  script: [
    { type: 'join', monster: 'pet', unasked: true },
    { type: 'fight', groups: [{ monster: 'foe' }] },
  ],
  monster: { pet: { hp: '99', damage: '10' } },
};
const items = { harp: 'wooden_harp', flute: 'wooden_flute', drum: 'leather_drum', horn: 'tooled_horn', bugle: 'bugle' };

describe.each([
  ['Lullaby', 'sleep', 'harp', 'flute', 4, 'foe sleep'],
  ['Cacophony', 'confuse_monster', 'drum', 'horn', 5, 'foe confused'],
  ['Drowsiness', 'slow_monster', 'flute', 'harp', 5, 'foe slowed'],
  ['Despair', 'cause_fear', 'horn', 'drum', 6, 'foe afraid'],
  ['Friendship', 'charm_monster', 'harp', 'flute', 6, 'foe tame'],
  ['Inspire Courage', 'cause_fear', 'bugle', 'drum', 6, 'pet courage'],
])('%s', (song, spell, preferred, alternative, length, effect) => {
  const steadfast = { ...flawless, rules: { pattern: { bolts: '0' } } };

  test(`takes ${length} turns, costs nothing, and causes ${effect}`, () => {
    const options = {
      ...steadfast,
      ...withPet,
      monster: { ...withPet.monster, rock: { hp: '9999', type: 'undead', attacks: '0' } },
    };
    options.script = [withPet.script[0], { type: 'fight', groups: [{ monster: 'rock' }, { monster: 'foe' }] }];
    const player = recital(lin([items[preferred]], 2), options);
    const points = player.pool(player.party[0], 'mana');
    expect(isPerforming(playOn(sing(player, song), length - 2))).toBe(true);
    expect([isPerforming(playOn(player)), statusesGained(player), player.pool(player.party[0], 'mana')]).toEqual([
      false,
      [effect],
      points,
    ]);
  });

  test(`is played on the ${preferred}, or else the ${alternative}, and on nothing else`, () => {
    const usedOf = (kinds) =>
      sing(recital(lin(kinds.map((kind) => items[kind])), steadfast), song).eventsOf('verse')[0].instrument.item;
    expect([usedOf([alternative, preferred]), usedOf([alternative])]).toEqual([items[preferred], items[alternative]]);
    const others = Object.keys(items).filter((kind) => kind !== preferred && kind !== alternative);
    expect(
      recital(lin(others.map((kind) => items[kind])))
        .choose('fight', 'sing')
        .hindranceOf(song),
    ).toBe('wrongInstrument');
  });

  test(`needs ${spell}, unless the game waives that`, () => {
    const monk = { class: 'monk', pools: { life: 99 }, items: [{ item: items[preferred] }] };
    const hindrance = (options) => recital(monk, options).choose('fight', 'sing').hindranceOf(song);
    const taught = {
      script: [
        { type: 'teach', spell },
        { type: 'fight', groups: [{ monster: 'foe' }] },
      ],
    };
    expect([hindrance(), hindrance(taught), hindrance({ rules: { songsNeedSpells: false } })]).toEqual([
      'spellUnknown',
      undefined,
      undefined,
    ]);
  });
});

describe('success', () => {
  // Charisma 15 and dexterity 15, against level 8: (15 × skill + 15) ÷ 3, halved on the flute, + d20 − 10 must reach 16.
  test.each([
    ['wooden_harp', 0, 0.25],
    ['wooden_harp', 1, 0.5],
    ['wooden_harp', 3, 1],
    ['wooden_flute', 1, 0.1],
    ['wooden_flute', 3, 0.35],
  ])('on the %s at rank %d, a listener is swayed in %d of turns', (instrument, rank, share) => {
    const options = { count: '99', foe: { level: '8' }, shorthand: { song_begins: flawless.shorthand.song_begins } };
    const player = recital(lin([instrument], rank), {
      ...options,
      song: { lullaby: { performance: { ...troubadour.get('song', 'lullaby').performance, length: 20, effects: [] } } },
    });
    expect(1 - playOn(sing(player, 'Lullaby'), 19).eventsOf('saved').length / (99 * 20)).toBeCloseTo(share, 1);
  });

  // 2 × 15 × skill + 1 − 20, × 1.5 on the harp, halved with a shield.
  test.each([
    [['wooden_flute'], 0, 0.11],
    [['wooden_flute'], 1, 0.41],
    [['wooden_harp'], 1, 0.615],
    [['wooden_harp', 'buckler'], 1, 0.3075],
  ])('with %j at rank %d, Lullaby is begun in %d of tries', (carried, rank, share) => {
    const player = recital(lin(carried, rank), { item: { buckler: { classes: [] } } });
    for (let tries = 0; tries < 800; tries++) sing(player, 'Lullaby');
    expect(player.eventsOf('verse').length / 800).toBeCloseTo(share, 1);
  });

  test('the song’s sleep is shorter than the spell’s', () => {
    const rounds = (player) => player.foes[0].attachments.find(({ id }) => id === 'sleep').rounds;
    const spell = recital(lin([], 1, { pools: { life: 99, mana: 99 } }))
      .choose('fight', 'cast')
      .pick('Sleep');
    expect(rounds(sing(recital(lin(['wooden_harp']), flawless), 'Lullaby'))).toBeLessThan(rounds(spell));
  });

  test('it reaches every group within a distance that grows with skill', () => {
    const reached = (rank) => {
      const player = recital(lin(['wooden_harp'], rank), {
        ...flawless,
        script: [{ type: 'fight', groups: Array(3).fill({ monster: 'foe', count: '2' }) }],
      });
      [20, 30, 50].forEach((feet, place) => (player.session.state.groups[place + 1].distance = feet));
      return statusesGained(sing(player, 'Lullaby')).length;
    };
    expect([0, 1, 3].map(reached)).toEqual([2, 4, 6]);
  });
});

describe('interruption', () => {
  const begun = (options) =>
    sing(
      recital(lin(['wooden_harp']), { ...flawless, ...options, foe: { deaf: true, ...options?.foe } }),
      'Drowsiness',
    );

  test('by damage, which also costs that turn’s verse', () => {
    const player = playOn(begun({ foe: { tactics: ['nothing', 'attack'], level: '99' } }));
    expect([breaks(player), player.eventsOf('verse').length, isPerforming(player)]).toEqual([['damage'], 1, false]);
  });

  test('by another action, but not by repeating orders or an auto-fight', () => {
    expect(breaks(begun().choose('fight', 'attack'))).toEqual(['action']);
    expect(
      begun()
        .choose('repeat', 'auto')
        .eventsOf('verse')
        .map(({ turn }) => turn),
    ).toEqual([1, 2, 3]);
  });

  test('by silence, whether a status or a place', () => {
    const hushed = begun();
    addStatus(hushed.session.run, hushed.party[0], 'hushed');
    expect(breaks(playOn(hushed))).toEqual(['silence']);
    const walker = recital(lin(['wooden_harp']), {
      ...flawless,
      script: [],
      draw: (drawing) => drawing.mark({ x: 2, y: 2 }, { silent: true }),
    });
    walker.pick('sing', 'Lin', 'Lullaby').move('forward');
    expect([breaks(walker), walker.pick('sing', 'Lin').hindranceOf('Lullaby')]).toEqual([['silence'], 'silence']);
  });

  test('by losing the instrument', () => {
    const player = recital(lin(['wooden_harp']), { ...flawless, script: [] }).pick(
      'sing',
      'Lin',
      'Lullaby',
      'view',
      'Lin',
      'Wooden harp',
      'Drop',
    );
    expect(breaks(player)).toEqual(['instrument']);
  });

  test('not by a save: the song goes on from where it was, on the same instrument', () => {
    const player = playOn(begun());
    const resumed = new Player(player.words.library, { save: player.session.save() });
    expect(melodyFor(resumed.session)).toEqual(['note_harp', troubadour.get('song', 'drowsiness').performance.melody]);
    expect(playOn(resumed, 3).log.filter((line) => line.startsWith('Lin'))).toEqual([
      ...[3, 4, 5].map((turn) => `Lin plays on: Drowsiness, ${turn} of 5.`),
      'Lin brings Drowsiness to its close.',
    ]);
  });
});

describe('what songs cause', () => {
  const after = (song, instrument, options) => sing(recital(lin([instrument], 2), { ...flawless, ...options }), song);
  const blowsAt = (player, id) => player.eventsOf('damaged').filter(({ target }) => target.id === id);
  const quick = { rules: { initiative: '-char.level' }, foe: { tactics: ['attack'], level: '2' } };

  test('the confused strike one another', () => {
    const player = after('Cacophony', 'leather_drum', { ...quick, count: '2' });
    expect([blowsAt(player, 'foe').length, blowsAt(player, 'lin').length]).toEqual([2, 0]);
  });

  test('the slowed lose half their turns', () => {
    expect(
      after('Drowsiness', 'wooden_flute', { ...quick, count: '99', foe: { ...quick.foe, damage: '0' } })
        .choose('repeat', 'repeat', 'repeat')
        .eventsOf('faltered').length / 396,
    ).toBeCloseTo(0.5, 1);
  });

  test('the afraid run or cower', () => {
    const player = after('Despair', 'tooled_horn', { ...quick, count: '40' });
    expect([player.eventsOf('cowered').length, blowsAt(player, 'lin').length]).toEqual([player.foes.length, 0]);
    expect(player.foes.length / 40).toBeCloseTo(0.5, 0.5);
  });

  test('the tame join as pets as far as there is room, and wander off when it wears off', () => {
    const player = after('Friendship', 'wooden_harp', { count: '3', rules: { partySize: 3 } });
    expect([player.party.map(({ who }) => who.id), player.prompt.type]).toEqual([['lin', 'foe', 'foe'], 'explore']);
    expect([player.move('backward').pace(25).party.length, player.eventsOf('wanderedOff').length]).toEqual([1, 3]);
  });

  test('with no room they fight for the party where they stand, are spared by it, and turn again in time', () => {
    const script = [{ type: 'fight', groups: [{ monster: 'foe' }, { monster: 'rock' }] }];
    const options = {
      script,
      monster: { rock: { hp: '9999', deaf: true, attacks: '0' } },
      foe: { tactics: ['attack'] },
      rules: { partySize: 1, initiative: '-char.level' },
    };
    const player = after('Friendship', 'wooden_harp', options).choose('fight', 'attack');
    expect(['rock', 'foe', 'lin'].map((id) => blowsAt(player, id).length)).toEqual([3, 0, 0]);
    expect(blowsAt(standBy(player, 20), 'lin').length).toBeGreaterThan(0);
  });

  test('a pet whose taming ends in a fight turns on the party', () => {
    const script = [{ type: 'fight', groups: [{ monster: 'foe' }, { monster: 'rock' }] }];
    const player = after('Friendship', 'wooden_harp', {
      script,
      monster: { rock: { hp: '9999', deaf: true, attacks: '0' } },
    });
    expect([player.party.length, standBy(player, 20).party.length, player.foes.length]).toEqual([2, 1, 2]);
  });

  test('a mind that resists, or is invincible, is not tamed, and one that is weak to sleep always sleeps', () => {
    for (const foe of [{ resists: { mind: 'resists' } }, { invincible: true }])
      expect(statusesGained(after('Friendship', 'wooden_harp', { foe }))).toEqual([]);
    const shorthand = { ...flawless.shorthand, song_sways: { formula: '0' } };
    expect(statusesGained(after('Lullaby', 'wooden_harp', { shorthand, foe: { resists: { sleep: 'weak' } } }))).toEqual(
      ['foe sleep'],
    );
  });

  test('nobody bolts from a fight that cannot be run from', () => {
    const script = [{ type: 'fight', groups: [{ monster: 'foe', count: '9' }], onEscape: 'never' }];
    expect(after('Despair', 'tooled_horn', { ...quick, script }).eventsOf('cowered')).toHaveLength(9);
  });

  test('courage raises a pet’s damage by half', () => {
    const player = after('Inspire Courage', 'bugle', { ...withPet, rules: { initiative: '1' } });
    expect(blowsAt(player, 'foe').map(({ amount }) => amount)).toEqual([15]);
  });

  test.each([
    [0, [4, 2]],
    [1, [4, 2]],
    [2, [4]],
    [3, [4]],
  ])('at rank %d, foe and pet are slowed for %j rounds', (rank, rounds) => {
    const player = sing(recital(lin(['wooden_flute'], rank), { ...flawless, ...withPet }), 'Drowsiness');
    const slowed = [player.foes[0], player.party[1]].flatMap(({ attachments }) =>
      attachments.filter(({ id }) => id === 'slowed'),
    );
    expect(slowed.map((each) => each.rounds + 1)).toEqual(rounds);
  });
});

describe('skills', () => {
  const stroll = (hero) => recital(hero, { ...flawless, script: [], rules: { songsNeedSpells: false } });

  test.each([
    ['troubadour', 1, ['Skilled', 'Expert']],
    ['monk', 0, ['Basic']],
  ])('a %s starts at rank %d, and rises to %j by finishing songs', (calling, start, ranks) => {
    const player = stroll({ name: 'Lin', class: calling, items: [{ item: 'wooden_harp' }] });
    expect(player.read('char.skills.musicalize.rank')).toBe(start);
    for (let songs = 0; songs < 70; songs++) player.pick('sing', 'Lin', 'Lullaby').choose('playOn', 'playOn', 'playOn');
    expect(player.log.filter((line) => line.includes('is now'))).toEqual(
      ranks.map((rank) => `Lin is now ${rank} in Musicalize.`),
    );
  });

  test('a class that cannot reach Basic is offered no songs', () => {
    const player = stroll({ name: 'Lin', class: 'warrior', items: [{ item: 'wooden_harp' }] });
    expect(player.prompt.options.map(({ id }) => id)).not.toContain('sing');
    expect(player.pick('use', 'Lin', 'Wooden harp').prompt.options.map(({ id }) => id)).toEqual([
      'improvise',
      'notes',
      'back',
    ]);
  });

  test('bare hands are practised by striking', () => {
    const player = recital(lin([]));
    for (let blows = 0; blows < 80; blows++) player.choose('fight', 'attack');
    expect(player.log).toContain('Lin is now Skilled in Bare hands.');
  });
});

describe('instruments', () => {
  const door = [when({ type: 'tuneIs', notes: 'c a g e d' }, [print('Open')], [print('Shut')])];
  const before = (script) => recital(lin(['wooden_flute', 'tooled_horn']), { ...flawless, script });
  const printed = (player) => player.eventsOf('printed').map(({ text }) => text);

  test('notes are heard by a special that tests them, and only just after they are played', () => {
    const player = before(door);
    for (const notes of ['CAGE', 'c, a, g, e, d'])
      player.pick('use', 'Lin', 'Wooden flute', 'Notes, A to G').reply(notes);
    expect(printed(player.choose('examine'))).toEqual(['Shut', 'Shut', 'Open', 'Shut']);
    expect(
      printed(
        before([print('Deaf')])
          .pick('use', 'Lin', 'Wooden flute', 'notes')
          .reply('A'),
      ),
    ).toEqual(['Deaf']);
  });

  test('any other letter is refused, and the player can try again', () => {
    const player = before(door).pick('use', 'Lin', 'Wooden flute', 'notes').reply('CAGES');
    expect([player.log.at(-1), player.prompt.topic.type]).toEqual(['The notes run from A to G.', 'instrument']);
  });

  test('a special can listen for a song', () => {
    const player = before([when({ type: 'songIs', song: 'lullaby' }, [print('Snore')], [print('Growl')])]);
    player.pick('use', 'Lin', 'Wooden flute', 'A song');
    expect([player.hindranceOf('Despair'), printed(player.pick('Lullaby'))]).toEqual(['notOnThis', ['Growl', 'Snore']]);
  });

  test('improvising plays a few notes, and in a fight does what the instrument does', () => {
    expect(before([]).pick('use', 'Lin', 'Wooden flute', 'Improvise').log.at(-1)).toMatch(
      /^Lin plays ([A-G] ){5}on Wooden flute/,
    );
    const player = recital(lin(['wooden_flute', 'tooled_horn']), { count: '40' }).pick('fight', 'use', 'Tooled horn');
    expect(player.hindranceOf('Notes, A to G')).toBe('notInCombat');
    expect(statusesGained(player.pick('Improvise'))).toContain('foe afraid');
  });
});
