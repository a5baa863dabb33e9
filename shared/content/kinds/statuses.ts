import { boolean, choice, integer, prose, reference, section } from '../../fields/define.ts';
import { modifiers, name } from '../common-fields.ts';
import { defineKind } from '../kind.ts';
import { resistanceFields } from '../resistances.ts';
import { triggerList } from '../triggers.ts';
import { costList } from './abilities.ts';

const description = prose('Description', 'What it does, in the player’s terms.', { multiline: true });

export const status = defineKind({
  noun: 'status',
  plural: 'statuses',
  help: 'A state that a creature is in: modifiers, restraints and events that last while it is attached.',
  fields: {
    name,
    description,
    ...section('Behaviour', {
      stopsActions: boolean('Cannot act', 'The creature loses its turns.'),
      stopsSpells: boolean('Cannot cast', 'The creature cannot use spells or magical actions.'),
      mind: choice(
        'Mind',
        'The insane attack their own group. A possessed hero does too, and the player aims a possessed foe. The afraid cower or flee. A tame foe is the party’s pet.',
        { own: 'Its own', insane: 'Insane', possessed: 'Possessed', afraid: 'Afraid', tame: 'Tame' },
      ),
      falters: integer('Loses turns', 'How often the creature is too slow to act.', { max: 100, unit: '%' }),
      stealth: integer('Stealth', 'By how much it lowers the party’s chance of meeting wanderers. The best counts.', {
        max: 100,
        unit: '%',
      }),
      unseen: boolean('Unseen', 'Foes cannot single the creature out. Its own attack ends this.'),
      invincible: boolean('Invincible', 'The creature takes no damage, and cannot be killed, tamed or frightened.'),
      stacks: boolean('Stacks', 'A second one is added to the first, rather than renewing it.'),
      endsWithCombat: boolean('Ends with combat', 'Removed when a fight is over.'),
      quiet: boolean('Unannounced', 'The log does not mention its coming and going.'),
    }),
    ...section('In the log', {
      gained: prose('When gained', 'Follows the creature’s name, as “is poisoned” does.'),
      lost: prose('When lost', 'Such as “is cured of poison”.'),
    }),
    ...section('Modifiers', { modifiers }),
    ...resistanceFields,
    ...section('Events', { triggers: triggerList }, true),
  },
});

export const field = defineKind({
  noun: 'field',
  plural: 'fields',
  help: 'An area that affects the creatures in it, with an owner who may have to keep it up.',
  fields: {
    name,
    description,
    status: reference('Attached status', 'Every target has this status while the field lasts.', 'status', {
      blank: 'None',
    }),
    upkeep: { ...costList, label: 'Upkeep', help: 'The owner pays this each round, or the field ends.' },
    ...section('Events', { triggers: triggerList }),
  },
});
