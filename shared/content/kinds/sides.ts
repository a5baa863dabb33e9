import { reference, section } from '../../fields/define.ts';
import { name } from '../common-fields.ts';
import { defineKind } from '../kind.ts';

const trait = defineKind({
  noun: 'trait',
  plural: 'traits',
  help: 'What a side, an army or a hero stands for.',
  fields: { name },
});

export const sideKinds = { trait };

/** What monsters and heroes have on account of sides. */
export const allegianceFields = section(
  'Sides',
  { trait: reference('Trait', 'Decides what it costs a side.', 'trait', { blank: 'None' }) },
  true,
);
