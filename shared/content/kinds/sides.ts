import { integer, reference, section } from '../../fields/define.ts';
import { city } from '../sides/city.ts';
import { boat, runestone, side, trait } from '../sides/kinds.ts';
import { sideRules } from '../sides/side-rules.ts';

export const sideKinds = { side, trait, runestone, boat, city, siderules: sideRules };

/** What monsters and heroes have on account of sides. */
export const allegianceFields = section(
  'Sides',
  {
    trait: reference(
      'Trait',
      'With one, a side can field it. Its match with the side’s own decides its cost.',
      'trait',
      {
        blank: 'None',
      },
    ),
    points: integer('Points', 'Its basic cost to a side, from which its price in gold also follows.', {
      max: 99_999,
      initial: 10,
    }),
  },
  true,
);
