import { existsSync, statSync } from 'node:fs';
import { allOf, MemoryLibrary } from '#shared/content/library.ts';
import type { Library } from '#shared/content/library.ts';
import { cannot } from '../files/file-errors.ts';
import { importPicture } from '../formats/pictures/import-picture.ts';
import { merge } from './merge.ts';
import type { Merged } from './merge.ts';
import { ProjectFile, withProject } from './project-file.ts';
import { libraryOf, startingContent, withoutMaps } from './templates.ts';
import { isTextForm, markerFile, readTextForm } from './text-reader.ts';
import type { Incoming } from './text-reader.ts';

function readInputs(library: Library, inputs: readonly string[]): Incoming {
  const known = new Map(allOf(library, 'picture').map((picture) => [`${picture.original} ${picture.name}`, picture]));
  const parts = inputs.map((input): Incoming => {
    if (isTextForm(input)) return readTextForm(input);
    if (statSync(input, { throwIfNoEntry: false })?.isDirectory()) {
      throw cannot('import', input, `it is a folder with no ${markerFile}, so it is not a text form`);
    }
    const { picture, media } = importPicture(input);
    // The same file again is the same picture.
    const key = `${picture.original} ${picture.name}`;
    const record = known.get(key) ?? picture;
    known.set(key, record);
    return { records: [{ kind: 'picture', record, unsorted: true }], media };
  });
  return { records: parts.flatMap(({ records }) => records), media: new Map(parts.flatMap(({ media }) => [...media])) };
}

/** All or nothing. A missing project is made: empty for a text form, and otherwise with the Classic rules. */
export async function importInto(path: string, inputs: readonly string[]): Promise<Pick<Merged, 'added' | 'updated'>> {
  if (existsSync(path)) {
    return withProject(path, 'edit', (project) => {
      const { records, media } = readInputs(project, inputs);
      const { writes, added, updated } = merge(project, records);
      if (!project.commit({ writes, media })) throw cannot('import into', path, 'another program changed it meanwhile');
      return { added, updated };
    });
  }
  const base: Incoming = inputs.some(isTextForm)
    ? { records: [], media: new Map() }
    : withoutMaps(startingContent(path, 'classic'));
  const library = libraryOf(base);
  const { records, media } = readInputs(library, inputs);
  const { writes, added, updated } = merge(library, records);
  const everything = [...merge(new MemoryLibrary({}), base.records).writes, ...writes];
  ProjectFile.create(path, { writes: everything, media: new Map([...base.media, ...media]) }).close();
  return { added, updated };
}
