import { PNG } from 'pngjs';
import { flawedHall } from '../support/flawed-game.js';
import { newProject, projectWith } from '../support/projects.js';
import * as act from './actions.js';
import { expect, test } from './fixtures.js';

/** How many pixels of a screenshot are mostly red. */
function redPixels(png) {
  const { data } = PNG.sync.read(png);
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    count += Number(data[at] > data[at + 1] * 1.5 + 20 && data[at + 2] > data[at + 1] * 0.6);
  return count;
}

test('a monster is tuned on its form, and then charted in the Lab', async ({ launch, folder }) => {
  const { page } = await launch.editor(newProject(folder));
  const fairness = page.getByRole('status', { name: 'Fairness' });
  await act.openTab(page, 'Monsters');
  await act.row(page, 'Ogre').click();
  await expect(fairness).toContainText('Fair at level 1');
  await act.textBox(page, 'hp').fill('200');
  await expect(fairness).toContainText(/Fair at level [3-9]/);

  await act.press(page, 'Scale…');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Wanted win rate').fill('50');
  await dialog.getByLabel('Damage').uncheck();
  await expect(dialog.getByRole('status', { name: 'Outcome' })).toContainText(/would win (4[5-9]|5[0-5])/);
  await act.press(page, 'Scale');
  await expect(act.textBox(page, 'hp')).toHaveText(/^[2-9]\d\d$/);
  await expect(act.textBox(page, 'hp')).not.toHaveText('200');

  await act.press(page, 'In the Lab');
  const results = page.getByRole('region', { name: 'Results' });
  await expect(results).toContainText('at 95% confidence');
  await expect(page.getByRole('img', { name: 'Win rate by party level' })).toBeVisible();
  expect(redPixels(await page.getByRole('img', { name: 'Damage by source' }).screenshot())).toBeGreaterThan(500);
  await act.press(page, 'A win');
  await expect(page.getByRole('log', { name: 'Battle log' })).toContainText('Ogre is slain');

  await page.getByLabel('Battles', { exact: true }).fill('9000000');
  await act.press(page, 'Fight');
  await expect(page.getByRole('status', { name: 'Progress' })).toContainText('Fighting');
  await act.press(page, 'Cancel');
  await act.openTab(page, 'Encounters');
  await act.pick(act.field(page, 'map'), 'The Crypt');
  await page.getByLabel('Up to level').fill('2');
  await act.press(page, 'Fight them all');
  await expect(page.getByRole('table', { name: 'Battles won' })).toContainText('The Pale Warden');
});

test('a planted dead end is shown on the map, and goes once it is mended', async ({ launch, folder }) => {
  const { page } = await launch.editor(projectWith(folder, flawedHall));
  await act.openTab(page, 'Lab');
  await act.openTab(page, 'Solver');
  await act.press(page, 'Solve');
  await expect(page.getByRole('status', { name: 'Verdict' })).toHaveText(
    'The goal can be reached, but there is a dead end.',
  );
  await expect(page.getByRole('list', { name: 'Walkthrough' })).toContainText('Go E2 to Hall 2,0');
  await page.getByRole('button', { name: /^Hall 0,0: There is no way back/ }).click();

  const findings = page.getByRole('group', { name: 'Solver’s findings' });
  const reddened = async () => {
    const [x, y] = await act.mapPoint(page, 0.3, 2.7);
    return redPixels(await page.screenshot({ clip: { x, y, width: 10, height: 10 } }));
  };
  await expect(findings).toContainText('4 out of reach');
  await expect.poll(reddened).toBe(100);
  await act.mapTool(page, 'Door');
  await act.clickMap(page, 0.5, 1);
  await expect(findings).toContainText('there is no dead end');
  await expect.poll(reddened).toBe(0);
});
