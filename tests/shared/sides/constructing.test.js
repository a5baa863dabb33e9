import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkProject } from '#shared/analysis/project-index.ts';
import { allOf } from '#shared/content/library.ts';
import { packNames } from '#shared/content/packs.ts';
import { Checker } from '#shared/content/problems.ts';
import { faultsOf } from '#shared/content/sides/faults.ts';
import { armyPoints, pointsOf } from '#shared/content/sides/points.ts';
import { Reckoner } from '#shared/content/sides/reckoner.ts';
import { relationBetween } from '#shared/content/sides/relations.ts';
import { cityPicture } from '#shared/content/sides/supply.ts';
import { withTraits } from '#shared/content/sides/traits.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';
import { oneOf, randomStateFrom, SeededDice } from '#shared/formula/dice.ts';
import { promptHeading, wordedOption } from '#shared/text/prompts.ts';
import { classic, libraryWith, withPack } from '../../support/games.js';
import { Leader, realmWith, withSides } from '../../support/sides.js';

const reckoner = new Reckoner(withSides);
const ids = (kind) => withSides.list(kind).map(({ id }) => id);
const fielded = (kind) => withTraits(withSides, kind).map(({ id }) => id);
const get = (kind, id) => withSides.get(kind, id);
const lions = get('side', 'lion_banner');
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 11, numRuns: 400 });

const maybe = (choices) => fc.option(fc.constantFrom(...choices), { freq: 4 });
const exactly = (length, each) => fc.array(each, { minLength: length, maxLength: length });
const designs = fc.record({
  name: fc.constantFrom('Ours', 'Ours', 'Ours', ' '),
  primary: fc.constantFrom(...ids('trait')),
  secondary: exactly(2, fc.option(fc.constantFrom(...ids('trait')), { freq: 20 })),
  armies: exactly(
    6,
    fc.oneof(
      fc.constant({ monster: null, runestones: [] }),
      fc.record({
        monster: fc.constantFrom(...fielded('monster')),
        runestones: fc.array(fc.constantFrom(...ids('runestone')), { maxLength: 5 }),
      }),
    ),
  ),
  heroes: exactly(2, maybe(fielded('hero'))),
  boat: maybe(ids('boat')),
});

/** The pack's rules, worked out apart from the engine, in hundredths. */
function expectedTotal({ primary, secondary, armies, heroes, boat }) {
  const opposed = [primary, ...secondary].map((id) => get('trait', id)?.opposite);
  const slots = armies.map(({ monster, runestones }, index) => {
    if (monster === null) return 0;
    const { trait, points } = get('monster', monster);
    const byTrait = trait === primary ? 75 : secondary.includes(trait) ? 100 : opposed.includes(trait) ? 300 : 150;
    const own = Math.round((points * byTrait * [200, 175, 150, 125, 110, 100][index]) / 10_000);
    return Math.max(
      0,
      runestones.reduce((sum, id) => sum + get('runestone', id).points, own),
    );
  });
  return [...slots, ...heroes.map((id) => get('hero', id)?.points ?? 0), get('boat', boat)?.points ?? 0].reduce(
    (a, b) => a + b,
  );
}

describe('the pack', () => {
  test('has no problems, alone or with every other pack', () => {
    expect(checkProject(withSides)).toEqual([]);
    expect(checkProject(packNames.reduce((library, name) => withPack(name, library), classic))).toEqual([]);
  });

  test('has ten opposed pairs, with a side within the limit and a look of its own for each trait', () => {
    const [traits, sides] = [allOf(withSides, 'trait'), allOf(withSides, 'side')];
    expect(new Set(traits.map(({ id, opposite }) => [id, opposite].sort().join())).size).toBe(10);
    expect(sides.map(({ primary }) => primary)).toEqual(ids('trait'));
    expect(sides.flatMap((side) => faultsOf(reckoner, side))).toEqual([]);
    expect(new Set(ids('trait').map((id) => get('picture', cityPicture(withSides, id)).image)).size).toBe(20);
  });

  test('gives every side both allies and enemies', () => {
    for (const side of allOf(withSides, 'side')) {
      const relations = allOf(withSides, 'side').flatMap((other) =>
        other === side ? [] : [relationBetween(reckoner, side, other)],
      );
      expect(new Set(relations), side.name).toEqual(new Set(['ally', 'neutral', 'enemy']));
    }
  });
});

describe('the tally', () => {
  test('is the sum of its lines, and what the rules give', () =>
    holds(designs, (design) => {
      const { lines, total } = pointsOf(reckoner, design);
      expect([total, lines.reduce((sum, { points }) => sum + points, 0)]).toEqual([expectedTotal(design), total]);
    }));

  test('never falls as an army’s trait matches worse, or as its slot gets lower', () =>
    holds(fc.constantFrom(...fielded('monster')), fc.integer({ min: 1, max: 6 }), (id, slot) => {
      const army = get('monster', id);
      const { opposite } = get('trait', army.trait);
      const sides = [[army.trait], [null, army.trait], [null], [opposite]].map(([primary, ...secondary]) => ({
        primary,
        secondary,
      }));
      const [primary, secondary, neither, opposed] = sides.map((side) => armyPoints(reckoner, side, army, slot));
      expect(primary < secondary && secondary < neither && neither < opposed).toBe(true);
      if (slot < 6) expect(neither).toBeGreaterThan(armyPoints(reckoner, sides[2], army, slot + 1));
    }));

  test('follows the author’s formulas', () => {
    const changes = {
      limit: '50 * 2',
      primaryCost: '1',
      secondaryCost: '10',
      slotFactor: 'VALUE',
      runestoneCost: '0',
      heroCost: '100',
      boatCost: 'VALUE * 10',
    };
    const { total, limit } = pointsOf(
      new Reckoner(libraryWith({ siderules: { side_rules: changes } }, withSides)),
      lions,
    );
    expect([total, limit]).toEqual([1 + 20 + 3 + 40 + 50 + 6 + 200 + 220, 100]);
  });
});

describe('validity', () => {
  const isDistinct = (list) => new Set(list.filter(Boolean)).size === list.filter(Boolean).length;

  test('a side has no faults exactly when it keeps every rule', async () => {
    const verdicts = new Set();
    await holds(designs, (design) => {
      const traits = [design.primary, ...design.secondary];
      const isValid =
        design.name.trim() !== '' &&
        traits.every((id) => id !== null && !traits.includes(get('trait', id).opposite)) &&
        [traits, design.heroes, design.armies.map(({ monster }) => monster)].every(isDistinct) &&
        expectedTotal(design) <= 300;
      verdicts.add(isValid);
      expect(faultsOf(reckoner, design).length === 0).toBe(isValid);
    });
    expect(verdicts.size).toBe(2);
  });

  test('the choice that is blamed for an overrun is the one at which the tally passes the limit', () =>
    holds(designs, (design) => {
      const fault = faultsOf(reckoner, design).find(({ type }) => type === 'overLimit');
      const { lines, total } = pointsOf(reckoner, design);
      expect(fault?.number).toBe(total > 300 ? total - 300 : undefined);
      if (!fault) return;
      const at = lines.findIndex(({ path }) => path.join() === fault.path.join());
      const before = lines.slice(0, at).reduce((sum, { points }) => sum + points, 0);
      expect([before <= 300, before + lines[at].points > 300]).toEqual([true, true]);
    }));

  test('relations are the same both ways', () =>
    holds(designs, designs, (first, second) => {
      expect(relationBetween(reckoner, first, second)).toBe(relationBetween(reckoner, second, first));
    }));

  const slots = (...armies) => armies.map(([monster, ...runestones]) => ({ monster, runestones }));
  test.each([
    [{ secondary: ['honour', 'cowardice'], armies: [] }, 'Secondary traits › 2: Cowardice is opposed to Bravery.'],
    [{ secondary: ['honour', 'guile'], armies: [] }, 'Secondary traits › 2: Guile is opposed to Honour.'],
    [{ secondary: ['bravery', 'honour'], armies: [] }, 'Secondary traits › 1: Bravery is chosen twice.'],
    [{ secondary: ['honour'], armies: [] }, 'Secondary traits: Choose two secondary traits.'],
    [
      { armies: [...slots(['flesh_eater']), ...lions.armies.slice(1)] },
      'Boat: Longship takes the side over the limit, by 22. Its dearest choice is Flesh eater.',
    ],
    [{ armies: slots(['orc']) }, 'Armies › Slot 1 › Army: Orc has no trait, so no side can field it.'],
    [
      { armies: slots(['lion_guard', ...Array(6).fill('rune_of_life')]) },
      'Armies › Slot 1 › Runestones: Can have at most 5.',
    ],
    [{ armies: slots([null, 'rune_of_life']) }, 'Armies › Slot 1 › Runestones: An empty slot cannot hold runestones.'],
    [
      { armies: slots(['lion_guard'], ['tunnel_lurker'], ['bone_tyrant']), heroes: [], boat: null },
      /^Armies › Slot 3 › Army: Bone tyrant takes the side over the limit/,
    ],
  ])('a problem names the choice at fault: %#', (change, message) => {
    const library = libraryWith({ side: { lion_banner: change } }, withSides);
    const problems = new Checker(new Vocabulary(library)).problemsOf('side', library.get('side', 'lion_banner'));
    expect(problems.map((each) => [each.severity, each.message.replace('Side “Lion Banner”, ', '')])).toEqual([
      ['error', typeof message === 'string' ? message : expect.stringMatching(message)],
    ]);
  });
});

describe('the player', () => {
  const choosing = (siderules, changes) =>
    new Leader(realmWith([], { ...changes, siderules: { chosen: 'atStart', ...siderules } }));
  const drafted = () =>
    choosing()
      .choose('construct', 'name')
      .reply('  The   <b>Owls ')
      .choose('trait:1', 'trait:wisdom', 'trait:2', 'trait:haste', 'trait:3', 'trait:craft');

  test('has only the freedom that the author allows', () => {
    const offered = (freedom) => [
      choosing({ freedom }).open.includes('construct'),
      choosing({ freedom }).choose('side:red_horde').open,
    ];
    expect(['pick', 'modify', 'construct'].map(offered)).toEqual([
      [false, ['lead', 'back']],
      [false, ['lead', 'modify', 'back']],
      [true, ['lead', 'modify', 'back']],
    ]);
  });

  test('constructs a side, across a save, with empty slots', () => {
    const player = drafted()
      .choose('slot:2', 'monster:apprentice', 'slot:2', 'addRunestone', 'runestone:rune_of_skill')
      .reloaded();
    player.choose('back', 'hero:2', 'hero:thales', 'boat', 'boat:skiff');
    expect(promptHeading(player.words, player.prompt)).toBe(`Your side: ${14 + 4 + 18 + 12} of 300 points`);
    expect(player.choose('lead').log).toEqual(['You raise the banner of The <b>Owls.']);
    expect(player.side).toMatchObject({
      primary: 'wisdom',
      secondary: ['haste', 'craft'],
      heroes: [null, 'thales'],
      boat: 'skiff',
    });
    expect(player.side.armies[1]).toEqual({ monster: 'apprentice', runestones: ['rune_of_skill'] });
  });

  test('cannot take an opposed trait, an army twice or a sixth stone', () => {
    expect(['Madness', 'Wisdom', 'Frost'].map((name) => drafted().choose('trait:2').hindranceOf(name))).toEqual([
      'opposed',
      'chosen',
      undefined,
    ]);
    const player = drafted().choose('slot:1', 'monster:apprentice', 'slot:2');
    expect(player.hindranceOf('Apprentice')).toBe('chosen');
    player.choose('back', 'slot:1');
    for (let stones = 0; stones < 5; stones++) player.choose('addRunestone', 'runestone:rune_of_life');
    expect([player.open.includes('addRunestone'), player.choose('stone:3').open.includes('addRunestone')]).toEqual([
      false,
      true,
    ]);
  });

  test('is told which choice is over the limit, and cannot lead the side until it is mended', () => {
    const player = drafted().choose('slot:1', 'monster:nightmare_horror');
    const row = (id) =>
      wordedOption(
        player.words,
        player.prompt.options.find((option) => option.id === id),
      );
    expect([row('lead').enabled, row('slot:1').note]).toEqual([false, '306, at fault']);
    expect(row('lead').description).toBe('Nightmare horror takes the side over the limit, by 6.');
    expect(() => player.choose('lead')).toThrow(/cannot be done/);
    expect(player.choose('slot:1', 'empty', 'lead').topic).toBe('explore');
  });

  test('is told of the choice that was made last, wherever it comes in the tally', () => {
    const player = choosing()
      .choose('side:lion_banner', 'modify', 'slot:1', 'addRunestone', 'runestone:rune_of_fury', 'back')
      .reloaded();
    expect(wordedOption(player.words, player.prompt.options[0]).description).toBe(
      'Rune of Fury takes the side over the limit, by 10. Its dearest choice is Sable knight.',
    );
  });

  test('a side that breaks the rules can be neither picked nor given', () => {
    const changes = { side: { lion_banner: { secondary: ['cowardice', 'honour'] } } };
    expect(choosing({}, changes).hindranceOf('Lion Banner')).toBe('invalid');
    const player = new Leader(realmWith([], changes));
    expect([player.side, player.log]).toEqual([
      undefined,
      ['Side “Lion Banner” cannot be played. Cowardice is opposed to Bravery.'],
    ]);
  });

  test('a modified side keeps the original’s cities, unless its primary trait changes', () => {
    const modified = (...choices) =>
      choosing({ limit: '999' })
        .choose('side:lion_banner', 'modify', ...choices, 'lead')
        .city('lionsgate').isHeld;
    expect([modified('boat', 'empty'), modified('trait:1', 'trait:frost')]).toEqual([true, false]);
  });

  test('whatever is pressed, only a valid side is ever led', () => {
    const library = realmWith([], { siderules: { chosen: 'atStart' } });
    for (let seed = 1; seed <= 12; seed++) {
      const [player, dice] = [
        new Leader(library).choose('side:red_horde', 'modify'),
        new SeededDice(randomStateFrom(seed)),
      ];
      for (let presses = 0; presses < 400 && player.topic !== 'explore'; presses++) {
        if (player.prompt.type === 'text') player.reply('Ours');
        else
          player.choose(
            player.open.includes('lead') && presses > 100
              ? 'lead'
              : oneOf(
                  dice,
                  player.open.filter((id) => id !== 'lead'),
                ),
          );
      }
      if (player.side) expect(faultsOf(reckoner, player.side)).toEqual([]);
      else expect(player.topic).toMatch(/^side\./);
    }
  });

  test('a game without sides asks nothing and saves nothing of them', () => {
    const player = new Leader(classic);
    expect([player.topic, player.open.includes('side'), 'realm' in player.session.save().state.world]).toEqual([
      'explore',
      false,
      false,
    ]);
  });
});
