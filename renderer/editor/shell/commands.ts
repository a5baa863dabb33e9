/* What the menus, the keys and the toolbar do. */
import type { Component } from 'vue';
import type { BtcsImport, OpenProject } from '#shared/api.ts';
import type { Edit } from '#shared/content/history.ts';
import { packs } from '#shared/content/packs.ts';
import type { PackName } from '#shared/content/packs.ts';
import { siteOfChange } from '#shared/content/sites.ts';
import type { EditorCommand } from '#shared/editor-commands.ts';
import { bridge, request, requestWithFiles } from '../bridge.ts';
import { useBuild } from '../stores/build.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useNavigation } from '../stores/navigation.ts';
import type { Project } from '../stores/open-project.ts';
import { useShell } from '../stores/shell.ts';
import { importMedia, openImport, readFiles } from '../tabs/media/importing.ts';
import { tabNames } from '../tabs/tabs.ts';
import { shiftPane } from './focus.ts';

let isBusy = false;

const exchanges = (): Promise<typeof import('../exchange/exchanges.ts')> => import('../exchange/exchanges.ts');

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

export function switchProject(open: () => Promise<OpenProject | null>): Promise<void> {
  return exclusively(async () => {
    const opened = (await mayLeaveProject()) ? await open() : null;
    if (opened) useShell().show(opened);
  });
}

export async function closeWindow(): Promise<void> {
  if (await mayLeaveProject()) void request('confirmClose');
}

/** A lone project file opens; tables and BTCS games are imported, and anything else is taken for pictures, sounds and fonts. */
export async function takeDroppedFiles(files: File[]): Promise<void> {
  const { project } = useShell();
  const [first] = files;
  if (openImport.add) return openImport.add(files);
  if (!first || useDialogs().current) return;
  if (bridge.isOnDisk(first) && (await requestWithFiles('holdsBtcs', files)))
    return importBtcs(() => requestWithFiles('importDroppedBtcs', files));
  if (!project || (files.length === 1 && /\.tale$/i.test(first.name)))
    return switchProject(() => requestWithFiles('openDropped', [first]));
  if (files.every(({ name }) => /\.(csv|tsv|xlsx)$/i.test(name)))
    return exclusively(async () => (await exchanges()).importDroppedTables(project, files));
  return exclusively(() => importMedia(project, () => readFiles(files)));
}

export function addPack(name: PackName): Promise<void> {
  return exclusively(async () => {
    const shell = useShell();
    if (!shell.project) return;
    await shell.project.requireWritten();
    const writes = await request('readPack', name);
    shell.project.edit(`adding the ${packs[name].label} pack`, writes);
    shell.hint = `Added ${writes.length} records from the ${packs[name].label} pack.`;
  });
}

function goTo(verb: string, edit: Edit | undefined): void {
  const change = edit?.diff.find(({ after }) => after) ?? edit?.diff[0];
  if (!edit || !change) return;
  useNavigation().reveal({ ...siteOfChange(change), isGlance: true });
  useShell().hint = `${verb} ${edit.label}.`;
}

/** A finder answers with what to do once it has closed. */
async function openFinder(finder: Promise<{ default: Component }>): Promise<void> {
  (await useDialogs().open<() => void>(finder))?.();
}

function shiftTab(by: number): void {
  const navigation = useNavigation();
  navigation.openTab(tabNames.at((tabNames.indexOf(navigation.tab) + by) % tabNames.length)!);
}

function test(from: 'start' | 'cursor'): void {
  Object.assign(useShell(), { testFrom: from, isTesting: true });
}

function importBtcs(read: () => Promise<BtcsImport | null>): Promise<void> {
  return exclusively(async () => {
    await useShell().project?.requireWritten();
    await (await import('../exchange/btcs.ts')).showBtcsImport(await read());
  });
}

function restore(): Promise<void> {
  return exclusively(async () => {
    const backup = await (await exchanges()).chooseBackup(useShell().project);
    const opened = backup && (await mayLeaveProject()) ? await request('openBackup', backup.id) : null;
    if (opened) useShell().show(opened);
  });
}

const showManual = (first: string): Promise<unknown> =>
  useDialogs().open(import('../help/ManualDialog.vue'), { first });

async function playSample(): Promise<void> {
  const shell = useShell();
  const before = shell.opening;
  await switchProject(() => request('openSample', 'play'));
  if (shell.opening === before) return;
  shell.showsTestPanel = false;
  test('start');
}

/** These need no project to be open. */
const windowCommands = {
  newProject: () => switchProject(() => request('newProject')),
  openProject: () => switchProject(() => request('openProject')),
  playSample,
  copySample: () => switchProject(() => request('openSample', 'copy')),
  manual: () => showManual('tutorial'),
  reference: () => showManual('reference'),
  restore,
  importBtcs: () => importBtcs(() => request('importBtcs', 'files')),
  importBtcsFolder: () => importBtcs(() => request('importBtcs', 'folder')),
} satisfies Partial<Record<EditorCommand, () => Promise<unknown>>>;

const needsNoProject = (command: EditorCommand): command is keyof typeof windowCommands => command in windowCommands;

const projectCommands: Record<
  Exclude<EditorCommand, keyof typeof windowCommands>,
  (project: Project) => Promise<void> | void
> = {
  undo: (project) => goTo('Undid', project.undo()),
  redo: (project) => goTo('Redid', project.redo()),
  testPlay() {
    const shell = useShell();
    shell.isTesting = !shell.isTesting;
  },
  testAfresh: () => test('start'),
  testHere: () => test('cursor'),
  palette: () => openFinder(import('../finding/CommandPalette.vue')),
  find: () => openFinder(import('../finding/FindDialog.vue')),
  back: () => useNavigation().retrace('back'),
  forward: () => useNavigation().retrace('forward'),
  nextTab: () => shiftTab(1),
  previousTab: () => shiftTab(-1),
  nextPane: () => shiftPane(1),
  previousPane: () => shiftPane(-1),
  grid: () => void (useNavigation().showsGrid = !useNavigation().showsGrid),
  problems: () => void (useNavigation().showsProblems = !useNavigation().showsProblems),
  importTable: (project) => exclusively(async () => (await exchanges()).importTable(project)),
  exportTable: (project) => exclusively(async () => (await exchanges()).exportTable(project)),
  exportBtcs: (project) => exclusively(async () => (await import('../exchange/btcs.ts')).exportBtcs(project)),
  importTranslation: (project) => exclusively(async () => (await exchanges()).importTranslation(project)),
  takeRecords: (project) => exclusively(async () => (await exchanges()).takeRecords(project)),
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
  importMedia: (project) => exclusively(() => importMedia(project, () => request('importMedia', 'files'))),
  printSpells: (project) =>
    exclusively(async () => {
      await project.requireWritten();
      const path = await request('printSpells');
      if (path) useShell().hint = `Wrote the spell book to ${path}`;
    }),
  exportText: (project) =>
    exclusively(async () => {
      await project.requireWritten();
      const path = await request('exportText');
      if (path) useShell().hint = `Exported the text form to ${path}`;
    }),
  build: (project) =>
    exclusively(async () => {
      useNavigation().openTab('Build');

      await project.requireWritten();
      await useBuild().run();
    }),
};

/** A test game reads the project as it goes, so the project holds still meanwhile. */
const whileTesting: EditorCommand[] = [
  'newProject',
  'openProject',
  'playSample',
  'copySample',
  'testPlay',
  'testAfresh',
  'testHere',
  'nextPane',
  'previousPane',
  'closeProject',
];

export function runCommand(command: EditorCommand): void {
  const { project, isTesting } = useShell();
  if (useDialogs().current || (isTesting && !whileTesting.includes(command))) return;
  if (needsNoProject(command)) void windowCommands[command]();
  else if (project) void projectCommands[command](project);
}
