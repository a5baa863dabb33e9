import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as act from './actions.js';
import { root } from '../support/paths.js';
import { shareOfPixels } from '../support/pictures.js';
import { corridorWith, projectWith } from '../support/projects.js';
import { expect, test } from './fixtures.js';
import { plugInGamepad } from './gamepad.js';

const riddleAndFight = [
  { type: 'ask', question: 'Speak.' },
  {
    type: 'if',
    condition: { type: 'replyIs', answers: ['ba'] },
    then: [{ type: 'fight', groups: [{ monster: 'goblin', count: '2' }] }],
    otherwise: [{ type: 'moveBack' }],
  },
];

async function testPlay(launch, folder, changes) {
  const editor = await launch.editor(projectWith(folder, changes));
  await expect(editor.page).toHaveTitle('Keep – Talewright');
  await editor.page.keyboard.press('F5');
  await act.viewPixels(editor.page);
  return editor;
}

const heading = (page, name) => expect(page.getByRole('heading', { name })).toBeVisible();
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Orders the first thing on offer, skipping each round's telling, until the fight is won. */
async function fightBy(page, confirm) {
  for (let presses = 0; !(await button(page, 'Camp').isVisible()); presses++) {
    expect(presses).toBeLessThan(400);
    await confirm();
  }
  await expect(act.gameLog(page)).toContainText(/Goblin is slain!.*Victory!/);
}

test('the mouse alone answers a riddle and wins a fight', async ({ launch, folder }) => {
  const { page } = await testPlay(launch, folder, corridorWith(riddleAndFight));
  for (const name of ['Step forward', 'B', 'A', 'Enter']) await act.press(page, name);
  await fightBy(page, () => page.locator('.tale aside .choice:not([aria-disabled="true"])').first().click());
});

test('the keyboard alone does, with the manual’s keys', async ({ launch, folder }) => {
  const { page } = await testPlay(launch, folder, corridorWith(riddleAndFight));
  await page.keyboard.press('ArrowUp');
  await page.getByRole('textbox', { name: 'Speak.' }).waitFor();
  await page.keyboard.type('BA\n');
  for (const [key, next] of [
    ['m', 'Brannoc do'],
    ['d', 'Isolde do'],
    ['p', 'At whom'],
    ['Escape', 'Isolde do'],
    ['d', 'Wren do'],
    ['b', 'Wren play'],
    ['Escape', 'Wren do'],
    ['d', 'Sable do'],
    ['h', 'Maelis do'],
    ['c', 'Maelis cast'],
  ]) {
    await page.keyboard.press(key);
    await heading(page, next);
  }
  await fightBy(page, () => page.keyboard.press('Enter'));
  for (const key of ['2', 'e']) await page.keyboard.press(key, { delay: 60 });
  await expect(act.gameLog(page)).toContainText('Isolde puts away Broadsword.');
  for (const key of ['p', 'Space', '?', 'v']) await page.keyboard.press(key, { delay: 60 });
  await expect(act.gameLog(page)).toContainText(/takes the party’s purse\.Day 1, 06:0\dSound off\./);
  await page.keyboard.press('Home');
  await heading(page, 'Menu');
});

test('a gamepad alone does, and writes on the map', async ({ launch, folder }) => {
  const { page } = await testPlay(launch, folder, corridorWith(riddleAndFight));
  const { tap } = await plugInGamepad(page);
  await tap('up');
  await expect(button(page, 'A')).toBeFocused();
  await tap('right', 'A', 'left', 'A', 'Y');
  await fightBy(page, () => tap('A'));
  await tap('select', 'up', 'A', 'A', 'Y');
  await expect(page.getByRole('dialog')).toContainText('0, 2 A');
});

test('a held key walks on and stops when let go, quick presses are all taken, and a still view draws nothing', async ({
  launch,
  folder,
}) => {
  const { page } = await testPlay(launch, folder, corridorWith([]));
  const row = async () => {
    await page.keyboard.press('m');
    const text = await page.getByRole('dialog').locator('.where').textContent();
    await page.keyboard.press('Escape');
    return Number(text.split(',')[1]);
  };
  for (let press = 0; press < 8; press++) await page.keyboard.press('w');
  expect(await row()).toBe(8);
  await page.keyboard.press('w', { delay: 1500 });
  await act.viewPixels(page);
  const reached = await row();
  expect(reached).toBeGreaterThan(10);
  await page.evaluate(() => {
    window.draws = 0;
    const { drawArrays } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawArrays = function (...values) {
      window.draws++;
      return drawArrays.apply(this, values);
    };
  });
  await page.waitForTimeout(700);
  expect([await page.evaluate(() => window.draws), await row()]).toEqual([0, reached]);
  await page.keyboard.press('a');
  await expect.poll(() => page.evaluate(() => window.draws)).toBeGreaterThan(0);
});

test('keys can be rebound, and settings outlast the game', async ({ launch, folder }) => {
  const { page } = await testPlay(launch, folder, corridorWith([{ type: 'print', text: 'Arrived' }]));
  for (const name of ['Menu', 'Settings', 'Keys']) await act.press(page, name);
  await page.getByRole('button', { name: 'Step forward ↑ W' }).click();
  await page.keyboard.press('j');
  await page.reload();
  await expect(page).toHaveTitle('Keep – Talewright');
  await page.keyboard.press('F5');
  await act.viewPixels(page);
  await page.keyboard.press('w');
  await expect(act.gameLog(page)).toHaveText('');
  await page.keyboard.press('j');
  await expect(act.gameLog(page)).toHaveText('Arrived');
});

test('a save is made half-way through the orders; a damaged one is refused by name, and the others load', async ({
  launch,
  folder,
}) => {
  const { page } = await testPlay(launch, folder, corridorWith(riddleAndFight[1].then));
  for (const key of ['w', 'f', 'd']) await page.keyboard.press(key, { delay: 60 });
  await heading(page, 'What will Isolde do?');
  for (const slot of ['Slot 1, Empty', 'Slot 2, Empty'])
    for (const name of ['Menu', 'Save', slot]) await act.press(page, name);
  await expect(act.gameLog(page)).toContainText('Saved: Slot 2.');
  const saves = join(folder, 'settings', 'test-saves', readdirSync(join(folder, 'settings', 'test-saves'))[0]);
  writeFileSync(join(saves, 'slot-1.json'), readFileSync(join(saves, 'slot-1.json')).subarray(0, 900));

  await act.press(page, 'Menu');
  for (const name of ['Title screen', 'Yes', 'Load', 'Slot 1, Damaged']) await act.press(page, name);
  await expect(page.getByRole('alert')).toContainText('Slot 1 could not be loaded. It is damaged');
  await expect(button(page, 'Slot 2, Hall').locator('img')).toHaveJSProperty('naturalWidth', 224);
  for (const name of ['Back', 'Continue']) await act.press(page, name);
  await heading(page, 'What will Isolde do?');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await act.fightToTheEnd(page);
  await expect.poll(() => existsSync(join(saves, 'slot-0.json'))).toBe(true);
});

test('the classic way allows saving only at the guild', async ({ launch, folder }) => {
  const { page } = await testPlay(launch, folder, corridorWith([{ type: 'guild' }], { saving: 'guild' }));
  await act.press(page, 'Menu');
  await expect(button(page, 'Save, only at the guild')).toBeDisabled();
  for (const name of ['Resume', 'Step forward', 'Save party', 'Slot 1, Empty']) await act.press(page, name);
  await expect(act.gameLog(page)).toContainText('Saved: Slot 1.');
});

test('a lost WebGL context, and pictures and sounds that are gone, do not end the game', async ({ launch, folder }) => {
  const changes = {
    ...corridorWith(riddleAndFight[1].then, {}, { music: 'gone' }),
    'monster/goblin': { picture: 'gone' },
    'wallset/dungeon': { floor: 'gone' },
  };
  const { page } = await testPlay(launch, folder, changes);
  const isStone = (red, green, blue) => red > 60 && red > blue && green > 40;
  await page.evaluate(async () => {
    const extension = document.querySelector('.dungeon canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
    extension.loseContext();
    await new Promise((resolve) => setTimeout(resolve, 200));
    extension.restoreContext();
  });
  await expect.poll(async () => shareOfPixels(await act.viewPixels(page), isStone)).toBeGreaterThan(0.2);
  await page.keyboard.press('w');
  await act.fightToTheEnd(page);
});

test('every stock sound decodes, is loud enough without clipping, and loops without a click or a gap', async ({
  launch,
  folder,
}) => {
  const { page } = await launch.editor(projectWith(folder, {}));
  await expect(page).toHaveTitle('Keep – Talewright');
  const sounds = readdirSync(join(root, 'assets', 'stock', 'sound')).map((name) =>
    JSON.parse(readFileSync(join(root, 'assets', 'stock', 'sound', name), 'utf8')),
  );
  expect(sounds.length).toBeGreaterThanOrEqual(30);
  for (const { id, file, loops = true } of sounds) {
    const measured = await page.evaluate(async (hash) => {
      const decoded = await new OfflineAudioContext(1, 1, 32_000).decodeAudioData(
        await (await fetch(`media/${hash}`)).arrayBuffer(),
      );
      const samples = decoded.getChannelData(0);
      const power = (part) => Math.sqrt(part.reduce((sum, value) => sum + value * value, 0) / part.length);
      const largest = (measure) => samples.reduce((most, value, at) => Math.max(most, Math.abs(measure(value, at))), 0);
      return {
        peak: largest((value) => value),
        power: power(samples),
        end: power(samples.slice(-1600)),
        jump: Math.abs(samples[0] - samples.at(-1)),
        usualJump: largest((value, at) => value - (samples[at - 1] ?? value)),
      };
    }, file);
    expect(measured.peak, id).toBeLessThan(0.95);
    expect(measured.power, id).toBeGreaterThan(loops ? 0.06 : 0.03);
    if (loops)
      expect(
        [measured.jump < measured.usualJump / 2, measured.end > 0.002],
        `${id} ${JSON.stringify(measured)}`,
      ).toEqual([true, true]);
  }
});

test('the full map shows the floor of a map of even size', async ({ launch, folder }) => {
  const { page } = await testPlay(launch, folder, { 'game/game': { start: { map: 'crypt', x: 3, y: 3 } } });
  await page.keyboard.press('m');
  const paintedSquares = (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const floor = data.filter((alpha, index) => index % 4 === 3 && alpha === 0x26).length;
    return floor / (canvas.height / 10) ** 2;
  };
  await expect.poll(() => page.getByRole('dialog').locator('canvas').evaluate(paintedSquares)).toBeGreaterThan(0.2);
});
