import { existsSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import type { BrowserWindow } from 'electron';
import { btcsRequests, dropRequests } from '#shared/api.ts';
import type { BtcsImport } from '#shared/api.ts';
import { cannot } from '../files/file-errors.ts';
import { isBtcs, isWholeGame } from '../formats/btcs/game-files.ts';
import { answerRequests } from '../windows/requests.ts';
import { askBtcs, askFolder, askProjectToWrite } from './dialogs.ts';
import { runJob } from './run-job.ts';
import type { Workspace } from './workspace.ts';

export function answerBtcs(window: BrowserWindow, workspace: Workspace): void {
  async function importFrom(paths: string[]): Promise<BtcsImport | null> {
    const [first] = paths;
    if (!first) return null;
    const stray = paths.find((path) => !isBtcs(path));
    if (stray) throw cannot('import', stray, 'it is neither a BTCS game nor an .ITM, .SPL, .MON or .MAP file');
    if (workspace.isOpen && !isWholeGame(first)) {
      const { writes, media, notes } = await runJob('readImport', { project: workspace.project.path, inputs: paths });
      workspace.keep(media);
      return { writes: [...writes], notes };
    }
    const name = /\.brd$/i.test(first) ? basename(dirname(first)) : basename(first, extname(first));
    const project = await askProjectToWrite(window, 'A new project for the imported game', name);
    if (!project) return null;
    if (existsSync(project)) throw cannot('create', project, 'it already exists');
    const { notes } = await runJob('importInto', { project, inputs: paths });
    return { opened: workspace.open(project), notes };
  }

  answerRequests(
    { importDroppedBtcs: dropRequests.importDroppedBtcs, holdsBtcs: dropRequests.holdsBtcs },
    {
      importDroppedBtcs: importFrom,
      holdsBtcs: (paths) => paths.every(isBtcs),
    },
  );

  answerRequests(btcsRequests, {
    importBtcs: async (what) => importFrom(await askBtcs(window, what)),
    async exportBtcs() {
      const folder = await askFolder(window, 'text', 'Export the BTCS files into');
      return folder ? { folder, notes: await runJob('exportBtcs', { project: workspace.project.path, folder }) } : null;
    },
  });
}
