/* What the editor remembers on this computer. Paths on the author's disk live here, never in a project. */
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';

const schema = z.object({
  recent: z.array(z.object({ path: z.string(), name: z.string() })).catch([]),
  theme: z.enum(['system', 'light', 'dark']).catch('dark'),
  /** Where each kind of dialog was last used. */
  folders: z.record(z.string(), z.string()).catch({}),
  /** By target. They are the author's own, and never part of a project. */
  signCommands: z.record(z.string(), z.string()).catch({}),
  /** The file that each picture was imported from, by the hash of its original. */
  sources: z.record(z.string(), z.string()).catch({}),
});

export type Settings = z.infer<typeof schema>;

const file = (): string => join(app.getPath('userData'), 'settings.json');

/** Read afresh each time, since another editor may be open. */
export function readSettings(): Settings {
  try {
    return schema.parse(JSON.parse(readFileSync(file(), 'utf8')));
  } catch {
    return schema.parse({});
  }
}

export function changeSettings(change: (settings: Settings) => Partial<Settings>): void {
  const settings = readSettings();
  try {
    mkdirSync(app.getPath('userData'), { recursive: true });
    writeFileAtomic.sync(file(), JSON.stringify({ ...settings, ...change(settings) }, null, 2), { fsync: false });
  } catch (error) {
    // Forgetting a recent file is no reason to stop an author's work.
    console.error(error);
  }
}
