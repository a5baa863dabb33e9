/* Projects that no author would make: every pack, with fields changed at random to anything that can be stored. */
import { clamp } from '#shared/clamp.ts';
import { put } from '#shared/content/diff.ts';
import { blankDrawing } from '#shared/content/drawing.ts';
import { allOf, MemoryLibrary } from '#shared/content/library.ts';
import { packNames } from '#shared/content/packs.ts';
import { fieldsOf, kindNames, newRecord } from '#shared/content/records.ts';
import { storedForm } from '#shared/content/references.ts';
import { script } from '#shared/content/script/script.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';
import { oneOf, randomStateFrom, SeededDice } from '#shared/formula/dice.ts';
import { classic, withPack } from './games.js';

export const everything = packNames.reduce((base, name) => withPack(name, base), classic);

const numbers = [
  '0',
  '1',
  '2',
  '3',
  '-1',
  '50',
  '100',
  '1d6',
  '2d10',
  '50%',
  '1/3',
  '999999999999',
  '1/(1d2 - 1)',
  '',
  '(',
  'turn',
];
const readings = [
  'char.level',
  'target.level',
  'char.hp',
  'pt.lv',
  'trap.lv',
  'DAMAGE',
  'VALUE',
  'weapon.damage',
  'song.skill',
];
const paths = [
  'char.level',
  'char.ac',
  'char.attacks',
  'char.pools.life.max',
  'char.pools.life.add',
  'char.attributes.strength',
  'char.skills.conjurer.skill',
  'char.skills.musicalize.rank',
  'char.globals.physical_damage_input',
  'char.nothing',
];
const changes = ['+1', '-5', '*2', '/2', '0!', '200%', '+1d4', '/0', '*-1', '+char.level'];
const texts = ['', 'a', 'CAGED', '[name] <> [target]<br>', '<p>', 'constructor', '__proto__', '迷宮'];

function randomValue(library, field, dice, depth = 0) {
  const any = (choices) => oneOf(dice, choices);
  const some = (make) => Array.from({ length: depth > 4 ? 0 : dice.roll(1, 4) - 1 }, make);
  const id = (kind) => (dice.chance(4) ? 'gone' : (any(library.list(kind))?.id ?? 'gone'));
  const record = (fields) =>
    Object.fromEntries(
      Object.entries(fields).map(([key, inner]) => [
        key,
        dice.chance(inner.kind === 'reference' ? 10 : 45)
          ? inner.initial
          : randomValue(library, inner, dice, depth + 1),
      ]),
    );
  switch (field.kind) {
    case 'text':
    case 'message':
      return any(texts);
    case 'formula':
      return any(dice.chance(75) ? numbers : readings);
    case 'modifier':
      return any(changes);
    case 'stat':
      return any(paths);
    case 'integer':
      return any([
        field.min,
        field.max,
        field.min - 1,
        field.max + 1,
        ...Array(8).fill(clamp(dice.roll(1, 6), field.min, field.max)),
        clamp(60, field.min, field.max),
      ]);
    case 'boolean':
      return dice.chance(50);
    case 'choice':
      return any(Object.keys(field.options));
    case 'reference':
      return dice.chance(8) ? null : id(field.to);
    case 'picks':
      return some(() => any(['-1', '1-3', '9-2', `@${id(field.to)}`, `@${id(field.to)}`])).join();
    case 'list':
      return some(() => randomValue(library, field.of, dice, depth + 1));
    case 'keyed':
      return Object.fromEntries(some(() => [id(field.by), randomValue(library, field.of, dice, depth + 1)]));
    case 'group':
      return record(field.fields);
    case 'variant': {
      const type = any(Object.keys(field.options));
      return { type, ...record(field.options[type].fields) };
    }
    default:
      return field.initial;
  }
}

/** How many fields of a record in a hundred are changed. The rules are mostly spared, or no game would last. */
const unrest = {
  game: 0,
  rules: 3,
  map: 0,
  chunk: 0,
  table: 0,
  translation: 0,
  picture: 0,
  wallset: 0,
  stat: 1,
  pool: 2,
  attribute: 2,
  action: 3,
  hero: 4,
  monster: 22,
};

export function randomProject(seed) {
  const dice = new SeededDice(randomStateFrom(seed));
  const library = new MemoryLibrary({}, everything);
  const vocabulary = new Vocabulary(everything);
  const stir = (kind, record, percent) => {
    const stirred = Object.entries(fieldsOf(kind)).flatMap(([key, field]) =>
      key !== 'name' && !field.hidden && dice.chance(percent) ? [[key, randomValue(everything, field, dice)]] : [],
    );
    if (stirred.length > 0)
      library.add(kind, storedForm(vocabulary, kind, { ...record, ...Object.fromEntries(stirred) }));
  };
  for (const kind of kindNames) for (const record of allOf(everything, kind)) stir(kind, record, unrest[kind] ?? 8);

  const specials = Array.from({ length: 12 }, (_, number) =>
    newRecord('special', { id: `wild_${number}`, name: 'Wild' }),
  );
  for (const special of specials)
    library.add(
      'special',
      storedForm(vocabulary, 'special', {
        ...special,
        script: [1, 2].flatMap(() => randomValue(everything, script, dice)),
      }),
    );
  const map = newRecord('map', {
    id: 'wilds',
    name: 'Wilds',
    width: 5,
    height: 5,
    wanderChance: 12,
    difficulty: dice.roll(1, 4),
    gold: '1d20',
    traps: '-1,0-6',
  });
  const drawing = blankDrawing(map);
  for (const { id } of specials) drawing.place({ x: dice.roll(1, 5) - 1, y: dice.roll(1, 5) - 1 }, id);
  library.apply([put('map', map), ...drawing.writes()]);

  const party = ['brannoc', 'linnet', 'wren', 'maelis', 'yara'];
  for (const id of party)
    library.add('hero', { ...library.get('hero', id), level: dice.roll(1, 12), pools: { life: 300, mana: 200 } });
  library.add('rules', { ...library.get('rules', 'rules'), partySize: 7 });
  library.add('game', {
    ...everything.get('game', 'game'),
    start: { map: 'wilds', x: 2, y: 2, facing: 'north' },
    party,
  });
  return library;
}
