import { basename, extname, join } from 'node:path';
import type { Write } from '#shared/content/diff.ts';
import { allOf, MemoryLibrary } from '#shared/content/library.ts';
import type { Library } from '#shared/content/library.ts';
import { packNames } from '#shared/content/packs.ts';
import { bySort, newId } from '#shared/content/records.ts';
import type { Kind, RecordOf } from '#shared/content/records.ts';
import { mediaOf, withDependencies } from '#shared/content/references.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { vocabularyKinds } from '#shared/content/vocabulary.ts';
import { locations } from '../files/locations.ts';
import { merge } from './merge.ts';
import { ProjectFile } from './project-file.ts';
import { withStock } from './stock.ts';
import { filesIn, libraryOf, readTextForm } from './text-reader.ts';
import type { Incoming } from './text-reader.ts';

export function readTemplate(name: string): Incoming {
  const known = filesIn(locations.templates);
  if (!known.includes(name.toLowerCase()))
    throw new Refusal(`There is no template “${name}”. The templates are: ${known.join(', ')}.`);
  return withStock(readTextForm(join(locations.templates, name.toLowerCase())));
}

/** The pack's records that the project lacks, placed after its own. What an author has changed stays as it is. */
export function readPack(name: string, project: Library): Incoming {
  const known = packNames.find((each) => each === name.toLowerCase());
  if (!known) throw new Refusal(`There is no pack “${name}”. The packs are: ${packNames.join(', ')}.`);
  const { records, media } = readTextForm(join(locations.packs, known));
  const missing = records.filter(({ kind, record }) => !project.summary(kind, record.id));
  missing.sort((first, second) => bySort(first.record, second.record));
  return withStock({ records: missing.map((entry) => ({ ...entry, unsorted: true })), media }, project);
}

function withGame(template: Incoming, change: (game: RecordOf<'game'>) => Partial<RecordOf<'game'>>): Incoming {
  const records = template.records.map((entry) =>
    entry.kind === 'game'
      ? { ...entry, record: { ...entry.record, ...change(entry.record as RecordOf<'game'>) } }
      : entry,
  );
  return { ...template, records: records as Incoming['records'] };
}

/** The template as a game of its own, named after the file that it will live in. */
export function startingContent(path: string, template: string): Incoming {
  return withGame(readTemplate(template), () => ({ name: basename(path, extname(path)), identity: newId() }));
}

/** A template's specials that belong to its own maps have ids that begin with "tale_". */
export function withoutMaps(template: Incoming): Incoming {
  const { records, media } = withGame(template, ({ start }) => ({
    start: { ...start, map: null, x: 0, y: 0 },
    introduction: '',
  }));
  const isStory = ({ kind, record }: Incoming['records'][number]): boolean =>
    ['map', 'chunk', 'flag', 'counter'].includes(kind) || (kind === 'special' && record.id.startsWith('tale_'));
  return { media, records: records.filter((entry) => !isStory(entry)) };
}

/** For a game that brings its own items, spells, monsters and maps. The heroes stay, with their gold but no belongings. */
export function rulesAlone(template: Incoming): Incoming {
  const library = libraryOf(withoutMaps(template));
  for (const hero of allOf(library, 'hero')) library.add('hero', { ...hero, items: [] });
  const kept: Kind[] = [
    'game',
    'rules',
    'hero',
    'class',
    'race',
    'song',
    'action',
    'affliction',
    'status',
    ...vocabularyKinds,
  ];
  const records = withDependencies(
    library,
    kept.flatMap((kind) => library.list(kind).map(({ id }) => ({ kind, id }))),
  );
  return {
    records,
    media: new Map(
      records.flatMap(({ kind, record }) => mediaOf(kind, record).map((hash) => [hash, template.media.get(hash)!])),
    ),
  };
}

export function createProject(
  path: string,
  { template = 'classic', pack: packs = [] }: { template?: string; pack?: string[] } = {},
): ProjectFile {
  const library = new MemoryLibrary({});
  const content = { writes: [] as Write[], media: new Map<string, Uint8Array>() };
  const add = ({ records, media }: Incoming): void => {
    for (const write of merge(library, records)) {
      content.writes.push(write);
      if (write.record) library.add(write.kind, write.record);
    }
    for (const [hash, bytes] of media) content.media.set(hash, bytes);
  };
  add(startingContent(path, template));
  for (const name of packs) add(readPack(name, library));
  return ProjectFile.create(path, content);
}
