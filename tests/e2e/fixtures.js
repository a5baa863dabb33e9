import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, test as base, expect } from '@playwright/test';
import { onVirtualDisplay } from '../../scripts/setup/prepare.js';
import { electron, root, scratchFolder } from '../support/paths.js';

/** Starts a real Electron whose settings and saves go in `folder`. Anything it logs as an error is collected. */
export async function startElectron(folder, executablePath, args, errors = []) {
  const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env;
  const app = await _electron.launch({
    executablePath,
    args: [
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      `--user-data-dir=${join(folder, 'settings')}`,
      ...args,
    ],
    env: { ...env, XDG_CONFIG_HOME: join(folder, 'config') },
    colorScheme: null,
  });
  const page = await app.firstWindow();
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on(
    'console',
    (message) => message.type() === 'error' && errors.push(`${message.text()} (${JSON.stringify(message.location())})`),
  );
  return {
    app,
    page,
    /** The system's file chooser cannot be driven from a test, so its next answer is given beforehand. */
    willPick: (...paths) =>
      app.evaluate(({ dialog }, filePaths) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths });
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: filePaths[0] });
      }, paths),
    menu: (id) => app.evaluate(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).click(), id),
  };
}

/** The first worker has the display that the run was started on, and any other starts its own. */
// eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
async function ownDisplay({}, use, { parallelIndex }) {
  if (parallelIndex === 0) return use();
  const [program, ...values] = onVirtualDisplay;
  const holder = spawn(program, [...values, 'sh', '-c', 'echo "$DISPLAY|$XAUTHORITY"; cat']);
  [process.env.DISPLAY, process.env.XAUTHORITY] = String(await once(holder.stdout, 'data'))
    .trim()
    .split('|');
  await use();
  holder.stdin.end();
  await once(holder, 'close');
}

export const test = base.extend({
  display: [ownDisplay, { scope: 'worker', auto: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
  folder: async ({}, use) => {
    const folder = scratchFolder();
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  },
  launch: async ({ folder }, use) => {
    const started = [];
    const errors = [];
    const start = async (executable, args) => {
      const running = await startElectron(folder, executable, args, errors);
      started.push(running.app.process());
      // The main process is still loading when its window appears.
      await running.page.locator('#editor > *, #game > *').first().waitFor({ state: 'attached' });
      return running;
    };
    await use({
      editor: (...args) => start(electron, [root, ...args]),
      game: (executable) => start(executable, []),
      installed: start,
    });
    for (const child of started.filter(({ exitCode, signalCode }) => exitCode === null && signalCode === null)) {
      // Its helpers hold its output open, so that closes only once they too have stopped writing to the folder.
      await new Promise((resolve) => child.once('close', resolve).kill('SIGKILL'));
    }
    expect(errors).toEqual([]);
  },
});

export { expect };
