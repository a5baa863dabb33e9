import { choice, group, list, prose, section, text } from '../../fields/define.ts';
import { name } from '../common-fields.ts';
import { defineKind } from '../kind.ts';

export const quest = defineKind({
  noun: 'quest',
  plural: 'quests',
  help: 'A thread of the story. Specials set and test its stage, and the journal tells of those reached. Formulas read quests.name.',
  fields: {
    name,
    notes: text('Notes', 'For your own use.', { multiline: true, private: true }),
    ...section('Stages', {
      stages: list(
        'Stages',
        'Numbered from 1. A quest that has not begun is at stage 0.',
        group('Stage', {
          text: prose('Journal entry', 'What the player reads.', { multiline: true, required: true }),
          outcome: choice('The quest is then', 'How the journal files it.', {
            open: 'Under way',
            done: 'Done',
            failed: 'Failed',
          }),
        }),
        { least: 1, numbered: true },
      ),
    }),
  },
});
