/* The editor's main process. It opens the window first, and loads the rest while Chromium starts the page. */

import { resolve } from 'node:path';
import { app, Menu, nativeTheme } from 'electron';
import { lazily } from '#shared/lazily.ts';
import { commandNames } from '../cli/command-names.ts';
import { keepCompiledCode } from '../files/compile-cache.ts';
import { locations } from '../files/locations.ts';
import { answerRequests } from '../windows/requests.ts';
import { openWindow, prepareChromium, servePage } from '../windows/window.ts';
import type { Editor } from './editor-requests.ts';
import { storedTheme } from './settings-file.ts';

// In a checkout, the first plain argument is the app's own folder.
const named = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))[process.defaultApp ? 1 : 0];

// Root can start Electron only with this switch.
const given = process.argv.slice(1).filter((argument) => argument !== '--no-sandbox');
// An installed editor is its own command line too. That needs no display, so it runs before Chromium looks for one.
if (app.isPackaged && [...commandNames, 'help', '--help', '--version'].includes(given[0] ?? '')) {
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  process.exit(spawnSync(process.execPath, [locations.commandLine, ...given], { env, stdio: 'inherit' }).status ?? 1);
}

let requested = named && resolve(named);
let editor: Editor | undefined;

function start(): void {
  nativeTheme.themeSource = storedTheme();
  servePage(locations.editorPage, (path) => {
    // The style sheet is the last thing that the page waits for. Until it is sent, Chromium needs this thread more than we do.
    if (path.endsWith('.css')) setTimeout(() => void started(), 2);
    return editor?.mediaAt(path);
  });
  // Keeps the room for the menu bar, so that the page is laid out once.
  Menu.setApplicationMenu(Menu.buildFromTemplate([{ label: 'File', submenu: [] }]));
  const window = openWindow(locations.editorPreload, {
    title: 'Talewright',
    icon: locations.windowIcon,
    width: 1280,
    height: 800,
    minWidth: 1000,
    minHeight: 620,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17161c' : '#f6f4ef',
  });
  const started = lazily(async () => {
    keepCompiledCode();
    const { startEditor } = await import('./editor.ts');
    return (editor = startEditor(window, requested));
  });
  answerRequests({ greet: { parse: () => [] } }, { greet: async () => (await started()).greeting() });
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

const pageToPrint = app.commandLine.getSwitchValue('print-page');
void app
  .whenReady()
  .then(async () => (pageToPrint ? (await import('./print-page.ts')).printPage(pageToPrint) : start()));
