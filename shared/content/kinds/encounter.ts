import { choice, formula, group, integer, list, reference, section } from '../../fields/define.ts';
import { name } from '../common-fields.ts';
import { effectList } from '../effects.ts';
import { defineKind } from '../kind.ts';

export const encounter = defineKind({
  noun: 'encounter table',
  plural: 'encounter tables',
  help: 'What wanders on a map, or on some of its squares.',
  fields: {
    name: { ...name, translated: false, help: 'For your own use: players never see it.' },
    ...section('Encounters', {
      entries: list(
        'Encounters',
        'One is picked, by weight, among those whose time it is.',
        group('Encounter', {
          weight: integer('Weight', 'One with twice the weight is met twice as often.', { min: 1, max: 1000 }),
          time: choice('Time', 'When it can be met.', { any: 'Day and night', day: 'By day', night: 'By night' }),
          side: reference(
            'Troops of',
            'They have its bonuses, and are friends or foes as it stands to the party.',
            'side',
            { blank: 'No side' },
          ),
          groups: list(
            'Groups',
            'The monsters.',
            group('Group', {
              monster: reference('Monster', 'What the group is made of.', 'monster'),
              count: formula('How many', 'The size of the group.', ['world'], { blank: 'The monster’s group size' }),
            }),
            { least: 1 },
          ),
        }),
        { least: 1 },
      ),
    }),
  },
});

export const affliction = defineKind({
  noun: 'extra damage',
  plural: 'kinds of extra damage',
  help: 'What a weapon, a monster or a trap can do besides wounding. The target first gets a saving throw.',
  fields: { name, ...section('Effects', { effects: effectList }) },
});
