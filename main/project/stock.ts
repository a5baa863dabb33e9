/* The stock library. A project gets copies of what it uses, so that no later version changes a game's looks. */
import { lazily } from '#shared/content/creature-names.ts';
import { MemoryLibrary, type Library, type RecordSet } from '#shared/content/library.ts';
import { bySort, type AnyRecord, type Kind } from '#shared/content/records.ts';
import { mediaOf, referencesOf, type Reference } from '#shared/content/references.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';
import { locations } from '../files/locations.ts';
import { readInput } from '../files/read-input.ts';
import { libraryOf, mediaFilesIn, readRecords, type Incoming } from './text-reader.ts';

export const stockKinds = ['picture', 'sound', 'wallset', 'decoration'] as const;

/** Records without their files, which are read only when they are wanted. */
export const stockLibrary = lazily(() => {
  const records = stockKinds.map((kind) => [kind, readRecords(locations.stock, kind).map(({ record }) => record)]);
  return new MemoryLibrary(Object.fromEntries(records) as RecordSet);
});

const stockFiles = lazily(() => mediaFilesIn(locations.stock));

export function stockMedia(hash: string): Uint8Array | undefined {
  const path = stockFiles().get(hash);
  return path === undefined ? undefined : readInput(path);
}

/** Those of `wanted` that the stock has and `project` lacks, with all that they need in their turn. */
export function fromStock(wanted: readonly Reference[], project: Library): Incoming {
  const stock = stockLibrary();
  const vocabulary = new Vocabulary(stock);
  const taken = new Map<AnyRecord, Kind>();
  const pending = [...wanted];
  for (const { kind, id } of pending) {
    const record = stock.get(kind, id);
    if (!record || taken.has(record) || project.summary(kind, id)) continue;
    taken.set(record, kind);
    pending.push(...referencesOf(vocabulary, kind, record));
  }
  const records = [...taken]
    .sort(([first], [second]) => bySort(first, second))
    .map(([record, kind]) => ({ kind, record, unsorted: true }));
  const hashes = records.flatMap(({ kind, record }) => mediaOf(kind, record));
  return { records, media: new Map(hashes.map((hash) => [hash, stockMedia(hash)!])) };
}

/** Adds the stock that these records name but do not bring. */
export function withStock(incoming: Incoming, project: Library = new MemoryLibrary({})): Incoming {
  const library = libraryOf(incoming, project);
  const vocabulary = new Vocabulary(library);
  const stock = fromStock(
    incoming.records.flatMap(({ kind, record }) => referencesOf(vocabulary, kind, record)),
    library,
  );
  return { records: [...incoming.records, ...stock.records], media: new Map([...incoming.media, ...stock.media]) };
}
