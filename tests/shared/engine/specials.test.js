import { describe, expect, test } from 'vitest';
import { conditions } from '#shared/content/script/conditions.ts';
import { stepKinds } from '#shared/content/script/script.ts';
import { sideConditions, sideSteps } from '#shared/content/script/side-steps.ts';
import { songsOf } from '#shared/rules/repertoire.ts';
import { sightOf, terrainOf } from '#shared/rules/surroundings.ts';
import { Player, print, roomWith, savingThrows, stepOn, when, withParty } from '../../support/games.js';

const [yes, no] = [[print('Yes')], [print('No')]];
const memory = {
  flag: { global: {}, local: { scope: 'map' }, passing: { scope: 'visit' } },
  counter: { tally: {} },
  quest: { errand: { stages: [{ text: 'Go.' }, { text: 'Gone.', outcome: 'done' }] } },
};
const here = { from: 'here' };
const terrain = ({ session }) => terrainOf(session.run);
const itemsOf = (player) => player.party.flatMap(({ items }) => items.map(({ id }) => id));
const again = (player) => player.move('backward', 'forward');

describe('conditions', () => {
  /** Each with steps that make it true, where it begins false. */
  const cases = [
    [{ type: 'flagIsSet', flag: 'global' }, [{ type: 'setFlag', flag: 'global' }]],
    [
      { type: 'flagIsClear', flag: 'local' },
      [{ type: 'clearFlag', flag: 'local' }],
      [{ type: 'setFlag', flag: 'local' }],
    ],
    [
      { type: 'counter', counter: 'tally', is: 'above', amount: '2' },
      [{ type: 'count', counter: 'tally' }],
      [{ type: 'count', counter: 'tally', how: 'set', amount: '2' }],
    ],
    [
      { type: 'counter', counter: 'tally', is: 'equal', amount: '-3' },
      [{ type: 'count', counter: 'tally', how: 'subtract', amount: '3' }],
    ],
    [{ type: 'carrying', item: 'torch' }, [{ type: 'giveItem', item: 'torch' }]],
    [
      { type: 'allCarrying', item: 'chain_mail' },
      ['wren', 'sable', 'maelis', 'orrin'].map((hero) => ({ type: 'removeHero', hero })),
    ],
    [{ type: 'canPay', amount: '841' }, [{ type: 'giveGold', amount: '1' }]],
    [{ type: 'hasMonster', monster: 'orc' }, [{ type: 'join', monster: 'orc', unasked: true }]],
    [{ type: 'hasHero', hero: 'durn' }, [{ type: 'addHero', hero: 'durn' }]],
    [{ type: 'hasClass', class: 'monk' }, [{ type: 'addHero', hero: 'tenzo' }]],
    [{ type: 'hasClass', class: 'illusion' }, [{ type: 'join', monster: 'mirror_knight', unasked: true }]],
    [{ type: 'hasRace', race: 'dwarf' }, [{ type: 'addHero', hero: 'durn' }]],
    [{ type: 'facing', facing: 'west' }, [{ type: 'face', facing: 'west' }]],
    [{ type: 'questIs', quest: 'errand', is: 'atLeast' }, [{ type: 'quest', quest: 'errand', stage: 2 }]],
    [{ type: 'daytime' }, [{ type: 'rest', hours: '11.9' }], [{ type: 'rest', hours: '12.1' }]],
    [{ type: 'wonFight' }, [{ type: 'fight', groups: [{ monster: 'orc' }] }]],
    [{ type: 'chance', percent: '100 * counters.tally' }, [{ type: 'count', counter: 'tally' }]],
    [{ type: 'formula', test: 'pt.gold < 800 and flags.global = 0' }, [{ type: 'takeGold', amount: '41' }]],
  ];

  test.each(cases)('%j', (condition, steps, before = []) => {
    const script = [...before, when(condition, yes, no), ...steps, when(condition, yes, no)];
    expect(
      stepOn(script, memory, { fate: { fight: () => 'won' } })
        .eventsOf('printed')
        .map(({ text }) => text),
    ).toEqual(['No', 'Yes']);
  });

  test('every one is tried here', () => {
    expect(
      new Set([
        ...cases.map(([{ type }]) => type),
        'answersYes',
        'replyIs',
        'tuneIs',
        'songIs',
        'hasAlignment',
        ...Object.keys(sideConditions),
      ]),
    ).toEqual(new Set(Object.keys(conditions)));
  });

  test.each([
    ['yes', ['Yes', 'Inner', 'After']],
    ['no', ['No', 'After']],
  ])('a question answered %s, with an If inside', (option, log) => {
    const inner = when({ type: 'formula', test: 'pt.size = 6' }, [print('Inner')], [print('Wrong')]);
    expect(
      stepOn([when({ type: 'answersYes', question: 'Well?' }, [...yes, inner], no), print('After')]).choose(option).log,
    ).toEqual(log);
  });

  test.each([
    ['  a  SHADOW! ', 'Yes'],
    ['Sombre', 'Yes'],
    ['it’s dark', 'Yes'],
    ['a shade', 'No'],
    ['', 'No'],
  ])('the typed answer “%s”', (text, verdict) => {
    const script = [{ type: 'ask' }, when({ type: 'replyIs', answers: ['A shadow', 'sómbre', 'Its dark'] }, yes, no)];
    expect(stepOn(script).reply(text).log.at(-1)).toBe(verdict);
  });
});

describe('steps', () => {
  const other = { special: { other: { script: [print('Other')] } } };
  const lives = (player, pool) => player.party.map((member) => player.pool(member, pool));
  const companions = [{ type: 'join', monster: 'orc', unasked: true }];
  const drain = (pool) => ({ type: 'drain', amount: '5', pool });

  /** By type: the script, what to look at afterwards, what that should be, and any changes to the game. */
  const cases = {
    print: [[print('{leader} has {char.gold / 2} {x}')], (p) => p.log, ['Brannoc has 70 {x}']],
    say: [
      [{ type: 'say', speaker: 'Ann', picture: 'folk_maid', pages: ['One', 'Two'] }],
      (p) => [p.prompt.topic.text, p.choose('continue').prompt.topic.text, p.choose('continue').log],
      ['One', 'Two', ['Ann: One', 'Ann: Two']],
    ],
    ask: [[{ type: 'ask' }, print('So, {answer}.')], (p) => p.reply(' <b> ').log.at(-1), 'So, <b>.'],
    choose: [
      [
        {
          type: 'choose',
          choices: [
            { text: 'Hidden', when: { type: 'flagIsSet', flag: 'global' } },
            { text: 'A', then: no },
            { text: 'B', then: yes },
          ],
        },
        print('After'),
      ],
      (p) => [p.prompt.options.length, p.pick('B').log],
      [2, ['“B”', 'Yes', 'After']],
    ],
    wait: [[{ type: 'wait' }, ...yes], (p) => [p.log, p.choose('continue').log], [[], ['Yes']]],
    showPicture: [
      [{ type: 'showPicture', picture: 'place_inn', full: true }, { type: 'wait' }],
      (p) => [p.session.state.world.shown.picture, p.choose('continue').session.state.world.shown.picture],
      ['place_inn', null],
    ],
    caption: [
      [{ type: 'caption', text: 'King' }, { type: 'wait' }],
      (p) => p.session.state.world.shown.caption,
      'King',
    ],
    clearLog: [[{ type: 'clearLog' }], (p) => p.eventsOf('logCleared').length, 1],
    playSound: [
      [
        { type: 'playSound', sound: 'effect_trap' },
        { type: 'zoneHere', zone: 'silent' },
        { type: 'playSound', sound: 'effect_hit' },
      ],
      (p) => p.eventsOf('sound').map(({ sound }) => sound),
      ['effect_trap'],
    ],
    playMusic: [[{ type: 'playMusic', music: 'music_title' }], (p) => p.session.state.world.music, 'music_title'],
    endGame: [
      [{ type: 'endGame', text: 'Done.' }, ...no],
      (p) => [p.prompt, p.log],
      [{ type: 'over', won: true, text: 'Done.', picture: null }, []],
    ],
    setFlag: [
      [
        ...['global', 'local', 'passing'].map((flag) => ({ type: 'setFlag', flag })),
        { type: 'teleport', to: { map: 'crypt', x: 3, y: 1 } },
      ],
      (p) => [
        p.read('flags.global * 100 + flags.local * 10 + flags.passing'),
        p.move('backward').choose('yes').read('flags.local * 10 + flags.passing'),
      ],
      [100, 10],
      {
        special: {
          stairs_up: {
            script: [when({ type: 'answersYes', question: '?' }, [{ type: 'teleport', to: { map: 'room' } }])],
          },
        },
      },
    ],
    clearFlag: [
      [
        { type: 'setFlag', flag: 'global' },
        { type: 'clearFlag', flag: 'global' },
      ],
      (p) => p.read('flags.global'),
      0,
    ],
    count: [[{ type: 'count', counter: 'tally', amount: '1000' }], (p) => again(p).read('counters.tally'), 2000],
    label: [
      [{ type: 'goTo', label: 'END' }, ...no, when({ type: 'wonFight' }, [{ type: 'label', label: 'end' }, ...yes])],
      (p) => p.log,
      ['Yes'],
    ],
    goTo: [
      [
        { type: 'label', label: 'top' },
        { type: 'count', counter: 'tally' },
        when({ type: 'formula', test: 'counters.tally < 500' }, [{ type: 'goTo', label: 'top' }]),
      ],
      (p) => p.read('counters.tally'),
      500,
    ],
    call: [
      [{ type: 'call', special: 'other' }, ...yes],
      (p) => p.log,
      ['Other', 'Yes'],
      { special: { other: { script: [print('Other'), { type: 'stop' }, ...no] } } },
    ],
    later: [
      [{ type: 'later', special: 'other', minutes: '1' }],
      (p) => [p.move('backward').pace(8).log, p.pace(1).log, p.pace(20).log],
      [[], ['Other'], ['Other']],
      other,
    ],
    cancelLater: [
      [{ type: 'later', special: 'other', minutes: '1' }, { type: 'cancelLater' }],
      (p) => p.move('backward').pace(20).log,
      [],
      other,
    ],
    note: [[{ type: 'note', text: 'Nothing' }, ...yes], (p) => p.log, ['Yes']],
    stop: [[{ type: 'stop' }, ...no], (p) => p.log, []],
    teleport: [
      [{ type: 'teleport', to: { map: 'crypt', x: 3, y: 0, facing: 'west' } }, ...no],
      (p) => [p.place, p.log, p.prompt.type],
      ['crypt 3,0 W', ['You enter The Crypt.'], 'explore'],
    ],
    shift: [
      [{ type: 'shift', map: 'crypt', east: '1', north: '-1', runs: true }],
      (p) => [p.place, p.prompt.topic.text],
      ['crypt 3,0 N', 'Stairs lead up. Take them?'],
    ],
    moveBack: [
      [{ type: 'moveBack' }, ...no],
      (p) => [p.place, p.move('stepLeft', 'forward', 'stepRight').place, p.log],
      ['room 2,0 N', 'room 1,1 N', []],
    ],
    moveForward: [[{ type: 'moveForward' }, ...no], (p) => [p.place, p.log], ['room 2,2 N', []]],
    face: [[{ type: 'face', facing: 'south' }], (p) => p.place, 'room 2,1 S'],
    spin: [[{ type: 'spin' }], (p) => new Set(Array.from({ length: 40 }, () => p.choose('examine').place)).size, 4],
    fight: [
      [
        {
          type: 'fight',
          groups: [
            { monster: 'orc', count: '99' },
            { monster: 'wolf', count: '2' },
          ],
        },
      ],
      (p) => p.prompt.topic.groups.map(({ count }) => count),
      [99, 2],
    ],
    queueGroup: [
      [
        { type: 'queueGroup', monster: 'orc', count: '7' },
        { type: 'queueGroup', monster: 'medusa' },
        { type: 'fight', groups: [] },
      ],
      (p) => p.prompt.topic.groups.map(({ count }) => count),
      [7, 1],
    ],
    wander: [[{ type: 'wander' }], (p) => p.foes[0].who.id, 'assassin', { map: { room: { difficulty: 7 } } }],
    turnHostile: [[...companions, { type: 'turnHostile' }], (p) => [p.party.length, p.foes.length], [6, 1]],
    endFight: [
      [{ type: 'fight', groups: [{ monster: 'orc' }], eachRound: 'other' }],
      (p) => p.log.slice(1),
      ['Your foes withdraw.', 'Victory!'],
      { special: { other: { script: [{ type: 'endFight' }] } } },
    ],
    giveItem: [
      [
        { type: 'giveItem', item: 'torch', count: '10' },
        { type: 'giveItem', item: 'dawnblade' },
      ],
      (p) => [p.log, p.party[0].items.slice(3).map(({ count }) => count)],
      [
        ['Brannoc takes Torch × 10.', 'Brannoc takes Bright sword.'],
        [9, 1, 1],
      ],
    ],
    takeItem: [
      [
        { type: 'takeItem', item: 'lute' },
        { type: 'takeItem', item: 'lute' },
      ],
      (p) => [p.log, itemsOf(p).includes('lute')],
      [['Wren parts with Lute.'], false],
    ],
    offerItem: [
      [{ type: 'offerItem', item: 'war_axe', price: '500' }],
      (p) => [p.pick('Orrin').hindranceOf('Orrin'), p.hero('Orrin').items.at(-1).id, p.read('pt.gold')],
      ['gold', 'war_axe', 340],
    ],
    giveGold: [
      [{ type: 'giveGold', amount: '62' }],
      (p) => p.party.map(({ gold }) => gold),
      [151, 151, 150, 150, 150, 150],
    ],
    takeGold: [
      [{ type: 'takeGold', amount: '200' }],
      (p) => p.party.map(({ gold }) => gold),
      [0, 80, 140, 140, 140, 140],
    ],
    chest: [
      [{ type: 'chest', item: 'war_axe', damage: '4', extra: 'poison', message: 'Hiss' }],
      (p) => [
        p.choose('no').log,
        again(p).choose('yes').log.slice(0, 5),
        itemsOf(p).includes('war_axe'),
        p.choose('examine').log.at(-1),
      ],
      [
        [],
        ['The lid creaks open.', 'A trap goes off!', 'Hiss', 'Brannoc takes 4 damage.', 'Brannoc is poisoned.'],
        true,
        'The chest stands open and empty.',
      ],
      { ...withParty('brannoc'), ...savingThrows('0') },
    ],
    damage: [
      [{ type: 'damage', amount: '8', extra: 'poison' }],
      (p) => [lives(p), p.party.map((member) => p.statusesOf(member))],
      [
        [19, 21],
        [['poison'], []],
      ],
      { ...withParty('brannoc', 'isolde'), ...savingThrows('char.to_save < 15') },
    ],
    trap: [
      [{ type: 'trap' }, ...no],
      (p) => p.log,
      ['Sable disarms a trap.'],
      { class: { rogue: { start: [{ path: 'char.disarming', amount: '100' }] } } },
    ],
    restore: [
      [
        drain('mana'),
        { type: 'restore', amount: '3', pool: 'mana' },
        drain('songs'),
        { type: 'restore', pool: 'songs' },
      ],
      (p) => [lives(p, 'mana'), lives(p, 'songs')],
      [
        [0, 0, 0, 0, 14, 15],
        [0, 0, 1, 0, 0, 0],
      ],
    ],
    drain: [
      [drain('songs'), { ...drain('life'), on: 'leader' }],
      (p) => [lives(p), lives(p, 'songs')],
      [
        [22, 25, 22, 19, 16, 15],
        [0, 0, 0, 0, 0, 0],
      ],
    ],
    status: [
      [{ type: 'status', status: 'hushed', rounds: '2', on: 'leader' }],
      (p) => [p.statusesOf(p.move('backward').party[0]), p.statusesOf(p.pace(1).party[0])],
      [['hushed'], []],
    ],
    cast: [
      [drain('life'), { type: 'cast', spell: 'full_healing' }, { type: 'cast', spell: 'full_healing', price: '9' }],
      (p) => [p.hindranceOf('Brannoc'), lives(p.pick('Wren')), p.read('pt.gold')],
      ['needless', [27, 20, 22, 14, 11, 10], 831],
    ],
    teach: [
      [{ type: 'teach', spell: 'lava_spout' }],
      (p) => [p.log, p.pick('cast', 'Maelis').hindranceOf('Lava Spout')],
      [['Maelis learns Lava Spout.'], 'combatOnly'],
    ],
    giveExperience: [[{ type: 'giveExperience', amount: '60000000000' }], (p) => p.party[0].experience, 4e9],
    rest: [
      [{ type: 'rest', hours: '2' }, { type: 'status', status: 'poison', on: 'leader' }, { type: 'rest' }, ...no],
      (p) => [p.read('hour'), p.log.at(-1)],
      [8, 'Pain cuts your rest short.'],
    ],
    join: [
      [{ type: 'join', monster: 'orc' }],
      (p) => [p.choose('no').party.length, again(p).choose('yes').party.length, again(p).log.at(-1)],
      [6, 7, 'There is no room for Orc.'],
    ],
    leave: [
      [
        ...companions,
        ...companions,
        ...companions,
        { type: 'leave', monster: 'orc' },
        print('{pt.size}'),
        { type: 'leave' },
      ],
      (p) => [p.eventsOf('printed')[0].text, p.party.length],
      ['3', 1],
      withParty('wren'),
    ],
    addHero: [
      [
        { type: 'addHero', hero: 'durn' },
        { type: 'addHero', hero: 'tenzo' },
        { type: 'addHero', hero: 'durn' },
      ],
      (p) => p.log,
      ['Durn joins the party.', 'Tenzo waits at the guild.'],
    ],
    removeHero: [
      [
        { type: 'giveGold', amount: '6' },
        { type: 'removeHero', hero: 'wren' },
        { type: 'addHero', hero: 'wren' },
      ],
      (p) => [p.party.at(-1).who.name, p.party.at(-1).gold],
      ['Wren', 141],
    ],
    zoneHere: [
      [{ type: 'zoneHere', zone: 'dark' }],
      (p) => [sightOf(p.session.run), sightOf(p.move('backward').session.run)],
      [0, 9],
    ],
    setZone: [
      [{ type: 'setZone', square: { ...here, y: 1 }, zone: 'water' }],
      (p) => p.move('forward').place,
      'room 2,1 N',
    ],
    setWall: [
      [{ type: 'setWall', square: here, side: 'east', to: 'wall', oneSided: true }],
      (p) => [terrain(p).side({ x: 2, y: 1 }, 1), terrain(p).side({ x: 3, y: 1 }, 3)],
      ['wall', 'open'],
    ],
    setLock: [
      [
        { type: 'setWall', square: here, to: 'door' },
        { type: 'setLock', square: here, side: 'ahead', locked: true },
      ],
      (p) => p.move('forward').log,
      ['The door is locked.'],
    ],
    setDecoration: [
      [{ type: 'setDecoration', square: { x: 4, y: 4 }, decoration: 'well' }],
      (p) => terrain(p).decorationsAt({ x: 4, y: 4 }),
      [{ id: 'well', spot: 'floor' }],
    ],
    setSpecial: [
      [{ type: 'setSpecial', square: { x: 2, y: 2 }, special: 'other' }, { type: 'setSpecial', square: here }, ...yes],
      (p) => p.move('forward', 'backward').log,
      ['Yes', 'Other'],
      other,
    ],
    clearSpecial: [[{ type: 'clearSpecial' }, ...yes], (p) => again(p).log, ['Yes']],
    changeSpecial: [
      [{ type: 'changeSpecial', special: 'other' }, ...yes],
      (p) => again(p).log,
      ['Yes', 'Other'],
      other,
    ],
    guild: [
      [{ type: 'guild' }, ...no],
      (p) => [p.prompt.topic.type, p.choose('exit').place, p.log],
      ['guild', 'room 2,0 S', []],
    ],
    shop: [
      [{ type: 'shop', shop: 'armoury' }],
      (p) => [p.prompt.topic.type, p.choose('exit').place],
      ['shop', 'room 2,0 S'],
    ],
    review: [[{ type: 'review' }], (p) => [p.prompt.topic.type, p.choose('exit').place], ['board', 'room 2,0 S']],
    quest: [
      [{ type: 'quest', quest: 'errand' }],
      (p) => [p.log, p.read('quests.errand')],
      [['Journal, errand: Go.'], 1],
    ],
    teachSong: [
      [{ type: 'teachSong', song: 'north_star' }],
      (p) => [p.log, p.party.map((member) => songsOf(p.session.run, member).length)],
      [['The party learns North Star.'], [0, 0, 6, 0, 0, 0]],
      { song: { north_star: { secret: true }, lantern_reel: { secret: true } } },
    ],
    goHome: [[{ type: 'goHome' }, ...no], (p) => [p.place, p.log], ['room 2,0 N', []]],
    exit: [[{ type: 'exit' }, ...no], (p) => [p.place, p.log], ['room 2,0 S', []]],
  };

  test.each(Object.keys(stepKinds).filter((type) => type !== 'if' && !(type in sideSteps)))('%s', (type) => {
    expect(Object.keys(cases), 'Every step needs a case').toContain(type);
    const [script, look, expected, changes] = cases[type];
    expect(look(stepOn(script, { ...memory, ...changes }))).toEqual(expected);
  });
});

describe('the manual’s samples', () => {
  const pit = [
    { type: 'trap' },
    print('A pit!'),
    { type: 'playSound', sound: 'effect_trap' },
    { type: 'damage', amount: '8' },
    { type: 'stop' },
  ];

  test('the pit wounds everyone, unless a song or a spell has undone it', () => {
    const changes = { ...withParty('brannoc', 'wren'), ...savingThrows('0') };
    expect(stepOn(pit, changes).log).toEqual(['A pit!', 'Brannoc takes 8 damage.', 'Wren takes 8 damage.']);
    expect(new Player(roomWith(pit, changes)).pick('sing', 'Wren', 'Sanctuary Air').move('forward').log.at(-1)).toBe(
      'A trap clicks, and does nothing.',
    );
  });

  test.each([
    ['Breath', 'room 2,2 N'],
    ['air', 'room 2,0 N'],
  ])('the riddle, answered “%s”', (answer, place) => {
    const script = [
      print('What?'),
      { type: 'ask' },
      when({ type: 'replyIs', answers: ['BREATH'] }, [{ type: 'moveForward' }], [{ type: 'moveBack' }]),
      { type: 'stop' },
    ];
    expect(stepOn(script).reply(answer).place).toBe(place);
  });

  test('the king asks for his daughter, rewards her rescue once, and then wishes the party well', () => {
    const [done, rescued] = [
      { type: 'flagIsSet', flag: 'global' },
      { type: 'hasMonster', monster: 'tilda' },
    ];
    const king = [
      { type: 'showPicture', picture: 'folk_maid' },
      { type: 'caption', text: 'The king' },
      when(done, [print('Fare well')]),
      when(done, [{ type: 'stop' }]),
      when(rescued, [print('Thank you')], [print('Help me')]),
      when(rescued, [{ type: 'giveGold', amount: '5000' }], [{ type: 'stop' }]),
      { type: 'giveItem', item: 'war_axe' },
      { type: 'leave', monster: 'tilda' },
      { type: 'setFlag', flag: 'global' },
    ];
    const special = { cell: { script: [{ type: 'join', monster: 'tilda' }] } };
    const player = stepOn(king, { ...memory, special }, { draw: (map) => map.place({ x: 2, y: 2 }, 'cell') });
    again(player.move('forward').choose('yes').move('backward'));
    expect(player.eventsOf('printed').map(({ text }) => text)).toEqual(['Help me', 'Thank you', 'Fare well']);
    expect([player.party.length, player.read('pt.gold'), itemsOf(player).filter((id) => id === 'war_axe')]).toEqual([
      6,
      5840,
      ['war_axe'],
    ]);
  });
});

describe('placements', () => {
  test('one chest serves many squares, each with its own contents', () => {
    const draw = (map) =>
      map
        .place({ x: 2, y: 1 }, 'chest', 'floor', { item: 'torch', number: 6 })
        .place({ x: 2, y: 2 }, 'chest', 'floor', { item: 'crypt_key' });
    const player = stepOn([], {}, { draw }).choose('yes').move('forward').choose('yes');
    expect(player.log.filter((line) => !/lid/.test(line))).toEqual([
      'The party gains 6 gold.',
      'Brannoc takes Torch.',
      'You gain Crypt key.',
    ]);
    expect(terrain(player).decorationsAt({ x: 2, y: 1 })).toEqual([{ id: 'open_chest', spot: 'floor' }]);
  });

  test('one that runs only once is not used up by backing away', () => {
    const script = [when({ type: 'answersYes', question: '?' }, yes, [{ type: 'moveBack' }])];
    const player = stepOn(script, {}, { draw: (map) => map.place({ x: 2, y: 1 }, 'ahead', 'floor', { once: true }) });
    expect(again(player.choose('no').move('forward').choose('yes')).prompt.type).toBe('explore');
  });

  test('a gate cannot be passed by backing on to it', () => {
    const special = { stall: { script: [when({ type: 'answersYes', question: '?' }, [{ type: 'moveBack' }])] } };
    const player = stepOn([{ type: 'moveBack' }], { special }, { draw: (map) => map.place({ x: 2, y: 0 }, 'stall') });
    expect(player.move('around').choose('examine').choose('yes').place).toBe('room 2,0 S');
  });

  test('a gate that is teleported on to sends the party back, whatever is there', () => {
    const draw = (map) => map.place({ x: 0, y: 3 }, 'gate').place({ x: 0, y: 2 }, 'ahead');
    const special = { gate: { script: [{ type: 'moveBack' }] } };
    const player = stepOn([{ type: 'teleport', to: { map: 'room', x: 0, y: 3 }, runs: true }], { special }, { draw });
    expect(player.place).toBe('room 0,2 N');
  });

  test('a key opens a locked door, takes no slot, and cannot be dropped or sold', () => {
    const draw = (map) =>
      map.setEdge({ x: 2, y: 1 }, 0, 'locked').place({ x: 2, y: 1 }, 'locked_door', 'north', { item: 'crypt_key' });
    const player = stepOn(
      [{ type: 'giveItem', item: 'crypt_key' }],
      { rules: { rules: { packSize: 2 } }, ...withParty('maelis') },
      { draw },
    );
    expect(player.move('forward', 'forward').place).toBe('room 2,2 N');
    expect(player.pick('view', 'Maelis', 'Crypt key').prompt.options.map(({ id }) => id)).toEqual(['back']);
  });

  test('a map runs its special on each arrival, and a decoration follows its flag', () => {
    const changes = {
      ...memory,
      map: { room: { onEnter: 'greet' } },
      special: { greet: { script: [print('Welcome')] } },
    };
    const player = new Player(
      roomWith([{ type: 'setFlag', flag: 'global' }], changes, (map) =>
        map.mark({ x: 0, y: 0 }, { decoration: 'well', shownBy: 'global' }),
      ),
    );
    const count = () => terrain(player).decorationsAt({ x: 0, y: 0 }).length;
    expect([player.log, count(), player.move('forward') && count()]).toEqual([['Welcome'], 0, 1]);
  });
});

describe('bad input is told, and the game goes on', () => {
  test.each([
    [
      [
        { type: 'label', label: 'a' },
        { type: 'goTo', label: 'a' },
      ],
      /“ahead”: It ran for 100,000 steps/,
    ],
    [[{ type: 'label', label: 'a' }, { type: 'rest' }, { type: 'goTo', label: 'a' }], /100,000 steps/],
    [[{ type: 'shift', runs: true }], /100,000 steps/],
    [[{ type: 'call', special: 'ahead' }], /“ahead”: Specials call one another 32 deep/],
    [[{ type: 'goTo', label: 'lost' }], /label that is not there/],
    [[{ type: 'teleport', to: { map: 'nowhere' } }], /“ahead”: It teleports to a map that is not there/],
    [[{ type: 'teleport', to: { map: 'crypt', x: 99 } }], /square 99, 0, which is off “The Crypt”/],
    [[{ type: 'setWall', square: { x: 9 } }], /Square 9, 0 is off “room”/],
    [[{ type: 'fight', groups: [] }], /fight with no monsters/],
    [[{ type: 'giveItem', item: 'gone' }], /item is gone/],
  ])('%j', (script, message) => {
    const player = stepOn(script);
    expect(player.log).toEqual([expect.stringMatching(message)]);
    expect(player.move('forward').place).toBe('room 2,2 N');
  });

  test('reinforcements that find no room are no mistake', () => {
    const player = stepOn([{ type: 'fight', groups: Array(4).fill({ monster: 'post' }), eachRound: 'more' }], {
      monster: { post: { hp: '900', attacks: '0' } },
      special: { more: { script: [print('More!'), { type: 'fight', groups: [{ monster: 'orc' }] }] } },
    }).choose('auto');
    expect([player.log.includes('More!'), player.eventsOf('fault'), player.prompt.topic.groups.length]).toEqual([
      true,
      [],
      4,
    ]);
  });

  test('a fifth group stays away', () => {
    const player = stepOn([...Array(5).fill({ type: 'queueGroup', monster: 'orc' }), { type: 'fight', groups: [] }]);
    expect([player.log[0], player.prompt.topic.groups.length]).toEqual([
      'A fight can have at most 4 groups. The others stay away.',
      4,
    ]);
  });

  test('a gift to a full party is never lost in silence', () => {
    const offered = () =>
      stepOn([{ type: 'giveItem', item: 'war_axe' }], { ...withParty('maelis'), rules: { rules: { packSize: 2 } } });
    expect([itemsOf(offered().choose('leave')), offered().choose('leave').log]).toEqual([
      ['dagger', 'robes'],
      ['You leave War axe behind.'],
    ]);
    expect(itemsOf(offered().pick('Dagger'))).toEqual(['robes', 'war_axe']);
  });
});

test('chance, the time, affordability and fights come from fate, which a tool can supply', () => {
  const fate = {
    dice: { roll: (count) => count, chance: () => true },
    fight: () => 'won',
    isDaytime: () => false,
    canPay: () => true,
  };
  const tests = [
    { type: 'formula', test: '0.001%' },
    { type: 'wonFight' },
    { type: 'daytime' },
    { type: 'canPay', amount: '99999' },
  ];
  const script = [
    { type: 'fight', groups: [{ monster: 'young_dragon', count: '99' }] },
    ...tests.map((each) => when(each, yes, no)),
  ];
  expect(stepOn(script, {}, { fate }).log).toEqual(['Yes', 'Yes', 'No', 'Yes']);
});
