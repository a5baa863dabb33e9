/* Making a dungeon of three levels, and testing it. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { cli } from '../support/cli.js';
import { shareOfPixels } from '../support/pictures.js';
import { corridorWith, mapIn, newProject, projectWith } from '../support/projects.js';
import * as act from './actions.js';
import { expect, test } from './fixtures.js';

const options = (page) => page.getByRole('group', { name: 'Tool options' });
const panel = (page) => page.getByRole('complementary', { name: 'Test panel' });

async function descend(page) {
  await page.keyboard.press('ArrowUp');
  await act.press(page, 'Yes');
}

test('by mouse', async ({ launch, folder }) => {
  const project = newProject(folder);
  const { page, willPick } = await launch.editor(project);
  await act.openTab(page, 'Maps');
  await act.addRecord(page, 'map', 'Three');
  await act.chooseFromMenu(page, 'Map', 'Generate a layout…');
  await act.press(page, 'Use this');

  await act.addRecord(page, 'map', 'Two');
  await act.mapTool(page, 'Fill');
  await act.clickMap(page, 1.5, 1.5);
  await act.mapTool(page, 'Room');
  await act.dragMap(page, [2.5, 2.5], [3.5, 4.5]);
  await act.mapTool(page, 'Fill');
  await options(page).getByRole('combobox').selectOption('Silence');
  await act.clickMap(page, 2.5, 2.5);
  await act.mapTool(page, 'Special');
  await act.pick(options(page), 'Stairs down');
  await act.clickMap(page, 2.5, 3.5);
  await act.press(page, 'Pick on the map…');
  await act.pick(page.getByRole('dialog'), 'Three');
  await page.mouse.click(...(await act.mapPoint(page, 8.5, 9.5, 'Squares to choose from')));

  await act.addRecord(page, 'map', 'One');
  await act.mapTool(page, 'Dig');
  await act.dragMap(page, [1.5, 1.5], [1.5, 4.5]);
  await act.mapTool(page, 'Special');
  await act.clickMap(page, 1.5, 2.5);
  await act.mapTool(page, 'Start');
  await act.clickMap(page, 1.5, 1.5);
  await act.mapTool(page, 'Link');
  await act.clickMap(page, 1.5, 2.5);
  await act.row(page, 'Two').click();
  await act.clickMap(page, 2.5, 2.5);

  await act.mapTool(page, 'Select');
  await act.dragMap(page, [2.5, 2.5], [3.5, 4.5]);
  await act.dragMap(page, [2.5, 2.5], [8.5, 5.5]);
  await expect(page.getByRole('heading', { name: 'Square 8, 5' })).toBeVisible();
  await act.press(page, 'Rotate');
  await expect(options(page)).toContainText('3 × 2');
  await willPick(join(folder, 'two'));
  await act.chooseFromMenu(page, 'Map', 'Export as PNG…');
  await expect(page.getByRole('contentinfo')).toContainText('two.png');
  const png = readFileSync(join(folder, 'two.png'));
  expect(PNG.sync.read(png).width).toBe(17 * 48);
  expect(shareOfPixels(png, (red, green, blue) => red === 0xbd && green === 0xb8 && blue === 0xab)).toBeGreaterThan(
    0.7,
  );
  expect(Object.keys(mapIn(project, 'Two').marks)).toHaveLength(6);

  await page.keyboard.press('F5');
  await act.viewPixels(page);
  await descend(page);
  await expect(panel(page)).toContainText('Two 8, 6');
  await descend(page);
  await expect(panel(page)).toContainText('Three 8, 9');
});

test('by keyboard', async ({ launch, folder }) => {
  const project = newProject(folder);
  const { page } = await launch.editor(project);
  const canvas = page.getByRole('application', { name: 'Map canvas' });
  async function go(words) {
    await page.keyboard.press('ControlOrMeta+k');
    await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
    await page.keyboard.type(`${words}\n`);
  }
  async function addMap(name) {
    await go('add map');
    await expect(act.textBox(page, 'name')).toBeFocused();
    await page.keyboard.type(name);
    await page.keyboard.press('Shift+F6');
    await expect(canvas).toBeFocused();
  }
  await expect(act.textBox(page, 'name')).toBeVisible();
  await addMap('One');
  await act.keys(page, `${'Numpad4 Numpad2 '.repeat(15)}g ArrowUp b Numpad2 Enter Numpad8 s`);
  await page.keyboard.type('Stairs down\n');
  await act.keys(page, 't Enter');
  await addMap('Two');
  await act.keys(page, 'Enter ArrowUp l Enter');
  await addMap('Three');
  await act.keys(page, 'Enter ArrowUp l c Space Space o Enter');
  await act.saved(page);
  expect(
    mapIn(project, 'One')
      .squares.slice(-2)
      .map((row) => row.slice(0, 9)),
  ).toEqual(['##.# ...#', '.### ..##']);
  expect(
    mapIn(project, 'Three')
      .squares.slice(-5, -3)
      .map((row) => row.slice(0, 4)),
  ).toEqual(['...#', 'D..#']);
  expect(mapIn(project, 'Three').specials).toEqual({});

  await page.keyboard.press('F5');
  await act.viewPixels(page);
  await act.keys(page, 'ArrowUp y');
  await expect(panel(page)).toContainText('Two 0, 1');
  await act.viewPixels(page);
  await act.keys(page, 'ArrowUp y');
  await expect(panel(page)).toContainText('Three 0, 2');
});

test('a test takes edits as it runs, and its panel steps, sets, rewinds and opens a save', async ({
  launch,
  folder,
}) => {
  const print = (text) => ({ type: 'print', text });
  const script = [
    print('First'),
    {
      type: 'if',
      condition: { type: 'flagIsSet', flag: 'tilda_is_home' },
      then: [print('Home')],
      otherwise: [print('Away')],
    },
  ];
  const project = projectWith(folder, corridorWith(script));
  cli(['play', project], { input: `w\nw\nw\nw\nw\n/save ${join(folder, 'sent.json')}\n` });
  const { page, willPick } = await launch.editor(project);
  await act.openTab(page, 'Maps');
  await page.keyboard.press('F5');
  await panel(page).getByLabel('Step through specials').check();
  await page.keyboard.press('ArrowUp');
  await act.press(page, 'Step');
  await expect(panel(page).locator('[aria-current="true"]')).toHaveText('if flagIsSet Tilda is home');
  await panel(page).getByLabel('Tilda is home').check();
  await panel(page).getByLabel('Step through specials').uncheck();
  await expect(act.gameLog(page)).toContainText('Home');

  await act.keys(page, 'F5 ControlOrMeta+f');
  await page.getByRole('textbox', { name: 'Find' }).fill('Away');
  await page.getByRole('textbox', { name: 'Replace with' }).fill('Elsewhere');
  await act.press(page, 'Replace all');
  await expect(page.getByRole('dialog')).toContainText('Replaced');
  await act.keys(page, 'Escape F5');
  await expect(panel(page)).toContainText('Hall 0, 1');
  await act.press(page, 'Rewind to before Forward at 0, 0');
  await page.keyboard.press('ArrowUp');
  await expect(act.gameLog(page)).toContainText('Elsewhere');

  await willPick(join(folder, 'sent.json'));
  await act.press(page, 'Open a player’s save…');
  await expect(panel(page)).toContainText('Hall 0, 5');
  await panel(page).getByLabel('Party’s level at a restart').fill('9');
  await act.press(page, 'Hall 0, 5');
  await page.keyboard.press('Shift+F5');
  await expect(panel(page)).toContainText(/Hall 0, 5.*Level 9/s);
});
