import { join } from 'node:path';
import axe from 'axe-core';
import { cliJson } from '../support/cli.js';
import * as act from './actions.js';
import { expect, test } from './fixtures.js';

for (const theme of ['dark', 'light']) {
  test(`every tab and dialog passes axe’s rules in the ${theme} theme`, async ({ launch, folder }) => {
    test.setTimeout(240_000);
    const { app, page, menu } = await launch.editor(
      cliJson(['new', join(folder, 'Keep.tale'), '--pack', 'tabletop']).path,
    );
    await app.evaluate(({ nativeTheme }, source) => (nativeTheme.themeSource = source), theme);
    await expect(page.getByRole('button', { name: 'No problems' })).toBeVisible();
    await page.evaluate(axe.source);
    const found = new Set();
    async function audit(where) {
      await page.waitForTimeout(300);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
      for (const { id, nodes } of violations)
        found.add(`${where}: ${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].any[0]?.message ?? ''}`);
    }
    async function auditDialog(where, open) {
      await open();
      await expect(page.getByRole('dialog')).toBeVisible();
      await audit(where);
      await page.keyboard.press('Escape');
    }

    for (const tab of await page.getByRole('tablist', { name: 'Editors' }).getByRole('tab').all()) {
      await tab.click();
      await audit(await tab.textContent());
      const kinds =
        theme === 'dark' ? await page.getByRole('tablist', { name: 'Kinds of record' }).getByRole('tab').all() : [];
      for (const kind of kinds.slice(1)) await kind.click().then(async () => audit(await kind.textContent()));
    }
    await page.getByRole('tab', { name: 'Specials' }).click();
    await page.getByRole('tab', { name: 'Specials' }).last().click();
    await auditDialog('steps', () => page.getByRole('button', { name: 'Add step' }).last().click());
    await auditDialog('delete', () => act.press(page, 'Delete'));
    for (const command of ['palette', 'find', 'restore']) await auditDialog(command, () => menu(command));
    await act.press(page, 'Text');
    await act.keys(page, 'ControlOrMeta+g F8');
    await audit('grid, script text and problems');
    await page.keyboard.press('F5');
    await act.viewPixels(page);
    await audit('test play');
    expect([...found]).toEqual([]);
  });
}
