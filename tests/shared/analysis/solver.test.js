import { describe, expect, test } from 'vitest';
import { squareOfNumber } from '#shared/analysis/naming.ts';
import { solve } from '#shared/analysis/solver/solve.ts';
import { corridor, ending, gate, holding, solved, yes } from '../../support/corridor.js';
import { classic, libraryWith, Player, when, withPack } from '../../support/games.js';
import { longGame } from '../../support/long-game.js';
import { bothAnswers } from '../../support/small-games.js';

test('the starter game can be finished, by a walkthrough that names its lever, riddle and key', () => {
  const { verdict, exhaustive, deadEnds, story, assumptions, unreachableMaps } = solved(classic);
  expect({ verdict, exhaustive, deadEnds, unreachableMaps }).toEqual({
    verdict: 'reachable',
    exhaustive: true,
    deadEnds: [],
    unreachableMaps: [],
  });
  expect(story).toMatch(/Pull the lever\? Yes\.[^]*You get Crypt key[^]*Answer “steps”[^]*The game is won\.$/);
  expect(assumptions).toContain('The player knows the answers to riddles.');
});

test('agrees with a plain search of small games on the verdict, the dead ends and every square', () => {
  const answers = Array.from({ length: 200 }, (_, seed) => bothAnswers(seed + 1)).filter(Boolean);
  for (const { solver, plain } of answers) expect(solver).toEqual(plain);
  const kinds = Object.groupBy(answers, ({ plain }) => `${plain.verdict} ${plain.hasDeadEnd}`);
  expect(Object.values(kinds).map(({ length }) => length > 15)).toEqual([true, true, true]);
}, 90_000);

test('searches fourteen maps with 200 chests and 40 flags to the end, and finds one planted flaw', () => {
  const library = longGame(1, ({ records, sheets, put }) => {
    records.item.crown = { name: 'Crown' };
    put(2, sheets[2].nook(), 'crown', [{ type: 'chest', item: 'crown' }]);
    records.special.gate_11.script = [when(holding('crown'), records.special.gate_11.script)];
  });
  const { verdict, exhaustive, ends, unreachableMaps } = solved(library);
  expect({ verdict, exhaustive, ends }).toEqual({
    verdict: 'reachable',
    exhaustive: true,
    ends: [expect.stringMatching(/^Emberford 9,.: Crown can be sold here, and is needed later/)],
  });
  expect(unreachableMaps.map(({ id }) => id)).toEqual(['cellars', 'crypt']);
}, 60_000);

describe('dead ends', () => {
  test('a key spent on the wrong door', () => {
    const spend = (...then) => [when(holding('brass_key'), [yes({ type: 'takeItem', item: 'brass_key' }, ...then)])];
    const { ends, deadEnds } = solved(corridor([[{ type: 'chest', item: 'brass_key' }], spend(), spend(ending)]));
    expect(ends).toEqual(['Hall 0,2: The party spends Brass key here, and the goal is lost.']);
    expect(deadEnds[0].steps.at(-1).text).toContain('You lose Brass key.');
  });

  test('a one-way drop, with the squares beyond it hopeless and those behind a wall unreached', () => {
    const library = corridor([null, null, null, null, null], { special: { exit: { script: [ending] } } }, (drawing) =>
      drawing
        .place({ x: 0, y: 0 }, 'exit', 'south')
        .setSide({ x: 0, y: 2 }, 2, 'wall')
        .setEdge({ x: 0, y: 3 }, 0, 'wall'),
    );
    const { deadEnds, maps } = solved(library);
    expect(deadEnds).toMatchObject([{ map: 'hall', x: 0, y: 1, text: expect.stringContaining('no way back') }]);
    const { hopeless, unreached } = maps.find(({ map }) => map === 'hall');
    expect([hopeless, unreached].map((numbers) => numbers.map((each) => squareOfNumber(each).y))).toEqual([
      [2, 3],
      [4, 5],
    ]);
  });

  test('an item taken before a fight from which the party runs', () => {
    const toll = (onEscape) =>
      gate(
        holding('idol'),
        { type: 'takeItem', item: 'idol' },
        { type: 'fight', groups: [{ monster: 'orc' }], onEscape },
        ending,
      );
    const chest = [{ type: 'chest', item: 'idol' }];
    expect(solved(corridor([chest, toll('retreat')])).deadEnds[0].steps.at(-1).text).toContain('Run from Orc.');
    expect(solved(corridor([chest, toll('never')]))).toMatchObject({ ends: [], exhaustive: true });
  });

  test('a lost game is none, and an item may have to be thrown away', () => {
    const library = corridor([
      [{ type: 'giveItem', item: 'idol' }, { type: 'clearSpecial' }],
      [yes({ ...ending, lost: true })],
      [when(holding('idol'), [], [ending])],
    ]);
    const { story, ends } = solved(library);
    expect(story).toContain('Drop Idol.');
    expect(ends).toEqual([]);
  });
});

describe('follows', () => {
  test('an item that must be bought, however often it is spent', () => {
    const toll = gate(holding('idol'), { type: 'takeItem', item: 'idol' }, { type: 'clearSpecial' });
    const library = corridor(
      [toll, toll, [ending]],
      {
        shop: { stall: { stock: [{ item: 'idol' }] } },
        special: { stall: { script: [{ type: 'shop', shop: 'stall' }] } },
      },
      (drawing) => drawing.place({ x: 0, y: 0 }, 'stall', 'east'),
    );
    const { story, ends, exhaustive } = solved(library);
    expect(story.match(/Buy Idol/g)).toHaveLength(2);
    expect({ ends, exhaustive }).toEqual({ ends: [], exhaustive: true });
  });

  test('an item that starts a special, and its charges', () => {
    const bell = (charges) =>
      corridor([gate({ type: 'counter', counter: 'tally', is: 'equal', amount: '3' }, ending)], {
        item: { bell: { name: 'Bell', special: 'ring', charges } },
        hero: { brannoc: { items: [{ item: 'bell' }] } },
        special: { ring: { script: [{ type: 'count', counter: 'tally' }] } },
      });
    expect(solved(bell(3)).story.match(/Use Bell/g)).toHaveLength(3);
    expect(solved(bell(2)).verdict).toBe('unreachable');
    expect(solved(bell(4)).ends).toEqual([expect.stringContaining('takes the counter “tally” past 3')]);
  });

  test('what monsters drop, whether they wander or stand guard', () => {
    const monster = (chance) => ({
      thief: { name: 'Thief', level: '77', loot: { items: [{ chance, items: '@idol' }] } },
    });
    const exit = gate(holding('idol'), ending);
    const wild = corridor([exit], { monster: monster(5), map: { hall: { wanderChance: 3, difficulty: 77 } } });
    expect(solved(wild).story).toContain('Defeat Thief. You get Idol.');
    const guard = (chance) =>
      solved(
        corridor(
          [[{ type: 'fight', groups: [{ monster: 'thief' }], onEscape: 'never' }, { type: 'clearSpecial' }], exit],
          {
            monster: monster(chance),
          },
        ),
      );
    expect([0, 50, 100].map((chance) => [guard(chance).verdict, guard(chance).ends.length])).toEqual([
      ['unreachable', 0],
      ['reachable', 1],
      ['reachable', 0],
    ]);
  });

  test('a hero who waits at the guild, and an item that everyone must carry', () => {
    const services = (drawing) => drawing.place({ x: 0, y: 0 }, 'guild', 'east').place({ x: 0, y: 0 }, 'stall', 'west');
    const library = corridor(
      [gate({ type: 'hasHero', hero: 'durn' }), gate({ type: 'allCarrying', item: 'idol' }, ending)],
      { special: { stall: { script: [{ type: 'giveItem', item: 'idol' }] } } },
      services,
    );
    expect(solved(library).story).toContain('Add Durn');
  });

  test('a special that comes later', () => {
    const library = corridor(
      [[{ type: 'later', special: 'opens' }], gate({ type: 'flagIsSet', flag: 'done' }, ending)],
      { special: { opens: { script: [{ type: 'setFlag', flag: 'done' }] } } },
    );
    expect(solved(library).story).toContain('Let time pass.');
  });

  test('flags in a formula, and takes the heroes’ level as going either way', () => {
    const guarded = (test) => solved(corridor([gate({ type: 'formula', test }, ending)]));
    expect(guarded('pt.lv >= 30 and flags.@done').verdict).toBe('unreachable');
    expect(guarded('pt.lv >= 30 or flags.@done').assumptions.join()).toContain('their level or class');
    expect(['1d6 > 5', '1d6 > 6'].map((test) => guarded(test).verdict)).toEqual(['reachable', 'unreachable']);
  });

  test('a menu of many conditions', () => {
    const flags = Array.from({ length: 30 }, (_, index) => `topic_${index}`);
    const choices = flags.map((flag, index) => ({
      text: flag,
      when: index === 0 ? { type: 'always' } : { type: 'flagIsSet', flag: flags[index - 1] },
      then: [index === 29 ? ending : { type: 'setFlag', flag }],
    }));
    const library = corridor([[{ type: 'choose', choices }]], {
      flag: Object.fromEntries(flags.map((flag) => [flag, {}])),
    });
    expect(solved(library)).toMatchObject({ verdict: 'reachable', exhaustive: true });
  });

  test('a class’s quest, its stages and a door that opens to a tune', () => {
    const library = libraryWith({ game: { game: { party: ['brannoc', 'linnet'] } } }, withPack('troubadour', classic));
    const { story } = solved(library, { goal: { map: 'anthemoessa', x: 4, y: 6 } });
    expect(story).toMatch(/Bring a Troubadour to level \d+[^]*Use Singing shell[^]*play CAGED on [^]*reaches stage 3/);
  });

  test('a tune only while the party has something to play it on, and names a song that is listened for', () => {
    const tuned = (items) =>
      corridor([[when({ type: 'tuneIs', notes: 'fade' }, [ending])]], {
        instrument: { pipe: {} },
        item: { pipe: { type: 'instrument', instrument: 'pipe' }, lute: { instrument: null } },
        hero: { wren: { items } },
      });
    expect([[], [{ item: 'pipe' }]].map((items) => solved(tuned(items)).verdict)).toEqual(['unreachable', 'reachable']);
    const [{ id, name }] = classic.list('song');
    expect(solved(corridor([gate({ type: 'songIs', song: id }, ending)])).story).toContain(`Have ${name} playing.`);
  });

  test('water only with a boat, and a city that must be taken', () => {
    const realm = { siderules: { side_rules: { onChosen: null } }, city: { keep: { owner: 'red_horde' } } };
    const crossing = (boat, side) =>
      solved(
        corridor(
          [
            [{ type: 'setBoat', boat }],
            null,
            [{ type: 'visitCity', city: 'keep' }],
            gate({ type: 'cityIs', city: 'keep' }, ending),
          ],
          { ...realm, side: { [side]: { boat: null } } },
          (drawing) => drawing.mark({ x: 0, y: 2 }, { water: true }),
          withPack('sides', classic),
        ),
        { side },
      );
    expect(crossing('raft', 'lion_banner').story).toMatch(
      /Choose “Lion Banner”[^]*Choose “(Attack|Accept its fealty)”[^]*The game is won/,
    );
    expect(crossing(null, 'lion_banner')).toMatchObject({
      verdict: 'unknown',
      notes: [expect.stringContaining('other sides')],
    });
  });

  test('one side for all, but only where the side makes no difference', () => {
    const sides = withPack('sides', classic);
    const changes = { siderules: { side_rules: { onChosen: null } }, side: { lion_banner: { boat: 'raft' } } };
    const asked = corridor([gate({ type: 'hasBoat' }), [ending]], changes, undefined, sides);
    expect(solved(asked)).toMatchObject({
      verdict: 'reachable',
      exhaustive: false,
      notes: [expect.stringContaining('other sides')],
    });
    expect(solved(asked, { side: 'lion_banner' }).exhaustive).toBe(true);
    expect(solved(corridor([[ending]], changes, undefined, sides)).exhaustive).toBe(true);
    expect(solve(corridor([[{ type: 'moveBack' }], [ending]], changes, undefined, sides)).verdict).toBe('unreachable');
  });

  test('a secret song only once it has been taught, and no song in silence', () => {
    const song = classic.list('song')[0].id;
    const [door, lesson] = [gate({ type: 'songIs', song }, ending), [yes({ type: 'teachSong', song })]];
    const secret = { song: { [song]: { secret: true } } };
    expect(solved(corridor([door, lesson], secret)).verdict).toBe('unreachable');
    expect(solved(corridor([lesson, door], secret)).story).toMatch(/You learn [^]*playing/);
    const hush = (drawing) => drawing.mark({ x: 0, y: 1 }, { silent: true });
    expect(solved(corridor([door], {}, hush)).verdict).toBe('unreachable');
  });

  describe('to a monster’s drop', () => {
    const exit = gate(holding('idol'), ending);
    const once = (step) => [step, { type: 'clearSpecial' }];
    const fight = (monster, eachRound) => ({ type: 'fight', groups: [{ monster }], onEscape: 'never', eachRound });
    const lair = (scripts, { loot, weight = 1, wanderChance = 0, ...changes } = {}) =>
      solved(
        corridor(scripts, {
          game: { game: { camp: null } },
          map: { hall: { wanderChance, encounters: 'band' } },
          monster: { thief: { loot: { items: [{ chance: 100, items: '@idol' }], ...loot } } },
          encounter: {
            band: { entries: [{ groups: [{ monster: 'orc' }] }, { weight, groups: [{ monster: 'thief' }] }] },
          },
          ...changes,
        }),
      );

    test('only where it can be met, and as often', () => {
      expect(lair([exit], { wanderChance: 5, weight: 0 }).verdict).toBe('unreachable');
      expect(lair([exit, [{ type: 'wander' }]]).verdict).toBe('unreachable');
      const { story, ends } = lair([once({ type: 'wander' }), exit]);
      expect([story, ends.length]).toEqual([expect.stringContaining('Defeat thief. You get Idol.'), 1]);
    });

    test('not from reinforcements, nor past what each round of a fight does', () => {
      const each = (...script) => ({ special: { round: { script } } });
      expect(
        lair([[fight('orc', 'round')], exit], each(fight('thief'), { type: 'setFlag', flag: 'done' })).verdict,
      ).toBe('unreachable');
      expect(lair([[fight('thief', 'round')], exit], each({ ...ending, lost: true })).verdict).toBe('unreachable');
    });

    test('which a trap may ruin, and says that it does not follow a trap’s special', () => {
      const trapped = (trap) => ({
        loot: { traps: '@snare' },
        trap: { snare: trap },
        special: { home: { script: [{ type: 'goHome' }] } },
      });
      expect(lair([once(fight('thief')), exit], trapped({ ruins: true })).ends).toHaveLength(1);
      expect(lair([once(fight('thief')), exit], trapped({ special: 'home' }))).toMatchObject({
        exhaustive: false,
        notes: [expect.stringContaining('“snare” runs a special')],
      });
    });
  });

  test('a drain of all life, or stone for everyone, as the end', () => {
    const stone = { type: 'status', status: 'stone' };
    const verdicts = [{ type: 'drain', amount: '999' }, stone, { ...stone, rounds: '2' }].map(
      (step) => solved(corridor([[{ ...step, on: 'everyone' }], [ending]])).verdict,
    );
    expect(verdicts).toEqual(['unreachable', 'unreachable', 'reachable']);
  });

  test('a counter that rises and falls by twenties', () => {
    const count = (how, amount) => [{ type: 'count', counter: 'tally', how, amount }, { type: 'clearSpecial' }];
    const exit = gate({ type: 'counter', counter: 'tally', is: 'above', amount: '47' }, ending);
    const purse = (amount) =>
      solved(
        corridor([
          [...count('add', '40').slice(0, 1), ...count('add', amount)],
          [yes(...count('subtract', '20'))],
          null,
          exit,
        ]),
      );
    expect(purse('40')).toMatchObject({ exhaustive: true, ends: [] });
    expect(purse('20')).toMatchObject({ exhaustive: true, ends: [expect.stringContaining('“tally” 40')] });
  });

  test('a swim to the shore, but none from it', () => {
    const plunge = [yes({ type: 'teleport', to: { map: 'hall', x: 0, y: 4 } })];
    const lake = (drawing) => [3, 4].forEach((y) => drawing.mark({ x: 0, y }, { water: true }));
    expect(solved(corridor([plunge, [ending], null, null], {}, lake))).toMatchObject({ ends: [], exhaustive: true });
    expect(solved(corridor([null, null, null, null, [ending]], {}, lake)).verdict).toBe('unreachable');
  });

  test('a phase door only when asked, and only where the map allows one', () => {
    const walled = (phaseProof) =>
      corridor([null, [ending]], { map: { hall: { phaseProof } } }, (drawing) =>
        drawing.setEdge({ x: 0, y: 0 }, 0, 'wall'),
      );
    expect(solved(walled(false)).verdict).toBe('unreachable');
    expect(solved(walled(false), { phaseDoor: true }).story).toContain('Cast a phase door to the north.');
    expect(solved(walled(true), { phaseDoor: true }).verdict).toBe('unreachable');
  });
});

describe('says unknown', () => {
  test('when its budget runs out', () => {
    expect(solve(classic, { effort: 0.0001 })).toMatchObject({ verdict: 'unknown', exhaustive: false, steps: [] });
  });

  test('of a needed item that comes with a hero', () => {
    const hero = { durn: { items: [{ item: 'idol' }] } };
    const { verdict, notes } = solve(
      corridor([[{ type: 'addHero', hero: 'durn' }], gate(holding('idol'), ending)], { hero }),
    );
    expect([verdict, notes]).toEqual(['unknown', [expect.stringContaining('comes with an item')]]);
  });

  test('of a companion that can only be summoned', () => {
    const { verdict, notes } = solve(corridor([gate({ type: 'hasMonster', monster: 'wolf' }, ending)]));
    expect([verdict, notes]).toEqual(['unknown', [expect.stringContaining('“Call Wolf” summons')]]);
  });

  test('of a companion that can only be tamed', () => {
    const den = (base) => corridor([gate({ type: 'hasMonster', monster: 'orc' }, ending)], {}, undefined, base);
    expect(solve(den(classic)).verdict).toBe('unreachable');
    expect(solve(den(withPack('troubadour', classic)))).toMatchObject({
      verdict: 'unknown',
      notes: expect.arrayContaining([expect.stringContaining('may tame “Orc”')]),
    });
  });

  describe('of a phase door', () => {
    const cast = { type: 'cast', spell: 'sunder_wall' };
    const wall = (drawing) => drawing.setEdge({ x: 0, y: 1 }, 0, 'wall');
    const walled = (script, changes, draw = wall) => corridor([script, [ending]], changes, draw);
    const placed = (drawing) => wall(drawing).place({ x: 0, y: 1 }, 'at_1', 'floor', { spell: 'sunder_wall' });

    test('by which the game is really won', () => {
      expect(new Player(walled([cast])).move('forward', 'forward').place).toBe('hall 0,2 N');
    });

    test.each([
      ['a special casts', walled([cast])],
      ['a special sells', walled([{ ...cast, price: '10' }])],
      ['a placement names', walled([{ type: 'cast' }], {}, placed)],
      ['an item casts', walled(null, { item: { wand: { spell: 'sunder_wall' } } })],
      [
        'an item’s special casts',
        walled(null, { item: { rod: { special: 'zap' } }, special: { zap: { script: [cast] } } }),
      ],
      ['an affliction makes', walled(null, { affliction: { rift: { effects: [{ type: 'phaseDoor' }] } } })],
    ])('that %s', (_how, library) => {
      expect(solve(library)).toMatchObject({ verdict: 'unknown', notes: [expect.stringContaining('phase door')] });
      expect(solved(library, { phaseDoor: true })).toMatchObject({ verdict: 'reachable', exhaustive: true });
    });

    test('and does not call its search for dead ends exhaustive', () => {
      expect(solved(corridor([[cast], [ending]]))).toMatchObject({ verdict: 'reachable', exhaustive: false });
    });
  });

  test('of a special that calls itself twice over', () => {
    const again = { type: 'call', special: 'at_1' };
    expect(solve(corridor([[yes(again, again)], [ending]]), { effort: 0.02 }).verdict).toBe('unknown');
  });

  test('of a counter that it cannot follow far enough', () => {
    const library = corridor([
      [{ type: 'count', counter: 'tally' }],
      gate({ type: 'formula', test: 'counters.@tally > 500' }, ending),
    ]);
    expect(solve(library)).toMatchObject({ verdict: 'unknown', notes: [expect.stringContaining('more values')] });
  });

  test('of a door that shuts before anyone could reach it', () => {
    const race = (length) =>
      corridor(
        [
          [
            { type: 'setFlag', flag: 'done' },
            { type: 'later', special: 'shuts', minutes: '1' },
          ],
          ...Array(length).fill(null),
          gate({ type: 'flagIsSet', flag: 'done' }, ending),
        ],
        { special: { shuts: { script: [{ type: 'clearFlag', flag: 'done' }] } } },
      );
    expect([5, 15].map((length) => solved(race(length)).verdict)).toEqual(['reachable', 'unknown']);
  });
});

test('a goal off the map is refused, and a game with no ending is told so', () => {
  expect(() => solve(classic, { goal: { map: 'town', x: 40, y: 0 } })).toThrow('Square 40,0 is off “Emberford”');
  const endless = Object.fromEntries(classic.list('special').map(({ id }) => [id, { script: [] }]));
  expect(solve(libraryWith({ special: endless }))).toMatchObject({
    verdict: 'unreachable',
    notes: ['No special ends the game in victory.'],
  });
});
