import type { Imported } from '#shared/api.ts';
import { put } from '#shared/content/diff.ts';
import type { Write } from '#shared/content/diff.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { mediaOf } from '#shared/content/references.ts';
import { bridge, request, requestWithFiles } from '../../bridge.ts';
import { appending } from '../../records/record-edits.ts';
import { useDialogs } from '../../stores/dialogs.ts';
import { useNavigation } from '../../stores/navigation.ts';
import type { Project } from '../../stores/open-project.ts';
import { useShell } from '../../stores/shell.ts';

export interface Batch {
  entries: Imported['records'];
  /** Monsters and types that are given the pictures named for them. */
  bindings: Write[];
}

/** Takes files that are dropped or pasted while the import dialog is open. */
export const openImport: { add?: (files: File[]) => Promise<void> } = {};

/** A picture that is pasted is no file on disk. */
export async function readFiles(files: File[]): Promise<Imported> {
  const [first] = files;
  if (first && !bridge.isOnDisk(first))
    return request('importPasted', 'Pasted picture', new Uint8Array(await first.arrayBuffer()));
  return requestWithFiles('importDropped', files);
}

export async function importMedia(project: Project, first: () => Promise<Imported>): Promise<void> {
  const { entries = [], bindings = [] } =
    (await useDialogs().open<Batch>(import('./ImportDialog.vue'), { first })) ?? {};
  await request(
    'keepMedia',
    entries.flatMap(({ kind, record }) => mediaOf(kind, record)),
  );
  const last = entries.at(-1);
  if (!last) return;
  const what = entries.length === 1 ? `“${last.record.name}”` : `${entries.length} files`;
  project.edit(`import of ${what}`, [
    ...[...Map.groupBy(entries, ({ kind }) => kind)].flatMap(([kind, each]) =>
      appending(
        project,
        kind,
        each.map(({ record }) => record),
      ),
    ),
    ...bindings,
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
