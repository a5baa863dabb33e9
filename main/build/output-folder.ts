import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { cannot, requireWritable } from '../files/file-errors.ts';
import { readJson } from '../files/read-input.ts';
import { partsIn } from './parts.ts';

/** Lists what a build made, so that the next can tell those files from the author's. */
const manifestFile = '.talewright-build.json';

const pathsIn = (folder: string): string[] => partsIn(folder).map(({ path }) => path);

/** Refuses a folder that no build made. */
export function authorsFiles(folder: string): string[] {
  if (!existsSync(folder) || readdirSync(folder).length === 0) return [];
  const listed = existsSync(join(folder, manifestFile))
    ? z.array(z.string()).safeParse(readJson(join(folder, manifestFile))).data
    : undefined;
  if (!listed) throw cannot('build into', folder, 'it holds files that are not from an earlier build');
  const made = new Set([manifestFile, ...listed]);
  return pathsIn(folder).filter((file) => !made.has(file));
}

/**
 * Fills a draft beside `folder` and swaps it in when whole, so that a failure leaves an earlier build as it was. Files
 * that the author added to that build are carried over. `fill` may write a zip beside the draft too.
 */
export async function replaceFolder(
  folder: string,
  fill: (draft: string, zip: string) => Promise<void>,
): Promise<void> {
  mkdirSync(dirname(folder), { recursive: true });
  requireWritable('build into', folder);
  const work = mkdtempSync(join(dirname(folder), '.building-'));
  const [draft, old, zip] = ['new', 'old', 'zip'].map((name) => join(work, name)) as [string, string, string];
  try {
    mkdirSync(draft);
    await fill(draft, zip);
    writeFileSync(join(draft, manifestFile), JSON.stringify(pathsIn(draft)));
    for (const file of authorsFiles(folder))
      cpSync(join(folder, file), join(draft, file), { verbatimSymlinks: true, preserveTimestamps: true });
    if (existsSync(folder)) renameSync(folder, old);
    renameSync(draft, folder);
    if (existsSync(zip)) renameSync(zip, `${folder}.zip`);
  } finally {
    if (existsSync(old) && !existsSync(folder)) renameSync(old, folder);
    rmSync(work, { recursive: true, force: true });
  }
}
