/* The editor as it is installed. TALEWRIGHT_PACKAGED names electron-builder's output; without it, one is made. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root } from '../support/paths.js';
import * as act from './actions.js';
import { expect, test } from './fixtures.js';

function packagedEditor(folder) {
  const dist = resolve(process.env.TALEWRIGHT_PACKAGED ?? join(folder, 'dist'));
  if (!existsSync(dist))
    execFileSync('node', [join(root, 'scripts', 'package.js'), '--dir', `-c.directories.output=${dist}`]);
  const program = { linux: 'talewright', win32: 'Talewright.exe', darwin: 'Talewright.app/Contents/MacOS/Talewright' }[
    process.platform
  ];
  return readdirSync(dist)
    .map((name) => join(dist, name, program))
    .find(existsSync);
}

test('the packaged editor makes a game and builds it, from its window and as a command', async ({ launch, folder }) => {
  const editor = packagedEditor(folder);
  const { app, page, willPick } = await launch.installed(editor, []);
  await willPick(join(folder, 'Lair.tale'));
  await act.press(page, 'New project');
  await act.textBox(page, 'author').fill('Quill');
  await act.openTab(page, 'Build');
  await page.getByRole('checkbox', { name: 'Web' }).check();
  mkdirSync(join(folder, 'release'));
  await willPick(join(folder, 'release'));
  await act.press(page, 'Build…');
  const results = page.getByRole('status', { name: 'Built game' });
  await expect(results).toHaveCount(2, { timeout: 90_000 });
  const executable = await results.filter({ hasNotText: 'index.html' }).locator('code').first().textContent();
  await app.close();

  const game = await launch.game(executable);
  await expect(game.page.getByText('by Quill')).toBeVisible();
  await act.press(game.page, 'New game');
  await act.viewPixels(game.page);

  const { DISPLAY: _display, ...env } = process.env;
  const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const printed = execFileSync(
    editor,
    [...switches, 'build', join(folder, 'Lair.tale'), '--out', join(folder, 'again'), '--json'],
    { env, stdio: 'pipe' },
  );
  expect(existsSync(JSON.parse(printed).executable)).toBe(true);
});
