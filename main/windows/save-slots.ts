import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { explained } from '../files/file-errors.ts';
import type { Handlers } from './requests.ts';

/** One file a slot, never left half-written. */
export function saveSlots(folder: () => string): Handlers<'readSaves' | 'writeSave'> {
  return {
    async readSaves() {
      const saves: Record<number, string> = {};
      for (const name of existsSync(folder()) ? await readdir(folder()) : []) {
        const slot = /^slot-(\d+)\.json$/.exec(name)?.[1];
        // One that cannot be read shows as damaged, and does not hide the others.
        if (slot) saves[Number(slot)] = await readFile(join(folder(), name), 'utf8').catch(() => '');
      }
      return saves;
    },
    async writeSave(slot, text) {
      const path = join(folder(), `slot-${slot}.json`);
      try {
        await mkdir(folder(), { recursive: true });
        await writeFileAtomic(path, text);
      } catch (error) {
        throw explained(error, 'write', path);
      }
    },
  };
}
