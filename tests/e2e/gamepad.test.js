/* The screens of a web build, played with a gamepad and nothing else. */
import { corridorWith, projectWith } from '../support/projects.js';
import * as act from './actions.js';
import { expect, test } from './fixtures.js';
import { plugInGamepad } from './gamepad.js';
import { marches } from './realm.js';
import { browserPath, visit } from './web.js';

test.skip(!browserPath, 'It needs Chromium.');

/** Begins a game whose rounds and steps take no time. Gives the pad, and what a player does with it. */
async function newGame({ page, frame }) {
  const pad = await plugInGamepad(frame);
  await pad.choose('Settings', 'Text speed', 'Text speed', 'Reduced motion', 'Back', 'New game');
  const log = act.gameLog(frame);
  return {
    ...pad,
    log,
    focused: frame.locator(':focus'),
    /** Expects the screen with this heading, and moves through all of it. */
    async sees(name) {
      await expect(frame.getByRole('heading', { name }).last()).toBeVisible();
      await pad.tour();
    },
    async command(name) {
      await expect(frame.getByRole('button', { name: 'Camp' })).toBeVisible();
      await pad.tap('Y');
      await pad.choose(name);
    },
    /** Saves, reloads the page and loads, and expects the same question with the same answers. */
    async reloads() {
      const before = await frame.locator('.prompt').textContent();
      await pad.tap('start');
      await pad.choose('Save', 'Slot 1');
      await expect(log).toContainText('Saved: Slot 1.');
      await page.reload();
      await plugInGamepad(frame);
      await pad.choose('Continue');
      await expect(frame.locator('.prompt')).toHaveText(before);
    },
  };
}

const longText = 'The tale is a long one, and the night is longer. '.repeat(30);
const hiddenBelow = (text) => text.evaluate((box) => box.scrollHeight - box.clientHeight - box.scrollTop);

function dungeon(folder) {
  const squares = [
    [{ type: 'guild' }],
    [{ type: 'shop', shop: 'armoury' }],
    [{ type: 'review' }],
    [{ type: 'wander' }],
    [
      {
        type: 'if',
        condition: { type: 'tuneIs', notes: 'FACE' },
        then: [
          { type: 'quest', quest: 'the_lyre_of_orpheus' },
          { type: 'quest', quest: 'saga' },
        ],
      },
    ],
    [{ type: 'wander' }],
    [{ type: 'wander' }],
  ];
  const changes = {
    ...corridorWith(
      [],
      { party: ['linnet', 'sable', 'maelis'] },
      {
        encounters: 'wyrms',
        wanderChance: 0,
        specials: Object.fromEntries(
          squares.map((_, index) => [`0,${index + 1}`, { special: `square_${index}`, once: index < 4 }]),
        ),
      },
    ),
    ...Object.fromEntries(
      squares.map((script, index) => [`special/square_${index}`, { name: `Square ${index}`, script }]),
    ),
    'encounter/wyrms': { name: 'Wyrms', entries: [{ groups: [{ monster: 'wyrm', count: '1' }] }] },
    'monster/wyrm': {
      name: 'Wyrm',
      picture: 'monster_lich',
      hp: '1',
      distance: 10,
      friendly: 100,
      tactics: ['nothing'],
      description: 'It hoards lutes.<p>Nobody knows why.',
      loot: { items: [{ items: 'Lute' }], traps: '4' },
    },
    'hero/linnet': { getsKit: false, items: [{ item: 'wooden_flute' }] },
    'item/dagger': { description: longText.slice(0, 250) },
    'class/conjurer': { exit: '1' },
    'class/magician': { entry: '1' },
    'quest/saga': { name: 'The Saga', stages: [{ text: longText }] },
    'shorthand/song_begins': { formula: '100' },
    'rules/rules': { inspect: '100', unlock: '100' },
  };
  return projectWith(folder, changes, 'Keep', ['troubadour']);
}

test('the guild, a shop, a sheet, a friendly band, its chest, songs, the journal and the catalogue', ({ folder }) =>
  visit(dungeon(folder), 'en', async (site) => {
    const { tap, choose, sees, command, reloads, focused, log } = await newGame(site);
    const dialog = site.frame.getByRole('dialog');
    const toNextDoor = () => tap('right', 'right', 'up', 'up');

    await tap('up');
    await sees('The Guild');
    await choose('Create member', 'Elf', 'Rogue');
    await sees('Will these do?');
    await choose('Keep', 'Lawful', 'Face 24', 'J', 'O', 'Enter');
    await expect(site.frame.getByRole('region', { name: 'Party' })).toContainText('Jo');
    await choose('Delete member', 'Tenzo');
    await tap('B');
    await expect(focused).toHaveText('Tenzo');
    await tap('B');
    await expect(focused).toHaveText('Delete member');
    await tap('B');

    await toNextDoor();
    await choose('Sable', 'Buy');
    await sees('What will Sable buy?');
    await choose('Dagger');
    await expect(log).toContainText('Sable takes Dagger');
    const description = site.frame.locator('.description');
    expect(await hiddenBelow(description)).toBeGreaterThan(10);
    await tap('RB', 'RB');
    expect(await hiddenBelow(description)).toBeLessThan(1);
    await tap('B');
    await choose('Sell');
    await sees('What will Sable sell?');
    await tap('B', 'B', 'B');

    await toNextDoor();
    await choose('Maelis', 'Change class');
    await sees('What will Maelis become?');
    await choose('Magician');
    await expect(log).toContainText('Maelis begins anew: Magician.');
    await tap('B', 'B', 'X');
    await choose('Linnet');
    await tap('RB');
    await sees('Sable');
    await choose('Dagger');
    await sees('Dagger');
    await choose('Equip');
    await expect(log).toContainText('Sable equips Dagger.');
    await expect(focused).toHaveAccessibleName('Dagger, equipped');
    await tap('B');

    await toNextDoor();
    await sees('A friendly band');
    await choose('Attack', 'Auto-fight');
    await sees('What of the chest?');
    await choose('Inspect', 'Sable', 'Disarm', 'Sable');
    await sees('Which trap will Sable disarm?');
    await reloads();
    await expect(log).toContainText('Sable thinks that the trap is: Stunner.');
    await choose('Stunner');
    await expect(log).toContainText('disarms a trap');
    await expect(log).toContainText('takes Lute');

    await command('Monsters');
    await expect(dialog).toContainText('It hoards lutes.');
    await tap('right');
    await expect(dialog).toContainText('Nobody knows why.');
    await tap('LB', 'LB', 'up');
    await expect(focused).toHaveText('Back');
    await tap('A', 'up');

    await command('Use item');
    await choose('Linnet', 'Wooden flute', 'Notes');
    await sees('Play the notes.');
    await choose('F$', 'A$', 'C$', 'E$', 'Play');
    await command('Journal');
    await sees('The Saga');
    await tap('stickDown', 'stickDown');
    expect(await hiddenBelow(dialog.getByRole('article'))).toBeLessThan(1);
    await tap('B', 'stickUp');
    // The log counts its scrolling from the newest line.
    expect(await log.evaluate((lines) => lines.parentElement.scrollTop)).toBeLessThan(0);
    await command('Bard song');
    await choose('Linnet');
    await sees('What will Linnet play?');
    await choose('Lullaby');
    await command('Play on');
    await expect(site.frame.getByRole('progressbar', { name: 'Lullaby' })).toContainText('2/4');

    await tap('up');
    await choose('Leave in peace');
    await expect(log).toContainText('You go your ways in peace.');
    await tap('up');
    await choose('Attack', 'Auto-fight', 'Open', 'Sable');
    await expect(log).toContainText('A trap goes off!');
  }));

test('a side is chosen and constructed, a city taken, an army recruited, and the realm looked over', ({ folder }) =>
  visit(marches(folder), 'en', async (site) => {
    const { tap, choose, sees, command, reloads, focused, log } = await newGame(site);
    await choose('Burrow Folk');
    await sees('Will you lead this side?');
    await tap('B');
    await choose('Construct a side');
    await sees('Your side');
    await choose('Name', 'O$', 'W', 'L', 'Enter');
    await choose('Primary', 'Wisdom', 'Secondary: —', 'Cowardice', 'Secondary: —', 'Craft', 'Army 1');
    await tap(...Array(7).fill('right'));
    await expect(focused).toHaveText('Back');
    await expect(focused).toBeInViewport();
    await tap('down', 'A');
    await choose('Army 1: Apprentice', 'Add a runestone', 'Rune of Life');
    await expect(site.frame.getByRole('region', { name: 'Owl' })).toContainText('Rune of Life');
    await reloads();
    await tap('B');
    await choose('Hero 1', 'Thales', 'Boat', 'Skiff', 'Lead this side');

    await tap('up', 'up');
    await sees('At the gate of Molehill');
    await choose('Attack', 'Auto-fight');
    await sees('Molehill has fallen');
    await choose('Pillage');
    await choose('Recruit');
    await sees('Whom will you recruit?');
    await choose('Skulker');
    await sees('Where will Skulker serve?');
    await choose('Wait in the garrison');
    await tap('B');
    await choose('Garrison', 'Skulker');
    await sees('What are your orders');
    await choose('Join the party');
    await expect(log).toContainText('Skulker joins the party.');
    await tap('B', 'B');
    await command('Side');
    await choose('Cities');
    await sees('Your cities');
    await tap('B');
    await choose('Relations');
    await sees('The other sides');
    await tap('B');
    await expect(focused).toHaveText('Relations');
    await tap('B');
    await expect(site.frame.getByRole('button', { name: 'Camp' })).toBeVisible();
  }));
