import { isDeepStrictEqual } from 'node:util';
import { isPlain } from '#shared/content/notation/plain-values.ts';
import type { Notation } from '#shared/content/notation/plain-values.ts';
import { writeValue } from '#shared/content/notation/writing.ts';
import { applies } from '#shared/fields/field.ts';
import type { Fields } from '#shared/fields/field.ts';
import { valueAt } from '#shared/fields/walk.ts';
import { plainPunctuation } from './layout.ts';
import type { Note } from './numbering.ts';

/** These only change how a thing looks in this editor or its games. */
const cosmetic = /^(picture|tags|sound|music|size|notes|decoration|doneDecoration)$/;

/** Notes each field that an export leaves out or changes. `got` is what the files give when read back. */
export function noteDifferences(
  notation: Notation,
  fields: Fields,
  wanted: object,
  got: object,
  note: Note,
  within = '',
): void {
  for (const [key, field] of Object.entries(fields)) {
    const [before, after] = [valueAt(wanted, [key]), valueAt(got, [key])];
    if (field.hidden || !applies(field, wanted) || (!within && cosmetic.test(key))) continue;
    if (field.kind === 'group')
      noteDifferences(notation, field.fields, before as object, after as object, note, `${within}${field.label}: `);
    else {
      const [from, to] = [before, after].map((value) =>
        plainPunctuation(isPlain(field) ? notation.write(field, value) : writeValue(notation, field, value)),
      );
      const isReordered =
        Array.isArray(before) &&
        field.kind === 'list' &&
        field.of.kind === 'reference' &&
        isDeepStrictEqual(new Set(before), new Set(after as unknown[]));
      if (from !== to && !isReordered)
        note(
          `${within}${field.label} ${/^(\[\]|\(\))?$/.test(to!) ? 'is left out' : `becomes “${to}”, from “${from}”`}`,
        );
    }
  }
}
