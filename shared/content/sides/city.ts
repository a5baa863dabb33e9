import { boolean, choice, group, integer, list, prose, reference, section } from '../../fields/define.ts';
import { name } from '../common-fields.ts';
import { defineKind } from '../kind.ts';

export const highestCityLevel = 4;

export const ruinNames = { none: 'Standing', forNow: 'In ruins, and can be rebuilt', forGood: 'Razed for good' };
export type Ruin = keyof typeof ruinNames;

export const city = defineKind({
  noun: 'city',
  plural: 'cities',
  help: 'A place to take and hold. Put it on a map with a special that has the step “Come to a city”.',
  fields: {
    name,
    owner: reference('Owner', 'If the player leads this side, the party holds the city from the start.', 'side', {
      blank: 'Nobody',
    }),
    builder: reference('Built by', 'The side whose trait, look and armies it has.', 'side', { blank: 'Its owner' }),
    level: integer('Level', 'Decides its garrison, its worth and the armies that it supplies.', {
      min: 1,
      max: highestCityLevel,
    }),
    ruin: choice('State', 'How the game finds it.', ruinNames),
    description: prose('Description', 'Shown at its gate.', { multiline: true }),
    ...section('Garrison', {
      garrison: list(
        'Garrison',
        'What must be beaten to take it. With none listed, it is the best armies that the city supplies.',
        group('Group', {
          monster: reference('Monster', 'What the group is made of.', 'monster'),
          count: integer('How many', 'The size of the group.', { min: 1, max: 99 }),
        }),
      ),
      open: boolean('Undefended', 'It has no garrison, and is taken without a fight.'),
    }),
    ...section('Specials', {
      streets: reference(
        'In the streets',
        'Offered to its holder, and to all who are no enemy of its owner.',
        'special',
        { blank: 'Nothing' },
      ),
      onTaken: reference(
        'When it falls',
        'Runs once the party has taken it, razed it or been sworn its fealty.',
        'special',
        { blank: 'Nothing' },
      ),
    }),
  },
});
