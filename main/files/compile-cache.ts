import { existsSync, rmSync } from 'node:fs';
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { version } from '../../package.json';
import { locations } from './locations.ts';

/** Has Node keep what it compiles from now on, for the next start of this version. */
export function keepCompiledCode(): void {
  // Node files it by path, and an AppImage is mounted at a new one each time.
  if (process.env.APPIMAGE) return;
  const folder = join(locations.cache, 'compiled');
  try {
    if (!existsSync(join(folder, version))) rmSync(folder, { recursive: true, force: true });
  } catch {
    // What another version left only takes up room.
  }
  enableCompileCache(join(folder, version));
}
