/* A built game, on the desktop and in a browser. */
import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { chromium } from '@playwright/test';
import * as act from '../../e2e/actions.js';
import { startElectron } from '../../e2e/fixtures.js';
import { cliJson } from '../../support/cli.js';
import { serve } from '../../support/server.js';
import { rowsBySize } from './sizes.js';

const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const title = (page) => page.getByRole('button', { name: 'New game' }).waitFor({ timeout: 120_000 });

async function play(page, time) {
  await time('begin', () => act.press(page, 'New game').then(() => act.viewPixels(page)));
  await time('save', async () => {
    for (const name of ['Menu', 'Save']) await act.press(page, name);
    await page.getByRole('button', { name: /Slot 1/ }).click();
    await act.gameLog(page).getByText('Saved: Slot 1.').waitFor();
  });
  await time('load', async () => {
    for (const name of ['Menu', 'Load']) await act.press(page, name);
    await page.getByRole('button', { name: /Slot 1/ }).click();
    await act.gameLog(page).getByText('Your tale goes on.').waitFor();
  });
}

async function onDesktop(project, folder, time) {
  let built, game;
  await time('build', () => (built = cliJson(['build', project, '--out', folder])));
  await time('start', async () => title((game = await startElectron(folder, built.executable, [])).page));
  await play(game.page, time).finally(() => game.app.close());
}

async function onWeb(project, folder, time) {
  let built;
  await time('build', () => (built = cliJson(['build', project, '--target', 'web', '--out', folder])));
  const host = await serve((path) => {
    const file = join(built.folder, path);
    return existsSync(file) ? { type: types[extname(file)], body: readFileSync(file) } : undefined;
  });
  const executablePath = ['/usr/bin/chromium', '/usr/bin/google-chrome'].find(existsSync);
  const browser = await chromium.launch({ executablePath, args: ['--enable-unsafe-swiftshader'] });
  try {
    const page = await browser.newPage();
    await time('start', () => page.goto(`${host.url}/index.html`).then(() => title(page)));
    await play(page, time);
  } finally {
    await browser.close();
    host.close();
  }
}

export const gameRows = async (folder) => [
  ...(await rowsBySize(folder, 'Desktop game', onDesktop)),
  ...(await rowsBySize(folder, 'Web game', onWeb)),
];
