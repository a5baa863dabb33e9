import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { onFile } from './file-errors.ts';

export const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** The paths of the files in a folder, at any depth. */
export function filesBelow(folder: string): string[] {
  const entries = onFile('read', folder, () => readdirSync(folder, { recursive: true, withFileTypes: true }));
  return entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
}
