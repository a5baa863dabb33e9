import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { querySchemas } from '#shared/analysis/questions.ts';
import { dropRequests, editorRequests, readRequests } from '#shared/api.ts';
import type { Arguments, Greeting, Notice } from '#shared/api.ts';
import type { Write } from '#shared/content/diff.ts';
import { allOf } from '#shared/content/library.ts';
import { parseRecord } from '#shared/content/parse-record.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { sampleTitle } from '#shared/editor-commands.ts';
import { Wording } from '#shared/text/wording.ts';
import { cannot } from '../files/file-errors.ts';
import { folderNameOf } from '../files/game-folder.ts';
import { writeOutput } from '../files/write-output.ts';
import { fromStock, stockKinds, stockLibrary } from '../project/stock.ts';
import { answerAtOnce, answerRequests } from '../windows/requests.ts';
import { saveSlots } from '../windows/save-slots.ts';
import { askFileToWrite, askFolder, askProjectToOpen, askProjectToWrite } from './dialogs.ts';
import { runJob } from './run-job.ts';
import { readSettings } from './settings.ts';
import { recentProjects } from './workspace.ts';
import type { Workspace } from './workspace.ts';

export interface Editor {
  window: BrowserWindow;
  workspace: Workspace;
  greeting(): Greeting;
  /** The last file that the system asked the editor to open. */
  requested: string | undefined;
  notify: (notice: Notice) => void;
  /** The picture or sound that the page asks for at this path. */
  mediaAt(path: string): Uint8Array | undefined;
}

function parseWrites(writes: Arguments<'commit'>[0]): Write[] {
  return writes.map(({ kind, id, record: given }) => {
    const record = given === null ? null : parseRecord(kind, given, 'The edit cannot be stored');
    if (record && record.id !== id) throw new Refusal('The edit cannot be stored: it changes a record’s id.');
    return { kind, id, record };
  });
}

export function answerEditor(editor: Editor): void {
  const { window, workspace } = editor;

  answerAtOnce(readRequests, {
    readList: (kind, id) => workspace.project.listAsJson(kind, id),
    readRecords: (kind, ids) => JSON.stringify(ids.map((id) => workspace.project.read(kind, id) ?? null)),
  });
  const { openDropped, importDroppedTables } = dropRequests;
  answerRequests(
    { openDropped, importDroppedTables },
    {
      openDropped: ([path]) => workspace.open(path),

      importDroppedTables: (paths, kind) => runJob('readTables', { project: workspace.project.path, paths, kind }),
    },
  );
  // The greeting is answered from before this is loaded.
  const { greet: _greet, ...later } = editorRequests;
  answerRequests(later, {
    ...saveSlots(() =>
      join(app.getPath('userData'), 'test-saves', folderNameOf(workspace.project.get('game', 'game')?.identity ?? '')),
    ),

    async newProject() {
      const path = await askProjectToWrite(window, 'New project', 'My Game');
      if (!path) return null;
      const { createProject } = await import('../project/templates.ts');
      return workspace.adopt(createProject(path));
    },
    async openSample(purpose) {
      const kept = join(app.getPath('userData'), 'sample', app.getVersion(), `${sampleTitle}.tale`);
      const path =
        purpose === 'play' ? kept : await askProjectToWrite(window, 'A copy of the sample game', sampleTitle);
      if (!path) return null;
      if (path === kept && existsSync(kept)) return workspace.open(kept);
      if (path === kept) mkdirSync(dirname(kept), { recursive: true });
      const { createProject } = await import('../project/templates.ts');
      return workspace.adopt(createProject(path, { template: 'sample' }));
    },

    async openProject() {
      const path = await askProjectToOpen(window);
      return path ? workspace.open(path) : null;
    },
    openRecent(path) {
      if (readSettings().recent.some((each) => each.path === path) || path === editor.requested)
        return workspace.open(path);
      throw cannot('open', path, 'it is not among the recent projects');
    },
    reloadProject: () => workspace.open(workspace.project.path),
    closeProject() {
      workspace.close();
      return recentProjects();
    },
    async saveCopy(unwritten) {
      const { project } = workspace;
      const path = await askProjectToWrite(window, 'Save a copy', `${basename(project.path, '.tale')} copy`);
      if (!path) return null;
      if (existsSync(path) && existsSync(project.path) && realpathSync(path) === realpathSync(project.path)) {
        throw cannot('write', path, 'it is the project that is open. Choose another name');
      }
      project.copyTo(path, parseWrites(unwritten));
      return path;
    },
    commit: (writes) => (workspace.commit({ writes: parseWrites(writes) }) ? 'written' : 'changedElsewhere'),

    listStock: () => Object.fromEntries(stockKinds.map((kind) => [kind, allOf(stockLibrary(), kind)])),
    async takeStock(kind, id) {
      const { merge } = await import('../project/merge.ts');
      const { records, media } = fromStock([{ kind, id }], workspace.project);
      workspace.keep(media);
      return merge(workspace.project, records);
    },
    async printSpells() {
      const { project } = workspace;
      const path = await askFileToWrite(window, 'Print spells', `${basename(project.path, '.tale')} spells`, {
        pdf: 'PDF',
        html: 'Web page',
      });
      if (!path) return null;
      const [{ printToPdf }, { spellbookHtml }] = await Promise.all([
        import('../windows/print.ts'),
        import('#shared/text/spellbook.ts'),
      ]);
      const html = spellbookHtml(new Wording(project));
      writeOutput(path, /\.pdf$/i.test(path) ? await printToPdf(html) : html);
      return path;
    },
    async readPack(name) {
      const [{ readPack }, { merge }] = await Promise.all([
        import('../project/templates.ts'),
        import('../project/merge.ts'),
      ]);
      const { records, media } = readPack(name, workspace.project);
      workspace.keep(media);
      return merge(workspace.project, records);
    },
    async exportText() {
      const out = await askFolder(window, 'text', 'Export as text into');
      if (out) await runJob('exportText', { project: workspace.project.path, out });
      return out ?? null;
    },
    ask: (name, question) => workspace.ask(name, querySchemas[name].parse(question)),

    confirmClose: () => void window.destroy(),
  });
}
