import { copyFileSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cliJson } from '../support/cli.js';
import { makePng } from '../support/pictures.js';
import { mapIn, newProject } from '../support/projects.js';
import * as act from './actions.js';
import { expect, test } from './fixtures.js';

test('a project opens from the command line or by drop, and Save a Copy holds the latest edit', async ({
  launch,
  folder,
}) => {
  const { page, willPick, menu } = await launch.editor(newProject(folder));
  await expect(page).toHaveTitle('Keep – Talewright');
  await act.textBox(page, 'author').fill('Ann');
  await willPick(join(folder, 'Backup'));
  await menu('saveCopy');
  await expect(page.getByRole('contentinfo')).toContainText('Backup.tale');
  expect(cliJson(['list', join(folder, 'Backup.tale'), 'game'])[0].author).toBe('Ann');

  await act.drop(page, newProject(folder, 'Tower'));
  await expect(page).toHaveTitle('Tower – Talewright');
  await willPick(join(folder, 'Backup.tale'));
  await page.keyboard.press('ControlOrMeta+o');
  await expect(act.textBox(page, 'author')).toHaveValue('Ann');
});

test('bad files get a message with their name and the cause, and change nothing', async ({ launch, folder }) => {
  const project = newProject(folder);
  const newer = readFileSync(project);
  newer.writeUInt32BE(99, 60);
  writeFileSync(join(folder, 'newer.tale'), newer);
  writeFileSync(join(folder, 'letter.tale'), 'Dear Ann, '.repeat(30));
  writeFileSync(
    join(folder, 'good.png'),
    makePng(4, 4, () => [1, 2, 3]),
  );
  writeFileSync(join(folder, 'torn.png'), readFileSync(join(folder, 'good.png')).subarray(0, 50));

  const { page, willPick, menu } = await launch.editor(join(folder, 'letter.tale'));
  await act.expectMessage(page, /letter\.tale”: it is not a Talewright project/);
  await act.drop(page, project);
  await expect(page).toHaveTitle('Keep – Talewright');
  await act.drop(page, join(folder, 'newer.tale'));
  await act.expectMessage(page, /newer\.tale”: it was made by a newer version/);
  expect(readFileSync(join(folder, 'newer.tale')).equals(newer)).toBe(true);
  await willPick(project);
  await menu('newProject');
  await act.expectMessage(page, /Keep\.tale”: it already exists/);

  await act.drop(page, join(folder, 'torn.png'), join(folder, 'good.png'));
  await expect(page.getByRole('alert')).toContainText('torn.png”: the PNG is damaged');
  await act.press(page, 'Import');
  await expect(act.row(page, 'good')).toBeVisible();
  await act.saved(page);
  expect(
    cliJson(['list', project, 'picture'])
      .map(({ name }) => name)
      .filter((name) => /good|torn/.test(name)),
  ).toEqual(['good']);
});

test('typing is one undo step, undo goes to the edit, and problems show beside the field', async ({
  launch,
  folder,
}) => {
  const project = newProject(folder);
  const { page, app } = await launch.editor(project);
  await act.openTab(page, 'Monsters');
  await page.getByRole('searchbox').fill('ORC');
  await act.row(page, 'Orc').click();
  await act.textBox(page, 'name').press('End');
  await page.keyboard.type(' chief');
  await act.textBox(page, 'hp').fill('3d6 + monster.attributes.luk');
  await expect(act.field(page, 'hp')).toContainText('Did you mean “luck”?');
  await act.textBox(page, 'hp').fill('3d6 + monster.attributes.Luck');
  await expect(act.field(page, 'hp')).not.toContainText('Did you mean');

  await act.openTab(page, 'Items');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(act.textBox(page, 'hp')).toHaveText('3d6');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(act.textBox(page, 'name')).toHaveValue('Orc');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await page.keyboard.press('ControlOrMeta+y');
  await app.close();
  expect(cliJson(['list', project, 'monster'])).toContainEqual(
    expect.objectContaining({ name: 'Orc chief', hp: '3d6 + monster.attributes.luck' }),
  );
});

test('a deleted record shows as a problem on the Build tab, which leads to it', async ({ launch, folder }) => {
  const { page } = await launch.editor(newProject(folder));
  await act.openTab(page, 'Monsters');
  await act.row(page, 'The Pale Warden').click();
  await act.press(page, 'Delete');
  await act.press(page, 'Delete anyway');
  await act.openTab(page, 'Build');
  await expect(page.getByRole('button', { name: 'Build…' })).toBeDisabled();
  await page.getByRole('button', { name: /The monster chosen here is gone/ }).click();
  await expect(act.field(page, 'script.1.groups.0.monster')).toContainText('is gone');
});

test('maps can be drawn by dragging along edges, and by keyboard', async ({ launch, folder }) => {
  const project = newProject(folder);
  const { page } = await launch.editor(project);
  await act.openTab(page, 'Maps');
  await act.addRecord(page, 'map', 'Small');
  await page.getByRole('spinbutton', { name: 'Width' }).fill('4');
  await page.getByRole('spinbutton', { name: 'Height' }).fill('2');
  await act.press(page, 'Resize');
  await act.dragMap(page, [0, 1], [4, 1]);
  await page.keyboard.press('ControlOrMeta+z');
  await act.dragMap(page, [0.5, 1.1], [2.9, 0.9]);
  await act.clickMap(page, 1.5, 0.9, { button: 'right' });
  for (const key of ['ArrowRight', 'ArrowRight', 'Space', 'Enter']) await page.keyboard.press(key);
  await act.saved(page);
  const { squares } = mapIn(project, 'Small');
  expect(squares).toEqual(['#.## #... #.#. ##..', '#.## ..#. #D#. .##D']);
});

test('a file replaced by another program is not overwritten, and the edit is not lost', async ({ launch, folder }) => {
  const project = newProject(folder);
  const { page, willPick } = await launch.editor(project);
  await expect(page).toHaveTitle('Keep – Talewright');
  copyFileSync(project, join(folder, 'synced'));
  renameSync(join(folder, 'synced'), project);
  await act.textBox(page, 'author').fill('Ann');
  await expect(page.getByRole('alert')).toContainText('Another program has changed');
  await willPick(join(folder, 'Rescue.tale'));
  await act.press(page, 'Save a copy…');
  await expect(page.getByRole('contentinfo')).toContainText('Rescue.tale');
  expect([project, join(folder, 'Rescue.tale')].map((path) => cliJson(['list', path, 'game'])[0].author)).toEqual([
    '',
    'Ann',
  ]);
  await act.press(page, 'Reload');
  await act.press(page, 'Lose the edits');
  await expect(act.textBox(page, 'author')).toHaveValue('');
});

test('a square’s special, its parameters and a stock decoration are set beside the map', async ({ launch, folder }) => {
  const project = newProject(folder);
  const { page } = await launch.editor(project);
  await act.openTab(page, 'Maps');
  await act.mapTool(page, 'Select');
  await act.clickMap(page, 5.5, 3.5);
  await page.getByRole('combobox', { name: 'Add a special' }).fill('Chest');
  await page.getByRole('option', { name: 'Chest', exact: true }).click();
  await act.pick(act.field(page, 'item'), 'Iron helm');
  await act.field(page, 'decoration').getByRole('combobox').click();
  await page.getByRole('option', { name: 'From the stock library…' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Fountain' }).click();
  await expect(act.field(page, 'decoration').getByRole('combobox')).toHaveValue('Fountain');
  await page.keyboard.press('F5');
  await act.viewPixels(page);
  await page.keyboard.press('w');
  await act.press(page, 'Yes');
  await expect(act.gameLog(page)).toContainText('Brannoc takes Iron helm.');
  expect(cliJson(['list', project, 'picture']).at(-1)).toMatchObject({
    name: 'Fountain',
    credit: expect.stringContaining('CC BY 3.0'),
  });
});

test('the spell book is printed from the Spells tab', async ({ launch, folder }) => {
  const { page, willPick } = await launch.editor(newProject(folder));
  await act.openTab(page, 'Spells');
  await willPick(join(folder, 'Book'));
  await act.press(page, 'Print spells…');
  await expect(page.getByRole('contentinfo')).toContainText('Book.pdf', { timeout: 20_000 });
  expect(readFileSync(join(folder, 'Book.pdf'), 'latin1')).toMatch(/^%PDF-/);
});

test('the welcome screen offers the sample and the manual', async ({ launch, folder }) => {
  const { page, willPick, menu } = await launch.editor();
  await act.press(page, 'Tutorial');
  const manual = page.getByRole('dialog', { name: 'Manual' });
  await manual.getByRole('link', { name: 'formula', exact: true }).click();
  await manual.getByRole('link', { name: 'Functions' }).click();
  await expect(manual.getByRole('heading', { name: 'Formula functions' })).toBeInViewport();
  await page.keyboard.press('Escape');

  await act.press(page, 'Play the sample');
  await expect(page).toHaveTitle(/The Long Ebb/);
  await expect(act.gameLog(page)).not.toBeEmpty();
  await willPick(join(folder, 'Mine.tale'));
  await menu('copySample');
  await act.openTab(page, 'Maps');
  await expect(page.getByRole('navigation').getByRole('option')).toHaveCount(14);
});
