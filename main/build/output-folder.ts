import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import * as z from 'zod';
import { newId } from '#shared/content/records.ts';
import { cannot, requireWritable } from '../files/file-errors.ts';

/** Lists what a build made, so that the next can tell those files from the author's. */
export const manifestFile = '.talewright-build.json';

/** Files and links, relative to the folder and in a fixed order. */
export function filesBelow(folder: string): string[] {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => !entry.isDirectory());
  return entries.map((entry) => relative(folder, join(entry.parentPath, entry.name))).sort();
}

function authorsFiles(folder: string): string[] {
  if (!existsSync(folder) || readdirSync(folder).length === 0) return [];
  const manifest = join(folder, manifestFile);
  if (!existsSync(manifest)) throw cannot('build into', folder, 'it holds files that are not from an earlier build');
  const made = new Set([manifestFile, ...z.array(z.string()).parse(JSON.parse(readFileSync(manifest, 'utf8')))]);
  return filesBelow(folder).filter((file) => !made.has(file));
}

/**
 * Fills a draft beside `folder` and swaps it in when whole, so that a failure leaves an earlier build as it
 * was. Files that the author added to that build are carried over.
 */
export function replaceFolder<T>(folder: string, fill: (draft: string) => T): T {
  const kept = authorsFiles(folder);
  mkdirSync(dirname(folder), { recursive: true });
  requireWritable('build into', folder);
  const draft = join(dirname(folder), `.building-${newId()}`);
  const old = `${draft}-old`;
  try {
    mkdirSync(draft);
    const result = fill(draft);
    writeFileSync(join(draft, manifestFile), JSON.stringify(filesBelow(draft)));
    for (const file of kept)
      cpSync(join(folder, file), join(draft, file), { verbatimSymlinks: true, preserveTimestamps: true });
    if (existsSync(folder)) renameSync(folder, old);
    renameSync(draft, folder);
    return result;
  } finally {
    if (existsSync(old) && !existsSync(folder)) renameSync(old, folder);
    for (const leftover of [draft, old]) rmSync(leftover, { recursive: true, force: true });
  }
}
