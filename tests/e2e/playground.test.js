import { join } from 'node:path';
import { cliJson } from '../support/cli.js';
import * as act from './actions.js';
import { expect, test } from './fixtures.js';

const region = (page, name) => page.getByRole('region', { name, exact: true });

async function choose(scope, label, name) {
  await scope.getByRole('combobox', { name: label }).fill(name);
  await scope.getByRole('option', { name, exact: true }).click();
}

test('a token and a field are made on the Rules tab, and burn at the table', async ({ launch, folder }) => {
  const project = cliJson(['new', join(folder, 'Table.tale')]).path;
  const first = await launch.editor(project);
  let { page } = first;
  await act.openTab(page, 'Rules');
  await act.openTab(page, 'Tokens');
  await act.addRecord(page, 'token', 'fire token');
  await act.openTab(page, 'Fields');
  await act.addRecord(page, 'field', 'Embers');
  for (const event of [0, 1]) {
    await act.press(page, 'Add event');
    await act.field(page, `triggers.${event}`).getByRole('button', { name: 'Add effect' }).click();
  }
  await act.field(page, 'triggers.0.turn').getByRole('combobox').selectOption('Players’ rounds');
  await act.field(page, 'triggers.0').getByRole('combobox', { name: 'Effect' }).selectOption('Add token');
  await act.pick(act.field(page, 'triggers.0.effects.0.token'), 'fire token');
  await act.textBox(page, 'triggers.1.effects.0.amount').fill('{COUNT(char.special_tokens[fire token])}d4');

  await act.openTab(page, 'Playground');
  await choose(region(page, 'Players'), 'Add a hero', 'Brannoc');
  await choose(region(page, 'Fields'), 'Lay a field', 'Embers');
  for (const round of ['Players’ round', 'Game master’s round', 'Players’ round']) await act.press(page, round);
  const tokens = () => page.getByRole('status', { name: 'fire token' });
  await expect(tokens()).toHaveText('2');
  const log = await page.getByRole('log').innerText();
  const rolls = [...log.matchAll(/(\d)d4: (?:\d \+ \d = )?(\d)/g)];
  expect(rolls.map(([, dice]) => dice)).toEqual(['1', '1', '2']);
  const life = page.getByRole('spinbutton', { name: 'Hit points' });
  await expect(life).toHaveValue(String(27 - rolls.reduce((total, [, , sum]) => total + Number(sum), 0)));

  await page.keyboard.press('ControlOrMeta+z');
  await expect(tokens()).toHaveText('1');
  await act.saved(page);
  await first.app.close();
  ({ page } = await launch.editor(project));
  await act.openTab(page, 'Playground');
  await expect(tokens()).toHaveText('1');
});

test('claimed armour explains itself, and keeps its values until refreshed', async ({ launch, folder }) => {
  const { page } = await launch.editor(cliJson(['new', join(folder, 'Table.tale')]).path);
  await act.openTab(page, 'Playground');
  await act.press(page, 'Add the Tabletop pack');
  await expect(page.getByRole('contentinfo')).toContainText('from the Tabletop pack');
  await choose(region(page, 'Game master'), 'Add a monster', 'Straw dummy');
  await choose(region(page, 'Players'), 'Add a hero', 'Hrolf');
  await page.getByRole('combobox', { name: 'Claim from a shop' }).selectOption('Plate harness, tier 5');
  const gain = page.getByRole('button', { name: /^Action points, gain per round/ });
  await expect(gain).toContainText('100');
  await page.getByRole('checkbox', { name: 'Equip Plate harness' }).check();
  await gain.click();
  await expect(page.getByRole('group', { name: /comes about/ })).toContainText(/Plate harness \(tier 5\)\s*-15\s*85/);
  await act.press(page, 'Sword stroke (expert)');
  await expect(page.getByRole('log')).toContainText(/Hrolf uses Sword stroke\.1d100: \d+/);

  await act.openTab(page, 'Items');
  await page.getByRole('searchbox').fill('harness');
  await act.row(page, 'Plate harness').click();
  await act.textBox(page, 'tiers.4.modifiers.0.change').fill('-5');
  await act.openTab(page, 'Playground');
  await expect(gain).toContainText('85');
  await act.press(page, 'Refresh Plate harness');
  await expect(gain).toContainText('95');
});
