import { describe, expect, test } from 'vitest';
import { Player, roomWith } from '../../support/games.js';

const print = (text) => ({ type: 'print', text });
const when = (condition, then, otherwise = []) => ({ type: 'if', condition, then, otherwise });
const stepOn = (script, changes, options) => new Player(roomWith(script, changes), options).move('forward');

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
    const library = roomWith([], { map: { room: { wanderChance: 25, wanderers: ['orc'] } } });
    const met = Array.from({ length: 600 }, (_, seed) =>
      new Player(library, { seed }).move('left', 'forward').eventsOf('encountered'),
    );
    expect(met.flat().length / 600).toBeCloseTo(0.25, 1);
  });

  test('a command that the prompt does not take is refused, and changes nothing', () => {
    const player = stepOn([{ type: 'wait' }]);
    const before = JSON.stringify(player.session.state);
    expect(() => player.move('forward')).toThrow(/The choices are: continue/);
    expect(() => player.choose('yes')).toThrow(/cannot be done now/);
    expect(JSON.stringify(player.session.state)).toBe(before);
  });
});

describe('specials', () => {
  test('print, wait and show a picture until they end', () => {
    const player = stepOn([
      print('One {x}'),
      { type: 'showPicture', picture: 'orc' },
      { type: 'wait' },
      print('Two'),
      { type: 'stop' },
      print('Never'),
    ]);
    expect([player.log, player.session.state.world.picture]).toEqual([['One {x}'], 'orc']);
    expect([player.choose('continue').log, player.session.state.world.picture]).toEqual([['One {x}', 'Two'], null]);
  });

  test.each([
    ['yes', ['Yes', 'Inner', 'After']],
    ['no', ['No', 'After']],
  ])('ask a question (%s)', (option, log) => {
    const inner = when({ type: 'formula', test: 'pt.size = 6' }, [print('Inner')], [print('Wrong')]);
    const script = [
      when({ type: 'answersYes', question: 'Well?' }, [print('Yes'), inner], [print('No')]),
      print('After'),
    ];
    expect(stepOn(script).choose(option).log).toEqual(log);
  });

  test.each([
    ['  a  SHADOW ', 'room 2,1 N'],
    ['a shade', 'room 2,0 N'],
  ])('ask a riddle (%s)', (text, place) => {
    const script = [
      { type: 'ask', question: 'What?' },
      when({ type: 'replyIs', answer: 'A shadow' }, [], [{ type: 'moveBack' }]),
    ];
    expect(stepOn(script).send({ type: 'reply', text }).place).toBe(place);
  });

  test('teleport, which ends the special', () => {
    const player = stepOn([{ type: 'teleport', to: { map: 'crypt', x: 2, y: 0, facing: 'west' } }, print('Never')]);
    expect([player.place, player.log]).toEqual(['crypt 2,0 W', ['You enter The Crypt.']]);
  });

  test.each([
    [{ map: 'nowhere' }, /Special “ahead”: It teleports to a map that is not there/],
    [{ map: 'crypt', x: 99 }, /square 99, 0, which is off “The Crypt”/],
  ])('a teleport to %j is reported, and the game goes on', (to, message) => {
    const player = stepOn([{ type: 'teleport', to }]);
    expect(player.log).toEqual([expect.stringMatching(message)]);
    expect(player.move('forward').place).toBe('room 2,2 N');
  });

  test('remember flags, and clear themselves', () => {
    const flag = 'key_given';
    const script = [
      when(
        { type: 'flagIsSet', flag },
        [print('Again'), { type: 'clearFlag', flag }, { type: 'clearSpecial' }],
        [print('First'), { type: 'setFlag', flag }],
      ),
    ];
    const player = stepOn(script).move('backward', 'forward', 'backward', 'forward');
    expect([player.log, player.session.state.world.flags]).toEqual([['First', 'Again'], []]);
  });

  test('give and take', () => {
    const item = 'crypt_key';
    const check = when({ type: 'carrying', item }, [print('Has')], [print('Has not')]);
    const player = stepOn([
      { type: 'giveItem', item },
      check,
      { type: 'takeItem', item },
      check,
      { type: 'giveGold', amount: '60' },
      { type: 'giveExperience', amount: '6000000000000' },
    ]);
    expect(player.log.slice(0, 4)).toEqual([
      'Brannoc takes Crypt key.',
      'Has',
      'Brannoc parts with Crypt key.',
      'Has not',
    ]);
    expect(player.party.map(({ gold, experience }) => [gold, experience])).toEqual(Array(6).fill([150, 1e12]));
  });

  test('a gift to a full party is never lost in silence', () => {
    const changes = { game: { game: { party: ['wren'] } }, rules: { rules: { packSize: 2 } } };
    const held = (player) => player.party[0].items.map(({ id }) => id);
    const offered = () => stepOn([{ type: 'giveItem', item: 'crypt_key' }], changes);
    expect(held(offered().choose('leave'))).toEqual(['dagger', 'robes']);
    const player = offered();
    expect(held(player.choose(player.prompt.options[1].id))).toEqual(['robes', 'crypt_key']);
  });

  test('end the game, in victory or by killing everyone', () => {
    expect(stepOn([{ type: 'endGame', text: 'Done.' }]).prompt).toEqual({ type: 'over', won: true, text: 'Done.' });
    const doom = { spell: { doom: { effects: [{ type: 'damage', amount: '999' }] } } };
    const player = stepOn(
      [
        { type: 'cast', spell: 'doom' },
        { type: 'endGame', text: 'Never' },
      ],
      doom,
    );
    expect([player.prompt.won, player.eventsOf('died').length]).toEqual([false, 6]);
  });

  test('get their chance and their fights from fate, which a tool can supply', () => {
    const fate = { dice: { roll: (count) => count, chance: () => true }, fight: () => 'won' };
    const fight = { type: 'fight', groups: [{ monster: 'pale_warden', count: '99' }] };
    const script = [when({ type: 'formula', test: '0.001%' }, [fight, when({ type: 'wonFight' }, [print('Lucky')])])];
    expect(stepOn(script, {}, { fate }).log).toEqual(['Lucky']);
  });
});

describe('the party', () => {
  test('equips, trades and drops; equipment counts only while it is worn', () => {
    const player = new Player(roomWith([]));
    const [brannoc, , , , wren] = player.party;
    const armourClass = ({ stats }) => stats[player.session.game.slots.armourClass];
    const mail = `item:${brannoc.items[1].uid}`;
    expect(armourClass(brannoc)).toBe(6);
    player.choose('view', `member:${brannoc.who.uid}`, mail, 'unequip');
    expect(armourClass(brannoc)).toBe(9);
    player.choose(mail, 'equip', mail, `give:${wren.who.uid}`, 'back', 'view', `member:${wren.who.uid}`, mail);
    expect([armourClass(brannoc), armourClass(wren)]).toEqual([9, 9]);
    expect(player.prompt.options[0]).toMatchObject({ id: 'equip', hindrance: 'class' });
    expect(player.choose('drop').party[4].items).toHaveLength(2);
  });

  test('casts and drinks while exploring', () => {
    const sting = {
      spell: {
        sting: { effects: [{ type: 'damage', amount: '12' }] },
        mend: { effects: [{ type: 'heal', amount: '5' }] },
      },
    };
    const player = stepOn([{ type: 'cast', spell: 'sting' }], sting);
    const [brannoc, isolde, , , wren] = player.party;
    player.choose('cast', `member:${wren.who.uid}`);
    expect(player.prompt.options[0]).toMatchObject({ id: 'spell:ember_dart', hindrance: 'combatOnly' });
    player.choose('spell:mend', `member:${brannoc.who.uid}`);
    expect([player.pool(brannoc), player.pool(wren, 'mana')]).toEqual([27 - 12 + 5, 16 - 3]);
    player.choose('use', `member:${isolde.who.uid}`);
    player.choose(player.prompt.options[0].id, `member:${brannoc.who.uid}`);
    expect([player.pool(brannoc), isolde.items.length]).toEqual([25, 3]);
  });
});
