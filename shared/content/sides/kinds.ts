/* What a side is made of. */
import { boolean, colour, group, integer, list, prose, reference, section } from '../../fields/define.ts';
import { description, modifiers, name, picture } from '../common-fields.ts';
import { defineKind } from '../kind.ts';
import { triggerList } from '../triggers.ts';

export const sideSizes = { secondary: 2, armies: 6, earned: 2, heroes: 2, runestones: 5 } as const;

const numbered = (word: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${word} ${index + 1}`);

const bonus = {
  text: prose('In words', 'What the player is told, such as “+4 experience”.'),
  modifiers,
  triggers: triggerList,
};

export const trait = defineKind({
  noun: 'trait',
  plural: 'traits',
  help: 'What a side, an army or a hero stands for. Traits come in opposed pairs, and decide costs, friendships and what can be done with a city.',
  fields: {
    name,
    opposite: reference('Opposite', 'No side can have both. The other must name this one in its turn.', 'trait'),
    colour: colour('Colour', 'Of the flags of a side whose primary trait it is.', '#c8a040'),
    look: reference('City look', 'How the cities of such a side look, at level 4.', 'decoration', { blank: 'None' }),
    description,
    ...section('Primary bonus', {
      primary: group('Primary bonus', bonus, {
        help: 'For every member and army of a side whose primary trait it is.',
      }),
    }),
    ...section('Secondary bonus', {
      secondary: group('Secondary bonus', bonus, { help: 'The same where it is a secondary trait.' }),
    }),
  },
});

export const runestone = defineKind({
  noun: 'runestone',
  plural: 'runestones',
  help: 'Set on an army type, it changes every army of that type in its side.',
  fields: {
    name,
    picture: { ...picture, label: 'Icon', help: 'Shown in lists.' },
    points: integer('Points', 'What it adds to a side’s tally. A bad stone gives points back.', {
      min: -9999,
      max: 9999,
      initial: 5,
    }),
    good: boolean('Good', 'Only good stones can be found in play.', { initial: true }),
    description,
    ...section('Modifiers', { modifiers }),
    ...section('Events', { triggers: triggerList }, true),
  },
});

export const boat = defineKind({
  noun: 'boat',
  plural: 'boats',
  help: 'A party whose side has one can cross water.',
  fields: {
    name,
    picture: { ...picture, help: 'Shown in lists.' },
    prow: reference('Prow', 'Shown at the foot of the view while the party is afloat.', 'picture', {
      blank: 'No picture',
    }),
    points: integer('Points', 'What it adds to a side’s tally.', { max: 9999, initial: 10 }),
    evasion: integer('Outruns', 'The share of wandering monsters that it gets away from unmet.', {
      max: 100,
      unit: '%',
    }),
    description,
    ...section('While afloat', { modifiers }),
  },
});

export const side = defineKind({
  noun: 'side',
  plural: 'sides',
  help: 'A faction, which the player can lead or meet. Its choices are tallied against the limit in the side rules.',
  fields: {
    name,
    playable: boolean('Playable', 'The player can pick it. Only a side that is not may go over the limit.', {
      initial: true,
    }),
    description,
    ...section('Traits', {
      primary: reference(
        'Primary trait',
        'Gives the large bonus, the look of its cities and its cheapest armies.',
        'trait',
      ),
      secondary: list(
        'Secondary traits',
        'Each gives a small bonus, cheap armies and the use of its cities.',
        reference('Trait', '', 'trait'),
        {
          initialLength: sideSizes.secondary,
          most: sideSizes.secondary,
        },
      ),
    }),
    ...section('Armies', {
      armies: list(
        'Armies',
        'Lower slots are supplied by smaller cities, and so cost more. A seventh and an eighth are earned in play.',
        group('Slot', {
          monster: reference('Army', 'A monster with a trait.', 'monster', { blank: 'Empty' }),
          runestones: list(
            'Runestones',
            'Each changes every army of this type.',
            reference('Runestone', '', 'runestone'),
            {
              most: sideSizes.runestones,
            },
          ),
        }),
        { initialLength: sideSizes.armies, most: sideSizes.armies, captions: numbered('Slot', sideSizes.armies) },
      ),
    }),
    ...section('Heroes and boat', {
      heroes: list(
        'Heroes',
        'Most heroes who offer to join are these.',
        reference('Hero', '', 'hero', { blank: 'Empty' }),
        {
          initialLength: sideSizes.heroes,
          most: sideSizes.heroes,
        },
      ),
      boat: reference('Boat', 'With one, the party can cross water.', 'boat', { blank: 'None' }),
    }),
  },
});
