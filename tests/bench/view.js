import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stockLibrary, stockMedia } from '../../main/project/stock.ts';
import * as act from '../e2e/actions.js';
import { cliJson } from '../support/cli.js';
import { electron, root } from '../support/paths.js';
import { corridorWith, projectWith } from '../support/projects.js';
import { atLeast, atMost, inTurns, median } from './measure.js';
import { startElectron } from '../e2e/fixtures.js';

/** Floor, ceiling and walls for nine squares, with the stock wall on them, gliding for ever. */
async function bareCorridor() {
  const { Application, Assets, PerspectiveMesh } = window.PIXI;
  const app = new Application();
  await app.init({ width: 1280, height: 800, backgroundAlpha: 1, antialias: false, preference: 'webgl' });
  document.body.append(app.canvas);
  const texture = await Assets.load({ src: 'wall.webp', data: { autoGenerateMipmaps: true } });
  texture.source.mipmapFilter = 'nearest';
  const quads = Array.from({ length: 36 }, () =>
    app.stage.addChild(new PerspectiveMesh({ texture, blendMode: 'none', verticesX: 6, verticesY: 6 })),
  );
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  app.ticker.add(() => {
    quads.forEach((quad, index) => {
      const near = 0.45 + (index >> 2) - ((performance.now() / 190) % 1) * 0.4;
      const at = ([x, y], depth) => [640 + (x * 300) / depth, 400 + (y * 300) / depth];
      const [from, to] = [corners[index % 4], corners[(index + 1) % 4]];
      quad.setCorners(...at(from, near), ...at(to, near), ...at(to, near + 1), ...at(from, near + 1));
    });
  });
}

function framesPerSecond(page) {
  return page.evaluate(async () => {
    const started = performance.now();
    let frames = 0;
    for (; performance.now() - started < 2500; frames++) await new Promise(requestAnimationFrame);
    return (frames * 1000) / (performance.now() - started);
  });
}

async function measureBare(folder) {
  const app = join(folder, 'bare');
  mkdirSync(app, { recursive: true });
  cpSync(join(root, 'node_modules', 'pixi.js', 'dist', 'pixi.min.js'), join(app, 'pixi.js'));
  writeFileSync(join(app, 'wall.webp'), stockMedia(stockLibrary().get('picture', 'wall_dungeon_wall_1').image));
  writeFileSync(
    join(app, 'index.html'),
    `<body style="margin:0;overflow:hidden"><script src="pixi.js"></script><script>(${bareCorridor})()</script>`,
  );
  writeFileSync(
    join(app, 'main.cjs'),
    `const { app, BrowserWindow, Menu } = require('electron');
    Menu.setApplicationMenu(null);
    for (const name of ['ignore-gpu-blocklist', 'enable-unsafe-swiftshader']) app.commandLine.appendSwitch(name);
    app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 800, useContentSize: true }).loadFile(${JSON.stringify(join(app, 'index.html'))}));`,
  );
  const { app: running, page } = await startElectron(folder, electron, [join(app, 'main.cjs')]);
  await page.waitForTimeout(1500);
  const rate = await framesPerSecond(page);
  await running.close();
  return rate;
}

/** A game on a map of endless corridors, joined by a gap in every third wall. */
function buildCorridors(folder, size, changes = {}) {
  const row = (y) =>
    Array(size)
      .fill(y % 3 === 0 ? '....' : '.#.#')
      .join(' ');
  const map = { width: size, height: size, squares: Array.from({ length: size }, (_, y) => row(y)), specials: {} };
  const name = `Corridors ${size} ${Object.keys(changes).length}`;
  const project = projectWith(folder, { ...corridorWith([], {}, map), ...changes }, name);
  return cliJson(['build', project, '--out', folder]).executable;
}

async function inGame(folder, executable, work) {
  const { app, page } = await startElectron(folder, executable, []);
  await act.press(page, 'New game');
  await act.viewPixels(page);
  const result = await work(page, app);
  await app.close();
  return result;
}

async function walk(page) {
  await page.keyboard.down('w');
  await page.waitForTimeout(500);
  return framesPerSecond(page);
}

/** Megabytes after 200 changes of map, and after 1,000 more. */
async function travel(page, app) {
  const sizes = [];
  for (const changes of [200, 1000]) {
    for (let change = 0; change < changes; change++) {
      await page.keyboard.press('e');
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await page.requestGC();
    await page.waitForTimeout(1000);
    sizes.push(
      await app.evaluate(({ app: own }) =>
        own.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize / 1024, 0),
      ),
    );
  }
  return sizes;
}

export async function viewRows(folder) {
  const games = [12, 256].map((size) => buildCorridors(folder, size));
  const [bare, small, large] = (
    await inTurns(3, [() => measureBare(folder), ...games.map((game) => () => inGame(folder, game, walk))])
  ).map(median);
  const sets = ['dungeon', 'city', 'sewer', 'tower', 'crypt', 'cave', 'wilderness'];
  const ring = sets.map((wallSet, index) => [
    `map/${index ? wallSet : 'hall'}`,
    { name: wallSet, wallSet, specials: { '0,0': { special: 'teleporter', to: { map: sets[index + 1] ?? 'hall' } } } },
  ]);
  const [before, after] = await inGame(folder, buildCorridors(folder, 12, Object.fromEntries(ring)), travel);
  const rate = (value) => `${value.toFixed(0)} frames/s`;
  return [
    atLeast(0.8, 'Walking at 1280 × 800, software GL', small / bare, rate(small), `bare PixiJS corridor ${rate(bare)}`),
    atLeast(0.8, 'The same on a 256 × 256 map', large / bare, rate(large), `bare PixiJS corridor ${rate(bare)}`),
    atMost(
      1.1,
      'Memory after 1,000 more map changes',
      after / before,
      `${after.toFixed(0)} MB`,
      `before them ${before.toFixed(0)} MB`,
    ),
  ];
}
