import { boolean, reference } from '../../fields/define.ts';
import { name } from '../common-fields.ts';
import { defineKind } from '../kind.ts';

export const instrument = defineKind({
  noun: 'kind of instrument',
  plural: 'kinds of instrument',
  help: 'What performed songs call for, such as a harp. Any item that is of this kind will do, and it need only be carried.',
  fields: {
    name,
    note: reference('Sound', 'One note, the C above middle C. Tunes are played by raising and lowering it.', 'sound', {
      blank: 'Silent',
    }),
    improvising: reference('Improvising', 'An action that improvising on it carries out.', 'action', {
      blank: 'Only notes',
    }),
    twoHanded: boolean('Two-handed', 'With a shield, song.hampered is 1 in a song’s formulas.'),
  },
});
