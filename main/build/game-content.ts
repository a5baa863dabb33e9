import { allOf, type Library, type RecordSet } from '#shared/content/library.ts';
import { kindNames, kinds, type AnyRecord, type Kind } from '#shared/content/records.ts';
import { referencesOf } from '#shared/content/references.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';
import { mapFields } from '#shared/fields/walk.ts';

const carriedOnlyIfUsed: Kind[] = ['wallset', 'decoration', 'picture', 'sound', 'font'];

/** The records that a built game holds: no unused media, no originals, and none of the author's notes. */
export function gameContent(library: Library): RecordSet {
  const vocabulary = new Vocabulary(library);
  const isOptional = (kind: Kind): boolean => carriedOnlyIfUsed.includes(kind);
  const kept = new Map<AnyRecord, Kind>();
  for (const kind of kindNames) {
    if (!isOptional(kind) && kind !== 'table') for (const record of allOf(library, kind)) kept.set(record, kind);
  }
  for (const [record, kind] of kept) {
    for (const used of referencesOf(vocabulary, kind, record)) {
      const found = isOptional(used.kind) && library.get(used.kind, used.id);
      if (found) kept.set(found, used.kind);
    }
  }
  const content: Record<string, AnyRecord[]> = {};
  for (const [record, kind] of kept) {
    const stripped = mapFields(kinds[kind].fields, record, (field, value) => (field.private ? field.initial : value));
    (content[kind] ??= []).push(stripped);
  }
  return content;
}
