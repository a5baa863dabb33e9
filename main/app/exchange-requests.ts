/* Requests that move records between the open project and the outside: tables, the clipboard, other projects, backups. */
import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { BrowserWindow } from 'electron';
import { exchangeRequests } from '#shared/api.ts';
import type { Taken } from '#shared/api.ts';
import { localeOf } from '#shared/content/kinds/translation.ts';
import { kinds, listedKinds } from '#shared/content/records.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { cannot } from '../files/file-errors.ts';
import { readJson } from '../files/read-input.ts';
import { writeOutput } from '../files/write-output.ts';
import type { Bundle } from '../project/bundle.ts';
import { withProject } from '../project/project-file.ts';
import { answerRequests } from '../windows/requests.ts';
import { askFileToWrite, askPo, askProjectToOpen, askProjectToWrite, askSave, askTable } from './dialogs.ts';
import { runJob } from './run-job.ts';
import type { Workspace } from './workspace.ts';

export function answerExchanges(window: BrowserWindow, workspace: Workspace): void {
  let otherProject: string | undefined;

  async function take(bundle: (tools: typeof import('../project/bundle.ts')) => Bundle): Promise<Taken> {
    const tools = await import('../project/bundle.ts');
    const { media, ...taken } = tools.receive(workspace.project, bundle(tools));
    workspace.keep(media);
    return taken;
  }

  answerRequests(exchangeRequests, {
    async exportTable(kind) {
      const { path: project } = workspace.project;
      const out = await askFileToWrite(
        window,
        'Export a table',
        `${basename(project, '.tale')} ${kinds[kind].plural}`,
        { xlsx: 'Excel workbook', csv: 'CSV' },
      );
      if (out) await runJob('exportTable', { project, kind, out });
      return out ?? null;
    },

    async importTable(kind) {
      const paths = await askTable(window);
      return paths.length > 0 ? runJob('readTables', { project: workspace.project.path, paths, kind }) : null;
    },

    async exportPo(language) {
      const out = await askFileToWrite(window, 'Export for translation', localeOf(language) ?? 'game', {
        po: 'PO file',
      });
      if (out) await runJob('exportPo', { project: workspace.project.path, language, out });
      return out ?? null;
    },

    async importPo() {
      const inputs = await askPo(window);
      if (!inputs.every((path) => /\.po$/i.test(path)))
        throw new Refusal('A translation is a file whose name ends in .po.');
      const read =
        inputs.length > 0 ? await runJob('readImport', { project: workspace.project.path, inputs }) : undefined;
      return read ? { writes: [...read.writes], notes: read.notes } : null;
    },

    async copyRecords(wanted) {
      const { bundleAsText, bundleOf } = await import('../project/bundle.ts');
      return bundleAsText(bundleOf(workspace.project, wanted));
    },

    pasteRecords: (text) => take(({ bundleFromText }) => bundleFromText(text)),

    paste: () => void window.webContents.paste(),

    async browseProject() {
      otherProject = await askProjectToOpen(window);
      return otherProject
        ? withProject(otherProject, 'read', (other) => ({
            path: other.path,
            lists: Object.fromEntries(listedKinds.map((kind) => [kind, other.listAsJson(kind)])),
          }))
        : null;
    },

    takeRecords(wanted) {
      if (!otherProject) throw new Refusal('Choose a project to take from first.');
      return withProject(otherProject, 'read', (other) => take(({ bundleOf }) => bundleOf(other, wanted)));
    },

    listBackups: () => workspace.backups.list(workspace.isOpen ? workspace.project.path : undefined),

    async restoreBackup(id) {
      const { writes, media } = await runJob('restore', {
        project: workspace.project.path,
        backup: workspace.backups.pathOf(id),
      });
      await workspace.backUp();
      workspace.keep(media);
      return [...writes];
    },

    async openBackup(id) {
      const backup = workspace.backups.pathOf(id);
      const path = await askProjectToWrite(window, 'Restore as', `${basename(dirname(backup)).slice(0, -9)} restored`);
      if (!path) return null;
      if (existsSync(path)) throw cannot('write', path, 'it already exists. Choose another name');
      await withProject(backup, 'read', (file) => file.copyTo(path));
      return workspace.open(path);
    },

    async readSaveFile() {
      const [path] = await askSave(window);
      return path ? { name: basename(path), save: readJson(path) } : null;
    },

    async saveMapPicture(name, png) {
      const { fileNameFor } = await import('../build/cargo.ts');
      const path = await askFileToWrite(window, 'Export the map', fileNameFor(name), { png: 'PNG picture' });
      if (path) writeOutput(path, png);
      return path ?? null;
    },
  });
}
