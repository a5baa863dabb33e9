import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cliJson } from '../support/cli.js';
import { newProject, projectWith, recordIn } from '../support/projects.js';
import * as act from './actions.js';
import { expect, test } from './fixtures.js';

const names = (page) => page.getByRole('navigation').getByRole('option').allTextContents();
const cell = (page, name) => page.locator(`[data-cell="${name}"]`);

test('records are selected together, tagged, changed, sorted and reordered', async ({ launch, folder }) => {
  const project = newProject(folder);
  const { page } = await launch.editor(project);
  await act.openTab(page, 'Monsters');
  await act.row(page, 'Wolf').click();
  await act.row(page, 'Orc').click({ modifiers: ['Shift'] });
  await act.row(page, 'Goblin').click({ modifiers: ['ControlOrMeta'] });
  await act.textBox(page, 'tags').fill('Pack');
  await page.getByRole('combobox', { name: 'Field to change' }).selectOption('Hit points');
  await page.getByRole('textbox', { name: 'By', exact: true }).fill('2');
  await act.press(page, 'Change all');
  await page.getByRole('searchbox').fill('#pack');
  await act.chooseFromMenu(page, 'More', 'Sort by name');
  await expect.poll(() => names(page)).toEqual(['Goblin', 'Orc', 'Wolf']);

  await page.getByRole('navigation').getByLabel('Search monsters').fill('');
  await act.chooseFromMenu(page, 'More', 'Sort by number');
  await act.row(page, 'Orc').dragTo(act.row(page, 'Giant rat'), { targetPosition: { x: 50, y: 2 } });
  await act.saved(page);
  expect(cliJson(['list', project, 'monster']).slice(0, 4)).toMatchObject([
    { name: 'Goblin', tags: 'Pack' },
    { name: 'Wolf', hp: '3d4 * 2' },
    { name: 'Orc', hp: '3d6 * 2' },
    { name: 'Giant rat', tags: '' },
  ]);
});

test('the grid edits cells, refuses bad ones, and takes a block from a spreadsheet', async ({ launch, folder }) => {
  const project = newProject(folder);
  const { page } = await launch.editor(project);
  await act.openTab(page, 'Monsters');
  await act.press(page, 'Grid');
  await cell(page, 'orc size').click();
  await page.keyboard.type('big\n');
  await expect(page.getByRole('alert')).toHaveText('“big” is not a whole number.');
  await page.keyboard.press('Escape');
  await page.keyboard.type('120\n');
  await page.evaluate(() => navigator.clipboard.writeText('90\t4\r\n80\t5\r\n'));
  await page.keyboard.press('ControlOrMeta+v');
  await expect(cell(page, 'giant_spider level')).toHaveText('5');
  await page.getByRole('columnheader', { name: 'Size', exact: true }).click();
  await expect(page.getByRole('row').nth(1)).toContainText('Giant rat');
  await page.getByRole('columnheader', { name: 'Size', exact: true }).click();
  await expect(page.getByRole('row').nth(1)).not.toContainText('Giant rat');
  expect(['Orc', 'Skeleton'].map((name) => recordIn(project, 'monster', name))).toMatchObject([
    { size: 120 },
    { size: 90, level: '4' },
  ]);
});

test('a used record shows its uses, and can be replaced as it is deleted', async ({ launch, folder }) => {
  const project = newProject(folder);
  const { page } = await launch.editor(project);
  await act.saved(page);
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').getByRole('combobox').fill('pale warden');
  await page.getByRole('option', { name: 'The Pale Warden Monster', exact: true }).click();
  await page.getByRole('region', { name: 'Used by' }).getByRole('button').click();
  await expect(act.field(page, 'script.1.groups.0.monster').getByRole('combobox')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+[');
  await act.press(page, 'Delete');
  await act.pick(page.getByRole('dialog'), 'Ogre');
  await act.press(page, 'Replace and delete');
  await expect(page.getByRole('contentinfo')).toContainText('Deleted “The Pale Warden”');
  await act.saved(page);
  expect(recordIn(project, 'special', 'The Pale Warden').script[1].groups[0].monster).toBe('ogre');

  await page.keyboard.press('F8');
  const problems = page.getByRole('region', { name: 'Problem list' });
  await expect(problems).toContainText('Nothing uses it');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(problems).toContainText('None found.');
});

test('text is found and replaced across the project, as one step', async ({ launch, folder }) => {
  const project = newProject(folder);
  const { page } = await launch.editor(project);
  const mentions = (word) =>
    ['special', 'flag'].map((kind) => JSON.stringify(cliJson(['list', project, kind])).includes(word));
  await act.saved(page);
  await page.keyboard.press('ControlOrMeta+f');
  await page.getByRole('textbox', { name: 'Find' }).fill('Tilda');
  await page.getByRole('textbox', { name: 'Replace with' }).fill('Maud');
  await act.press(page, 'Replace all');
  await expect(page.getByRole('dialog')).toContainText('Found in 0 fields');
  expect([mentions('Tilda'), mentions('Maud')]).toEqual([
    [false, false],
    [true, true],
  ]);
  await act.keys(page, 'Escape ControlOrMeta+z');
  await expect.poll(() => mentions('Maud')).toEqual([false, false]);
});

test('records go to another project by the clipboard, and by taking', async ({ launch, folder }) => {
  const first = projectWith(folder, {
    'monster/grue': { name: 'Grue', extra: 'dread' },
    'affliction/dread': { name: 'Dread' },
    'item/lamp': { name: 'Lamp' },
  });
  const second = newProject(folder, 'Tower');
  const { page, willPick, menu } = await launch.editor(first);
  await act.openTab(page, 'Monsters');
  await act.row(page, 'Orc').click();
  await act.keys(page, 'End ControlOrMeta+c');
  await expect(page.getByRole('contentinfo')).toContainText('Copied “Grue”');
  await act.drop(page, second);
  await expect(page).toHaveTitle(/Tower/);
  await act.openTab(page, 'Monsters');
  await act.row(page, 'Orc').click();
  await page.keyboard.press('ControlOrMeta+v');
  await expect(act.field(page, 'extra').getByRole('combobox')).toHaveValue('Dread');

  await act.openTab(page, 'Items');
  await willPick(first);
  await menu('takeRecords');
  await page.getByRole('dialog').getByRole('checkbox', { name: 'Lamp', exact: true }).check();
  await act.press(page, 'Next, with 1');
  await expect(page.getByRole('dialog')).toContainText('This adds 1 item');
  await act.press(page, 'Take');
  await expect(act.textBox(page, 'name')).toHaveValue('Lamp');
});

test('a table is previewed, imported as one step, and exported', async ({ launch, folder }) => {
  const project = newProject(folder);
  const { page, willPick, menu } = await launch.editor(project);
  writeFileSync(join(folder, 'bad.csv'), 'name;price\nLamp;dear');
  writeFileSync(join(folder, 'good.csv'), 'name;price\nLamp;12\niron helm;7');
  await act.openTab(page, 'Items');
  await act.drop(page, join(folder, 'bad.csv'));
  await act.expectMessage(page, /row 2, column B \(price\)/);
  await willPick(join(folder, 'good.csv'));
  await menu('importTable');
  await expect(page.getByRole('dialog')).toContainText(/adds 1 item, and changes 1 item.*Price: \d+ → 7/s);
  await act.press(page, 'Import');
  await willPick(join(folder, 'out.csv'));
  await act.chooseFromMenu(page, 'More', 'Export as a table…');
  await expect(page.getByRole('contentinfo')).toContainText('out.csv');
  expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toContain(',Lamp,miscellaneous,12,');
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => recordIn(project, 'item', 'Lamp')).toBeUndefined();
  expect(recordIn(project, 'item', 'Iron helm').price).not.toBe(7);
});

test('a special is edited as a list and as text, and loses nothing between them', async ({ launch, folder }) => {
  const project = newProject(folder);
  const { page } = await launch.editor(project);
  await act.openTab(page, 'Specials');
  await act.addRecord(page, 'special', 'Hermit');
  await act.addStep(page, 'Quest giver');
  await act.pick(page.getByRole('dialog').locator('[data-path="item"]'), 'Iron helm');
  await act.press(page, 'Add the steps');
  await act.addStep(page, 'Wait for a key');
  await page
    .locator('[data-place="2"]')
    .dragTo(page.locator('[data-place="0.then.0"]'), { targetPosition: { x: 20, y: 2 } });

  await act.press(page, 'Text');
  const text = page.getByRole('textbox', { name: 'Steps as text' });
  await expect(text).toContainText(/^if flagIsSet Hermit done {2}wait {2}print/);
  await text.press('ControlOrMeta+End');
  await page.keyboard.type('\ngiveI');
  await page.getByRole('option', { name: /^giveItem/ }).click();
  await page.keyboard.type('Gaunt');
  await expect(act.field(page, 'script')).toContainText('There is no item “Gaunt”');
  await page.getByRole('option', { name: 'Gauntlets' }).click();
  await page.keyboard.type(', count: 2');
  await act.press(page, 'List');
  await expect(page.locator('[data-place="2"]')).toHaveText(/Give an item\s*Gauntlets · how many 2/);
  await act.saved(page);
  expect(recordIn(project, 'special', 'Hermit').script).toMatchObject([
    { then: [{ type: 'wait' }, {}, {}] },
    { condition: { item: 'iron_helm' } },
    { item: 'gauntlets' },
  ]);
});

test('Japanese can be typed through an input method in every kind of field', async ({ launch, folder }) => {
  const project = newProject(folder);
  const { page } = await launch.editor(project);
  const protocol = await page.context().newCDPSession(page);
  async function compose(box, reading, text) {
    await box.click();
    await page.keyboard.press('ControlOrMeta+a');
    for (let length = 1; length <= reading.length; length++) {
      await protocol.send('Input.imeSetComposition', {
        text: reading.slice(0, length),
        selectionStart: length,
        selectionEnd: length,
      });
      await act.saved(page);
    }
    await protocol.send('Input.insertText', { text });
  }
  await act.openTab(page, 'Monsters');
  await act.row(page, 'Orc').click();
  await compose(act.textBox(page, 'name'), 'おに', '鬼');
  await compose(act.field(page, 'size').getByRole('spinbutton'), '１２', '１２０');
  await compose(act.textBox(page, 'hp'), 'ちから', '力');
  await act.openTab(page, 'Specials');
  await act.addRecord(page, 'special', 'Oni');
  await act.addStep(page, 'Print');
  await compose(act.textBox(page, 'script.0.text'), 'めいきゅう', '迷宮');
  await act.addStep(page, 'Start a fight');
  await compose(act.field(page, 'script.1.groups.0.monster').getByRole('combobox'), 'おに', '鬼');
  await page.keyboard.press('Enter');
  await act.saved(page);
  expect(recordIn(project, 'monster', '鬼')).toMatchObject({ size: 120, hp: '力' });
  expect(recordIn(project, 'special', 'Oni').script).toMatchObject([
    { text: '迷宮' },
    { groups: [{ monster: 'orc' }] },
  ]);
});
