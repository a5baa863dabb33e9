import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as z from 'zod';
import { upgradedRecords } from '#shared/content/format.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import type { Library } from '#shared/content/library.ts';
import { parseRecord } from '#shared/content/parse-record.ts';
import { isKind, kinds, listedKinds, mostRecordsOfAKind } from '#shared/content/records.ts';
import type { AnyRecord, Kind, RecordOf } from '#shared/content/records.ts';
import { keyOf, mediaOf } from '#shared/content/references.ts';
import type { StoredRecord } from '#shared/content/upgrades.ts';
import { didYouMean } from '#shared/formula/suggest.ts';
import { cannot, onFile } from '../files/file-errors.ts';
import { readInput, readJson } from '../files/read-input.ts';
import { projectFormat } from './database.ts';
import { chunksFromText } from './map-text.ts';
import { addMedia } from './media.ts';
import type { Media } from './media.ts';

export const markerFile = 'talewright.json';
export const mediaFolder = 'media';

/** Records on their way into a project. */
export interface Incoming {
  records: {
    kind: Kind;
    record: AnyRecord;
    /** Has no place in the order yet, and goes last. */
    unsorted?: boolean;
  }[];
  media: Media;
}

export function isTextForm(path: string): boolean {
  return existsSync(join(path, markerFile));
}

/** Leaves out what file managers and editors strew about, such as .DS_Store and ._name.json. */
export function filesIn(folder: string): string[] {
  const names = existsSync(folder) ? onFile('read', folder, () => readdirSync(folder)) : [];
  return names.filter((name) => !name.startsWith('.')).sort();
}

/** A map's file holds its squares too. */
function recordsIn({ kind: named, body }: StoredRecord, source: string, unsorted: boolean): Incoming['records'] {
  const kind = named as Kind;
  const { squares, specials, marks, ...rest } = body;
  const record = parseRecord(kind, kind === 'map' ? rest : body, source);
  const chunks = kind === 'map' ? chunksFromText(record as RecordOf<'map'>, { squares, specials, marks }, source) : [];
  return [{ kind, record, unsorted }, ...chunks.map((chunk) => ({ kind: 'chunk' as const, record: chunk }))];
}

export function readRecords(folder: string, kind: Kind, format = projectFormat): Incoming['records'] {
  const names = filesIn(join(folder, kind)).filter((name) => /\.json$/i.test(name));
  if (names.length > mostRecordsOfAKind)
    throw cannot('import', folder, `a project can have at most 100,000 ${kinds[kind].plural}`);
  const seen = new Map<string, string>();
  return names.flatMap((name): Incoming['records'] => {
    const path = join(folder, kind, name);
    const source = `Cannot import “${path}”`;
    const value = readJson(path);
    if (typeof value !== 'object' || value === null || Array.isArray(value))
      throw cannot('import', path, 'it does not hold one record');
    const body = { id: basename(name.toLowerCase(), '.json'), sort: 'a0', ...value };
    return upgradedRecords([{ kind, body }], format).flatMap((stored) => {
      const [own, ...chunks] = recordsIn(stored, source, !('sort' in value));
      const key = keyOf({ kind: own!.kind, id: own!.record.id });
      if (seen.has(key)) throw cannot('import', path, `“${seen.get(key)}” has the same id, ${own!.record.id}`);
      seen.set(key, name);
      return [own!, ...chunks];
    });
  });
}

/** By hash. */
export function mediaFilesIn(folder: string): Map<string, string> {
  return new Map(
    filesIn(join(folder, mediaFolder)).map((name) => [name.split('.')[0]!, join(folder, mediaFolder, name)]),
  );
}

export function libraryOf({ records }: Pick<Incoming, 'records'>, beneath?: Library): MemoryLibrary {
  const byKind = Map.groupBy(records, ({ kind }) => kind);
  return new MemoryLibrary(
    Object.fromEntries([...byKind].map(([kind, entries]) => [kind, entries.map(({ record }) => record)])),
    beneath,
  );
}

const markerSchema = z.object({
  format: z.int().positive(),
  /** Only a template has this, and then holds just its own and changed records. */
  builtOn: z.object({ template: z.string(), packs: z.array(z.string()) }).optional(),
});

export function readMarker(folder: string): z.infer<typeof markerSchema> {
  const marker = markerSchema.safeParse(readJson(join(folder, markerFile)));
  if (!marker.success) throw cannot('import', folder, `${markerFile} does not give a format`);
  if (marker.data.format > projectFormat)
    throw cannot('import', folder, 'it was written by a newer version of Talewright');
  return marker.data;
}

export function readTextForm(folder: string): Incoming {
  const { builtOn } = readMarker(folder);
  if (builtOn)
    throw cannot(
      'import',
      folder,
      `it is a template that holds only what it adds to “${builtOn.template}”. Make a new project from it instead`,
    );
  return readOwnRecords(folder);
}

export function readOwnRecords(folder: string): Incoming {
  const { format } = readMarker(folder);
  for (const name of filesIn(folder)) {
    // A misspelt folder of records would otherwise be passed over in silence.
    const hint = isKind(name) || name === mediaFolder || name.includes('.') ? '' : didYouMean(name, listedKinds);
    if (hint)
      throw cannot(
        'import',
        join(folder, name),
        `there is no such kind of record.${hint} Rename the folder or move it`,
      );
  }

  const records = listedKinds.flatMap((kind) => readRecords(folder, kind, format));
  const files = mediaFilesIn(folder);
  const media: Media = new Map();
  for (const hash of new Set(records.flatMap(({ kind, record }) => mediaOf(kind, record)))) {
    const path = files.get(hash);
    if (!path) throw cannot('import', folder, `the file ${mediaFolder}/${hash} is missing`);
    if (addMedia(media, readInput(path)) !== hash) {
      throw cannot(
        'import',
        path,
        'it has been changed or damaged. To replace a picture, import the new file as a picture',
      );
    }
  }
  return { records, media };
}
