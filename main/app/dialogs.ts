import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { app, dialog } from 'electron';
import type { BrowserWindow, OpenDialogOptions } from 'electron';
import { cannot } from '../files/file-errors.ts';
import { changeSettings, readSettings } from './settings.ts';

type Purpose = 'project' | 'pictures' | 'build' | 'text';

const projectFilters = [{ name: 'Talewright projects', extensions: ['tale'] }];

const lastFolder = (purpose: Purpose): string => readSettings().folders[purpose] ?? app.getPath('documents');

function remember(purpose: Purpose, folder: string): void {
  changeSettings(({ folders }) => ({ folders: { ...folders, [purpose]: folder } }));
}

async function pick(window: BrowserWindow, purpose: Purpose, options: OpenDialogOptions): Promise<string[]> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, { defaultPath: lastFolder(purpose), ...options });
  const [first] = filePaths;
  if (canceled || !first) return [];
  remember(purpose, options.properties?.includes('openDirectory') ? first : dirname(first));
  return filePaths;
}

export async function askProjectToOpen(window: BrowserWindow): Promise<string | undefined> {
  return (
    await pick(window, 'project', { title: 'Open a project', filters: projectFilters, properties: ['openFile'] })
  )[0];
}

export function askMedia(window: BrowserWindow): Promise<string[]> {
  return pick(window, 'pictures', {
    title: 'Import pictures, sounds and fonts',
    // Amiga files often have no extension, so no filter comes first.
    filters: [
      { name: 'All files', extensions: ['*'] },
      {
        name: 'Pictures',
        extensions: ['png', 'iff', 'ilbm', 'lbm', 'bbm', 'anim', 'anm', 'gif', 'jpg', 'jpeg', 'webp', 'bmp'],
      },
      { name: 'Sounds', extensions: ['ogg', 'mp3', 'wav'] },
      { name: 'Fonts', extensions: ['ttf', 'otf', 'woff', 'woff2'] },
    ],
    properties: ['openFile', 'multiSelections'],
  });
}

export function askMediaFolder(window: BrowserWindow): Promise<string[]> {
  return pick(window, 'pictures', { title: 'Import a folder', properties: ['openDirectory'] });
}

export function askBtcs(window: BrowserWindow, what: 'files' | 'folder'): Promise<string[]> {
  if (what === 'folder')
    return pick(window, 'text', { title: 'Import a BTCS game’s folder', properties: ['openDirectory'] });
  const extensions = ['zip', 'brd', 'itm', 'spl', 'mon', 'map'].flatMap((each) => [each, each.toUpperCase()]);
  return pick(window, 'text', {
    title: 'Import a BTCS zip, or single files',
    filters: [{ name: 'BTCS files', extensions }],
    properties: ['openFile', 'multiSelections'],
  });
}

export function askZip(window: BrowserWindow, title: string): Promise<string[]> {
  return pick(window, 'text', {
    title,
    filters: [{ name: 'Zip files', extensions: ['zip'] }],
    properties: ['openFile'],
  });
}

export function askPo(window: BrowserWindow): Promise<string[]> {
  return pick(window, 'text', {
    title: 'Import a translation',
    filters: [{ name: 'PO files', extensions: ['po'] }],
    properties: ['openFile', 'multiSelections'],
  });
}

export function askTable(window: BrowserWindow): Promise<string[]> {
  const filters = [
    { name: 'Tables', extensions: ['xlsx', 'csv', 'tsv', 'txt'] },
    { name: 'All files', extensions: ['*'] },
  ];
  return pick(window, 'text', { title: 'Import a table', filters, properties: ['openFile', 'multiSelections'] });
}

export function askSave(window: BrowserWindow): Promise<string[]> {
  return pick(window, 'text', {
    title: 'Open a player’s save',
    filters: [{ name: 'Saved games', extensions: ['json'] }],
    properties: ['openFile'],
  });
}

export async function askFolder(
  window: BrowserWindow,
  purpose: 'build' | 'text',
  title: string,
): Promise<string | undefined> {
  return (await pick(window, purpose, { title, properties: ['openDirectory', 'createDirectory'] }))[0];
}

/** `types` names each extension that the file may have. The first is added to a name that has none of them. */
export async function askFileToWrite(
  window: BrowserWindow,
  title: string,
  name: string,
  types: Record<string, string>,
): Promise<string | undefined> {
  const [usual] = Object.keys(types);
  const purpose = usual === 'tale' ? 'project' : 'text';
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: join(lastFolder(purpose), `${name}.${usual}`),
    filters: Object.entries(types).map(([extension, label]) => ({ name: label, extensions: [extension] })),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return undefined;
  remember(purpose, dirname(filePath));
  if (Object.hasOwn(types, extname(filePath).slice(1).toLowerCase())) return filePath;
  // The dialog asked about replacing the name as typed, not this one.
  if (existsSync(`${filePath}.${usual}`)) throw cannot('write', `${filePath}.${usual}`, 'it already exists');
  return `${filePath}.${usual}`;
}

export function askProjectToWrite(window: BrowserWindow, title: string, name: string): Promise<string | undefined> {
  return askFileToWrite(window, title, name, { tale: 'Talewright projects' });
}
