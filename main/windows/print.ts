import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BrowserWindow } from 'electron';

/** Lays a page out as a PDF. Its scripts do not run. */
export async function printToPdf(html: string): Promise<Buffer> {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'talewright-print-'));
  const window = new BrowserWindow({
    show: false,
    webPreferences: { sandbox: true, javascript: false, offscreen: true, spellcheck: false },
  });
  try {
    await writeFile(join(folder.path, 'page.html'), html);
    await window.loadFile(join(folder.path, 'page.html'));
    return await window.webContents.printToPDF({ pageSize: 'A4', printBackground: true });
  } finally {
    window.destroy();
  }
}
