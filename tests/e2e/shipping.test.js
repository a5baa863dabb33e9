/* Built games, as players get them. */
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { chromium } from '@playwright/test';
import { cliJson } from '../support/cli.js';
import { makePng, shareOfPixels } from '../support/pictures.js';
import { corridorWith, projectWith } from '../support/projects.js';
import { translatedPo } from '../support/translations.js';
import * as act from './actions.js';
import { expect, test } from './fixtures.js';
import { browserPath, visit } from './web.js';

const title = 'Æon: 迷宮/2?';
const ambush = [
  { type: 'print', text: 'Goblins!' },
  { type: 'fight', groups: [{ monster: 'goblin', count: '2' }] },
];
const isLit = (red, green, blue) => red + green + blue > 120;

async function playAndSave(page) {
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
  await act.press(page, 'New game');
  expect(shareOfPixels(await act.viewPixels(page), isLit)).toBeGreaterThan(0.1);
  await act.press(page, 'Step forward');
  await act.fightToTheEnd(page);
  await expect(act.gameLog(page)).toContainText(/Goblins!.*Victory!/);
  for (const name of ['Menu', 'Save']) await act.press(page, name);
  await page.getByRole('button', { name: /Slot 1/ }).click();
  await expect(act.gameLog(page)).toContainText('Saved: Slot 1.');
}

test.describe('on Linux', () => {
  test.skip(process.platform !== 'linux', 'It needs Linux.');

  /** Unpacks the game as a player would, and starts it as someone who is not root. */
  async function startAsPlayer(folder, path, use) {
    const built = cliJson([
      'build',
      projectWith(folder, corridorWith(ambush, { name: title })),
      '--out',
      folder,
      '--zip',
    ]);
    const home = join(folder, 'home');
    mkdirSync(home);
    chmodSync(folder, 0o755);
    chmodSync(home, 0o777);
    const env = { HOME: home, PATH: path, DISPLAY: process.env.DISPLAY, LANG: 'C.UTF-8' };
    if (process.env.XAUTHORITY) {
      copyFileSync(process.env.XAUTHORITY, join(home, '.Xauthority'));
      chmodSync(join(home, '.Xauthority'), 0o644);
    }
    const user = { env, ...(process.getuid() === 0 && { uid: 65_534, gid: 65_534 }) };
    execFileSync('unzip', ['-q', built.zip, '-d', home], user);
    const game = spawn(
      join(home, basename(built.folder), basename(built.executable)),
      ['--remote-debugging-port=0'],
      user,
    );
    let said = '';
    game.stderr.on('data', (text) => (said += text));
    const closed = once(game, 'close');
    try {
      await expect.poll(() => said).toMatch(/ws:\S+\n/);
      const [context] = (await chromium.connectOverCDP(/ws:\S+/.exec(said)[0])).contexts();
      const canSandbox = spawnSync('unshare', ['-Ur', 'true'], user).status === 0;
      await use({ page: context.pages()[0] ?? (await context.waitForEvent('page')), home, said, canSandbox });
    } finally {
      game.kill('SIGKILL');
      await closed;
    }
  }

  test('the unpacked zip is played by an ordinary user, with saves and a log of its own', ({ folder }) =>
    startAsPlayer(folder, process.env.PATH, async ({ page, home, said, canSandbox }) => {
      expect(said.includes('without Chromium')).toBe(!canSandbox);
      await playAndSave(page);
      const games = join(home, '.config', 'Talewright Games');
      const [own] = readdirSync(games);
      expect(readdirSync(join(games, own, 'saves')).length).toBeGreaterThan(0);
      await page.evaluate(() => void setTimeout(() => JSON.parse('{')));
      await expect
        .poll(() => readFileSync(join(games, own, 'log.txt'), 'utf8'))
        .toMatch(/迷宮\/2\? 1\.0, Electron[^]*SyntaxError/);
    }));

  test('it starts where user namespaces are denied, and says what that costs', ({ folder }) => {
    mkdirSync(join(folder, 'bin'));
    writeFileSync(join(folder, 'bin', 'unshare'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
    return startAsPlayer(folder, `${join(folder, 'bin')}:${process.env.PATH}`, async ({ page, said }) => {
      await expect(page.getByRole('heading', { name: title })).toBeVisible();
      expect(said).toContain('Starting without Chromium');
    });
  });
});

test.describe('on the web', () => {
  test.skip(!browserPath, 'It needs Chromium.');

  test('it is played in a frame, loads media as needed, and keeps and hands over saves', ({ folder }) =>
    visit(
      projectWith(folder, corridorWith(ambush, { name: title })),
      'en-US',
      async ({ page, frame, folder: built, requests }) => {
        await playAndSave(frame);
        expect(new Set(requests.filter((path) => path.includes('/media/'))).size).toBeLessThan(
          readdirSync(join(built, 'media')).length / 2,
        );
        for (const name of ['Menu', 'Save']) await act.press(frame, name);
        const [download] = await Promise.all([page.waitForEvent('download'), act.press(frame, 'Save to a file')]);

        await page.reload();
        await act.press(frame, 'Continue');
        await expect(act.gameLog(frame)).toContainText('Your tale goes on.');

        await page.reload();
        await act.press(frame, 'Load');
        const load = async (file) =>
          (await Promise.all([page.waitForEvent('filechooser'), act.press(frame, 'Load from a file')]))[0].setFiles(
            file,
          );
        await load(join(built, 'content.json'));
        await expect(frame.getByRole('alert')).toContainText('The file could not be loaded.');
        await load(await download.path());
        await expect(act.gameLog(frame)).toContainText('Your tale goes on.');
      },
    ));

  test('it begins in the player’s language, which can be changed in the middle of a game', ({ folder }) => {
    const project = projectWith(folder, corridorWith(ambush));
    cliJson([
      'import',
      project,
      translatedPo(project, 'de', {
        'New game': 'Neues Spiel',
        'Goblins!': 'Kobolde!',
        Language: 'Sprache',
        Menu: 'Menü',
      }),
    ]);
    return visit(project, 'de-AT', async ({ frame }) => {
      for (const name of ['Neues Spiel', 'Step forward']) await act.press(frame, name);
      await expect(act.gameLog(frame)).toContainText('Kobolde!');
      await act.fightToTheEnd(frame);
      const party = await frame.getByRole('region', { name: 'Party' }).textContent();
      for (const name of ['Menü', 'Settings']) await act.press(frame, name);
      await frame.getByText('Deutsch').click();
      await expect(frame.getByRole('dialog')).toContainText(/Language.*English/);
      await expect(frame.getByRole('region', { name: 'Party', includeHidden: true })).toHaveText(party);
    });
  });

  test('a game with 1,100 more pictures stays within 1,000 files, and shows them', ({ folder }) => {
    const project = projectWith(folder, {});
    mkdirSync(join(folder, 'art'));
    for (let index = 0; index < 1100; index++)
      writeFileSync(
        join(folder, 'art', `p${index}.png`),
        makePng(8, 8, () => [250, index % 50, 200 + index / 50]),
      );
    cliJson(['import', project, join(folder, 'art')]);
    const pictures = cliJson(['list', project, 'picture']).filter(({ name }) => /^p\d+$/.test(name));
    writeFileSync(
      join(folder, 'monsters.csv'),
      ['name,picture', ...pictures.map(({ name }) => `Beast ${name},${name}`)].join('\n'),
    );
    cliJson(['import', project, join(folder, 'monsters.csv'), '--kind', 'monster']);
    writeFileSync(join(folder, 'game.csv'), 'id,picture\ngame,p700');
    cliJson(['import', project, join(folder, 'game.csv'), '--kind', 'game']);
    return visit(project, 'en', async ({ frame, folder: built }) => {
      expect(readdirSync(built, { recursive: true }).length).toBeLessThan(1000);
      const isPink = (red, green, blue) => red > 240 && green < 60 && blue > 190;
      await expect
        .poll(async () => shareOfPixels(await frame.locator('.backdrop').screenshot(), isPink))
        .toBeGreaterThan(0.05);
      await act.press(frame, 'New game');
      expect(shareOfPixels(await act.viewPixels(frame), isLit)).toBeGreaterThan(0.1);
    });
  });
});
