/* Nothing is lost. */
import { cliJson } from '../support/cli.js';
import { newProject } from '../support/projects.js';
import * as act from './actions.js';
import { expect, test } from './fixtures.js';

const authorOf = (project) => cliJson(['list', project, 'game'])[0].author;

test('an editor that is killed has kept what it called saved, and its backup can be restored', async ({
  launch,
  folder,
}) => {
  const project = newProject(folder);
  const first = await launch.editor(project);
  await expect
    .poll(
      () =>
        first.page.evaluate(
          async () => [...(await window.talewright.request('listBackups', new Set([[]])))][0].value.length,
        ),
      {
        timeout: 15_000,
      },
    )
    .toBe(1);
  await act.textBox(first.page, 'author').fill('Ann');
  await act.saved(first.page);
  await new Promise((resolve) => first.app.process().once('close', resolve).kill('SIGKILL'));

  const { page, menu } = await launch.editor(project);
  await expect(act.textBox(page, 'author')).toHaveValue('Ann');
  await menu('restore');
  await page.getByRole('radio').last().check();
  await act.press(page, 'Restore');
  await expect(act.textBox(page, 'author')).toHaveValue('');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(act.textBox(page, 'author')).toHaveValue('Ann');
});

test('of two editors on one project, the second is stopped from overwriting the first', async ({ launch, folder }) => {
  const project = newProject(folder);
  const [first, second] = [await launch.editor(project), await launch.editor(project)];
  await expect(act.textBox(second.page, 'author')).toBeVisible();
  await act.textBox(first.page, 'author').fill('Ann');
  await act.saved(first.page);
  await act.textBox(second.page, 'author').fill('Bob');
  await expect(second.page.getByRole('alert')).toContainText('Another program has changed');
  expect(authorOf(project)).toBe('Ann');
});

test('an edit that is on its way goes to its own project when another is opened', async ({ launch, folder }) => {
  const [keep, tower] = [newProject(folder), newProject(folder, 'Tower')];
  const { page, willPick } = await launch.editor(keep);
  await willPick(tower);
  await act.textBox(page, 'author').evaluate((box) => {
    for (const value of ['A', 'An', 'Ann']) Object.assign(box, { value }).dispatchEvent(new Event('input'));
    dispatchEvent(new KeyboardEvent('keydown', { key: 'o', ctrlKey: true }));
  });
  await expect(page).toHaveTitle(/Tower/);
  expect([keep, tower].map(authorOf)).toEqual(['Ann', '']);
});
