import { existsSync, statSync } from 'node:fs';
import { allOf, MemoryLibrary, type Library } from '#shared/content/library.ts';
import { kinds, mediaKinds, type AnyRecord, type Kind } from '#shared/content/records.ts';
import { mediaOf } from '#shared/content/references.ts';
import { cannot } from '../files/file-errors.ts';
import { importMedia } from '../formats/media.ts';
import { merge, type Merged } from './merge.ts';
import { ProjectFile, withProject } from './project-file.ts';
import { withStock } from './stock.ts';
import { startingContent, withoutMaps } from './templates.ts';
import { isTextForm, libraryOf, markerFile, readTextForm, type Incoming } from './text-reader.ts';

/** The same file under the same name is the same record. */
function sameness(kind: Kind, record: AnyRecord): string {
  return `${'original' in record ? record.original : mediaOf(kind, record).join()} ${record.name}`;
}

function readInputs(library: Library, inputs: readonly string[], wanted?: Kind): Incoming {
  const known = new Map<string, AnyRecord>(
    mediaKinds.flatMap((kind) => allOf(library, kind).map((record) => [sameness(kind, record), record] as const)),
  );
  const parts = inputs.map((input): Incoming => {
    if (isTextForm(input)) {
      if (wanted) throw cannot('import', input, 'a text form says for itself what it holds. Leave out --kind');
      return withStock(readTextForm(input), library);
    }
    if (statSync(input, { throwIfNoEntry: false })?.isDirectory()) {
      throw cannot('import', input, `it is a folder with no ${markerFile}, so it is not a text form`);
    }
    const { kind, record: fresh, media } = importMedia(input);
    if (wanted && wanted !== kind)
      throw cannot('import', input, `it holds a ${kinds[kind].noun}, and --kind asks for ${kinds[wanted].plural}`);
    const record = known.get(sameness(kind, fresh)) ?? fresh;
    known.set(sameness(kind, fresh), record);
    return { records: [{ kind, record, unsorted: true }], media };
  });
  return { records: parts.flatMap(({ records }) => records), media: new Map(parts.flatMap(({ media }) => [...media])) };
}

/** All or nothing. A missing project is made: empty for a text form, and otherwise with the Classic rules. */
export async function importInto(
  path: string,
  inputs: readonly string[],
  kind?: Kind,
): Promise<Pick<Merged, 'added' | 'updated'>> {
  if (existsSync(path)) {
    return withProject(path, 'edit', (project) => {
      const { records, media } = readInputs(project, inputs, kind);
      const { writes, added, updated } = merge(project, records);
      if (!project.commit({ writes, media })) throw cannot('import into', path, 'another program changed it meanwhile');
      return { added, updated };
    });
  }
  const base: Incoming = inputs.some(isTextForm)
    ? { records: [], media: new Map() }
    : withoutMaps(startingContent(path, 'classic'));
  const library = libraryOf(base);
  const { records, media } = readInputs(library, inputs, kind);
  const { writes, added, updated } = merge(library, records);
  const everything = [...merge(new MemoryLibrary({}), base.records).writes, ...writes];
  ProjectFile.create(path, { writes: everything, media: new Map([...base.media, ...media]) }).close();
  return { added, updated };
}
