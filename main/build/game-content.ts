import { allOf } from '#shared/content/library.ts';
import type { Library, RecordSet } from '#shared/content/library.ts';
import { kindNames } from '#shared/content/records.ts';
import type { AnyRecord, Kind } from '#shared/content/records.ts';
import { referencesOf } from '#shared/content/references.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';

/** The records that a built game holds: no unused pictures, no originals, and none of the author's notes. */
export function gameContent(library: Library): RecordSet {
  const vocabulary = new Vocabulary(library);
  const records = new Map(kindNames.map((kind): [Kind, AnyRecord[]] => [kind, allOf(library, kind)]));
  const shown = new Set<string>();
  for (const [kind, list] of records) {
    for (const record of list) {
      for (const reference of referencesOf(vocabulary, kind, record))
        if (reference.kind === 'picture') shown.add(reference.id);
    }
    records.set(
      kind,
      list.map((record) => ('notes' in record ? { ...record, notes: '' } : record)),
    );
  }
  const picture = allOf(library, 'picture').flatMap((each) => (shown.has(each.id) ? [{ ...each, original: '' }] : []));
  return { ...(Object.fromEntries(records) as RecordSet), picture, table: [] };
}
