import { readFileSync, writeFileSync } from 'node:fs';
import { app } from 'electron';
import { printToPdf } from '../windows/print.ts';

/** For the command line, which has no Chromium of its own. Writes a PDF beside the page, and ends the program. */
export async function printPage(page: string): Promise<void> {
  // Closing the printer's window must not end the program before the file is written.
  app.removeAllListeners('window-all-closed').on('window-all-closed', () => undefined);
  try {
    writeFileSync(`${page}.pdf`, await printToPdf(readFileSync(page, 'utf8')));
  } finally {
    app.exit();
  }
}
