/* The product's main job, through the windows alone: make a game, play it, build it, and play the build. */
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { cliJson } from '../support/cli.js';
import { hasOutsidePictures, outsideFile } from '../support/paths.js';
import { makeIlbm, makePng, shareOfPixels } from '../support/pictures.js';
import * as act from './actions.js';
import { expect, test } from './fixtures.js';

const line = 'Something <b>large</b> & hungry wakes.';

const isWallPaint = (red, green, blue) => blue > 40 && blue > red * 2.5 && blue > green * 1.5;
const isWood = (red, green, blue) => red > 50 && red > green * 1.7 && green > blue * 1.5;
const middle = { left: 0.42, right: 0.58, top: 0.45, bottom: 0.7 };

async function makeProject({ page, willPick, menu }, project, ilbm) {
  await willPick(project);
  await act.press(page, 'New project');
  await expect(act.textBox(page, 'name')).toHaveValue('Lair');

  const png = join(project, '..', 'blue bricks.png');
  writeFileSync(
    png,
    makePng(64, 64, (x, y) => (y % 16 < 2 || x % 32 < 2 ? [0, 10, 90] : [10, 60, 250])),
  );
  await willPick(png, ilbm.path);
  await menu('importMedia');
  await act.press(page, 'Import');
  await expect(act.row(page, 'blue bricks')).toBeVisible();
  await act.openTab(page, 'Wall sets');
  await act.addRecord(page, 'wall set', 'Blue');
  await act.pick(act.field(page, 'walls.0.picture'), 'blue bricks');
  for (const [path, name] of [
    ['door', 'Dungeon door'],
    ['floor', 'Dungeon floor'],
    ['ceiling', 'Dungeon ceiling'],
  ])
    await act.pick(act.field(page, path), name);

  await act.openTab(page, 'Monsters');
  await act.addRecord(page, 'monster', 'Sleeper');
  await act.pick(act.field(page, 'picture'), ilbm.name);
  await act.textBox(page, 'hp').fill('2d4 + monster.lv');
  await act.textBox(page, 'damage').fill('1');

  await act.openTab(page, 'Specials');
  await act.addRecord(page, 'special', 'Ambush');
  await act.addStep(page, 'Print');
  await act.textBox(page, 'script.0.text').fill(line);
  await act.addStep(page, 'Start a fight');
  await act.pick(act.field(page, 'script.1.groups.0.monster'), 'Sleeper');

  await act.openTab(page, 'Maps');
  await act.addRecord(page, 'map', 'Den');
  await act.pick(act.field(page, 'wallSet'), 'Blue');
  await act.mapTool(page, 'Room');
  await act.dragMap(page, [3.5, 4.5], [5.5, 6.5]);
  await act.mapTool(page, 'Door');
  await act.clickMap(page, 4.5, 4);
  await act.mapTool(page, 'Start');
  await act.clickMap(page, 4.5, 2.5);
  await act.mapTool(page, 'Special');
  await act.pick(page.getByRole('group', { name: 'Tool options' }), 'Ambush');
  await act.clickMap(page, 4.5, 4.5);
}

async function expectOnSquare(page, x, y, words) {
  await page.mouse.move(...(await act.mapPoint(page, x + 0.4, y + 0.4)));
  await page.mouse.move(...(await act.mapPoint(page, x + 0.5, y + 0.5)));
  await expect(page.getByRole('contentinfo')).toContainText(words);
}

async function playTheFight(page, ilbm) {
  const outside = await act.viewPixels(page);
  expect(shareOfPixels(outside, isWallPaint)).toBeGreaterThan(0.15);
  await page.keyboard.press('ArrowUp');
  const atTheDoor = await act.viewPixels(page);
  expect(shareOfPixels(atTheDoor, isWood, middle)).toBeGreaterThan(0.5);
  expect(shareOfPixels(atTheDoor, ilbm.isItsColour)).toBeLessThan(0.01);

  await page.keyboard.press('ArrowUp');
  await expect(act.gameLog(page)).toContainText(line);
  await expect(act.gameLog(page)).toContainText('You face Sleeper at 10 feet.');
  expect(shareOfPixels(await act.viewPixels(page), ilbm.isItsColour)).toBeGreaterThan(0.04);

  await act.fightToTheEnd(page);
  await expect(act.gameLog(page)).toContainText(/Sleeper is slain!.*Victory!.*The party earns \d+ experience/);
  const after = await act.viewPixels(page);
  expect(shareOfPixels(after, ilbm.isItsColour)).toBeLessThan(0.01);
  expect(shareOfPixels(after, isWallPaint, { ...middle, bottom: 0.55 })).toBeGreaterThan(0.8);
}

async function journey(launch, folder, ilbm) {
  const workshop = join(folder, 'workshop');
  mkdirSync(workshop);
  const first = await launch.editor();
  await makeProject(first, join(workshop, 'Lair.tale'), ilbm);

  await expectOnSquare(first.page, 4, 4, 'Square 4, 4: Ambush.');
  await first.page.keyboard.press('ControlOrMeta+z');
  await expectOnSquare(first.page, 4, 4, 'Square 4, 4. ');
  await first.menu('redo');
  await expect(first.page.getByRole('contentinfo')).toContainText('Redid placing a special on “Den”');
  await first.app.close();

  const { app, page, willPick } = await launch.editor();
  await page.getByRole('region', { name: 'Recent projects' }).getByRole('button', { name: 'Lair' }).click();
  await act.openTab(page, 'Monsters');
  await act.row(page, 'Sleeper').click();
  await expect(act.textBox(page, 'hp')).toHaveText('2d4 + monster.lv');
  await expect(act.field(page, 'picture').getByRole('combobox')).toHaveValue(ilbm.name);
  await act.openTab(page, 'Maps');
  await act.row(page, 'Den').click();
  await expectOnSquare(page, 4, 4, 'Square 4, 4: Ambush.');

  await page.keyboard.press('F5');
  await act.press(page, 'Panel');
  await playTheFight(page, ilbm);
  await page.keyboard.press('F5');

  await act.openTab(page, 'Build');
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('None found.');
  await willPick(join(folder, 'release'));
  const executable = await act.buildGame(page);
  await app.close();
  rmSync(workshop, { recursive: true });
  expect(existsSync(executable)).toBe(true);

  const game = await launch.game(executable);
  await expect(game.page.getByRole('heading', { name: 'Lair' })).toBeVisible();
  await expect(game.page).toHaveTitle('Lair');
  await act.press(game.page, 'New game');
  await playTheFight(game.page, ilbm);
}

test('an author makes, tests and builds a game, and a player plays it', async ({ launch, folder }) => {
  const path = join(folder, 'SLEEPER.LBM');
  const indexAt = (x, y) => (Math.hypot(x - 45, y - 45) < 44 ? 1 + ((x + y) % 2) : 0);
  const palette = [
    [0, 0, 0],
    [255, 0, 255],
    [230, 20, 230],
  ];
  writeFileSync(path, makeIlbm({ width: 90, height: 90, planes: 3, palette, indexAt, transparent: 0 }));
  await journey(launch, folder, {
    path,
    name: 'SLEEPER',
    isItsColour: (red, green, blue) => red > 200 && blue > 200 && green < 50,
  });
});

test('the same with real Deluxe Paint art', async ({ launch, folder }) => {
  test.skip(!hasOutsidePictures, 'The outside pictures are not here.');
  const path = outsideFile('pictures', 'ilbm', 'dragon.iff');
  cliJson(['picture', path, '--out', join(folder, 'dragon.png')]);
  const { data } = PNG.sync.read(readFileSync(join(folder, 'dragon.png')));
  // Pixel art is enlarged without blending, so its exact colours appear. The dark ones could be anything's.
  const colours = new Set();
  for (let at = 0; at < data.length; at += 4)
    if (data[at] + data[at + 1] + data[at + 2] > 60) colours.add(data.subarray(at, at + 3).join());
  const palette = [...colours].map((colour) => colour.split(','));
  await journey(launch, folder, {
    path,
    name: 'dragon',
    isItsColour: (...pixel) => palette.some((colour) => colour.every((value, at) => Math.abs(value - pixel[at]) <= 2)),
  });
});
