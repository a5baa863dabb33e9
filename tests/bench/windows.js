import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cliJson } from '../support/cli.js';
import { makeLargeProject } from '../support/large-project.js';
import { electron, root } from '../support/paths.js';
import { atMost, inTurns, median } from './measure.js';

/*
 * Each app gets the same few lines in front of its own main script. They wait in the page until `probe` says
 * that it is ready, and print the time and the memory. No test driver is attached to slow either side.
 */
function instrument(folder, body, probe, manifest = { name: 'bench', type: 'module' }) {
  const wait = `new Promise((done) => {
    const ready = ${probe};
    const look = () => (ready() ? done(Date.now()) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  })`;
  const main = `
    import { app, BrowserWindow } from 'electron';
    app.on('web-contents-created', (_event, contents) => contents.once('dom-ready', async () => {
      // Asked of the contents, this would first wait for every picture to load.
      const readyAt = await contents.mainFrame.executeJavaScript(${JSON.stringify(wait)});
      // The editor's memory counts only once it has checked the whole project.
      while (await contents.executeJavaScript("!!document.querySelector('footer [aria-busy=true]')")) await new Promise((resolve) => setTimeout(resolve, 100));
      await new Promise((resolve) => setTimeout(resolve, 500));
      const kilobytes = app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize, 0);
      console.log('measured', JSON.stringify({ readyAt, megabytes: kilobytes / 1024 }));
      app.exit();
    }));
    ${body}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'bench.js'), main);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, main: 'bench.js' }));
  return folder;
}

function start(folder, program, ...values) {
  const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env;
  const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const startedAt = Date.now();
  const { stdout, stderr } = spawnSync(program, [...switches, ...values], {
    env: { ...env, XDG_CONFIG_HOME: folder },
    encoding: 'utf8',
    timeout: 60_000,
  });
  if (!stdout.includes(`measured`)) throw new Error(`${program} did not get ready: ${stderr}`);
  const { readyAt, megabytes } = JSON.parse(/measured (.*)/.exec(stdout)[1]);
  return { milliseconds: readyAt - startedAt, megabytes };
}

function anEditIsSaved() {
  const box = document.querySelector('[data-path="author"] input');
  if (!box) return false;
  if (window.hasTyped) return document.querySelector('footer [role="status"]').textContent.trim() === 'Saved';
  box.value = String(Date.now());
  window.hasTyped = box.dispatchEvent(new Event('input'));
  return false;
}

export async function windowRows(folder) {
  const large = makeLargeProject(join(folder, 'large.tale'));
  const emptyWindow =
    "app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 800 }).loadURL('data:text/html,Empty'));";
  const empty = instrument(join(folder, 'empty'), emptyWindow, () => true);
  const editor = instrument(
    join(folder, 'editor'),
    `await import('${pathToFileURL(join(root, 'out/app/app.cjs'))}');`,
    anEditIsSaved,
  );

  const built = cliJson([
    'build',
    cliJson(['new', join(folder, 'usual.tale'), '--template', 'sample']).path,
    '--out',
    folder,
  ]);
  const gameApp = join(built.folder, 'resources', 'app');
  const manifest = JSON.parse(readFileSync(join(gameApp, 'package.json'), 'utf8'));
  instrument(
    gameApp,
    "await import('./main/game.cjs');",
    () => document.activeElement?.matches('.backdrop button'),
    manifest,
  );

  const sides = [
    () => start(folder, electron, empty),
    () => start(folder, electron, editor, large),
    () => start(folder, built.executable),
  ];
  await inTurns(2, sides);
  const results = await inTurns(25, sides);
  const row = (target, name, side, measure, unit) => {
    const [theirs, ours] = [0, side].map((index) => median(results[index].map((result) => result[measure])));
    return atMost(
      target,
      name,
      ours / theirs,
      `${ours.toFixed(0)} ${unit}`,
      `empty window ${theirs.toFixed(0)} ${unit}`,
    );
  };
  return [
    row(1.5, 'Editor start until an edit is saved, large project', 1, 'milliseconds', 'ms'),
    row(2, 'Editor memory, large project', 1, 'megabytes', 'MB'),
    row(1.3, 'Built game’s start until the title takes input', 2, 'milliseconds', 'ms'),
  ];
}
