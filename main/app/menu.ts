import { app, dialog, Menu, nativeTheme } from 'electron';
import type { MenuItemConstructorOptions as Item } from 'electron';
import type { Notice } from '#shared/api.ts';
import { editorCommands } from '#shared/editor-commands.ts';
import type { EditorCommand } from '#shared/editor-commands.ts';
import { changeSettings } from './settings.ts';
import type { Settings } from './settings.ts';
import { recentProjects } from './workspace.ts';

const separator: Item = { type: 'separator' };

function themeItem(label: string, theme: Settings['theme']): Item {
  const click = (): void => {
    nativeTheme.themeSource = theme;
    changeSettings(() => ({ theme }));
  };
  return { label, type: 'radio', checked: nativeTheme.themeSource === theme, click };
}

function showAbout(): void {
  const detail = `Version ${app.getVersion()}, on Electron ${process.versions.electron}\nGames made with Talewright belong to their authors.`;
  void dialog.showMessageBox({ message: 'Talewright', detail });
}

export function setMenu(hasProject: boolean, notify: (notice: Notice) => void): void {
  const command = (id: EditorCommand, enabled = hasProject): Item => ({
    id,
    label: editorCommands[id].label,
    accelerator: editorCommands[id].key,
    // The window listens for these keys itself, so that a text box cannot take Undo for its own.
    registerAccelerator: false,
    enabled,
    click: () => notify({ type: 'command', command: id }),
  });
  const recent = recentProjects().map(({ path }): Item => ({
    // A single ampersand would mark a shortcut.
    label: path.replaceAll('&', '&&'),
    click: () => notify({ type: 'openRecent', path }),
  }));
  const isMac = process.platform === 'darwin';
  const file: Item[] = [
    command('newProject', true),
    command('openProject', true),
    { label: 'Open Recent', enabled: recent.length > 0, submenu: recent },
    separator,
    command('saveCopy'),
    command('restore', true),
    separator,
    command('importMedia'),
    command('importTable'),
    command('importTranslation'),
    command('takeRecords'),
    command('importBtcsFolder', true),
    command('importBtcs', true),
    separator,
    command('exportTable'),
    command('exportText'),
    command('exportBtcs'),
    command('printSpells'),
    separator,
    command('closeProject'),
    ...(isMac ? [] : [{ role: 'quit' } as const]),
  ];
  const edit: Item[] = [
    command('undo'),
    command('redo'),
    separator,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
    separator,
    command('find'),
  ];
  const view: Item[] = [
    command('grid'),
    command('problems'),
    separator,
    themeItem('Dark', 'dark'),
    themeItem('Light', 'light'),
    themeItem('As the System', 'system'),
    separator,
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
  ];
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' } as const] : []),
      { label: '&File', submenu: file },
      { label: '&Edit', submenu: edit },
      { label: '&View', submenu: view },
      {
        label: 'G&o',
        submenu: (['palette', 'back', 'forward', 'nextTab', 'previousTab', 'nextPane', 'previousPane'] as const).map(
          (id) => command(id),
        ),
      },
      {
        label: '&Game',
        submenu: [command('testPlay'), command('testAfresh'), command('testHere'), separator, command('build')],
      },
      {
        label: '&Help',
        submenu: [
          command('manual', true),
          command('reference', true),
          separator,
          command('playSample', true),
          command('copySample', true),
          separator,
          { label: 'About Talewright', click: showAbout },
        ],
      },
    ]),
  );
}
