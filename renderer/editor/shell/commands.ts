/* What the menus, the keys and the toolbar do. */
import type { Imported, OpenProject } from '#shared/api.ts';
import type { Edit } from '#shared/content/history.ts';
import { packs, type PackName } from '#shared/content/packs.ts';
import type { EditorCommand } from '#shared/editor-commands.ts';
import { unwrap } from '#shared/outcome.ts';
import { bridge, request } from '../bridge.ts';
import { appending } from '../records/record-edits.ts';
import { useBuild } from '../stores/build.ts';
import { useNavigation } from '../stores/navigation.ts';
import type { Project } from '../stores/open-project.ts';
import { useShell } from '../stores/shell.ts';

let isBusy = false;

/** A job's last report can arrive after its result. */
export function showProgress(step: string): void {
  if (isBusy) useShell().progress = step;
}

/** One dialog or long job at a time, so that the project cannot be swapped under it. */
async function exclusively(work: () => Promise<void>): Promise<void> {
  if (isBusy) return;
  const shell = useShell();
  isBusy = true;
  try {
    await work();
  } catch (error) {
    shell.fail(error);
  } finally {
    isBusy = false;
    shell.progress = '';
  }
}

async function mayLeaveProject(): Promise<boolean> {
  const { project, confirm } = useShell();
  if (!project || (await project.writer.flush())) return true;
  return confirm('Some edits could not be written to the project. Save a Copy would keep them.', 'Lose the edits');
}

async function requireWritten(project: Project): Promise<void> {
  if (!(await project.writer.flush()))
    throw new Error('The latest edits are not in the project file yet. Deal with that first.');
}

export function switchProject(open: () => Promise<OpenProject | null>): Promise<void> {
  return exclusively(async () => {
    const opened = (await mayLeaveProject()) ? await open() : null;
    if (opened) useShell().show(opened);
  });
}

export async function closeWindow(): Promise<void> {
  if (await mayLeaveProject()) void request('confirmClose');
}

function addImported(project: Project, { records, failures }: Imported): void {
  const shell = useShell();
  for (const failure of failures) shell.fail(failure);
  const last = records.at(-1);
  if (!last) return;
  const what = records.length === 1 ? `“${last.record.name}”` : `${records.length} files`;
  const writes = [...Map.groupBy(records, ({ kind }) => kind)].flatMap(([kind, each]) =>
    appending(
      project,
      kind,
      each.map(({ record }) => record),
    ),
  );
  project.edit(`import of ${what}`, writes);
  useNavigation().reveal(last.kind, last.record.id);
  shell.hint = `Imported ${what}.`;
}

/** A lone project file opens; anything else is taken for pictures, sounds and fonts. */
export function takeDroppedFiles(files: File[]): Promise<void> {
  const { project } = useShell();
  const [first] = files;
  if (!first) return Promise.resolve();
  if (!project || (files.length === 1 && /\.tale$/i.test(first.name)))
    return switchProject(() => bridge.openDropped(first).then(unwrap));
  return exclusively(async () => addImported(project, unwrap(await bridge.importDropped(files))));
}

export function addPack(name: PackName): Promise<void> {
  return exclusively(async () => {
    const shell = useShell();
    if (!shell.project) return;
    await requireWritten(shell.project);
    const writes = await request('readPack', name);
    shell.project.edit(`adding the ${packs[name].label} pack`, writes);
    shell.hint = `Added ${writes.length} records from the ${packs[name].label} pack.`;
  });
}

function goTo(verb: string, edit: Edit | undefined): void {
  const change = edit?.diff.find(({ after }) => after) ?? edit?.diff[0];
  if (!edit || !change) return;
  useNavigation().reveal(change.kind, change.id);
  useShell().hint = `${verb} ${edit.label}.`;
}

const projectCommands: Record<
  Exclude<EditorCommand, 'newProject' | 'openProject'>,
  (project: Project) => Promise<void> | void
> = {
  undo: (project) => goTo('Undid', project.undo()),
  redo: (project) => goTo('Redid', project.redo()),
  testPlay() {
    const shell = useShell();
    shell.isTesting = !shell.isTesting;
  },
  closeProject: () =>
    exclusively(async () => {
      const shell = useShell();
      if (!(await mayLeaveProject())) return;
      shell.show(null);
      shell.recent = await request('closeProject');
    }),
  saveCopy: ({ writer }) =>
    exclusively(async () => {
      await writer.flush();
      const path = await request('saveCopy', writer.unwritten);
      if (path) useShell().hint = `Saved a copy as ${path}`;
    }),
  importMedia: (project) => exclusively(async () => addImported(project, await request('importMedia'))),
  printSpells: (project) =>
    exclusively(async () => {
      await requireWritten(project);
      const path = await request('printSpells');
      if (path) useShell().hint = `Wrote the spell book to ${path}`;
    }),
  exportText: (project) =>
    exclusively(async () => {
      await requireWritten(project);
      const path = await request('exportText');
      if (path) useShell().hint = `Exported the text form to ${path}`;
    }),
  build: (project) =>
    exclusively(async () => {
      const build = useBuild();
      useNavigation().tab = 'Build';
      build.result = undefined;
      await requireWritten(project);
      build.result = (await request('build', { zip: build.zip })) ?? undefined;
    }),
};

export function runCommand(command: EditorCommand): void {
  const { project, isTesting } = useShell();
  if (command === 'newProject' || command === 'openProject') void switchProject(() => request(command));
  // A test game reads the project as it goes, so the project holds still meanwhile.
  else if (project && (!isTesting || command === 'testPlay' || command === 'closeProject'))
    void projectCommands[command](project);
}
