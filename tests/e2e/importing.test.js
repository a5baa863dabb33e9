import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { iffChunk, makeIlbm, makePng, shareOfPixels } from '../support/pictures.js';
import { corridorWith, newProject, projectWith, recordIn } from '../support/projects.js';
import * as act from './actions.js';
import { expect, test } from './fixtures.js';

const palette = [
  [0, 0, 0],
  [255, 0, 0],
  [0, 0, 255],
  [0, 255, 0],
];
const isRed = (red, green, blue) => red > 150 && green < 40 && blue < 40;
const isBlue = (red, green, blue) => blue > 100 && green < 40 && red < 40;
const dialog = (page) => page.getByRole('dialog');
const importButton = (page) => dialog(page).getByRole('button', { name: 'Import', exact: true });

/** Red and blue change places twice a second. */
const cycling = makeIlbm({
  width: 32,
  height: 32,
  planes: 2,
  palette,
  indexAt: () => 1,
  chunks: [iffChunk('CRNG', Buffer.from([0, 0, 2, 34, 0, 1, 1, 2]))],
});
const sheet = (colours) => makePng(40, 12, (x, y) => (y < 2 ? [255, 0, 255] : colours[Math.floor(x / 20)]));

async function expectToAlternate(page) {
  const view = page.getByRole('img', { name: 'The view ahead' });
  for (const isIt of [isRed, isBlue, isRed])
    await expect
      .poll(async () => shareOfPixels(await view.screenshot(), isIt), { intervals: [70] })
      .toBeGreaterThan(0.04);
}

test('a folder is imported but for its bad file, is matched to monsters, and moves in the game', async ({
  launch,
  folder,
}) => {
  const project = projectWith(folder, corridorWith([{ type: 'fight', groups: [{ monster: 'ogre', count: '1' }] }]));
  const art = join(folder, 'art');
  mkdirSync(art);
  writeFileSync(join(art, 'GLOW.LBM'), cycling);
  writeFileSync(join(art, 'OGRE.png'), sheet([palette[1], palette[2]]));
  writeFileSync(join(art, 'torn.lbm'), cycling.subarray(0, 90));
  writeFileSync(join(art, 'notes.txt'), 'Not a picture');
  const { page } = await launch.editor(project);
  await act.saved(page);
  await act.drop(page, art);
  await expect(page.getByRole('alert')).toHaveText(
    /^Cannot import “.*torn.lbm”: the picture is damaged \(it is cut short\).$/,
  );
  await dialog(page).getByLabel('Colour cycling').check();
  await dialog(page).getByRole('button', { name: 'OGRE', exact: true }).click();
  await page.getByRole('img', { name: 'The whole picture' }).click({ position: { x: 5, y: 5 }, force: true });
  await expect(dialog(page).getByLabel('Transparent colour')).toHaveValue('#ff00ff');
  await dialog(page).getByLabel('Columns').fill('2');
  await dialog(page).getByLabel('Frames a second').fill('2');
  await expect(dialog(page)).toContainText('20 × 12, 2 frames');
  await importButton(page).click();
  await expect(act.row(page, 'OGRE')).toBeVisible();
  await act.saved(page);
  const ogre = recordIn(project, 'picture', 'OGRE');
  expect([ogre.delays, recordIn(project, 'monster', 'Ogre').picture]).toEqual([[500, 500], ogre.id]);

  await page.keyboard.press('F5');
  await act.viewPixels(page);
  await page.keyboard.press('ArrowUp');
  await expectToAlternate(page);
  await page.keyboard.press('F5');

  writeFileSync(join(art, 'OGRE.png'), sheet([palette[3], palette[3]]));
  await act.press(page, 'Read again from disk');
  await expect(page.getByRole('contentinfo')).toContainText('Read “OGRE” again.');
  await act.press(page, 'Adjust…');
  await dialog(page).getByLabel('Top').fill('2');
  await expect(dialog(page)).toContainText('20 × 10, 2 frames');
  await act.press(page, 'Keep');
  await expect
    .poll(() => recordIn(project, 'picture', 'OGRE'))
    .toMatchObject({ height: 10, delays: [500, 500], original: expect.not.stringMatching(ogre.original) });

  await act.openTab(page, 'Wall sets');
  await act.pick(act.field(page, 'walls.0.picture'), 'GLOW');
  await page.keyboard.press('ControlOrMeta+F5');
  await act.viewPixels(page);
  await expectToAlternate(page);
});

test('a picture is pasted, and a long import is stopped', async ({ launch, folder }) => {
  const project = newProject(folder);
  const { page, willPick } = await launch.editor(project);
  await act.saved(page);
  await page.evaluate(
    (bytes) =>
      navigator.clipboard.write([
        new ClipboardItem({ 'image/png': new Blob([Uint8Array.from(bytes)], { type: 'image/png' }) }),
      ]),
    [...sheet(palette)],
  );
  await page.keyboard.press('ControlOrMeta+v');
  await expect(dialog(page)).toContainText('40 × 12');

  writeFileSync(
    join(folder, 'large.png'),
    makePng(1500, 1500, (x, y) => [x, y, x ^ y]),
  );
  await willPick(...Array(300).fill(join(folder, 'large.png')));
  await act.press(page, 'Files…');
  await expect(dialog(page)).toContainText(/Reading file \d+ of 300/);
  await act.press(page, 'Stop reading');
  await importButton(page).click();
  await expect(page.getByRole('contentinfo')).toContainText('Imported “Pasted picture”.');
});

test('a project goes out as BTCS files, and comes back as a game that plays', async ({ launch, folder }) => {
  const { page, willPick, menu } = await launch.editor(newProject(folder));
  await act.saved(page);
  await willPick(join(folder, 'files'));
  await menu('exportBtcs');
  await expect(page.getByRole('list', { name: 'Report' })).toContainText('Item “Torch”: Description is left out.');
  await act.press(page, 'OK');

  await willPick(join(folder, 'Back.tale'));
  await act.drop(page, join(folder, 'files'));
  await expect(page).toHaveTitle(/^Back/);
  await act.press(page, 'OK');
  await expect(act.row(page, 'The Cellars')).toBeVisible();
  await act.drop(page, join(folder, 'files', 'DEFAULT.MON'));
  await expect(dialog(page)).toContainText(/changes \d+ monsters/);
  await act.press(page, 'Import');
  await page.keyboard.press('F5');
  await expect(page.getByRole('button', { name: 'Add member' })).toBeVisible();
});

test('a translation goes out as a PO file and comes back, and goes stale when its text changes', async ({
  launch,
  folder,
}) => {
  const { page, willPick } = await launch.editor(newProject(folder));
  const path = join(folder, 'french.po');
  const progress = page.getByRole('status', { name: 'Progress' });
  await act.openTab(page, 'Translations');
  await act.addRecord(page, 'translation', 'French');
  await act.textBox(page, 'language').fill('fr');
  await willPick(path);
  await act.press(page, 'Export PO…');
  await expect(page.getByRole('contentinfo')).toContainText('Exported the text');
  writeFileSync(path, readFileSync(path, 'utf8').replace('msgid "Keep"\nmsgstr ""', 'msgid "Keep"\nmsgstr "Donjon"'));
  await act.press(page, 'Import PO…');
  await expect(progress).toContainText('1 translated, 0 stale');
  await page.getByRole('tab', { name: 'Game', exact: true }).last().click();
  await act.textBox(page, 'name').fill('Tower');
  await act.openTab(page, 'Translations');
  await expect(progress).toContainText('0 translated, 1 stale');
});
