/* What can be done to the selected rows of a list. */
import { nextTick } from 'vue';
import type { Taken } from '#shared/api.ts';
import { placeOf } from '#shared/content/library.ts';
import { isMediaKind } from '#shared/content/records.ts';
import { tallyInWords, tallyOf } from '#shared/content/tally.ts';
import { request } from '../bridge.ts';
import { keyName } from '../shell/shortcuts.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useNavigation } from '../stores/navigation.ts';
import type { Project } from '../stores/open-project.ts';
import { useProject, useShell } from '../stores/shell.ts';
import { addRecord, deleteRecords, describeRecords, duplicateRecords, moveRecords } from './record-edits.ts';
import type { RecordRows } from './record-rows.ts';

async function showNew(rows: RecordRows, ids: string[]): Promise<void> {
  rows.query.value = '';
  rows.select(ids);
  await nextTick();
  if (ids.length === 1) document.querySelector<HTMLInputElement>('[data-path="name"] input')?.select();
}

export function addRow(rows: RecordRows): Promise<void> {
  return showNew(rows, [addRecord(useProject(), rows.kind)]);
}

export async function duplicateRows(rows: RecordRows): Promise<void> {
  if (rows.selected.length > 0) await showNew(rows, duplicateRecords(useProject(), rows.kind, rows.selected));
}

export async function deleteRows(rows: RecordRows): Promise<void> {
  const [project, { kind, selected: ids }] = [useProject(), rows];
  if (ids.length === 0) return;
  const what = describeRecords(project, kind, ids);
  const uses = await project.ask('uses', { kind, ids });
  const answer =
    uses.total === 0
      ? { replacement: null }
      : await useDialogs().open<{ replacement: string | null }>(import('./DeleteDialog.vue'), { kind, ids, uses });
  if (!answer) return;
  const gone = new Set(ids);
  const next =
    rows.all.find((each, place) => place > rows.place && !gone.has(each.id)) ??
    rows.all.findLast(({ id }) => !gone.has(id));
  await deleteRecords(project, kind, ids, answer.replacement);
  rows.select(next ? [next.id] : []);
  useShell().hint = `Deleted ${what}. Undo brings ${ids.length === 1 ? 'it' : 'them'} back.`;
}

export function shiftRows(rows: RecordRows, by: -1 | 1): void {
  const { library } = useProject();
  const { kind, selected } = rows;
  const end = library.summary(kind, selected.at(by < 0 ? 0 : -1) ?? '');
  const index = end && placeOf(library, kind, end) + by;
  if (rows.isInOwnOrder && library.list(kind)[index ?? -1])
    moveRecords(useProject(), kind, selected, by < 0 ? index! : index! + 1);
}

export async function copyRows({ kind, selected }: RecordRows): Promise<void> {
  const project = useProject();
  if (selected.length === 0) return;
  await project.requireWritten();
  await navigator.clipboard.writeText(
    await request(
      'copyRecords',
      selected.map((id) => ({ kind, id })),
    ),
  );
  useShell().hint = `Copied ${describeRecords(project, kind, selected)}. Paste into a list of this project or any other.`;
}

export function addTaken(project: Project, verb: string, { writes, wanted }: Taken): void {
  const [first] = wanted;
  if (!first) return;
  const added = tallyInWords(tallyOf(project.library, writes).added);
  project.edit(`${verb} ${added}`, writes);
  const navigation = useNavigation();
  navigation.reveal(first);
  navigation.select(
    first.kind,
    first.id,
    wanted.flatMap(({ kind, id }) => (kind === first.kind ? id : [])),
  );
  useShell().hint = `Added ${added}.`;
}

export async function pasteRows(text: string): Promise<void> {
  const project = useProject();
  await project.requireWritten();
  addTaken(project, 'pasting', await request('pasteRecords', text));
}

export function onListKey(rows: RecordRows, event: KeyboardEvent): unknown {
  const act = {
    DELETE: deleteRows,
    INSERT: isMediaKind(rows.kind) ? undefined : addRow,
    'CmdOrCtrl+D': duplicateRows,
    'Alt+ARROWUP': () => shiftRows(rows, -1),
    'Alt+ARROWDOWN': () => shiftRows(rows, 1),
  }[keyName(event)];
  if (!act) return rows.onKey(event);
  event.preventDefault();
  return act(rows);
}
