/* The editor's main process. */
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app, Menu, nativeTheme } from 'electron';
import { messageOf } from '#shared/content/refusal.ts';
import { locations } from '../files/locations.ts';
import { Backups } from '../project/backups.ts';
import { stockMedia } from '../project/stock.ts';
import { openWindow, prepareChromium, servePage } from '../windows/window.ts';
import { answerBtcs } from './btcs-requests.ts';
import { answerBuilds } from './build-requests.ts';
import { answerEditor } from './editor-requests.ts';
import type { Editor } from './editor-requests.ts';
import { answerExchanges } from './exchange-requests.ts';
import { answerLab } from './lab-requests.ts';
import { answerMedia } from './media-requests.ts';
import { setMenu } from './menu.ts';
import { readSettings } from './settings.ts';
import { Workspace } from './workspace.ts';

// In a checkout, the first plain argument is the app's own folder.
const named = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))[process.defaultApp ? 1 : 0];

// Root can start Electron only with this switch.
const given = process.argv.slice(1).filter((argument) => argument !== '--no-sandbox');
// An installed editor is its own command line too. That needs no display, so it runs before Chromium looks for one.
if (
  app.isPackaged &&
  /^(new|list|import|export|picture|check|roll|play|simulate|solve|campaign|build|help|--help|--version)$/.test(
    given[0] ?? '',
  )
) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  process.exit(spawnSync(process.execPath, [locations.commandLine, ...given], { env, stdio: 'inherit' }).status ?? 1);
}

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
  const report = (step: string): void => editor?.notify({ type: 'progress', step });
  answerMedia(window, workspace, report);
  answerBuilds(window, workspace, report);
  answerLab(workspace, (notice) => editor?.notify(notice));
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
