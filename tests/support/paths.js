import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..', '..');
export const electron = process.env.TALEWRIGHT_ELECTRON ?? process.execPath;

/** Other people's files, which are kept beside the project and not in it. Tests skip where they are absent. */
export const outsideFile = (...parts) => join(root, '..', 'shared', ...parts);
export const hasOutsidePictures = existsSync(outsideFile('pictures', 'manifest.json'));

// What builds keep between runs stays out of the user's own cache.
process.env.XDG_CACHE_HOME = join(root, '.cache', 'tests');

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'talewright-'));

export const outsideGames = ['ab6a170', '78317c6']
  .map((commit) => outsideFile('btcs', `sample-${commit}`))
  .filter((stem) => existsSync(`${stem}.zip`));
