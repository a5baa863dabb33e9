import { describe, expect, test } from 'vitest';
import { remove } from '#shared/content/diff.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import { garrisonOf } from '#shared/rules/sides/garrisons.ts';
import { terrainOf } from '#shared/rules/surroundings.ts';
import { awayFromGuild } from '#shared/state/state.ts';
import { print } from '../../support/games.js';
import { atCity, builders, runs, withSides } from '../../support/sides.js';

const scavenger = (value) => ({ hero: { sable: { skills: { scavenging: { value } } } } });
const fallen = (match, level, changes) =>
  atCity({ owner: 'red_horde', builder: builders[match], level }, changes).choose('assault');
const armies = (side, count) =>
  withSides
    .get('side', side)
    .armies.slice(0, count)
    .map(({ monster }) => `monster:${monster}`);
const rich = { hero: { brannoc: { gold: 9000 } } };

describe('a beaten garrison', () => {
  test.each([
    ['primary', 1, 'fortify occupy'],
    ['primary', 2, 'fortify occupy pillage'],
    ['primary', 3, 'fortify occupy pillage'],
    ['primary', 4, 'occupy pillage'],
    ['secondary', 1, 'occupy rebuild'],
    ['secondary', 2, 'occupy convert pillage'],
    ['secondary', 3, 'occupy convert pillage'],
    ['secondary', 4, 'occupy convert pillage'],
    ['neither', 1, 'rebuild raze'],
    ['neither', 2, 'convert sack raze'],
    ['neither', 3, 'convert sack raze'],
    ['neither', 4, 'convert sack raze'],
    ['opposed', 1, 'raze razeForGood'],
    ['opposed', 2, 'sack raze razeForGood'],
    ['opposed', 3, 'sack raze razeForGood'],
    ['opposed', 4, 'sack raze razeForGood'],
  ])('of a %s city of level %i leaves the choice of: %s', (match, level, offered) => {
    const { trait } = fallen(match, level).city();
    const results = {
      fortify: [-50 * level, true, level + 1, trait, 'none'],
      occupy: [0, true, level, trait, 'none'],
      convert: [0, true, level - 1, 'bravery', 'none'],
      rebuild: [-50, true, 1, 'bravery', 'none'],
      pillage: [50 * level, true, level - 1, trait, 'none'],
      sack: [120 * level, true, 1, trait, 'none'],
      raze: [250 * level, false, 1, trait, 'forNow'],
      razeForGood: [250 * level, false, 1, trait, 'forGood'],
    };
    const victor = fallen(match, level, scavenger(5));
    expect(victor.prompt.options.map(({ id }) => id).join(' ')).toBe(offered);
    for (const deed of offered.split(' ')) {
      const player = victor.reloaded().choose(deed);
      const city = player.city();
      expect([player.gold - victor.gold, city.isHeld, city.level, city.trait, city.ruin], deed).toEqual(results[deed]);
    }
  });

  test('razing for good takes the skill, and fortifying the gold', () => {
    expect(fallen('opposed', 1, scavenger(4)).open).toEqual(['raze']);
    expect(fallen('primary', 1, { siderules: { fortify: '841' } }).open).toEqual(['occupy']);
  });

  test('ruins can be rebuilt, unless they were razed for good', () => {
    const back = (deed) => fallen('opposed', 3, scavenger(5)).choose(deed).move('backward', 'forward');
    const rebuilt = back('raze').choose('restore');
    expect([rebuilt.topic, rebuilt.city()]).toMatchObject(['city.hall', { isHeld: true, level: 1, trait: 'bravery' }]);
    const waste = back('razeForGood');
    expect([waste.topic, waste.log.at(-1)]).toEqual(['explore', 'Nothing will ever be built where town stood.']);
  });

  test('the city’s special runs once it has fallen', () => {
    const town = { owner: 'cog_guild', open: true, onTaken: 'bells' };
    expect(
      atCity(town, { special: { bells: { script: [print('Bells!')] } } })
        .choose('assault', 'raze')
        .log.at(-1),
    ).toBe('Bells!');
  });
});

describe('at the gate', () => {
  test('fealty is offered for a primary trait, at more for a secondary one, and for no other', () => {
    const price = (builder) =>
      atCity({ owner: 'red_horde', builder, level: 2 }).prompt.options.find(({ id }) => id === 'fealty')?.price;
    expect(Object.values(builders).map(price)).toEqual([300, 800, undefined, undefined]);
    const sworn = atCity({ owner: 'oath_knights', level: 2 }).choose('fealty');
    expect([sworn.gold, sworn.city()]).toMatchObject([40, { isHeld: true, level: 2, trait: 'honour' }]);
  });

  test('an enemy turns the party back, and others let it through', () => {
    expect(['burrow_folk', 'oath_knights'].map((owner) => atCity({ owner }).choose('exit').place)).toEqual([
      'room 2,0 N',
      'room 2,1 N',
    ]);
  });

  test('the garrison is the owner’s best, with its bonuses and stones, and running away takes nothing', () => {
    const player = atCity(
      { owner: 'oath_knights', level: 2 },
      { rules: { rules: { escape: '1' } } },
      { fate: {} },
    ).choose('assault');
    const [third, fourth] = withSides.get('side', 'oath_knights').armies.slice(2);
    expect(player.foes.map(({ who }) => who.id)).toEqual([
      fourth.monster,
      fourth.monster,
      third.monster,
      third.monster,
    ]);
    const worn = player.foes[2].attachments.flatMap(({ kind, id }) => (kind === 'class' ? [] : [id]));
    expect(worn).toEqual([...third.runestones, 'honour', 'bravery', 'order']);
    expect(player.log).toContain('Oath Knights is now your enemy.');
    expect([player.choose('run').place, player.city().isHeld]).toEqual(['room 2,0 N', false]);
  });

  test('a city looks like its type, grows with its level, and flies its holder’s flags', () => {
    const look = (player) => terrainOf(player.session.run).decorationsAt({ x: 2, y: 1 })[0];
    const player = fallen('neither', 3);
    const colour = (id) => withSides.get('trait', id).colour;
    const before = look(player);
    expect(before).toMatchObject({ id: 'city_clockwork_town', flags: { colour: colour('wrath'), count: 3 } });
    const after = look(player.reloaded().choose('convert'));
    expect(after).toMatchObject({ id: 'city_lion_keep', flags: { colour: colour('bravery'), count: 2 } });
    expect([after.scale < before.scale, look(player.choose('raze')).id]).toEqual([true, 'city_ruins']);
  });
});

describe('a held city', () => {
  const held = (level, changes = rich, options = {}) => atCity({ owner: 'lion_banner', level }, changes, options);
  const garrison = (player, city = 'town') => garrisonOf(player.session.state, city).map(({ who }) => who.id);

  test('supplies the side’s armies by its level', () => {
    expect([1, 2, 3, 4].map((level) => held(level).choose('recruit').open.slice(0, -1))).toEqual(
      [2, 4, 5, 6].map((count) => armies('lion_banner', count)),
    );
  });

  test('of a secondary trait supplies its own, and a sacked one nothing', () => {
    expect(fallen('secondary', 2).choose('occupy', 'recruit').open.slice(0, -1)).toEqual(armies('oath_knights', 4));
    expect(fallen('secondary', 2).choose('convert', 'recruit').open.slice(0, -1)).toEqual(armies('lion_banner', 2));
    expect(fallen('neither', 2).choose('sack').open).toEqual(['garrison', 'exit']);
  });

  test('recruits join the party or wait, as far as there is room', () => {
    const player = held(1);
    const { gold } = player;
    player.choose('recruit', 'monster:lion_guard', 'toParty', 'monster:lion_guard');
    expect([player.party.at(-1).who.id, gold - player.gold, player.open]).toEqual([
      'lion_guard',
      80,
      ['toGarrison', 'back'],
    ]);
    player.choose('toGarrison');
    for (let more = 0; more < 3; more++) player.choose('monster:lion_guard', 'toGarrison');
    expect([garrison(player).length, player.open]).toEqual([4, ['back']]);
  });

  test('an army left in the garrison keeps its wounds, leaves its gold, and is not at the guild', () => {
    const player = held(1).choose('recruit', 'monster:lion_guard', 'toParty', 'back');
    const guard = player.party.at(-1);
    Object.assign(guard, { gold: 7 }).counts[player.session.game.life.count] = 3;
    const { gold } = player;
    const later = player.choose('garrison', 'station').pick('Lion guard').reloaded();
    expect([later.party.length, later.gold, later.session.state.roster.at(-1).group]).toEqual([6, gold, awayFromGuild]);
    later.pick('Lion guard').choose('toParty');
    expect([later.pool(later.party.at(-1)), garrison(later)]).toEqual([3, []]);
  });

  test('each army marches to another city at its own speed', () => {
    const draw = (drawing) => drawing.place({ x: 4, y: 4 }, 'city', 'floor', { city: 'far' });
    const player = held(
      4,
      {
        ...rich,
        city: { far: { owner: 'lion_banner' } },
        side: { lion_banner: { armies: [{ monster: 'lion_guard' }, { monster: 'coursing_wolf' }] } },
      },
      { draw },
    );
    player.choose(
      'recruit',
      'monster:lion_guard',
      'toGarrison',
      'monster:coursing_wolf',
      'toGarrison',
      'back',
      'garrison',
    );
    for (const name of ['Lion guard', 'Coursing wolf']) player.pick(name).choose('march', 'city:far');
    player.choose('back', 'exit').move('forward', 'forward', 'forward', 'stepRight', 'stepRight').choose('garrison');
    expect(player.prompt.options.slice(0, 2).map(({ label, hindrance }) => [label.rounds, hindrance])).toEqual([
      [10, 'marching'],
      [0, undefined],
    ]);
  });

  test('can be fortified later, and has its streets', () => {
    const player = atCity(
      { owner: 'lion_banner', level: 3, streets: 'walk' },
      { ...rich, special: { walk: { script: [print('Stalls.')] } } },
    );
    expect([player.choose('enlarge').city().level, player.open.includes('enlarge')]).toEqual([4, false]);
    expect([player.choose('streets').log.at(-1), player.topic]).toEqual(['Stalls.', 'city.hall']);
  });

  test('brings one offer a day', () => {
    const player = held(1, { siderules: { offers: '1' } });
    expect([player.topic, player.choose('decline', 'exit').move('backward', 'forward').topic]).toEqual([
      'city.offer',
      'city.hall',
    ]);
  });

  test('holds against a raid with enough of a garrison, at a cost', () => {
    const raided = (strength) => {
      const script = [
        { type: 'visitCity', city: 'town' },
        { type: 'raid', side: 'red_horde', city: 'town', strength },
      ];
      const player = runs(script, { city: { town: { owner: 'lion_banner' } } }).choose('recruit');
      player.choose('monster:lion_guard', 'toGarrison', 'monster:lion_guard', 'toGarrison', 'back', 'exit');
      return [player.city().isHeld, player.city().trait, garrison(player).length];
    };
    expect(['10', '30', '31'].map(raided)).toEqual([
      [true, 'bravery', 2],
      [true, 'bravery', 1],
      [false, 'wrath', 0],
    ]);
  });

  test('a save outlasts the deletion of the city that the party is in', () => {
    const player = held(1).choose('recruit', 'monster:lion_guard', 'toGarrison');
    const library = new MemoryLibrary({}, player.session.game.library);
    library.apply([remove('city', 'town'), remove('trait', 'virtue'), remove('runestone', 'rune_of_strength')]);
    expect(player.reloaded(library).topic).toBe('explore');
  });
});
