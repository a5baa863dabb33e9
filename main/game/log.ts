import { appendFileSync, renameSync, statSync } from 'node:fs';
import { release } from 'node:os';
import { join } from 'node:path';
import { app, type WebContents } from 'electron';

const largest = 2 ** 20;

/** Writes what goes wrong to log.txt beside the saves. A full one becomes log.old.txt. */
export function keepLog(page: WebContents, game: string): void {
  const path = join(app.getPath('userData'), 'log.txt');
  function log(text: string): void {
    try {
      if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > largest)
        renameSync(path, path.replace(/txt$/, 'old.txt'));
      appendFileSync(path, `${new Date().toISOString()} ${text}\n`);
    } catch {
      // A log that cannot be written is no reason to stop a game.
    }
  }
  page.once('did-finish-load', () =>
    log(`${game}, Electron ${process.versions.electron}, ${process.platform} ${release()} ${process.arch}`),
  );
  page.on('console-message', ({ level, message }) => (level === 'error' || level === 'warning') && log(message));
  page.on('render-process-gone', (_event, { reason }) => log(`The page stopped: ${reason}`));
  app.on('child-process-gone', (_event, { type, reason }) => log(`The ${type} process stopped: ${reason}`));
  process.on('uncaughtExceptionMonitor', ({ stack }) => log(String(stack)));
}
