/* The stock library. A project gets copies of what it uses, so that no later version changes a game's looks. */
import { MemoryLibrary } from '#shared/content/library.ts';
import type { Library, RecordSet } from '#shared/content/library.ts';
import { mediaOf, referencesOf, withDependencies } from '#shared/content/references.ts';
import type { Reference } from '#shared/content/references.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';
import { lazily } from '#shared/lazily.ts';
import { locations } from '../files/locations.ts';
import { readInput } from '../files/read-input.ts';
import { libraryOf, mediaFilesIn, readRecords } from './text-reader.ts';
import type { Incoming } from './text-reader.ts';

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
  const records = withDependencies(
    stockLibrary(),
    wanted,
    ({ kind, id }) => project.summary(kind, id) !== undefined,
  ).map((entry) => ({ ...entry, unsorted: true }));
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
