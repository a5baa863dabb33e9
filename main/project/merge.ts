import { put, remove } from '#shared/content/diff.ts';
import type { Write } from '#shared/content/diff.ts';
import { Grid } from '#shared/content/grid.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import type { Library } from '#shared/content/library.ts';
import { bySort, sortKeyBetween } from '#shared/content/records.ts';
import type { AnyRecord, Kind } from '#shared/content/records.ts';
import { storedForm } from '#shared/content/references.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';
import type { Incoming } from './text-reader.ts';

function placed(library: Library, kind: Kind, entries: Incoming['records']): AnyRecord[] {
  const sorted = entries.filter(({ unsorted }) => !unsorted).map(({ record }) => record);
  let last = [...library.list(kind).slice(-1), ...sorted].sort(bySort).at(-1);
  return entries.map(({ record, unsorted }) => {
    if (!unsorted) return record;
    const existing = library.summary(kind, record.id);
    const result = { ...record, sort: existing?.sort ?? sortKeyBetween(last) };
    if (!existing) last = result;
    return result;
  });
}

/** The writes that add records to a library, replacing those with the same id. A map replaces all its squares. */
export function merge(library: Library, incoming: Incoming['records']): Write[] {
  const byKind = Map.groupBy(incoming, ({ kind }) => kind);
  const arriving = new Map(
    [...byKind].map(([kind, entries]) => {
      const latest = new Map(placed(library, kind, entries).map((record) => [record.id, record]));
      return [kind, [...latest.values()]];
    }),
  );
  const vocabulary = new Vocabulary(new MemoryLibrary(Object.fromEntries(arriving), library));
  const writes: Write[] = [];
  for (const { id } of arriving.get('map') ?? []) {
    const old = library.get('map', id);
    if (old) writes.push(...new Grid(library, old).chunks().map((chunk) => remove('chunk', chunk.id)));
  }
  for (const [kind, records] of arriving) {
    for (const record of records) {
      writes.push(put(kind, storedForm(vocabulary, kind, record)));
    }
  }
  return writes;
}
