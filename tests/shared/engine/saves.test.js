import { describe, expect, test } from 'vitest';
import { allOf, MemoryLibrary } from '#shared/content/library.ts';
import { kindNames } from '#shared/content/records.ts';
import { terrainOf } from '#shared/rules/surroundings.ts';
import { sheetOf } from '#shared/text/sheets.ts';
import { classic, Player, print, roomWith } from '../../support/games.js';
import { playTwins, startingAt, starts } from '../../support/twins.js';

test.each([1, 2, 3])('a game saved and loaded at every prompt stays the same as one that is not (seed %i)', (seed) => {
  const tally = playTwins(startingAt(starts[seed - 1]), seed * 10_000, 1500);
  expect(tally.fault).toBeUndefined();
  expect(tally.stepped).toBeGreaterThan(20);
});

describe('after the author has changed the game', () => {
  test('stats follow their records, wherever those have moved', () => {
    const player = new Player(roomWith([]));
    const changed = roomWith([], {
      attribute: { wit: { sort: 'Zz' }, strength: { name: 'Might', sort: 'b99' } },
      pool: { rage: { sort: 'Zz', maximum: '7' } },
    });
    const loaded = new Player(changed, { save: player.session.save() });
    const { values, pools } = sheetOf(loaded.words, loaded.session.run, loaded.party[0]);
    expect(Object.fromEntries(values.map(({ name, value }) => [name, value]))).toMatchObject({
      wit: 0,
      Might: 16,
      Luck: 9,
    });
    expect(pools.map(({ id, current }) => [id, current])).toEqual([
      ['rage', 7],
      ['life', 27],
    ]);
  });

  test('what is gone is dropped, and a party off the map goes to the start', () => {
    const player = new Player(roomWith([{ type: 'fight', groups: [{ monster: 'orc' }] }]))
      .move('forward')
      .choose('fight');
    const gone = ['chain_mail', 'orc', 'brannoc'];
    const kept = kindNames.map((kind) => [kind, allOf(classic, kind).filter(({ id }) => !gone.includes(id))]);
    const loaded = new Player(new MemoryLibrary(Object.fromEntries(kept)), { save: player.session.save() });
    expect([loaded.place, loaded.prompt.type]).toEqual(['town 5,2 N', 'explore']);
    expect(loaded.party[0]).toMatchObject({
      who: { name: 'Brannoc' },
      items: [{ id: 'broadsword' }, { id: 'buckler' }],
    });
  });

  test('a map that has grown keeps the party’s place and what it has seen', () => {
    const player = new Player(roomWith([])).move('forward', 'forward');
    const loaded = new Player(roomWith([], { map: { room: { width: 40, height: 9 } } }), {
      save: player.session.save(),
    });
    const seenBy = ({ session }) =>
      Array.from({ length: 25 }, (_, at) => terrainOf(session.run).isSeen({ x: at % 5, y: Math.floor(at / 5) }));
    expect(new Set(seenBy(player)).size).toBe(2);
    expect([loaded.place, seenBy(loaded)]).toEqual(['room 2,2 N', seenBy(player)]);
  });

  test('the update special runs once, and only for a save from an older version', () => {
    const version = (number) =>
      roomWith([], {
        game: { game: { version: number, onUpdate: 'gift' } },
        special: { gift: { script: [print('A gift')] } },
      });
    const gifts = (player) => player.log.filter((line) => line === 'A gift').length;
    const save = new Player(version('1.9')).session.save();
    const updated = new Player(version('1.10'), { save }).move('forward', 'forward');
    const again = new Player(version('1.10'), { save: updated.session.save() }).move('forward');
    expect(
      [updated, again, ...['1.9', '1.2'].map((number) => new Player(version(number), { save }).move('forward'))].map(
        gifts,
      ),
    ).toEqual([1, 0, 0, 0]);
  });

  test('the update special waits for a fight to end, even through another save', () => {
    const version = (number) =>
      roomWith([{ type: 'fight', groups: [{ monster: 'goblin' }] }], {
        game: { game: { version: number, onUpdate: 'gift' } },
        special: { gift: { script: [print('A gift')] } },
      });
    const updated = new Player(version('2'), { save: new Player(version('1')).move('forward').session.save() });
    const again = new Player(version('2'), { save: updated.session.save() }).fightOn();
    expect([updated, again].map(({ log }) => log.includes('A gift'))).toEqual([false, true]);
  });

  test('a special goes on where it was, or starts afresh if it has changed', () => {
    const script = [{ type: 'giveGold', amount: '60' }, { type: 'wait' }, print('Old')];
    const save = new Player(roomWith(script)).move('forward').session.save();
    const same = new Player(roomWith(script), { save }).choose('continue');
    expect([same.log, same.party[0].gold]).toEqual([['Old'], 150]);
    const changed = new Player(roomWith([print('New'), ...script.slice(0, 1)]), { save });
    expect([changed.log[0], changed.party[0].gold]).toEqual(['New', 150]);
  });
});

test.each([
  ['not a save', () => 'text', /damaged/],
  ['from a newer version', (save) => ({ ...save, format: 2 }), /newer version/],
  ['with no frames', (save) => ({ ...save, state: { ...save.state, frames: [] } }), /damaged/],
  ['with a bad number', (save) => ({ ...save, state: { ...save.state, round: 'one' } }), /damaged \(state.round/],
])('a save that is %s is refused', (_name, spoil, message) => {
  const save = spoil(new Player(classic).session.save());
  expect(() => new Player(classic, { save })).toThrow(message);
});
