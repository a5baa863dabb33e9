/* The editor's features, each from the action until its result is on the screen. Times include the test driver's own. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as act from '../../e2e/actions.js';
import { startElectron } from '../../e2e/fixtures.js';
import { electron, root } from '../../support/paths.js';
import { makePng } from '../../support/pictures.js';
import { rowsBySize } from './sizes.js';

const painted = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
const until = (page, selector, text) =>
  page.waitForFunction(
    ([where, wanted]) => [...document.querySelectorAll(where)].some((each) => RegExp(wanted).test(each.textContent)),
    [selector, text?.source ?? ''],
  );
const checked = (page) => until(page, 'footer [aria-busy="false"]');
const saved = (page) => until(page, 'footer [role="status"]', /Saved/);

async function records({ page }, time) {
  await time('open the monsters', () => act.openTab(page, 'Monsters'));
  const list = page.getByRole('navigation').getByRole('listbox');
  await time('go to the last', () => list.press('End'));
  await time('search', () => page.getByRole('searchbox').fill('e'));
  await page.getByRole('searchbox').fill('');
  await time('add a record', () => act.press(page, 'Add monster').then(() => saved(page)));
  await time('pick a reference', async () => {
    await act.field(page, 'picture').getByRole('combobox').fill('e');
    await act.field(page, 'picture').getByRole('option').first().click();
  });
  await time('open the grid', () => act.press(page, 'Grid').then(() => until(page, '[data-cell]')));

  await page.keyboard.press('ControlOrMeta+g');
  await time('select all', () => list.press('ControlOrMeta+a').then(() => until(page, 'button', /Change all/)));
  await page.getByRole('combobox', { name: 'Field to change' }).selectOption('Hit points');
  await page.getByRole('textbox', { name: 'By', exact: true }).fill('2');
  await time('change them all', () => act.press(page, 'Change all').then(() => saved(page)));
  await time('undo that', () => page.keyboard.press('ControlOrMeta+z').then(() => saved(page)));
  await list.press('Home');
  await time('ask to delete a record in use', () =>
    act.press(page, 'Delete').then(() => until(page, 'button', /Replace and delete/)),
  );
  await page.keyboard.press('Escape');
}

async function finding({ page }, time) {
  await time('go to anything', async () => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('dialog').getByRole('combobox').fill('strength');
    await page.getByRole('option', { name: 'Strength Attribute', exact: true }).click();
  });
  await time('rename an attribute', () =>
    act
      .textBox(page, 'name')
      .fill('Might')
      .then(() => saved(page)),
  );
  await time('find text', async () => {
    await page.keyboard.press('ControlOrMeta+f');
    await page.getByRole('textbox', { name: 'Find' }).fill('thing');
    await until(page, 'dialog', /Found in [1-9]/);
  });
  await page.getByRole('textbox', { name: 'Replace with' }).fill('piece');
  await time('replace it', () => act.press(page, 'Replace all').then(() => until(page, 'dialog', /Found in 0/)));
  await page.keyboard.press('Escape');
}

async function files({ page, willPick, menu }, time, at) {
  await act.openTab(page, 'Items');
  await willPick(at('items.csv'));
  await time('export a table', () => menu('exportTable').then(() => until(page, 'footer', /items\.csv/)));
  writeFileSync(at('one.csv'), 'name,price\nA new lamp,12');
  await willPick(at('one.csv'));
  await time('import a row', () => menu('importTable').then(() => act.press(page, 'Import')));
  writeFileSync(
    at('art.png'),
    makePng(320, 200, (x, y) => [x & 255, y, 0]),
  );
  await willPick(at('art.png'));
  await time('import a picture', async () => {
    await menu('importMedia');
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^(Import|Add)/ })
      .click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });
  await willPick(at('Copy.tale'));
  await time('save a copy', () => menu('saveCopy').then(() => until(page, 'footer', /Copy\.tale/)));
}

async function tools({ page, willPick }, time, at) {
  await time('open the maps', () => act.openTab(page, 'Maps').then(() => act.mapPoint(page, 0, 0)));
  await time('open the specials', () => act.openTab(page, 'Specials'));
  await time('open the playground', () => act.openTab(page, 'Playground').then(() => until(page, 'main button')));
  await act.openTab(page, 'Monsters');
  await page.getByRole('navigation').getByRole('listbox').press('ArrowDown');
  await time('weigh a monster', () => until(page, '[aria-label="Fairness"]', /level/));
  await time('fight it in the Lab', () =>
    act.press(page, 'In the Lab').then(() => until(page, 'main', /95% confidence/)),
  );
  await act.openTab(page, 'Solver');
  await time('solve', () => act.press(page, 'Solve').then(() => until(page, '[aria-label="Verdict"]', /reached/)));
  await act.openTab(page, 'Build');
  await willPick(at('built'));
  await time('build', () => act.press(page, 'Build…').then(() => until(page, '[aria-label="Built game"] code')));
  await time('start test play', () => page.keyboard.press('F5').then(() => until(page, '[role="log"]', /\w/)));
}

async function tour(project, folder, stopwatch) {
  let editor;
  await stopwatch('start', async () => {
    editor = await startElectron(folder, electron, [root, project]);
    await act.field(editor.page, 'author').waitFor();
  });
  const { page, app } = editor;
  page.setDefaultTimeout(300_000);
  const time = (name, work) => stopwatch(name, () => work().then(() => painted(page)));
  try {
    await time('check the project', () => checked(page));
    for (const part of [records, finding, files, tools]) await part(editor, time, (name) => join(folder, name));
  } finally {
    await app.close();
  }
}

export const editorRows = (folder) => rowsBySize(folder, 'Editor', tour);
