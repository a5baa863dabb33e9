/* Follows docs/tutorial.md, step by step. */
import { join } from 'node:path';
import * as act from '../../e2e/actions.js';
import { expect, test } from '../../e2e/fixtures.js';

async function play(page) {
  await act.viewPixels(page);
  await act.keys(page, 'ArrowUp ArrowUp ArrowUp');
  await expect(act.gameLog(page)).toContainText('It is locked');
  await act.keys(page, 'ArrowDown ArrowUp ArrowUp ArrowRight ArrowUp');
  await act.press(page, 'Yes');
  await expect(act.gameLog(page)).toContainText('You gain Cellar key');
  await act.keys(page, 'ArrowDown ArrowUp ArrowLeft ArrowUp ArrowUp ArrowUp ArrowUp');
  await expect(act.gameLog(page)).toContainText('Something squeaks, regally.');
  await act.press(page, 'Auto-fight');
  await expect(page.getByText('The cellar is yours.')).toBeVisible({ timeout: 60_000 });
}

test('the tutorial leads from nothing to a built game that can be won', async ({ launch, folder }) => {
  const { page, willPick } = await launch.editor();
  await willPick(join(folder, 'The Rat King.tale'));
  await act.press(page, 'New project');

  await act.openTab(page, 'Items');
  await act.addRecord(page, 'item', 'Cellar key');
  await act.field(page, 'type').getByRole('combobox').selectOption('Key item');
  await act.openTab(page, 'Monsters');
  await act.addRecord(page, 'monster', 'Rat King');
  await act.pick(act.field(page, 'picture'), 'Giant rat');
  await act.textBox(page, 'hp').fill('4d8');
  await act.textBox(page, 'damage').fill('1d6');
  await page.getByRole('checkbox', { name: 'Wanders' }).uncheck();

  await act.openTab(page, 'Specials');
  await act.addRecord(page, 'special', 'Throne');
  await act.addStep(page, 'Print');
  await act.textBox(page, 'script.0.text').fill('Something squeaks, regally.');
  await act.addStep(page, 'Start a fight');
  await act.pick(act.field(page, 'script.1.groups.0.monster'), 'Rat King');
  await act.addStep(page, 'End the game');
  await act.textBox(page, 'script.2.text').fill('The cellar is yours.');

  await act.openTab(page, 'Maps');
  await act.addRecord(page, 'map', 'Cellar');
  await act.pick(act.field(page, 'wallSet'), 'Dungeon');
  await act.mapTool(page, 'Room');
  await act.dragMap(page, [3.5, 2.5], [5.5, 4.5]);
  await act.dragMap(page, [3.5, 5.5], [5.5, 6.5]);
  await act.mapTool(page, 'Locked door');
  await act.clickMap(page, 4.5, 5);
  await act.mapTool(page, 'Start');
  await act.clickMap(page, 4.5, 2.5);
  await act.mapTool(page, 'Special');
  for (const [special, x, y] of [
    ['Throne', 4.5, 5.5],
    ['Chest', 3.5, 2.5],
    ['Locked door', 4.5, 4.93],
  ]) {
    await act.pick(page.getByRole('group', { name: 'Tool options' }), special);
    await act.clickMap(page, x, y);
    if (special !== 'Throne') await act.pick(act.field(page, 'item'), 'Cellar key');
  }

  await page.keyboard.press('F5');
  await play(page);
  await page.keyboard.press('F5');

  await act.openTab(page, 'Build');
  await expect(page.getByRole('region', { name: 'Problems' })).not.toContainText(/error/i);
  await willPick(join(folder, 'release'));
  const executable = await act.buildGame(page);
  const game = await launch.game(executable);
  await act.press(game.page, 'New game');
  await play(game.page);
});
