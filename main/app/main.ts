/* The editor's main process. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app, Menu, nativeTheme } from 'electron';
import { messageOf } from '#shared/content/refusal.ts';
import { locations } from '../files/locations.ts';
import { Backups } from '../project/backups.ts';
import { stockMedia } from '../project/stock.ts';
import { openWindow, prepareChromium, servePage } from '../windows/window.ts';
import { answerBtcs } from './btcs-requests.ts';
import { answerEditor } from './editor-requests.ts';
import type { Editor } from './editor-requests.ts';
import { answerExchanges } from './exchange-requests.ts';
import { answerMedia } from './media-requests.ts';
import { setMenu } from './menu.ts';
import { readSettings } from './settings.ts';
import { Workspace } from './workspace.ts';

// In a checkout, the first plain argument is the app's own folder.
const named = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))[process.defaultApp ? 1 : 0];
let requested = named && resolve(named);
let editor: Editor | undefined;

function start(): void {
  nativeTheme.themeSource = readSettings().theme;
  const workspace = new Workspace(new Backups(join(app.getPath('userData'), 'backups')), () =>
    setMenu(workspace.isOpen, (notice) => editor?.notify(notice)),
  );
  servePage(locations.editorPage, (path) => {
    const hash = /^\/media\/([0-9a-f]{64})$/.exec(path)?.[1];
    return hash && workspace.isOpen
      ? (workspace.staged.get(hash) ?? workspace.project.media(hash) ?? stockMedia(hash))
      : undefined;
  });
  // Set before the window opens, so that the page is laid out once.
  setMenu(requested !== undefined, (notice) => editor?.notify(notice));
  const window = openWindow(locations.editorPreload, {
    title: 'Talewright',
    icon: locations.icon,
    width: 1280,
    height: 800,
    minWidth: 1000,
    minHeight: 620,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17161c' : '#f6f4ef',
  });

  // The page holds edits that are on their way to disk, so it has the last word on closing.
  let isPageListening = false;
  window.webContents.on('did-finish-load', () => (isPageListening = true));
  window.webContents.on('render-process-gone', () => (isPageListening = false));
  window.on('unresponsive', () => (isPageListening = false));
  window.on('responsive', () => (isPageListening = true));
  window.on('close', (event) => {
    if (!isPageListening) return;
    event.preventDefault();
    editor?.notify({ type: 'closing' });
  });
  window.on('closed', () => workspace.close());

  editor = {
    window,
    workspace,
    requested,
    failure: null,
    notify: (notice) => !window.isDestroyed() && window.webContents.send('notice', notice),
    closeNow: () => window.destroy(),
  };
  answerEditor(editor);
  answerExchanges(window, workspace);
  answerBtcs(window, workspace);
  answerMedia(window, workspace, (step) => editor?.notify({ type: 'progress', step }));
  try {
    if (requested) workspace.open(requested);
  } catch (error) {
    editor.failure = messageOf(error);
    workspace.close();
  }
}

// macOS hands over files by event rather than by argument.
app.on('open-file', (event, path) => {
  event.preventDefault();
  requested = path;
  if (!editor) return;
  editor.requested = path;
  editor.notify({ type: 'openRecent', path });
});

Menu.setApplicationMenu(null);
prepareChromium();
/** The command line has pages printed this way. */
async function print(page: string): Promise<void> {
  const { printToPdf } = await import('../windows/print.ts');
  // Closing the printer's window must not end the program before the file is written.
  app.removeAllListeners('window-all-closed').on('window-all-closed', () => undefined);
  try {
    writeFileSync(`${page}.pdf`, await printToPdf(readFileSync(page, 'utf8')));
  } finally {
    app.exit();
  }
}

const pageToPrint = app.commandLine.getSwitchValue('print-page');
void app.whenReady().then(() => (pageToPrint ? print(pageToPrint) : start()));
