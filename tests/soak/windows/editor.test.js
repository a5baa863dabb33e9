import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { packNames } from '#shared/content/packs.ts';
import { oneOf, randomStateFrom, SeededDice } from '#shared/formula/dice.ts';
import * as act from '../../e2e/actions.js';
import { expect, test } from '../../e2e/fixtures.js';
import { cli, cliJson } from '../../support/cli.js';
import { hostileText } from '../../support/hostile.js';
import { electron, root } from '../../support/paths.js';

const topTabs = (page) => page.getByRole('tablist').first().getByRole('tab');
const isBroken = (page) =>
  page.evaluate(() => window.broken !== undefined || document.querySelector('img[src="x"]') !== null);

/** Waits for no animation or overlay, as an impatient user would not. */
async function poke(page, dice) {
  const controls = page
    .locator(
      'button, input, select, textarea, [role="option"], [role="menuitem"], [role="gridcell"], .cm-content, canvas',
    )
    .filter({ visible: true });
  const control = controls.nth(dice.roll(1, Math.max(1, await controls.count())) - 1);
  const box = await control.boundingBox({ timeout: 300 }).catch(() => null);
  if (
    !box ||
    (await control
      .evaluate((element) => element.matches('[role="tab"], select, [type="color"]'), null, { timeout: 300 })
      .catch(() => true))
  )
    return control.selectOption({ index: dice.roll(1, 3) - 1 }, { timeout: 200 }).catch(() => undefined);
  await page.mouse.click(box.x + (box.width * dice.roll(1, 9)) / 10, box.y + (box.height * dice.roll(1, 9)) / 10);
  if (dice.chance(35))
    await page.keyboard.insertText(oneOf(dice, ['7', '-', '2d', '@', '{', '1-3', hostileText.slice(0, 30), '迷']));
  if (dice.chance(25))
    await page.keyboard.press(
      oneOf(dice, [
        'Enter',
        'Escape',
        'Delete',
        'ArrowDown',
        'Tab',
        'ControlOrMeta+z',
        'ControlOrMeta+Shift+z',
        'ControlOrMeta+g',
      ]),
    );
}

test('a random clicker goes over every tab, and leaves a project that opens', async ({ launch, folder }) => {
  const project = join(folder, 'Clicked.tale');
  cliJson(['new', project, ...packNames.flatMap((name) => ['--pack', name])]);
  const { app, page } = await launch.editor(project);
  await app.evaluate(({ dialog, shell }) => {
    dialog.showOpenDialog = dialog.showSaveDialog = async () => ({ canceled: true, filePaths: [] });
    shell.showItemInFolder = shell.openPath = () => '';
  });
  const dice = new SeededDice(randomStateFrom(Number(process.env.SEED ?? 1)));
  const visit = async (tab) => {
    for (let open = 0; open < 3; open++) await page.keyboard.press('Escape');
    if (!(await topTabs(page).first().isVisible())) await page.keyboard.press('F5');
    await tab.click({ force: true, timeout: 3000 }).catch(() => page.reload());
  };
  await expect(topTabs(page).first()).toBeVisible();
  for (const name of await topTabs(page).allTextContents()) {
    for (let turn = 0; turn < 12; turn++) {
      await visit(topTabs(page).filter({ hasText: name.trim() }));
      const kinds = page.getByRole('tablist').nth(1).getByRole('tab');
      if (await kinds.count())
        await kinds
          .nth(turn % (await kinds.count()))
          .click({ force: true, timeout: 1000 })
          .catch(() => undefined);
      for (let click = 0; click < 15; click++) await poke(page, dice);
    }
  }
  await visit(topTabs(page).first());
  await act.saved(page);
  expect(JSON.parse(cli(['check', project, '--json']).stdout).problems.length).toBeGreaterThan(0);
});

test('hostile text stays text on every list of every tab, in test play, and in the built game', async ({
  launch,
  folder,
}) => {
  const project = join(folder, 'Hostile.tale');
  // Projects are opened on Electron's Node, not on the one that runs this test.
  const making = `import('./tests/support/hostile.js').then((each) => each.makeHostileProject(process.argv[1]))`;
  execFileSync(electron, ['-e', making, project], { cwd: root, env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } });
  const { page } = await launch.editor(project);
  await expect(act.textBox(page, 'name')).toHaveValue(`${hostileText} Hostile`);
  for (const tab of await topTabs(page).all()) {
    await tab.click();
    for (const kind of await page.getByRole('tablist').nth(1).getByRole('tab').all()) {
      await kind.click();
      await page.waitForTimeout(150);
      expect(await isBroken(page)).toBe(false);
    }
  }
  await page.keyboard.press('F5');
  await expect(act.gameLog(page)).toContainText(hostileText);
  for (const key of ['k', 'Escape', 'o', 'Escape', '1', 'Escape', 'c', 'Escape']) {
    await page.keyboard.press(key);
    await page.waitForTimeout(150);
    expect(await isBroken(page)).toBe(false);
  }

  const out = join(folder, 'out');
  const { entry } = cliJson(['build', project, '--target', 'web', '--out', out, '--zip']);
  expect(readFileSync(entry, 'utf8')).not.toMatch(/<img src=x|<script>window/);
  const { executable } = cliJson(['build', project, '--out', out, '--zip']);
  expect([entry, executable].filter((path) => relative(out, path).startsWith('..'))).toEqual([]);
  const game = await launch.game(executable);
  await expect(game.page.getByRole('heading').first()).toContainText(hostileText);
  expect(await isBroken(game.page)).toBe(false);
});
