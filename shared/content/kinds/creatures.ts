import { boolean, formula, group, integer, keyed, list, prose, reference, section } from '../../fields/define.ts';
import type { Subject } from '../../fields/field.ts';
import { itemTier, modifiers, name, picture, rank } from '../common-fields.ts';
import { defineKind } from '../kind.ts';

const attributes = keyed(
  'Attributes',
  'Values before any modifiers, or 0 for the attribute’s usual value.',
  'attribute',
  integer('Value', '', { max: 9999 }),
);

const skills = keyed(
  'Skills',
  'Each skill’s value and rank.',
  'skill',
  group('Skill', { value: integer('Value', 'Read as .skill.', { max: 9999 }), rank }),
);

export const race = defineKind({
  noun: 'race',
  plural: 'races',
  help: 'A people, with modifiers that all its members have.',
  fields: { name, modifiers },
});

export const heroClass = defineKind({
  noun: 'class',
  plural: 'classes',
  help: 'A calling, with modifiers and actions that all its members have.',
  fields: {
    name,
    abbreviation: prose('Abbreviation', 'Shown where there is little room.'),
    actions: list('Class actions', 'Actions that only its members have.', reference('Action', '', 'action')),
    modifiers,
  },
});

export const hero = defineKind({
  noun: 'hero',
  plural: 'heroes',
  help: 'A ready-made character. The Game tab chooses which of them set out.',
  fields: {
    name,
    picture,
    race: reference('Race', 'The hero’s people.', 'race', { blank: 'None' }),
    class: reference('Class', 'The hero’s calling.', 'class', { blank: 'None' }),
    level: integer('Level', 'The level at which the hero starts.', { min: 1, max: 99_999 }),
    gold: integer('Gold', 'What the hero starts with.'),
    ...section('Numbers', {
      attributes,
      pools: keyed('Pools', 'The maximum of each pool, or 0 for the pool’s own.', 'pool', integer('Maximum', '')),
    }),
    ...section('Belongings', {
      items: list(
        'Items',
        'What the hero carries.',
        group('Item', {
          item: reference('Item', 'What is carried.', 'item'),
          tier: itemTier,
          equipped: boolean('Equipped', 'Starts in use.', { initial: true }),
        }),
      ),
    }),
    ...section('Skills', { skills }, true),
  },
});

const itself: Subject[] = ['monster', 'world'];

export const monster = defineKind({
  noun: 'monster',
  plural: 'monsters',
  help: 'A foe. Its formulas are rolled for each one when it is met.',
  fields: {
    name,
    plural: prose('Plural', 'The name for several. Left empty, the name is shown with a number.'),
    picture,
    ...section('Strength', {
      level: formula('Level', 'Read as monster.lv in its other formulas.', ['world'], { initial: '1' }),
      hp: formula('Hit points', 'At least 1.', itself, { initial: '2d4' }),
      ac: formula('Armour class', 'Lower is harder to hit: 10 is unarmoured.', itself, { initial: '10' }),
      damage: formula('Damage', 'The damage of one blow.', [...itself, 'target'], { initial: '1d4' }),
      attacks: formula('Attacks', 'Blows in a round.', itself, { initial: '1' }),
      verb: prose('Attack phrase', 'Such as “bites at”.'),
    }),
    ...section('Encounter', {
      groupSize: formula('Group size', 'How many appear together, from 1 to 99.', ['world'], { initial: '1' }),
      distance: integer('Distance', 'The furthest at which it appears.', { min: 10, max: 90, unit: 'feet' }),
      speed: integer('Speed', 'How far it advances in a round.', { max: 90, initial: 10, unit: 'feet' }),
    }),
    ...section('Rewards', {
      experience: formula('Experience', 'Shared among the living when it is slain.', itself, { blank: 'By the rules' }),
      gold: formula('Gold', 'Shared among the living when it is slain.', itself, { initial: '1d10' }),
    }),
    ...section(
      'Magic',
      {
        spell: reference('Spell', 'Cast at no cost.', 'spell', { blank: 'None' }),
        casts: formula('Casts it', 'Whether it casts this round, when in range.', itself, {
          initial: '33%',
          test: 'plain',
        }),
      },
      true,
    ),
    ...section('Attributes and skills', { attributes, skills }, true),
    ...section('Modifiers', { modifiers }, true),
  },
});
