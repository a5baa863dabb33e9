/* What the editor remembers on this computer. Paths on the author's disk live here, never in a project. */
import { mkdirSync } from 'node:fs';
import { app } from 'electron';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { settingsFile, storedSettings, themes } from './settings-file.ts';

const schema = z.object({
  recent: z.array(z.object({ path: z.string(), name: z.string() })).catch([]),
  theme: z.enum(themes).catch(themes[0]),
  /** Where each kind of dialog was last used. */
  folders: z.record(z.string(), z.string()).catch({}),
  /** By target. They are the author's own, and never part of a project. */
  signCommands: z.record(z.string(), z.string()).catch({}),
  /** The file that each picture was imported from, by the hash of its original. */
  sources: z.record(z.string(), z.string()).catch({}),
});

export type Settings = z.infer<typeof schema>;

export const readSettings = (): Settings => schema.parse(storedSettings());

export function changeSettings(change: (settings: Settings) => Partial<Settings>): void {
  const settings = readSettings();
  try {
    mkdirSync(app.getPath('userData'), { recursive: true });
    writeFileAtomic.sync(settingsFile(), JSON.stringify({ ...settings, ...change(settings) }, null, 2), {
      fsync: false,
    });
  } catch (error) {
    // Forgetting a recent file is no reason to stop an author's work.
    console.error(error);
  }
}
