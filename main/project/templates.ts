import { basename, extname, join } from 'node:path';
import { MemoryLibrary } from '#shared/content/library.ts';
import { newId } from '#shared/content/records.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { locations } from '../files/locations.ts';
import { merge } from './merge.ts';
import { ProjectFile } from './project-file.ts';
import { filesIn, readTextForm } from './text-reader.ts';
import type { Incoming } from './text-reader.ts';

export function readTemplate(name: string): Incoming {
  const known = filesIn(locations.templates);
  if (!known.includes(name.toLowerCase()))
    throw new Refusal(`There is no template “${name}”. The templates are: ${known.join(', ')}.`);
  return readTextForm(join(locations.templates, name.toLowerCase()));
}

export function libraryOf({ records }: Incoming): MemoryLibrary {
  const byKind = Map.groupBy(records, ({ kind }) => kind);
  return new MemoryLibrary(
    Object.fromEntries([...byKind].map(([kind, entries]) => [kind, entries.map(({ record }) => record)])),
  );
}

function withGame(template: Incoming, change: (game: RecordOf<'game'>) => Partial<RecordOf<'game'>>): Incoming {
  const records = template.records.map((entry) =>
    entry.kind === 'game'
      ? { ...entry, record: { ...entry.record, ...change(entry.record as RecordOf<'game'>) } }
      : entry,
  );
  return { ...template, records: records };
}

/** The template as a game of its own, named after the file that it will live in. */
export function startingContent(path: string, template: string): Incoming {
  return withGame(readTemplate(template), () => ({ name: basename(path, extname(path)), identity: newId() }));
}

export function withoutMaps(template: Incoming): Incoming {
  const { records, media } = withGame(template, ({ start }) => ({
    start: { ...start, map: null, x: 0, y: 0 },
    introduction: '',
  }));
  return { media, records: records.filter(({ kind }) => !['map', 'chunk', 'special', 'flag'].includes(kind)) };
}

export function createProject(path: string, { template = 'classic' }: { template?: string } = {}): ProjectFile {
  const { records, media } = startingContent(path, template);
  return ProjectFile.create(path, { writes: merge(new MemoryLibrary({}), records).writes, media });
}
