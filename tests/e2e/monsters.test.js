import { corridorWith, projectWith, recordIn } from '../support/projects.js';
import * as act from './actions.js';
import { expect, test } from './fixtures.js';

const select = (page, path, label) => act.field(page, path).getByRole('combobox').selectOption(label);

test('a breathing, calling, uncertain monster with loot is made, met, and catalogued', async ({ launch, folder }) => {
  const project = projectWith(folder, {
    ...corridorWith([{ type: 'fight', groups: [{ monster: 'wyrm' }] }]),
    'monster/wyrm': { name: 'Wyrm', hp: '1', distance: 10 },
    'rules/rules': { identify: 'turn > 1', inspect: '100', unlock: '100', pattern: { answered: '100' } },
  });
  const { page } = await launch.editor(project);
  await act.openTab(page, 'Monsters');
  await act.row(page, 'Wyrm').click();
  await act.pick(act.field(page, 'type'), 'Dragon');
  for (const section of ['Breath', 'Behaviour', 'Loot', 'Until identified', 'Battle messages', 'Catalogue'])
    await act.press(page, section);

  await select(page, 'breath.reach', 'All foes');
  await act.pick(act.field(page, 'breath.element'), 'Fire');
  await act.textBox(page, 'breath.damage').fill('2');
  await page.getByRole('checkbox', { name: 'Calls for allies' }).check();
  await select(page, 'behaviour', 'Designated');
  for (const [place, action] of ['Breath', 'Call for allies'].entries()) {
    await act.press(page, 'Add action');
    await select(page, `actions.${place}.action`, action);
    await act.textBox(page, `actions.${place}.chance`).fill(`turn = ${place + 1}`);
  }
  await act.textBox(page, 'unknownName').fill('Scaly thing');
  await act.textBox(page, 'messages.breath').fill('[name] spits <b>fire</b> at [nobody]');
  await expect(act.field(page, 'messages.breath')).toContainText('[nobody] will be printed as it is');
  await act.textBox(page, 'messages.breath').fill('[name] spits <b>fire</b>!');
  await expect(act.field(page, 'messages.breath').getByRole('listitem')).toHaveText('Wyrm spits <b>fire</b>!');
  await act.textBox(page, 'description').fill('It hoards lutes.<p>Nobody knows why.');
  await expect(page.getByRole('group', { name: 'As the catalogue shows it' }).getByRole('paragraph')).toHaveCount(2);

  await act.press(page, 'Add item');
  await act.textBox(page, 'loot.items.0.items').fill('Lute');
  await act.textBox(page, 'loot.traps').fill('4-2');
  await expect(act.field(page, 'loot.traps')).toContainText('The range 4-2 is reversed');
  await act.textBox(page, 'loot.traps').fill('4');
  await expect(act.field(page, 'loot.traps')).toContainText('Stunner 100%');
  await act.saved(page);
  expect(recordIn(project, 'monster', 'Wyrm').loot.traps).toBe('4');

  await page.keyboard.press('F5');
  await act.viewPixels(page);
  await page.keyboard.press('ArrowUp');
  const log = act.gameLog(page);
  await expect(log).toContainText('You face Scaly thing');
  for (const told of [/Scaly thing spits <b>fire<\/b>!.*plainly: Wyrm/, /Wyrm calls for help.*Wyrm appears/]) {
    await act.press(page, 'Fight');
    for (let member = 0; member < 6; member++) await act.press(page, 'Defend');
    await expect(log).toContainText(told, { timeout: 20_000 });
  }
  await act.press(page, 'Auto-fight');
  await expect(log).toContainText('They have left a chest.', { timeout: 30_000 });
  const choose = (name) => page.getByRole('main').locator('.prompt').getByRole('button', { name, exact: true }).click();
  for (const name of ['Inspect', 'Sable', 'Disarm', 'Sable', 'Stunner']) await choose(name);
  await expect(log).toContainText(/Sable thinks that the trap is: Stunner.*Sable disarms a trap.*takes Lute/);

  await page.keyboard.press('o');
  const catalogue = page.getByRole('dialog', { name: 'Monsters' });
  await expect(catalogue).toContainText(/Dragon · Slain: 2.*It hoards lutes/);
  await page.keyboard.press('ArrowRight');
  await expect(catalogue).toContainText('Nobody knows why.');
});
