import { describe, expect, test } from 'vitest';
import { Game } from '#shared/state/game.ts';
import { sightOf, terrainOf } from '#shared/rules/surroundings.ts';
import { Player, print, roomWith, stepOn, withParty } from '../../support/games.js';

describe('walking', () => {
  test('walls stop the party; doors and secret doors do not', () => {
    const library = roomWith([], {}, (map) =>
      map.setEdge({ x: 2, y: 1 }, 0, 'door').setEdge({ x: 2, y: 2 }, 1, 'secret'),
    );
    const player = new Player(library).move('backward');
    expect([player.place, player.log]).toEqual(['room 2,0 N', ['Ouch! A wall.']]);
    expect(player.move('forward', 'forward', 'right', 'forward').place).toBe('room 3,2 E');
    expect(player.eventsOf('stepped').map(({ through }) => through)).toEqual(['open', 'door', 'secret']);
    expect(player.move('around', 'left').place).toBe('room 3,2 S');
  });

  test('a gap in the outer wall wraps round, and a wall can be one-way', () => {
    const library = roomWith([], {}, (map) => map.setSide({ x: 2, y: 0 }, 2, 'open'));
    expect(new Player(library).move('backward', 'forward').place).toBe('room 2,4 N');
  });

  test('wandering monsters come as often as the map says', () => {
    const game = new Game(roomWith([], { map: { room: { wanderChance: 25, difficulty: 4 } } }));
    const met = Array.from({ length: 600 }, (_, seed) =>
      new Player(game, { seed }).move('left', 'forward').eventsOf('encountered'),
    );
    expect(met.flat().length / 600).toBeCloseTo(0.25, 1);
    expect(new Set(met.flat().map(({ groups }) => groups[0].monster.id))).toEqual(new Set(['ogre', 'witch']));
  });

  test('a command that the prompt does not take is refused, and changes nothing', () => {
    const player = stepOn([{ type: 'wait' }]);
    const before = JSON.stringify(player.session.state);
    expect(() => player.move('forward')).toThrow(/The choices are: continue/);
    expect(() => player.choose('yes')).toThrow(/cannot be done now/);
    expect(JSON.stringify(player.session.state)).toBe(before);
  });
});

describe('light, zones and time', () => {
  const zoned = (zone, party = 'maelis') =>
    new Player(
      roomWith([], { ...withParty(party), map: { room: { light: 'dark' } } }, (map) =>
        map.mark({ x: 2, y: 1 }, { [zone]: true }),
      ),
    );
  const sight = ({ session }) => sightOf(session.run);

  test('a light spell lights a dark map, but not a zone of darkness', () => {
    const player = zoned('dark');
    expect([
      sight(player),
      sight(player.pick('cast', 'Maelis', 'Wisp Light')),
      sight(player.move('forward')),
      sight(player.move('forward')),
    ]).toEqual([1, 4, 0, 4]);
  });

  test('anti-magic ends spells and forbids them, but not a song’s light', () => {
    const mage = zoned('antiMagic').pick('cast', 'Maelis', 'Wisp Light').move('forward').pick('cast', 'Maelis');
    expect([sight(mage), mage.hindranceOf('Wisp Light')]).toEqual([1, 'antiMagic']);
    expect(sight(zoned('antiMagic', 'wren').move('forward').pick('sing', 'Wren', 'Lantern Reel'))).toBe(4);
  });

  test('silence ends a song and forbids another', () => {
    const player = zoned('silent', 'wren').pick('sing', 'Wren', 'Lantern Reel').move('forward').pick('sing', 'Wren');
    expect([sight(player), player.hindranceOf('Lantern Reel')]).toEqual([1, 'silence']);
  });

  test('water and locked doors stop the party', () => {
    expect(zoned('water').move('forward').log).toEqual(['The water is too deep.']);
    expect(new Player(roomWith([], {}, (map) => map.setEdge({ x: 2, y: 0 }, 0, 'locked'))).move('forward').log).toEqual(
      ['The door is locked.'],
    );
  });

  test.each([
    ['outdoors', 0, 2],
    ['outdoors', 13, 0],
    ['lit', 0, 0],
  ])('on a map that is %s, %i hours after dawn, 100 steps bring back %i spell points', (light, hours, points) => {
    const player = new Player(roomWith([], { ...withParty('maelis'), map: { room: { light } } })).pick(
      'cast',
      'Maelis',
      'Mend',
    );
    player.session.state.world.time = hours * 600;
    expect(player.pool(player.pace(100).party[0], 'mana')).toBe(13 + points);
  });

  test('the time is told, and camping lets eight hours pass', () => {
    const player = new Player(roomWith([], { map: { room: { difficulty: 0 } } }))
      .pace(25)
      .choose('time', 'camp', 'yes', 'time');
    expect(player.log.filter((line) => line.startsWith('Day'))).toEqual(['Day 1, 06:02', 'Day 1, 14:02']);
  });

  test('the automap holds what was seen and what the player wrote, through a save', () => {
    const library = roomWith([], {}, (map) => map.setEdge({ x: 2, y: 1 }, 0, 'door'));
    const save = new Player(library).send({ type: 'note', x: 4, y: 4, text: ' Later ' }).session.save();
    const terrain = terrainOf(new Player(library, { save }).session.run);
    expect([terrain.isSeen({ x: 2, y: 1 }), terrain.isSeen({ x: 2, y: 2 }), terrain.noteAt({ x: 4, y: 4 })]).toEqual([
      true,
      false,
      'Later',
    ]);
  });
});

describe('the party', () => {
  test('equips, trades and drops; equipment counts only while it is worn', () => {
    const player = new Player(roomWith([]));
    const [brannoc, , , , maelis] = player.party;
    const armourClass = ({ stats }) => stats[player.session.game.slots.armourClass];
    const mail = `item:${brannoc.items[1].uid}`;
    expect(armourClass(brannoc)).toBe(6);
    player.choose('view', `member:${brannoc.who.uid}`, mail, 'unequip');
    expect(armourClass(brannoc)).toBe(9);
    player.choose(mail, 'equip', mail, `give:${maelis.who.uid}`, 'back', 'view', `member:${maelis.who.uid}`, mail);
    expect([armourClass(brannoc), armourClass(maelis)]).toEqual([9, 9]);
    expect(player.prompt.options[0]).toMatchObject({ id: 'equip', hindrance: 'class' });
    expect(player.choose('drop').party[4].items).toHaveLength(2);
  });

  test('casts and drinks while exploring', () => {
    const sting = {
      spell: {
        sting: { target: 'allies', effects: [{ type: 'damage', amount: '12' }] },
        mend: { effects: [{ type: 'heal', amount: '5' }] },
      },
    };
    const player = stepOn([{ type: 'cast', spell: 'sting' }], sting);
    const [brannoc, isolde, , , maelis] = player.party;
    player.choose('cast', `member:${maelis.who.uid}`);
    expect(player.prompt.options[0]).toMatchObject({ id: 'spell:ember_dart', hindrance: 'combatOnly' });
    player.choose('spell:mend', `member:${brannoc.who.uid}`);
    expect([player.pool(brannoc), player.pool(maelis, 'mana')]).toEqual([27 - 12 + 5, 16 - 3]);
    player.choose('use', `member:${isolde.who.uid}`);
    player.choose(player.prompt.options[0].id, `member:${brannoc.who.uid}`);
    expect([player.pool(brannoc), isolde.items.length]).toEqual([expect.toBeOneOf([26, 27]), 3]);
  });

  test('pools its gold and changes its order', () => {
    const player = new Player(roomWith([])).pick('view', 'Wren', 'pool', 'reorder', 'Orrin', 'Sable', 'done');
    expect(player.party.map(({ who, gold }) => `${who.name} ${gold}`)).toEqual([
      'Orrin 0',
      'Sable 0',
      'Brannoc 0',
      'Isolde 0',
      'Wren 840',
      'Maelis 0',
    ]);
  });

  test('casts by code, and so finds a secret spell', () => {
    const player = new Player(roomWith([])).pick('cast', 'Maelis');
    const listed = () => player.prompt.options.some(({ id }) => id === 'spell:hearth_song');
    expect([listed(), player.choose('code').reply('ZZZZ').log.at(-1)]).toEqual([
      false,
      'Nothing answers to those letters.',
    ]);
    expect(player.choose('code').reply('LAVA').log.at(-1)).toBe('Nothing answers to those letters.');
    expect(player.choose('code').reply(' home ').log).toContain('Maelis casts Hearth Song.');
    player.pick('cast', 'Maelis');
    expect(listed()).toBe(true);
  });

  test('uses a figurine up, and an item can start a special', () => {
    const changes = {
      ...withParty('wren'),
      hero: { wren: { items: [{ item: 'wolf_figurine' }, { item: 'bell' }] } },
      item: { bell: { special: 'ring', charges: 1 } },
      special: { ring: { script: [print('Ding')] } },
    };
    const player = new Player(roomWith([], changes)).pick(
      'use',
      'Wren',
      'Wolf figurine',
      'use',
      'Wren',
      'bell',
      'use',
      'Wren',
    );
    expect([
      player.party[1].who.id,
      player.log.at(-1),
      player.hindranceOf('bell'),
      player.party[0].items.length,
    ]).toEqual(['wolf', 'Ding', 'spent', 1]);
  });
});
