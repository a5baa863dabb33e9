/* Things that an author or a player does, in terms of what is on the screen. */
import { expect } from '@playwright/test';

export const openTab = (page, name) => page.getByRole('tab', { name, exact: true }).click();
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const field = (page, path) => page.locator(`[data-path="${path}"]`);
export const textBox = (page, path) => field(page, path).getByRole('textbox');
export const row = (page, name) => page.getByRole('navigation').getByRole('option', { name, exact: true });

export async function pick(scope, name) {
  const box = scope.getByRole('combobox').last();
  await box.fill(name);
  await scope.getByRole('option', { name, exact: true }).click();
  await expect(box).toHaveValue(name);
}

export async function addRecord(page, noun, name) {
  await press(page, `Add ${noun}`);
  await expect(textBox(page, 'name')).toHaveValue(`New ${noun}`);
  await textBox(page, 'name').fill(name);
}

export const saved = (page) => expect(page.getByRole('status', { name: 'Saving' })).toHaveText('Saved');

/** Where a point of the map, in squares from its south-west corner, is on the screen. */
export async function mapPoint(page, x, y, name = 'Map canvas') {
  const canvas = page.getByRole('application', { name });
  await expect(canvas).toHaveAttribute('aria-busy', 'false');
  const [left, bottom, scale] = (await canvas.getAttribute('data-view')).split(' ').map(Number);
  const box = await canvas.boundingBox();
  return [box.x + left + x * scale, box.y + bottom - y * scale];
}

export const mapTool = (page, name) => page.getByRole('toolbar').getByRole('button', { name, exact: true }).click();

export async function clickMap(page, x, y, options) {
  await page.mouse.click(...(await mapPoint(page, x, y)), options);
}

export async function dragMap(page, from, to) {
  await page.mouse.move(...(await mapPoint(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await mapPoint(page, ...to)), { steps: 12 });
  await page.mouse.up();
}

/** The first-person view, once it has come to rest. */
export async function viewPixels(page) {
  const view = page.getByRole('img', { name: 'The view ahead' });
  await expect(view).toHaveAttribute('aria-busy', 'false');
  return view.screenshot({ animations: 'disabled' });
}

export const gameLog = (page) => page.getByRole('log');

/** Leaves the fight to the party, until it can walk again. */
export async function fightToTheEnd(page) {
  await press(page, 'Auto-fight');
  await expect(page.getByRole('button', { name: 'Camp' })).toBeVisible({ timeout: 60_000 });
}

export async function addStep(page, name) {
  await page.getByRole('button', { name: 'Add step' }).last().click();
  await page.getByRole('option', { name, exact: true }).first().click();
}

export async function keys(page, names) {
  for (const name of names.split(' ')) await page.keyboard.press(name);
}

export async function chooseFromMenu(page, menu, entry) {
  await press(page, menu);
  await page.getByRole('menuitem', { name: entry }).click();
}

export async function drop(page, ...files) {
  const protocol = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await protocol.send('Input.dispatchDragEvent', { type, x: 600, y: 600, data });
}

export async function expectMessage(page, message) {
  await expect(page.getByRole('alertdialog')).toContainText(message);
  await press(page, 'OK');
}

/** On the Build tab. Gives the path of the game's program. */
export async function buildGame(page) {
  await press(page, 'Build…');
  return page.getByRole('status', { name: 'Built game' }).locator('code').first().textContent({ timeout: 60_000 });
}
