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
import { filesIn, libraryOf, readMarker, readOwnRecords, readTextForm } from './text-reader.ts';
import type { Incoming } from './text-reader.ts';

/** What a template takes from those that it is built on, whether or not it names them. */
const ruleKinds: Kind[] = [
  'game',
  'rules',
  'class',
  'race',
  'song',
  'action',
  'monstertype',
  'attribute',
  'pool',
  'skill',
  'element',
  'stat',
  'shorthand',
];

/** Its own records over the layers beneath, of which it gets the rules, the spells of every school and all that is named. */
function builtUpon(layers: Incoming[], own: Incoming): Incoming {
  const library = new MemoryLibrary({});
  for (const { records } of [...layers, own])
    for (const { kind, record } of merge(library, records)) if (record) library.add(kind, record);
  const records = withDependencies(library, [
    ...ruleKinds.flatMap((kind) => library.list(kind).map(({ id }) => ({ kind, id }))),
    ...allOf(library, 'spell').flatMap(({ id, school }) => (school === null ? [] : { kind: 'spell' as const, id })),
    ...own.records.map(({ kind, record }) => ({ kind, id: record.id })),
  ]);
  return withTheirMedia(records, new Map([...layers, own].flatMap(({ media }) => [...media])));
}

function withTheirMedia(records: Incoming['records'], media: Incoming['media']): Incoming {
  const hashes = records.flatMap(({ kind, record }) => mediaOf(kind, record));
  return { records, media: new Map(hashes.map((hash) => [hash, media.get(hash)!])) };
}

function templateWithoutStock(name: string): Incoming {
  const known = filesIn(locations.templates);
  if (!known.includes(name.toLowerCase()))
    throw new Refusal(`There is no template “${name}”. The templates are: ${known.join(', ')}.`);
  const folder = join(locations.templates, name.toLowerCase());
  const { builtOn } = readMarker(folder);
  if (!builtOn) return readTextForm(folder);
  return builtUpon(
    [templateWithoutStock(builtOn.template), ...builtOn.packs.map(packWithoutStock)],
    readOwnRecords(folder),
  );
}

export function readTemplate(name: string): Incoming {
  return withStock(templateWithoutStock(name));
}

function packWithoutStock(name: string): Incoming {
  const known = packNames.find((each) => each === name.toLowerCase());
  if (!known) throw new Refusal(`There is no pack “${name}”. The packs are: ${packNames.join(', ')}.`);
  const { records, media } = readTextForm(join(locations.packs, known));
  records.sort((first, second) => bySort(first.record, second.record));
  return { records: records.map((entry) => ({ ...entry, unsorted: true })), media };
}

/** The pack's records that the project lacks, placed after its own. What an author has changed stays as it is. */
export function readPack(name: string, project: Library): Incoming {
  const { records, media } = packWithoutStock(name);
  return withStock(
    { records: records.filter(({ kind, record }) => !project.summary(kind, record.id)), media },
    project,
  );
}

function withGame(template: Incoming, change: (game: RecordOf<'game'>) => Partial<RecordOf<'game'>>): Incoming {
  const records = template.records.map((entry) =>
    entry.kind === 'game'
      ? { ...entry, record: { ...entry.record, ...change(entry.record as RecordOf<'game'>) } }
      : entry,
  );
  return { ...template, records: records as Incoming['records'] };
}

/** The template as a game of its own. A finished game, which has an author, keeps its title, and any other takes the file's. */
export function startingContent(path: string, template: string): Incoming {
  return withGame(readTemplate(template), ({ name, author }) => ({
    name: author === '' ? basename(path, extname(path)) : name,
    identity: newId(),
  }));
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
  return withTheirMedia(records, template.media);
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
