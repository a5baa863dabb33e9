import type { Imported } from '#shared/api.ts';
import { put } from '#shared/content/diff.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { mediaOf } from '#shared/content/references.ts';
import { bridge, request, requestWithFiles } from '../../bridge.ts';
import { appending } from '../../records/record-edits.ts';
import { fold } from '../../records/search.ts';
import { useDialogs } from '../../stores/dialogs.ts';
import { useNavigation } from '../../stores/navigation.ts';
import type { Project } from '../../stores/open-project.ts';
import { useShell } from '../../stores/shell.ts';

export interface Batch {
  entries: Imported['records'];
  /** The picture for each monster, by id. */
  monsters: Map<string, string>;
}

/** Takes files that are dropped or pasted while the import dialog is open. */
export const openImport: { add?: (files: File[]) => Promise<void> } = {};

/** "GIANTRAT.LBM" is for the Giant rat. */
export function monstersFor({ library }: Project, entries: Imported['records']): Batch['monsters'] {
  const bare = (name: string): string => fold(name).replace(/[^\p{L}\p{N}]/gu, '');
  const pictures = new Map(
    entries.flatMap(({ kind, record }) =>
      kind === 'picture' && bare(record.name) ? [[bare(record.name), record.id] as const] : [],
    ),
  );
  return new Map(
    library
      .list('monster')
      .flatMap(({ id, name }) => (pictures.has(bare(name)) ? [[id, pictures.get(bare(name))!] as const] : [])),
  );
}

/** A picture that is pasted is no file on disk. */
export async function readFiles(files: File[]): Promise<Imported> {
  const [first] = files;
  if (first && !bridge.isOnDisk(first))
    return request('importPasted', 'Pasted picture', new Uint8Array(await first.arrayBuffer()));
  return requestWithFiles('importDropped', files);
}

export async function importMedia(project: Project, first: () => Promise<Imported>): Promise<void> {
  const { entries = [], monsters } = (await useDialogs().open<Batch>(import('./ImportDialog.vue'), { first })) ?? {};
  await request(
    'keepMedia',
    entries.flatMap(({ kind, record }) => mediaOf(kind, record)),
  );
  const last = entries.at(-1);
  if (!last || !monsters) return;
  const what = entries.length === 1 ? `“${last.record.name}”` : `${entries.length} files`;
  project.edit(`import of ${what}`, [
    ...[...Map.groupBy(entries, ({ kind }) => kind)].flatMap(([kind, each]) =>
      appending(
        project,
        kind,
        each.map(({ record }) => record),
      ),
    ),
    ...project.library
      .getMany('monster', [...monsters.keys()])
      .map((monster) => put('monster', { ...monster, picture: monsters.get(monster.id)! })),
  ]);
  useNavigation().reveal({ kind: last.kind, id: last.record.id });
  useShell().hint = `Imported ${what}.`;
}

export async function adjustPicture(project: Project, picture: RecordOf<'picture'>): Promise<void> {
  const adjusted = await useDialogs().open<RecordOf<'picture'>>(import('./AdjustDialog.vue'), { picture });
  await request('keepMedia', adjusted ? mediaOf('picture', adjusted) : []);
  if (adjusted) project.edit(`adjusting “${picture.name}”`, [put('picture', adjusted)]);
}

export async function rereadPicture(
  project: Project,
  { id, name, original, treatment }: RecordOf<'picture'>,
): Promise<void> {
  const treated = await request('rereadPicture', original, treatment, false);
  const picture = project.library.get('picture', id);
  if (!treated || !picture) return;
  const repainted = { ...picture, ...treated.values };
  await request('keepMedia', mediaOf('picture', repainted));
  project.edit(`reading “${name}” again`, [put('picture', repainted)]);
  useShell().hint =
    repainted.original === original ? `The file of “${name}” has not changed.` : `Read “${name}” again.`;
}
