import { boolean, integer, media } from '../../fields/define.ts';
import { credit, workingName } from '../common-fields.ts';
import { defineKind } from '../kind.ts';

export const sound = defineKind({
  noun: 'sound',
  plural: 'sounds',
  help: 'An effect or a piece of music, as OGG, MP3 or WAV.',
  fields: {
    name: workingName,
    volume: integer('Volume', 'How loud it is played.', { max: 200, initial: 100, unit: '%' }),
    loops: boolean('Loops', 'As music, it starts again when it ends.', { initial: true }),
    credit,
    file: media('File', 'The sound as it was imported.'),
  },
});
