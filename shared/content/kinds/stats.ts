/* The record kinds that make up the stat tree. */
import {
  boolean,
  choice,
  colour,
  formula,
  group,
  integer,
  keyed,
  list,
  prose,
  reference,
  section,
  text,
} from '../../fields/define.ts';
import { name } from '../common-fields.ts';
import { defineKind } from '../kind.ts';

const key = text('Name in formulas', 'A shorter or older name for formulas. Its own name works too.');
const abbreviation = prose('Abbreviation', 'Shown where there is little room.');

export const attribute = defineKind({
  noun: 'attribute',
  plural: 'attributes',
  help: 'A number that every creature has, such as strength, with a modifier that follows from it.',
  fields: {
    name,
    abbreviation,
    key,
    usual: integer('Usual value', 'For heroes and monsters that leave it at 0.', { max: 9999 }),
    modifier: formula('Modifier', 'Read as .mod in formulas. VALUE is the attribute itself.', ['value', 'char'], {
      initial: 'floor((VALUE - 10) / 2)',
      steady: true,
    }),
  },
});

export const pool = defineKind({
  noun: 'pool',
  plural: 'pools',
  help: 'Points that are spent and regained, such as hit points or mana.',
  fields: {
    name,
    abbreviation,
    key,
    maximum: formula('Maximum', 'Read as .max. Used for creatures that do not set their own.', ['char'], {
      steady: true,
    }),
    gain: formula('Gain per round', 'Read as .add. Added at the start of each of the creature’s rounds.', ['char'], {
      steady: true,
    }),
    daylight: integer(
      'Returns in daylight',
      'Outdoors by day, one point returns in this many rounds. With 0, none do.',
      { unit: 'rounds' },
    ),
    colour: colour('Colour', 'The colour of its bar.', '#4f8fd8'),
  },
});

export const skillDegrees = { unskilled: 'Unskilled', basic: 'Basic', skilled: 'Skilled', expert: 'Expert' };

export const skill = defineKind({
  noun: 'skill',
  plural: 'skills',
  help: 'Training, with a value (.skill) and a rank (.rank). Weapon categories and schools of magic are skills.',
  fields: {
    name,
    key,
    category: text('Category', 'An optional step in its path, as in char.skills.offensive.sword.skill.'),
    ...section(
      'Rising with use',
      {
        uses: formula(
          'Uses needed',
          'To rise to the rank that is VALUE, from 1 (Basic) to 3 (Expert). Casting, striking and finishing a song are uses.',
          ['value', 'char'],
          { blank: 'Does not rise', steady: true },
        ),
        unarmed: boolean('Bare hands', 'It is the weapon skill of one who holds none.'),
        classes: keyed(
          'Starting rank and cap',
          'For each class.',
          'class',
          group('Ranks', {
            start: choice('Starts', 'A new member’s rank.', skillDegrees),
            cap: choice('Cap', 'The highest that a member can reach.', skillDegrees),
          }),
        ),
      },
      true,
    ),
  },
});

export const element = defineKind({
  noun: 'element',
  plural: 'elements',
  help: 'A type of damage. Every creature has a resistance to it, which is taken off each blow.',
  fields: {
    name,
    key,
    colour: colour('Colour', 'Of the flash and the figure when it wounds.', '#ffffff'),
    given: list('Multipliers when given', 'Values of the attacker that multiply it.', reference('Value', '', 'stat')),
    taken: list('Multipliers when taken', 'Values of the target that multiply it.', reference('Value', '', 'stat')),
  },
});

export const stat = defineKind({
  noun: 'value',
  plural: 'values',
  help: 'Any other number that creatures have: armour, a multiplier, the roll needed to hit.',
  fields: {
    name,
    abbreviation,
    key,
    branch: choice('Path', 'Where formulas find it.', {
      char: 'char.…',
      armor: 'char.armor.…',
      globals: 'char.globals.…',
    }),
    base: formula('Base', 'Its value before modifiers. A multiplier starts at 1.', ['char'], { steady: true }),
    onSheet: boolean('Shown to players', 'Appears on the character sheet.'),
  },
});

export const token = defineKind({
  noun: 'token',
  plural: 'tokens',
  help: 'A counter that effects put on creatures and formulas read with COUNT.',
  fields: {
    name,
    special: boolean('Special token', 'Found under char.special_tokens rather than char.tokens.', { initial: true }),
  },
});

export const shorthand = defineKind({
  noun: 'shorthand',
  plural: 'shorthands',
  help: 'A formula with a name, which other formulas can use.',
  fields: {
    name: text('Name', 'The name that formulas use.', { required: true }),
    formula: formula('Stands for', 'Worked out wherever the name is used.', [
      'char',
      'target',
      'owner',
      'ability',
      'damage',
      'world',
    ]),
  },
});
