import { corridorWith, projectWith } from '../support/projects.js';
import * as act from './actions.js';
import { expect, test } from './fixtures.js';

test('a song is edited, opens a door by its notes, and lulls a group to sleep', async ({ launch, folder }) => {
  const door = {
    type: 'if',
    condition: { type: 'tuneIs', notes: 'FACE' },
    then: [
      { type: 'quest', quest: 'the_lyre_of_orpheus' },
      { type: 'fight', groups: [{ monster: 'orc', count: '3' }] },
    ],
  };
  const changes = {
    ...corridorWith([door], { party: ['linnet'] }, { specials: { '0,0': 'ahead' } }),
    'hero/linnet': { getsKit: false, items: [{ item: 'wooden_flute' }] },
    'monster/orc': { distance: 10, tactics: ['nothing'] },
  };
  const { page } = await launch.editor(projectWith(folder, changes, 'Keep', ['troubadour']));
  await act.openTab(page, 'Songs');
  await act.row(page, 'Lullaby').click();
  await act.textBox(page, 'name').fill('Cradle Song');
  await act.field(page, 'performance.length').getByRole('spinbutton').fill('3');
  await act.textBox(page, 'performance.begins').fill('100');
  await act.textBox(page, 'performance.sways').fill('song.preferred = 0');
  await act.textBox(page, 'performance.melody').fill('C D H');
  await expect(act.field(page, 'performance.melody')).toContainText('“H” is no part of a note');
  await act.textBox(page, 'performance.melody').fill('C c');

  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.pitches = new Set();
    AudioBufferSourceNode.prototype.start = function () {
      window.pitches.add(this.playbackRate.value);
      start.call(this);
    };
  });
  await page.keyboard.press('F5');
  await act.viewPixels(page);
  const choose = (name) => page.getByRole('main').locator('.prompt').getByRole('button', { name }).click();
  for (const name of ['Use item', 'Linnet', 'Wooden flute', 'Notes, A to G', /^F$/]) await choose(name);
  await act.keys(page, 'a c e');
  await choose('Play');
  await expect(act.gameLog(page)).toContainText(/Linnet plays F A C E on Wooden flute.*Journal.*You face 3 Orcs/);

  for (const name of [/^Fight/, 'Bard song']) await choose(name);
  await expect(page.getByRole('button', { name: 'Despair, spell unknown' })).toHaveAttribute('aria-disabled', 'true');
  await page.evaluate(() => window.pitches.clear());
  await choose('Cradle Song');
  await expect(page.getByRole('progressbar', { name: 'Cradle Song' })).toHaveText('♪ Cradle Song 1/3');
  await expect(act.gameLog(page).getByText('Orc falls asleep.')).toHaveCount(3);
  await expect.poll(() => page.evaluate(() => window.pitches.has(0.5))).toBe(true);
  for (const name of [/^Fight/, 'Play on', 'Repeat']) await choose(name);
  await expect(act.gameLog(page)).toContainText('Linnet brings Cradle Song to its close.');

  await act.press(page, 'Menu');
  await act.press(page, 'Journal');
  await expect(page.getByRole('dialog', { name: 'Journal' })).toContainText('The siren Aglaope has the lyre');
});
