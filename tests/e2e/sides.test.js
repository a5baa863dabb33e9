import { newProject } from '../support/projects.js';
import * as act from './actions.js';
import { expect, test } from './fixtures.js';
import { marches } from './realm.js';

const choice = (page, start) => page.locator('.tale aside').getByRole('button', { name: new RegExp(`^${start}`) });

async function choose(page, ...starts) {
  for (const start of starts) await choice(page, start).first().click();
}

test('an author adds the pack, and sees a side’s tally, faults and relations change', async ({ launch, folder }) => {
  const { page } = await launch.editor(newProject(folder));
  await act.openTab(page, 'Sides');
  await act.press(page, 'Add the Sides pack');
  const tally = page.getByRole('region', { name: 'Tally' });
  await expect(tally.getByRole('status')).toHaveText('280 of 300 points');

  await act.pick(act.field(page, 'armies.0.monster'), 'Bone tyrant');
  await expect(tally.getByRole('row', { name: /Bone tyrant/ })).toHaveText(/opposed\s*306/);
  await expect(act.field(page, 'armies.0.monster')).toContainText('Bone tyrant takes the side over the limit, by 271.');
  await act.pick(act.field(page, 'secondary.1'), 'Cowardice');
  await expect(tally).toContainText('Cowardice is opposed to Bravery.');

  await act.press(page, 'Chart of relations');
  await page
    .getByRole('row', { name: /^Burrow Folk/ })
    .getByRole('cell')
    .first()
    .hover();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(
    'Cowardice against Bravery (-4), both have Cowardice (+2)',
  );
});

test('a player constructs a side, takes a city, pillages it, recruits there and sails', async ({ launch, folder }) => {
  const { page } = await launch.editor(marches(folder));
  await expect(page).toHaveTitle('Realm – Talewright');

  await page.keyboard.press('F5');

  await choose(page, 'Construct a side');
  await expect(choice(page, 'Name')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.getByRole('textbox', { name: 'What is your side called?' }).waitFor();
  await page.keyboard.type('Grey Owls\n');
  await choose(
    page,
    'Primary',
    'Wisdom',
    'Secondary: —',
    'Cowardice',
    'Secondary: —',
    'Craft',
    'Army 1',
    'Nightmare horror',
  );
  const sheet = page.getByRole('region', { name: 'Grey Owls' });
  await expect(sheet.getByRole('status')).toHaveText('Nightmare horror takes the side over the limit, by 6.');
  await expect(choice(page, 'Lead this side')).toHaveAttribute('aria-disabled', 'true');
  await choose(
    page,
    'Army 1',
    'Change the army',
    'Apprentice',
    'Army 1',
    'Add a runestone',
    'Rune of Life',
    'Back',
    'Boat',
    'Skiff',
  );
  await expect(sheet).toContainText('31 of 300 points');
  await choose(page, 'Lead this side');

  const log = act.gameLog(page);
  await act.viewPixels(page);
  await act.keys(page, 'ArrowUp ArrowUp');
  await expect(log).toContainText('Molehill: a level 2 city of Cowardice. It belongs to Burrow Folk');
  await choose(page, 'Attack', 'Auto-fight');
  await expect(page.getByRole('heading', { name: /^Molehill has fallen/ })).toBeVisible({ timeout: 60_000 });
  await expect(page.locator('.tale aside .choice .text')).toHaveText(['Occupy', 'Convert', 'Pillage']);
  await choose(page, 'Pillage');
  await expect(log).toContainText(/You pillage Molehill, which falls to level 1\.\s*The party gains 100 gold\./);

  await choose(page, 'Recruit', 'Skulker', 'Join the party');
  await expect(page.locator('.tale').getByLabel('Party', { exact: true })).toContainText('Skulker');
  await choose(page, 'Back', 'Exit');
  await act.keys(page, 'x ArrowUp ArrowUp ArrowUp');
  await expect(log).toContainText('You go aboard: Skiff.');
  await expect(page.getByRole('img', { name: 'Skiff' })).toBeVisible();
});
