import { describe, expect, test } from 'vitest';
import { corridor, ending, gate, holding, solved, yes } from '../../support/corridor.js';
import { classic, Player, when, withPack } from '../../support/games.js';

const once = (...steps) => [...steps, { type: 'clearSpecial' }];
const cast = (spell, more) => ({ type: 'cast', spell, ...more });
const doubting = (words) => ({
  verdict: 'reachable',
  exhaustive: false,
  notes: expect.arrayContaining([expect.stringContaining(words)]),
});
const sure = { verdict: 'reachable', exhaustive: true, ends: [] };
const isWon = ({ session: { prompt } }) => prompt.type === 'over' && prompt.won;

describe('an item that comes or goes with a member', () => {
  const joins = [when({ type: 'answersYes', question: 'Alone?' }, [], [{ type: 'addHero', hero: 'durn' }])];
  // A key item cannot be dropped, so whoever brings it has lost the game.
  const cursed = (script, changes, base) =>
    corridor(
      [script, [when(holding('brass_key'), [], [ending])]],
      { game: { game: { roster: [] } }, ...changes },
      undefined,
      base,
    );
  const brings = { items: [{ item: 'brass_key' }] };
  const calling = classic.get('hero', 'durn').class;
  const kit = (piece) => ({ [calling]: { kit: [{ oneOf: [{ item: 'brass_key' }], ...piece }] } });

  test('can really lose the game', () => {
    const library = cursed(joins, { hero: { durn: brings } });
    const wins = (answer) => isWon(new Player(library).move('forward').choose(answer).move('forward'));
    expect(['yes', 'no'].map(wins)).toEqual([true, false]);
  });

  test.each([
    ['a hero who joins', cursed(joins, { hero: { durn: brings } })],
    ['the kit of a hero who joins', cursed(joins, { hero: { durn: { getsKit: true } }, class: kit() })],
    [
      'a hero at the guild',
      corridor([[yes({ type: 'guild' })], [when(holding('idol'), [], [ending])]], {
        hero: { durn: { items: [{ item: 'idol' }] } },
      }),
    ],
    ['the kit of a new character', cursed([yes({ type: 'guild' })], { class: kit() })],
    [
      'a kit that differs by race',
      cursed([yes({ type: 'guild' })], {
        class: {
          [calling]: {
            kit: [{ oneOf: [{ item: 'idol' }] }],
            substitutions: [{ race: 'dwarf', item: 'idol', gets: 'brass_key' }],
          },
        },
      }),
    ],
    [
      'a kit that is rolled for the first party',
      cursed(null, { hero: { brannoc: { class: calling, getsKit: true } }, class: kit({ chance: 1 }) }),
    ],
    [
      'a hero whom a side may hire',
      cursed(
        null,
        {
          siderules: { side_rules: { onChosen: null } },
          side: { red_horde: { heroes: ['durn'] } },
          hero: { durn: brings },
        },
        withPack('sides', classic),
      ),
    ],
  ])('is owned up to: %s', (_who, library) => {
    expect(solved(library)).toMatchObject(doubting('with an item that a special looks for'));
  });

  test('is no doubt when nothing looks for it, or the first party is sure to have it', () => {
    expect(solved(cursed(joins, { hero: { durn: { items: [{ item: 'idol' }] } } }))).toMatchObject(sure);
    const changes = { hero: { brannoc: { class: calling, getsKit: true } }, class: kit() };
    expect(solved(corridor([gate(holding('brass_key'), ending)], changes))).toMatchObject(sure);
  });

  test('is no doubt from a guild if it could have been bought on the way there', () => {
    const town = (stallAt) =>
      corridor(
        [null, gate(holding('idol'), ending)],
        {
          class: { [calling]: { kit: [{ oneOf: [{ item: 'idol' }] }] } },
          shop: { stall: { stock: [{ item: 'idol' }] } },
          special: { stall: { script: [{ type: 'shop', shop: 'stall' }] } },
        },
        (drawing) =>
          drawing
            .place({ x: 0, y: 0 }, 'guild', 'east')
            .place({ x: 0, y: stallAt }, 'stall', 'west')
            .setSide({ x: 0, y: 1 }, 2, stallAt === 0 ? 'open' : 'wall'),
      );
    expect(solved(town(0))).toMatchObject(sure);
    expect(solved(town(1))).toMatchObject(doubting('comes with an item'));
  });

  test('can leave with a hero, unless it is a key item', () => {
    const parting = (item) =>
      corridor([[yes({ type: 'removeHero', hero: 'brannoc' })], gate(holding(item), ending)], {
        hero: { brannoc: { items: [{ item }] } },
      });
    const wins = (item) => isWon(new Player(parting(item)).move('forward').choose('yes').move('forward'));
    expect(['idol', 'brass_key'].map(wins)).toEqual([false, true]);
    expect(solved(parting('idol'))).toMatchObject({
      exhaustive: false,
      notes: expect.arrayContaining([expect.stringContaining('may take along an item')]),
    });
    expect(solved(parting('brass_key'))).toMatchObject(sure);
  });
});

describe('a spell that a special casts', () => {
  const [death, stone] = ['dead', 'stone'].map((status) => ({ type: 'addStatus', status }));
  const blast = { type: 'damage', amount: '999' };
  const doom = (effect, more) => ({ spell: { doom: { target: 'allies', effects: [effect], ...more } } });
  const barred = (changes, step = cast('doom'), draw) => corridor([[step], [ending]], changes, draw);
  const falls = (library) => new Player(library).move('forward').eventsOf('defeated').length > 0;
  const placed = (spell) => (drawing) => drawing.place({ x: 0, y: 1 }, 'at_1', 'floor', { spell });

  test.each([
    ['death', barred(doom(death))],
    ['stone', barred(doom(stone, { target: 'foeGroup' }))],
    ['stone that outlasts its spell', barred(doom(stone, { duration: 'continuous' }))],
    ['999 damage, halved by a save', barred(doom({ ...blast, save: true }, { target: 'allFoes' }))],
    ['every level drained', barred(doom({ type: 'drainLevel', amount: '999' }))],
    ['a chance of 100%', barred(doom({ ...death, chance: '100%' }))],
    ['one for a single target, on everyone', barred(doom(death, { target: 'foe' }), cast('doom', { on: 'everyone' }))],
    ['one that spreads to the group', barred(doom({ ...death, aim: 'targetGroup' }, { target: 'foe' }))],
    ['one with a price of 0', barred(doom(death), cast('doom', { price: '0' }))],
    ['one that the placement names', barred(doom(death), cast(null), placed('doom'))],
  ])('is no way through if it fells everyone: %s', (_how, library) => {
    expect(falls(library)).toBe(true);
    expect(solved(library)).toMatchObject({
      verdict: 'unknown',
      notes: [expect.stringContaining('fells the whole party')],
      maps: expect.arrayContaining([expect.objectContaining({ map: 'hall', unreached: [expect.any(Number)] })]),
    });
  });

  test.each([
    ['on the leader alone', barred(doom(death, { target: 'foe' }))],
    ['on its first target alone', barred(doom({ ...death, aim: 'actor' }))],
    ['by chance', barred(doom({ ...death, chance: '10%' }))],
    ['with a roll to hit', barred(doom(death, { hit: '10%' }))],
    ['with a saving throw', barred({ ...doom({ ...death, save: true }), rules: { rules: { savingThrow: '90%' } } })],
    ['for two rounds', barred(doom({ ...stone, rounds: '2' }))],
    ['until the spell ends', barred(doom(stone, { duration: 'short' }))],
    ['on spell points', barred(doom({ ...blast, pool: 'mana' }))],
    ['for a price', barred(doom(death), cast('doom', { price: '5' }))],
    ['from a placement that names another', barred(doom(death), cast(null), placed('full_healing'))],
  ])('is survived if it strikes %s', (_how, library) => {
    expect(falls(library)).toBe(false);
    expect(solved(library)).toMatchObject(sure);
  });

  test('is walked round, where one special casts a deadly spell on one square and a kind one on another', () => {
    const library = corridor(
      [[cast(null)], null, null],
      { ...doom(death), special: { end: { script: [ending] } } },
      (drawing) =>
        placed('full_healing')(drawing)
          .place({ x: 0, y: 2 }, 'end', 'east')
          .place({ x: 0, y: 3 }, 'at_1', 'floor', { spell: 'doom' }),
    );
    expect(solved(library)).toMatchObject(doubting('fells the whole party'));
  });
});

test('a special that fells the party is owned up to, where the game goes on after a defeat', () => {
  const library = (onDefeat) =>
    corridor([[yes({ type: 'damage', amount: '999' })], [ending]], {
      game: { game: { onDefeat } },
      special: { rescue: { script: [{ type: 'status', status: 'dead', remove: true }, { type: 'goHome' }] } },
    });
  expect(solved(library('rescue'))).toMatchObject(doubting('runs when the party falls'));
  expect(solved(library(null))).toMatchObject(sure);
});

describe('an effect that takes away a way on', () => {
  const spell = (effect, more) => ({ hex: { name: 'Hex', target: 'none', effects: [effect], ...more } });

  describe('by destroying a trap', () => {
    const trapdoor = [{ type: 'trap' }, ending];
    const changes = { spell: spell({ type: 'destroyTraps' }), rules: { rules: { disarm: '0' } } };

    test('which really loses the game', () => {
      const library = corridor([[yes(cast('hex'))], trapdoor], changes);
      const wins = (answer) => isWon(new Player(library).move('forward').choose(answer).move('forward'));
      expect(['no', 'yes'].map(wins)).toEqual([true, false]);
      expect(solved(library)).toMatchObject({ exhaustive: false, notes: [expect.stringContaining('destroy a trap')] });
    });

    test('leaves the verdict unknown if it lies on the way, and standing if not', () => {
      expect(solved(corridor([[cast('hex')], trapdoor], changes)).verdict).toBe('unknown');
      const placed = (drawing) => drawing.place({ x: 0, y: 1 }, 'at_1', 'floor', { spell: 'hex' });
      expect(solved(corridor([[cast(null)], trapdoor], changes, placed)).verdict).toBe('unknown');
      const aside = (drawing) => drawing.place({ x: 0, y: 0 }, 'shrine', 'east');
      const shrine = { ...changes, special: { shrine: { script: [cast('hex')] } } };
      expect(solved(corridor([trapdoor], shrine, aside))).toMatchObject(doubting('“shrine” can destroy a trap'));
    });

    test('is no doubt where traps only wound, and opens no way', () => {
      expect(
        solved(corridor([[cast('hex')], [{ type: 'trap' }, { type: 'damage' }], [ending]], changes)),
      ).toMatchObject(sure);
      expect(
        solved(
          corridor([[cast('hex')], [{ type: 'trap' }, { type: 'goHome' }], gate(holding('idol'), ending)], changes),
        ).verdict,
      ).toBe('unreachable');
    });
  });

  describe('by keeping wanderers away', () => {
    const hunt = (step, changes) =>
      corridor([gate(holding('idol'), ending)], {
        game: { game: { camp: null } },
        map: { hall: { wanderChance: 50, difficulty: 77, onEnter: 'blessing' } },
        monster: { thief: { level: '77', loot: { items: [{ chance: 100, items: '@idol' }] } } },
        special: { blessing: { script: [step] } },
        ...changes,
      });
    const safety = (duration) => ({ spell: spell({ type: 'safety' }, { duration }) });
    const hidden = { status: { hidden: { stealth: 100 } } };

    test.each([
      ['safety for good', hunt(cast('hex'), safety('permanent'))],
      ['safety until it is dispelled', hunt(cast('hex'), safety('indefinite'))],
      ['a status of perfect stealth', hunt({ type: 'status', status: 'hidden' }, hidden)],
    ])('with %s', (_how, library) => {
      expect(solved(library)).toMatchObject({ verdict: 'unknown', notes: [expect.stringContaining('keep away')] });
    });

    test('but not for a short while', () => {
      expect(solved(hunt(cast('hex'), safety('short')))).toMatchObject(sure);
    });
  });

  describe('by draining an item', () => {
    const ringing = (script, changes, charges = 1) =>
      corridor([script, gate({ type: 'flagIsSet', flag: 'done' }, ending)], {
        game: { game: { camp: null } },
        spell: spell({ type: 'drainCharges' }),
        item: { bell: { name: 'Bell', special: 'ring', charges } },
        hero: { brannoc: { items: [{ item: 'bell' }] } },
        special: { ring: { script: [{ type: 'setFlag', flag: 'done' }] } },
        ...changes,
      });

    test('which really spends its charge', () => {
      const player = new Player(ringing([cast('hex')])).move('forward');
      expect(player.hero('Brannoc').items).toMatchObject([{ id: 'bell', used: 1 }]);
    });

    test.each([
      ['a spell', ringing([cast('hex')])],
      ['extra damage', ringing([{ type: 'damage', extra: 'item_drain' }])],
      ['a trapped chest', ringing([{ type: 'chest', extra: 'item_drain' }])],
      ['a set fight', ringing(once({ type: 'fight', groups: [{ monster: 'green_slime' }] }))],
      [
        'a wanderer',
        ringing(null, {
          map: { hall: { wanderChance: 5, encounters: 'slimes' } },
          encounter: { slimes: { entries: [{ groups: [{ monster: 'green_slime' }] }] } },
        }),
      ],
    ])('through %s', (_how, library) => {
      expect(solved(library)).toMatchObject(doubting('drain an item'));
    });

    test('but not one without charges, nor where nothing that drains can be met', () => {
      expect(solved(ringing([cast('hex')], {}, 0))).toMatchObject(sure);
      expect(solved(ringing(null))).toMatchObject(sure);
    });
  });
});
