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
import { description, modifiers, name, picture } from '../common-fields.ts';
import { defineKind } from '../kind.ts';
import { resistanceFields } from '../resistances.ts';

const strikes = { field: 'type', is: ['weapon', 'arrow', 'thrown'] };
const bonus = { min: -999, max: 999, initial: 0 };

const costChanges = list(
  'Cost changes',
  'Changes to what the wearer pays for any action or spell. A cost never falls below 0.',
  group('Cost change', {
    pool: reference('Pool', 'The pool whose costs change.', 'pool'),
    change: modifier('Change', 'Such as -2 or 50%.', '-1'),
  }),
);

export const itemTypes = {
  miscellaneous: 'Miscellaneous',
  weapon: 'Hand weapon',
  shield: 'Shield',
  armour: 'Armour',
  helm: 'Helm',
  gloves: 'Gloves',
  cloak: 'Cloak',
  figurine: 'Figurine',
  instrument: 'Instrument',
  ring: 'Ring',
  wand: 'Wand',
  bow: 'Bow',
  arrow: 'Arrow',
  thrown: 'Thrown weapon',
  key: 'Key item',
};

export const item = defineKind({
  noun: 'item',
  plural: 'items',
  help: 'Anything that can be carried. Equipment does nothing until it is equipped, one of each type at a time. Key items belong to the whole party, take no slot, and cannot be sold or dropped.',
  fields: {
    name,
    type: choice('Type', 'A creature can equip one item of each type.', itemTypes),
    price: integer('Price', 'What it is worth.', { unit: 'gold' }),
    picture,
    description,
    instrument: reference(
      'Kind of instrument',
      'With one, it can be used for performed songs, improvising and playing notes.',
      'instrument',
      { blank: 'For classic songs only', when: { field: 'type', is: ['instrument'] } },
    ),
    ...section('Weapon', {
      damage: formula('Damage', 'What weapon.damage gives in an attack’s formula.', ['char', 'target', 'ability'], {
        initial: '1d4',
        when: strikes,
      }),
      hit: integer('Hit bonus', 'Read as weapon.hit. A bow’s adds to its arrow’s.', {
        ...bonus,
        when: { field: 'type', is: [...strikes.is, 'bow'] },
      }),
      element: reference('Element', 'The element of its blows.', 'element', { blank: 'As bare hands', when: strikes }),
      category: reference('Category', 'The wielder’s value in this skill is w_skill in formulas.', 'skill', {
        blank: 'None',
        when: strikes,
      }),
      extra: reference('Extra damage', 'A hit may also cause this, unless the target saves.', 'affliction', {
        blank: 'None',
        when: strikes,
      }),
      extraChance: integer('Its chance', 'How often a hit causes the extra damage.', {
        max: 100,
        initial: 100,
        unit: '%',
        when: strikes,
      }),
      verb: prose('Attack phrase', 'Such as “slices at”.', { when: strikes }),
      hitVerb: prose('Hit phrase', 'Such as “cuts”, as in “… and cuts for 10 damage”.', { when: strikes }),
    }),
    ...section('When equipped', {
      armour: integer('Physical armour', 'Added to the wearer’s physical armour, which lowers armour class.', bonus),
      magicArmour: integer('Magical armour', 'Added to the wearer’s magical armour.', bonus),
      classes: list(
        'Only for',
        'The classes that can equip or use it. With none listed, all can.',
        reference('Class', '', 'class'),
      ),
      modifiers,
    }),
    ...section(
      'Against monster types',
      {
        slays: list('Slays', 'Its blows do more damage to these, by the rules.', reference('Type', '', 'monstertype'), {
          when: strikes,
        }),
        wards: list(
          'Wards off',
          'While it is equipped, blows of these are often turned aside.',
          reference('Type', '', 'monstertype'),
        ),
      },
      true,
    ),
    ...resistanceFields,
    ...section(
      'When used',
      {
        spell: reference('Casts', 'The spell that using it casts, at no cost.', 'spell', { blank: 'No spell' }),
        action: reference('Grants', 'A potion or item action that comes with it.', 'action', { blank: 'No action' }),
        special: reference('Runs', 'A special that using it starts, outside a fight.', 'special', {
          blank: 'No special',
        }),
        charges: integer('Charges', 'How often it can be used, shot or thrown, or 0 for no limit.'),
        consumed: boolean('Used up', 'Vanishes with its last charge, or after one use if it has no charges.'),
      },
      true,
    ),
    ...section(
      'Carrying',
      {
        stack: integer('Stacks to', 'How many fit in one slot of a pack.', { min: 1, max: 999 }),
        unknownName: prose('Name until identified', 'Such as “Odd sword”. Left empty, it is known on sight.'),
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
