/* The commands that bring records into the project from outside it, or take them out. */
import type { Backup, Taken } from '#shared/api.ts';
import { kinds } from '#shared/content/records.ts';
import type { Kind } from '#shared/content/records.ts';
import { tallyInWords, tallyOf } from '#shared/content/tally.ts';
import { request, requestWithFiles } from '../bridge.ts';
import { addTaken } from '../records/list-actions.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useNavigation } from '../stores/navigation.ts';
import type { Project } from '../stores/open-project.ts';
import { useShell } from '../stores/shell.ts';

/** The kind whose list is on show. */
function listedKind(): Kind {
  const { kind } = useNavigation();
  return kind === undefined || kind === 'table' ? 'item' : kind;
}

export async function exportTable(project: Project): Promise<void> {
  await project.requireWritten();
  const path = await request('exportTable', listedKind());
  if (path) useShell().hint = `Exported the ${kinds[listedKind()].plural} to ${path}`;
}

export async function importTable(project: Project, read = () => request('importTable', listedKind())): Promise<void> {
  await project.requireWritten();
  const changes = await read();
  if (!changes || !(await useDialogs().open<true>(import('./TableDialog.vue'), { changes }))) return;
  const { added, updated } = tallyOf(project.library, changes.writes);
  project.edit('importing a table', changes.writes);
  useNavigation().reveal(changes.writes[0]!);
  useShell().hint = `Added ${tallyInWords(added)}, and changed ${tallyInWords(updated)}.`;
}

export function importDroppedTables(project: Project, files: File[]): Promise<void> {
  return importTable(project, () => requestWithFiles('importDroppedTables', files, listedKind()));
}

export async function takeRecords(project: Project): Promise<void> {
  await project.requireWritten();
  const other = await request('browseProject');
  const taken = other && (await useDialogs().open<Taken>(import('./TakeDialog.vue'), { other }));
  if (taken) addTaken(project, 'taking', taken);
}

/** Gives the backup that is to be opened as a project of its own, if one is. */
export async function chooseBackup(project: Project | undefined): Promise<Backup | undefined> {
  const props = { backups: await request('listBackups'), hasProject: project !== undefined };
  const answer = await useDialogs().open<{ backup: Backup; inPlace: boolean }>(import('./RestoreDialog.vue'), props);
  if (!answer?.inPlace || !project) return answer?.backup;
  await project.requireWritten();
  project.edit('restoring a backup', await request('restoreBackup', answer.backup.id));
  useShell().hint = 'Restored the backup. Undo takes that back.';
  return undefined;
}

export async function importTranslation(project: Project): Promise<void> {
  await project.requireWritten();
  const imported = await request('importPo');
  if (!imported?.writes[0]) return;
  project.edit('importing a translation', imported.writes);
  useNavigation().reveal(imported.writes[0]);
  useShell().hint = ['Imported the translation.', ...imported.notes].join(' ');
}
