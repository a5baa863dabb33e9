import {
  boolean,
  choice,
  formula,
  group,
  integer,
  list,
  modifier,
  prose,
  reference,
  section,
} from '../../fields/define.ts';
import { modifiers, name, picture } from '../common-fields.ts';
import { defineKind } from '../kind.ts';

const weapons = { field: 'type', is: ['weapon'] };

const costChanges = list(
  'Cost changes',
  'Changes to what the wearer pays for any action or spell. A cost never falls below 0.',
  group('Cost change', {
    pool: reference('Pool', 'The pool whose costs change.', 'pool'),
    change: modifier('Change', 'Such as -2 or 50%.', '-1'),
  }),
);

export const item = defineKind({
  noun: 'item',
  plural: 'items',
  help: 'Anything that can be carried. Equipment does nothing until it is equipped, one of each type at a time.',
  fields: {
    name,
    type: choice('Type', 'A creature can equip one item of each type. Miscellaneous items are only carried.', {
      miscellaneous: 'Miscellaneous',
      weapon: 'Hand weapon',
      shield: 'Shield',
      armour: 'Armour',
      helm: 'Helm',
      gloves: 'Gloves',
      ring: 'Ring',
      wand: 'Wand',
    }),
    price: integer('Price', 'What it is worth.', { unit: 'gold' }),
    picture,
    description: prose('Description', 'Shown to the player beside its name.', { multiline: true }),
    ...section('Weapon', {
      damage: formula('Damage', 'What weapon.damage gives in an attack’s formula.', ['char', 'target', 'ability'], {
        initial: '1d4',
        when: weapons,
      }),
      element: reference('Element', 'The element of its blows.', 'element', { blank: 'As bare hands', when: weapons }),
      category: reference('Category', 'The wielder’s value in this skill is w_skill in formulas.', 'skill', {
        blank: 'None',
        when: weapons,
      }),
      verb: prose('Attack phrase', 'Such as “slashes at”.', { when: weapons }),
    }),
    ...section('When equipped', {
      armour: integer('Physical armour', 'Added to the wearer’s physical armour.', { min: -999, max: 999, initial: 0 }),
      magicArmour: integer('Magical armour', 'Added to the wearer’s magical armour.', {
        min: -999,
        max: 999,
        initial: 0,
      }),
      classes: list(
        'Only for',
        'The classes that can equip it. With none listed, all can.',
        reference('Class', '', 'class'),
      ),
      modifiers,
    }),
    ...section(
      'When used',
      {
        spell: reference('Casts', 'The spell that using it casts, at no cost.', 'spell', { blank: 'No spell' }),
        action: reference('Grants', 'A potion or item action that comes with it.', 'action', { blank: 'No action' }),
        charges: integer('Charges', 'How often it can be used, or 0 for no limit.'),
        consumed: boolean('Used up', 'Vanishes with its last charge.'),
      },
      true,
    ),
    ...section(
      'Tiers',
      {
        tiers: list(
          'Tiers',
          'What each quality adds to the above. A tier past the last one listed uses the last.',
          group('Tier', { modifiers, costChanges }),
          { most: 5, captions: ['Tier 1', 'Tier 2', 'Tier 3', 'Tier 4', 'Tier 5'] },
        ),
      },
      true,
    ),
  },
});
