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

export function askPictures(window: BrowserWindow): Promise<string[]> {
  return pick(window, 'pictures', {
    title: 'Import pictures',
    // Amiga files often have no extension, so no filter comes first.
    filters: [
      { name: 'All files', extensions: ['*'] },
      { name: 'Pictures', extensions: ['png', 'iff', 'ilbm', 'lbm'] },
    ],
    properties: ['openFile', 'multiSelections'],
  });
}

export async function askFolder(
  window: BrowserWindow,
  purpose: 'build' | 'text',
  title: string,
): Promise<string | undefined> {
  return (await pick(window, purpose, { title, properties: ['openDirectory', 'createDirectory'] }))[0];
}

export async function askProjectToWrite(
  window: BrowserWindow,
  title: string,
  name: string,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: join(lastFolder('project'), `${name}.tale`),
    filters: projectFilters,
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return undefined;
  remember('project', dirname(filePath));
  if (extname(filePath).toLowerCase() === '.tale') return filePath;
  // The dialog asked about replacing the name as typed, not this one.
  if (existsSync(`${filePath}.tale`)) throw cannot('write', `${filePath}.tale`, 'it already exists');
  return `${filePath}.tale`;
}
