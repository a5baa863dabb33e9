/* The tabletop pack, number by number. */
import { describe, expect, test } from 'vitest';
import { checkProject } from '#shared/analysis/project-index.ts';
import { Master, tabletop } from '../../support/tables.js';

const withLevel = (level) => ({ hero: { hrolf: { level } } });
const facesIn = (said, sides) =>
  said.flatMap((line) => new RegExp(`^\\d+d${sides}: ([\\d +]+)`).exec(line)?.[1].split('+').map(Number) ?? []);
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

test('the pack has no problems', () => expect(checkProject(tabletop)).toEqual([]));

describe('modifiers on 7', () => {
  test.each([
    ['+2', 9],
    ['-2', 5],
    ['+char.attributes.agility.mod', 9],
    ['*2', 14],
    ['/2', 3.5],
    ['200%', 14],
    ['+50%', 10.5],
    ['10!', 10],
  ])('%s gives %d', (change, expected) => {
    const master = new Master(withLevel(7));
    master.do('modify', master.hero, 'char.level', change);
    expect(master.read('char.level')).toBe(expected);
  });

  test('+2d4 gives 9 to 15, rolled once', () => {
    const seen = new Set();
    for (let seed = 0; seed < 120; seed++) {
      const master = new Master(withLevel(7), { seed });
      master.do('modify', master.hero, 'char.level', '+2d4');
      const level = 7 + sum(facesIn(master.said, 4));
      master.do('nextRound', 'players');
      expect(master.read('char.level')).toBe(level);
      seen.add(level);
    }
    expect([...seen].sort((first, second) => first - second)).toEqual([9, 10, 11, 12, 13, 14, 15]);
  });

  test.each([
    [['+2', '*2'], 18],
    [['*2', '+2'], 16],
    [['10!', '+1'], 11],
    [['*2', '+char.level'], 21],
  ])('%j apply in the order attached, and read unmodified values', (changes, expected) => {
    const master = new Master(withLevel(7));
    for (const change of changes) master.do('modify', master.hero, 'char.level', change);
    expect(master.read('char.level')).toBe(expected);
  });
});

test('level 15 with +2 deals 17 with an attack of char.level', () => {
  const master = new Master({ ...withLevel(15), action: { smite: { tiers: [{ damage: 'char.level' }] } } });
  master.do('attach', master.hero, 'inspired');
  master.act('smite');
  expect([master.harmTo(), master.read('game.chars[0].level')]).toEqual([17, 17]);
});

test('paths reach the actor, the target, and anyone by ID', () => {
  const master = new Master({}, { hero: 'yara' });
  const hrolf = master.do('seat', 'hero', 'hrolf', 'party');
  master.wear('boar_spear', 1, master.dummy);
  master.do('modify', master.dummy, 'char.armor.result_physical', '+4');
  expect(master.read('char.skills.magic_types.fire_magic.skill')).toBe(6);
  expect(master.read(`char[${hrolf}].attributes.strength.mod`)).toBe(3);
  expect(master.read('char[target].armor.result_physical')).toBe(5);
  master.do('rollFormula', master.hero, master.dummy, 'char[123456789].level');
  expect(master.said[0]).toMatch(/character 123456789, who is not here/);
});

test('plate of tier 5 slows and protects, once it is equipped', () => {
  const master = new Master();
  const values = () =>
    ['pools.ap.add', 'resistances.physical sting', 'resistances.physical cut'].map((path) =>
      master.read(`char.${path}`),
    );
  const plate = master.do('claim', master.hero, 'plate_harness', 5);
  expect(values()).toEqual([100, 0, 0]);
  master.do('setEquipped', master.hero, plate, true);
  expect(values()).toEqual([85, 10, 10]);
  master.do('setPool', master.hero, 'ap', 0);
  master.do('nextRound', 'master');
  expect(master.read('char.pools.ap')).toBe(0);
  master.do('nextRound', 'players');
  expect(master.read('char.pools.ap')).toBe(85);
});

test('a robe of tier 3 saves 2 mana, and protects and restores by the robe skill', () => {
  const master = new Master({}, { hero: 'yara' });
  const paths = ['resistances.Magic arcane magic', 'resistances.Magic spiritual magic', 'pools.mana.add'];
  expect(paths.map((path) => master.read(`char.${path}`))).toEqual([3, 3, 3]);
  master.act('draining_touch');
  expect(master.read('char.pools.mana')).toBe(40 - (6 - 2));
  master.do('nextRound', 'players');
  expect(master.read('char.pools.mana')).toBe(39);
});

test('Berserk doubles physical damage given, takes 150%, and is twice as easy to hit', () => {
  const master = new Master({
    action: {
      blow: { element: 'physical_cut', tiers: [{ damage: '10' }] },
      spark: { element: 'fire', tiers: [{ damage: '10' }] },
      jab: { tiers: [{ hit: '1d100 <= 30', damage: '1' }] },
    },
  });
  expect(master.hitRate('jab')).toBeCloseTo(0.3, 1);
  master.do('attach', master.hero, 'berserk');
  master.act('blow');
  master.act('spark');
  master.act('blow', { actor: master.dummy, target: master.hero });
  expect([master.harmTo(), master.harmTo(master.hero)]).toEqual([20 + 10, 15]);
  master.do('setPool', master.dummy, 'life', 500);
  master.do('attach', master.dummy, 'berserk');
  expect(master.hitRate('jab')).toBeCloseTo(0.6, 1);
});

test('a dice roll shows its die', () => {
  const said = new Master().act('feat_of_strength');
  expect(said.at(-1)).toBe(`Hrolf rolls Feat of strength: ${facesIn(said, 20)[0] + 3 + 3}.`);
});

describe('hit formulas', () => {
  function expectThreshold(master, action, most) {
    const seen = new Set();
    for (let time = 0; time < 2500; time++) {
      const { text } = master;
      const said = master.act(action, { free: true });
      const [roll] = facesIn(said, 100);
      expect(said.includes('It misses Straw dummy.'), `a roll of ${roll}`).toBe(roll > most);
      if (seen.add(roll).has(most) && seen.has(most + 1)) return;
      // Keeps the dice moving, and all else as it was.
      master.text = JSON.stringify({
        ...JSON.parse(text),
        state: { ...JSON.parse(text).state, random: JSON.parse(master.text).state.random },
      });
    }
    throw new Error('The threshold was never rolled.');
  }

  test.each([
    [1, 30],
    [2, 50],
    [5, 65],
  ])('a weapon of tier %i starts at %i, plus attribut and 5 a skill point, less armour', (tier, base) => {
    const master = new Master();
    master.wear('arming_sword', tier);
    master.do('modify', master.dummy, 'char.armor.result_physical', '+12');
    expectThreshold(master, 'sword_stroke', base + 3 + 4 * 5 - 12);
  });

  test('magic starts at 80, plus m_skill, less magical armour', () => {
    const master = new Master({}, { hero: 'yara' });
    master.do('attach', master.dummy, 'warded');
    expectThreshold(master, 'fire_bolt', 80 + 6 - 10);
  });

  test('50% hits half the time', () => expect(new Master().hitRate('wild_swing')).toBeCloseTo(0.5, 1));
});

test('a master of fire magic casts up to the master tier, and pays for each', () => {
  const master = new Master({}, { hero: 'yara' });
  expect(master.act('fire_bolt', { tier: 3 })).toEqual(['Yara cannot use Fire bolt: not skilled enough.']);
  expect(master.act('fire_bolt', { tier: 2 })[0]).toBe('Yara uses Fire bolt.');
  expect([master.read('char.pools.mana'), master.read('char.pools.ap')]).toEqual([40 - 8, 60]);
  master.act('fire_bolt');
  expect(master.act('fire_bolt')).toEqual(['Yara cannot use Fire bolt: too costly.']);
});

test('an action of 20 damage heals its user by 10', () => {
  const master = new Master({}, { hero: 'yara' });
  master.do('setPool', master.hero, 'life', 5);
  master.act('draining_touch');
  expect([master.harmTo(), master.read('char.pools.life')]).toEqual([20, 15]);
});

test('burning ground adds a token each players’ round, and burns 1d4 a token every round', () => {
  const master = new Master();
  master.do('lay', 'burning_ground', [master.dummy]);
  let burnt = 0;
  for (const [turn, tokens] of [
    ['master', 0],
    ['players', 1],
    ['master', 1],
    ['players', 2],
    ['players', 3],
    ['master', 3],
  ]) {
    master.do('nextRound', turn);
    const faces = facesIn(master.said, 4);
    burnt += sum(faces);
    expect([faces.length, master.harmTo()]).toEqual([tokens, burnt]);
    expect(master.read('COUNT(char[target].special_tokens[fire token])')).toBe(tokens);
  }
  master.do('giveTokens', master.dummy, 'favour', 2);
  expect(master.read('count(target.special_tokens) * 10 + count(target.tokens)')).toBe(32);
  expect(master.harmTo(master.hero)).toBe(0);
});
