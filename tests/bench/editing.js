/* What editing costs in the large project, against the same in a new one. */
import { join } from 'node:path';
import * as act from '../e2e/actions.js';
import { startElectron } from '../e2e/fixtures.js';
import { cliJson } from '../support/cli.js';
import { makeLargeProject } from '../support/large-project.js';
import { electron, root } from '../support/paths.js';
import { atMost, inTurns } from './measure.js';

const rounds = 60;
const percentile95 = (values) =>
  values.toSorted((first, second) => first - second)[Math.floor(values.length * 0.95) - 1];

async function open(folder, project) {
  const { app, page } = await startElectron(folder, electron, [root, project]);
  await page.locator('footer [aria-busy="false"]').waitFor({ timeout: 120_000 });
  const protocol = await page.context().newCDPSession(page);
  await protocol.send('Performance.enable');
  const busy = async () =>
    (await protocol.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  return {
    app,
    page,
    /** The time for which the page's main thread works on what `action` does, up to the second frame after it. */
    async cost(action) {
      const before = await busy();
      await action();
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      return (await busy()) - before;
    },
  };
}

const clickAt = async (page, locator) => {
  const { x, y } = await locator.boundingBox();
  return () => page.mouse.click(x + 10, y + 10);
};

function typeAndWaitForDisk(box) {
  const status = document.querySelector('footer [role="status"]');
  return new Promise((done) => {
    const started = performance.now();
    const watcher = new MutationObserver(
      () => status.textContent.trim() === 'Saved' && (watcher.disconnect(), done(performance.now() - started)),
    );
    watcher.observe(status, { childList: true, characterData: true, subtree: true });
    Object.assign(box, { value: String(started) }).dispatchEvent(new Event('input'));
  });
}

/** Each makes an editor ready, and gives the function that measures one round. */
const measures = {
  async 'Main-thread time for a keystroke'({ page, cost }) {
    await act.openTab(page, 'Monsters');
    await act.textBox(page, 'name').click();
    return (round) => cost(() => page.keyboard.press(round % 10 < 5 ? 'x' : 'Backspace'));
  },
  async 'Main-thread time for a search'({ page, cost }) {
    await page.getByRole('searchbox').click();
    return (round) =>
      cost(() => page.keyboard.press(['o', 'n', 's', 'Backspace', 'Backspace', 'Backspace'][round % 6]));
  },
  async 'Main-thread time for a tab switch'({ page, cost }) {
    const clicks = await Promise.all(
      ['Items', 'Specials', 'Media', 'Monsters'].map((name) => clickAt(page, page.getByRole('tab', { name }).first())),
    );
    return (round) => cost(clicks[round % clicks.length]);
  },
  async 'An edit’s way to disk'({ page }) {
    await act.openTab(page, 'Items');
    return () => act.textBox(page, 'name').evaluate(typeAndWaitForDisk);
  },
  async 'Main-thread time for a brush stroke'({ page, cost }) {
    await act.openTab(page, 'Maps');
    await page.getByRole('navigation').getByRole('listbox').press('End');
    const points = await Promise.all([0, 1, 2, 3, 4, 5].map((x) => act.mapPoint(page, x + 0.5, 3)));
    return (round) => cost(() => page.mouse.click(...points[round % 6], { button: round % 12 < 6 ? 'right' : 'left' }));
  },
};

export async function editingRows(folder) {
  const editors = [
    await open(folder, cliJson(['new', join(folder, 'new.tale')]).path),
    await open(folder, makeLargeProject(join(folder, 'edited.tale'))),
  ];
  const rows = [];
  for (const [name, prepare] of Object.entries(measures)) {
    const sides = [];
    for (const editor of editors) {
      const measure = await prepare(editor);
      let round = 0;
      sides.push(() => measure(round++));
    }
    await inTurns(12, sides);
    const [small, large] = (await inTurns(rounds, sides)).map(percentile95);
    rows.push(
      atMost(
        1.5,
        `${name}, large project`,
        large / small,
        `${large.toFixed(1)} ms`,
        `new project ${small.toFixed(1)} ms`,
      ),
    );
  }
  for (const { app } of editors) await app.close();
  return rows;
}
