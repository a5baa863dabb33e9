import type { BtcsImport } from '#shared/api.ts';
import { request } from '../bridge.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useNavigation } from '../stores/navigation.ts';
import type { Project } from '../stores/open-project.ts';
import { useShell } from '../stores/shell.ts';

const report = (props: object): Promise<true | undefined> =>
  useDialogs().open<true>(import('./ReportDialog.vue'), props);

/** A whole game has become a project of its own. Single files are offered to the one that is open. */
export async function showBtcsImport(imported: BtcsImport | null): Promise<void> {
  const shell = useShell();
  if (!imported) return;
  const { notes } = imported;
  const props = {
    title: 'Import from the Bard’s Tale Construction Set',
    heading: notes.length > 0 ? 'Not carried over as it was:' : 'Everything was carried over.',
    notes,
  };
  if ('opened' in imported) {
    shell.show(imported.opened);
    useNavigation().openTab('Maps');
    await report(props);
  } else if (shell.project && (await report({ ...props, writes: imported.writes }))) {
    shell.project.edit('importing BTCS files', imported.writes);
    if (imported.writes[0]) useNavigation().reveal(imported.writes[0]);
  }
}

export async function exportBtcs(project: Project): Promise<void> {
  await project.requireWritten();
  const exported = await request('exportBtcs');
  if (!exported) return;
  const { folder, notes } = exported;
  await report({
    title: `Exported to ${folder}`,
    heading: notes.length > 0 ? 'What did not fit, which TALEWRIT.TXT lists too:' : 'Everything fitted.',
    notes,
  });
}
