import { boolean, formula, group, integer, keyed, list, prose, reference, section, stat } from '../../fields/define.ts';
import { itemTier, modifiers, name, picture, rank } from '../common-fields.ts';
import { defineKind } from '../kind.ts';
import { resistanceFields } from '../resistances.ts';
import { alignment, classLifeFields } from './class-life.ts';
import { allegianceFields } from './sides.ts';

export const attributes = keyed(
  'Attributes',
  'Values before any modifiers, or 0 for the attribute’s usual value.',
  'attribute',
  integer('Value', '', { max: 9999 }),
);

export const skills = keyed(
  'Skills',
  'Each skill’s value and rank.',
  'skill',
  group('Skill', { value: integer('Value', 'Read as .skill.', { max: 9999 }), rank }),
);

const description = prose('Description', 'Shown when a player makes a character.', { multiline: true });

export const race = defineKind({
  noun: 'race',
  plural: 'races',
  help: 'A people, with the attributes that its members start from.',
  fields: {
    name,
    description,
    attributes: { ...attributes, help: 'What the rules’ attribute roll starts from, as VALUE.' },
    ...section('Modifiers', { modifiers }, true),
    ...resistanceFields,
  },
});

const gain = group('Gain', {
  path: stat('Value', 'What grows, such as char.pools.life.max.'),
  amount: formula('Amount', 'Rolled once, and added for good.', ['char'], { initial: '1' }),
});

export const heroClass = defineKind({
  noun: 'class',
  plural: 'classes',
  help: 'A calling: what its members start with, how they grow, and what only they can do.',
  fields: {
    name,
    abbreviation: prose('Abbreviation', 'Shown where there is little room.'),
    description,
    ...section('Creation', {
      atCreation: boolean('Offered at the guild', 'New characters can be of this class.', { initial: true }),
      races: list('Only for', 'The races that can be of it. With none listed, all can.', reference('Race', '', 'race')),
      start: list('Starting gains', 'What a new member gets at level 1.', gain),
    }),
    ...section('Advancement', {
      experience: formula('Experience needed', 'The least for the level that is VALUE.', ['value'], {
        blank: 'Never advances',
        initial: '(VALUE - 1) * 2000',
        steady: true,
      }),
      school: reference('School', 'The magic whose levels it buys at the review board.', 'skill', { blank: 'None' }),
      gains: list('Gains', 'What a member gets with each new level.', gain),
    }),
    ...section('Powers', {
      bareHands: formula('Bare hands', 'weapon.damage with no weapon.', ['char', 'target'], { blank: 'By the rules' }),
      actions: list('Class actions', 'Actions that only its members have.', reference('Action', '', 'action')),
      modifiers,
    }),
    ...classLifeFields,
    ...section(
      'Changing class',
      {
        entry: formula('To take it up', 'What a member of another class needs.', ['char'], {
          blank: 'Nobody can',
          test: 'plain',
          steady: true,
        }),
        exit: formula('To leave it', 'What a member needs. There is no way back.', ['char'], {
          blank: 'Nobody can',
          test: 'plain',
          steady: true,
        }),
      },
      true,
    ),
  },
});

export const hero = defineKind({
  noun: 'hero',
  plural: 'heroes',
  help: 'A ready-made character. The Game tab chooses which of them set out, and which wait at the guild.',
  fields: {
    name,
    picture,
    race: reference('Race', 'The hero’s people.', 'race', { blank: 'None' }),
    class: reference('Class', 'The hero’s calling.', 'class', { blank: 'None' }),
    level: integer('Level', 'The level at which the hero starts.', { min: 1, max: 999 }),
    gold: integer('Gold', 'What the hero starts with.'),
    alignment,
    ...section('Numbers', {
      attributes,
      pools: keyed('Pools', 'The maximum of each pool, or 0 to roll it by class.', 'pool', integer('Maximum', '')),
    }),
    ...section('Belongings', {
      getsKit: boolean('Gets the class’s kit', 'As a new character would, besides these.'),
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
    ...allegianceFields,
  },
});
