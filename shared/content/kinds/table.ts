import { text } from '../../fields/define.ts';
import { defineKind } from '../kind.ts';

export const table = defineKind({
  noun: 'table',
  plural: 'tables',
  help: 'The Playground’s table, as it was left. It is no part of a built game.',
  fields: {
    name: text('Name', '', { hidden: true }),
    contents: text('Contents', 'Who and what is on it, as JSON.', { hidden: true }),
  },
});
