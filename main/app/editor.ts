import { join } from 'node:path';
import { app } from 'electron';
import type { BrowserWindow } from 'electron';
import type { Notice } from '#shared/api.ts';
import { messageOf } from '#shared/content/refusal.ts';
import { ownTarget } from '../build/runtime.ts';
import { Backups } from '../project/backups.ts';
import { stockMedia } from '../project/stock.ts';
import { answerBtcs } from './btcs-requests.ts';
import { answerBuilds } from './build-requests.ts';
import { answerEditor } from './editor-requests.ts';
import type { Editor } from './editor-requests.ts';
import { answerExchanges } from './exchange-requests.ts';
import { answerLab } from './lab-requests.ts';
import { answerMedia } from './media-requests.ts';
import { setMenu } from './menu.ts';
import { recentProjects, Workspace } from './workspace.ts';

/** The page holds edits that are on their way to disk, so it has the last word on closing. */
function askPageBeforeClosing({ window, workspace, notify }: Editor): void {
  let isPageListening = !window.webContents.isLoading();
  window.webContents.on('did-finish-load', () => (isPageListening = true));
  window.webContents.on('render-process-gone', () => (isPageListening = false));
  window.on('unresponsive', () => (isPageListening = false));
  window.on('responsive', () => (isPageListening = true));
  window.on('close', (event) => {
    if (!isPageListening) return;
    event.preventDefault();
    notify({ type: 'closing' });
  });
  window.on('closed', () => workspace.close());
}

function mediaAt(workspace: Workspace, path: string): Uint8Array | undefined {
  const hash = /^\/media\/([0-9a-f]{64})$/.exec(path)?.[1];
  return hash && workspace.isOpen
    ? (workspace.staged.get(hash) ?? workspace.project.media(hash) ?? stockMedia(hash))
    : undefined;
}

/** Answers the window’s page from now on, and opens the project that was asked for. */
export function startEditor(window: BrowserWindow, requested: string | undefined): Editor {
  const notify = (notice: Notice): void => void (!window.isDestroyed() && window.webContents.send('notice', notice));
  const report = (step: string): void => notify({ type: 'progress', step });
  const backups = new Backups(join(app.getPath('userData'), 'backups'));
  const workspace: Workspace = new Workspace(backups, () => setMenu(workspace.isOpen, notify));
  let failure: string | null = null;
  const editor: Editor = {
    window,
    workspace,
    requested,
    greeting: () => ({
      recent: recentProjects(),
      project: workspace.isOpen ? workspace.describe() : null,
      failure,
      target: ownTarget,
    }),
    notify,
    mediaAt: (path) => mediaAt(workspace, path),
  };
  askPageBeforeClosing(editor);
  answerEditor(editor);
  answerExchanges(window, workspace);
  answerBtcs(window, workspace);
  answerMedia(window, workspace, report);
  answerBuilds(window, workspace, report);
  answerLab(workspace, notify);
  try {
    if (requested) workspace.open(requested);
  } catch (error) {
    failure = messageOf(error);
  }
  if (!workspace.isOpen) setMenu(false, notify);
  return editor;
}
