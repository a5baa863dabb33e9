/* Records on their way from one project to another, with all that they need. */
import * as z from 'zod';
import type { Taken } from '#shared/api.ts';
import { mapIdOfChunk } from '#shared/content/chunks.ts';
import type { Library } from '#shared/content/library.ts';
import { Notation } from '#shared/content/notation/plain-values.ts';
import { parseRecord } from '#shared/content/parse-record.ts';
import { briefForm, kindNames, kinds, newId } from '#shared/content/records.ts';
import type { AnyRecord, Kind } from '#shared/content/records.ts';
import { keyOf, mediaOf, redirected, withDependencies } from '#shared/content/references.ts';
import type { Reference } from '#shared/content/references.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';
import { projectFormat } from './database.ts';
import { addMedia } from './media.ts';
import type { Media } from './media.ts';
import { merge } from './merge.ts';
import type { ProjectFile } from './project-file.ts';
import { libraryOf } from './text-reader.ts';

export interface Bundle {
  wanted: Reference[];
  records: { kind: Kind; record: AnyRecord }[];
  file(hash: string): Uint8Array | undefined;
}

export function bundleOf(project: ProjectFile, wanted: Reference[]): Bundle {
  return { wanted, records: withDependencies(project, wanted), file: (hash) => project.media(hash) };
}

const textSchema = z.object({
  talewright: z.int(),
  wanted: z.array(z.object({ kind: z.enum(kindNames), id: z.string() })),
  records: z.array(z.tuple([z.enum(kindNames), z.unknown()])),
  media: z.record(z.string(), z.string()),
});

/** For the clipboard. */
export function bundleAsText(bundle: Bundle): string {
  const hashes = new Set(bundle.records.flatMap(({ kind, record }) => mediaOf(kind, record)));
  const files = [...hashes].map((hash) => [hash, Buffer.from(bundle.file(hash) ?? [])] as const);
  if (files.reduce((sum, [, bytes]) => sum + bytes.length, 0) > 64 * 2 ** 20) {
    throw new Refusal(
      'These have more than 64 MiB of pictures and sounds, which is too much for the clipboard. Use Take from Another Project.',
    );
  }
  return JSON.stringify({
    talewright: projectFormat,
    wanted: bundle.wanted,
    records: bundle.records.map(({ kind, record }) => [kind, briefForm(kind, record)]),
    media: Object.fromEntries(files.map(([hash, bytes]) => [hash, bytes.toString('base64')])),
  } satisfies z.infer<typeof textSchema>);
}

export function bundleFromText(text: string): Bundle {
  let parsed: z.infer<typeof textSchema>;
  try {
    parsed = textSchema.parse(JSON.parse(text));
  } catch {
    throw new Refusal('The clipboard holds no records. Copy some from a list first.');
  }
  if (parsed.talewright > projectFormat)
    throw new Refusal('These records were copied from a newer version of Talewright.');
  const records = parsed.records.map(([kind, record]) => ({ kind, record: parseRecord(kind, record, 'Cannot paste') }));
  return { wanted: parsed.wanted, records, file: (hash) => Buffer.from(parsed.media[hash] ?? '', 'base64') };
}

/**
 * Only adds. A wanted record that the project has already arrives as a copy, and one that is merely needed is taken to be
 * the project's own.
 */
export function receive(project: Library, bundle: Bundle): Taken & { media: Media } {
  const source = libraryOf({ records: bundle.records });
  const vocabulary = new Vocabulary(source);
  const wanted = bundle.wanted.filter(({ kind, id }) => !kinds[kind].single && source.summary(kind, id));
  const wantedKeys = new Set(wanted.map(keyOf));
  const copies = new Map(
    wanted.filter(({ kind, id }) => project.summary(kind, id)).map((each) => [keyOf(each), newId()]),
  );
  const idOf = (kind: string, id: string): string => copies.get(`${kind}/${id}`) ?? id;
  const names = new Notation(new Vocabulary(project));
  const needed = withDependencies(
    source,
    wanted,
    (each) =>
      each.kind !== 'chunk' && !wantedKeys.has(keyOf(each)) && project.summary(each.kind, each.id) !== undefined,
  );
  const media: Media = new Map();
  const records = needed.map(({ kind, record }) => {
    for (const hash of mediaOf(kind, record)) {
      if (addMedia(media, bundle.file(hash) ?? new Uint8Array()) !== hash)
        throw new Refusal(`The file of “${record.name}” is missing or damaged.`);
    }
    const id =
      kind === 'chunk'
        ? idOf('map', mapIdOfChunk(record.id)) + record.id.slice(mapIdOfChunk(record.id).length)
        : idOf(kind, record.id);
    const name =
      kind !== 'chunk' && id !== record.id && names.recordsNamed(kind, record.name).length > 0
        ? `${record.name} copy`
        : record.name;
    return { kind, record: { ...redirected(vocabulary, kind, record, idOf), id, name }, unsorted: kind !== 'chunk' };
  });
  return {
    writes: merge(project, records),
    media,
    wanted: wanted.map(({ kind, id }) => ({ kind, id: idOf(kind, id) })),
  };
}
