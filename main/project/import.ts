import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { allOf, MemoryLibrary } from '#shared/content/library.ts';
import type { Library } from '#shared/content/library.ts';
import { pictureBindings } from '#shared/content/picture-binding.ts';
import { isMediaKind, kinds, mediaKinds } from '#shared/content/records.ts';
import type { AnyRecord, Kind } from '#shared/content/records.ts';
import { mediaOf } from '#shared/content/references.ts';
import { tallyOf } from '#shared/content/tally.ts';
import type { Tally } from '#shared/content/tally.ts';
import { cannot } from '../files/file-errors.ts';
import { isBtcs, isWholeGame } from '../formats/btcs/game-files.ts';
import { readBtcs } from '../formats/btcs/import-game.ts';
import { importMedia, mediaFilesAt } from '../formats/media.ts';
import { isPo, readPo } from '../formats/po.ts';
import { isTable, readTables } from '../formats/tables/import-tables.ts';
import { merge } from './merge.ts';
import { ProjectFile, withProject } from './project-file.ts';
import type { Content } from './project-file.ts';
import { withStock } from './stock.ts';
import { rulesAlone, startingContent, withoutMaps } from './templates.ts';
import { isTextForm, readTextForm } from './text-reader.ts';
import type { Incoming } from './text-reader.ts';

/** The same file under the same name is the same record. */
function sameness(kind: Kind, record: AnyRecord): string {
  return `${'original' in record ? record.original : mediaOf(kind, record).join()} ${record.name}`;
}

async function readFiles(library: Library, inputs: readonly string[], wanted?: Kind): Promise<Incoming> {
  const known = new Map<string, AnyRecord>(
    mediaKinds.flatMap((kind) => allOf(library, kind).map((record) => [sameness(kind, record), record] as const)),
  );
  const readOne = async (input: string): Promise<Incoming> => {
    if (isTextForm(input)) {
      if (wanted) throw cannot('import', input, 'a text form says for itself what it holds. Leave out --kind');
      return withStock(readTextForm(input), library);
    }

    const { kind, record: fresh, media } = await importMedia(input);
    if (wanted && wanted !== kind)
      throw cannot('import', input, `it holds a ${kinds[kind].noun}, and --kind asks for ${kinds[wanted].plural}`);
    const record = known.get(sameness(kind, fresh)) ?? fresh;
    known.set(sameness(kind, fresh), record);
    return { records: [{ kind, record, unsorted: true }], media };
  };
  const parts: Incoming[] = [];
  for (const input of inputs.flatMap((each) => (isTextForm(each) ? each : mediaFilesAt(each))))
    parts.push(await readOne(input));
  return { records: parts.flatMap(({ records }) => records), media: new Map(parts.flatMap(({ media }) => [...media])) };
}

export interface ImportResult {
  added: Tally;
  updated: Tally;
  /** What was passed over, and why. */
  notes: string[];
}

/** Tables are read last, so that they can name the pictures that come with them. */
export async function readInputs(
  library: Library,
  inputs: readonly string[],
  kind?: Kind,
): Promise<Required<Content> & ImportResult> {
  const holdsRows = (input: string): boolean =>
    isTable(input) || (kind !== undefined && !isMediaKind(kind) && !isTextForm(input) && extname(input) === '');
  const btcs = new Set(inputs.filter(isBtcs));
  const { records, media } = await readFiles(
    library,
    inputs.filter((input) => !holdsRows(input) && !btcs.has(input) && !isPo(input)),
    kind,
  );
  const game =
    btcs.size > 0
      ? await readBtcs(
          inputs.filter((input) => btcs.has(input)),
          library,
        )
      : undefined;
  for (const [hash, bytes] of game?.media ?? []) media.set(hash, bytes);
  const files = merge(library, [...records, ...(game?.records ?? [])]);
  const withFiles = new MemoryLibrary({}, library);
  withFiles.apply(files);
  const tables = await readTables(withFiles, inputs.filter(holdsRows), kind);
  withFiles.apply(tables.writes);
  // A text form says for itself which pictures its monsters have.
  const loose = inputs.some(isTextForm)
    ? []
    : records.flatMap((each) => (each.kind === 'picture' ? [each.record] : []));
  const bindings = pictureBindings(withFiles, loose);
  const translations = inputs.filter(isPo).map((path) => {
    const { record, notes } = readPo(withFiles, path);
    const writes = merge(withFiles, [{ kind: 'translation', record, unsorted: true }]);
    withFiles.apply(writes);
    return { writes, notes };
  });
  const writes = [...files, ...tables.writes, ...bindings, ...translations.flatMap((each) => each.writes)];
  const notes = [
    ...(game?.notes ?? []),
    ...translations.flatMap((each) => each.notes),
    ...tables.ignored.map((heading) => `The column “${heading}” is no field, and was passed over.`),
  ];
  return { writes, media, notes, ...tallyOf(library, writes) };
}

/** All or nothing. A missing project is made: empty for a text form, and otherwise with the Classic rules. */
export async function importInto(path: string, inputs: readonly string[], kind?: Kind): Promise<ImportResult> {
  if (existsSync(path)) {
    return withProject(path, 'edit', async (project) => {
      const { writes, media, ...result } = await readInputs(project, inputs, kind);
      if (!project.commit({ writes, media })) throw cannot('import into', path, 'another program changed it meanwhile');
      return result;
    });
  }
  const base: Incoming = inputs.some(isTextForm)
    ? { records: [], media: new Map() }
    : (inputs.some(isWholeGame) ? rulesAlone : withoutMaps)(startingContent(path, 'classic'));
  const baseWrites = merge(new MemoryLibrary({}), base.records);
  const library = new MemoryLibrary({});
  library.apply(baseWrites);
  const { writes, media, ...result } = await readInputs(library, inputs, kind);
  ProjectFile.create(path, { writes: [...baseWrites, ...writes], media: new Map([...base.media, ...media]) }).close();
  return result;
}
