/* npm test [unit|e2e|soak|soak-windows] [arguments for that runner] */
import { asNode, lacksDisplay, launch, main, prepare } from './setup/prepare.js';
import { outputOf, say, tool } from './setup/shell.js';
import { installSystemPackages, isRoot } from './setup/system-packages.js';

/**
 * The web build is played in Chromium. Only root installs it; without it, those tests are skipped.
 * @returns {void}
 */
function ensureBrowser() {
  if (
    isRoot &&
    outputOf('apt-get', ['--version']) &&
    !(outputOf('chromium', ['--version']) && outputOf('unzip', ['-v']))
  )
    installSystemPackages('The web build’s test', ['chromium', 'unzip']);
}

main(() => {
  const electron = prepare();
  const [only, ...rest] = process.argv.slice(2);
  const vitest = (/** @type {string} */ project) =>
    launch([electron, tool('vitest/vitest.mjs'), 'run', '--project', project, ...rest], { env: asNode });
  const playwright = (/** @type {string} */ project) => {
    ensureBrowser();
    // Windows on one display share its focus and its clipboard, so only virtual displays allow a second worker.
    const options = [`--project=${project}`, `--workers=${lacksDisplay ? 2 : 1}`];
    return launch([process.execPath, tool('@playwright/test/cli.js'), 'test', ...options, ...rest], {
      windows: true,
      env: { TALEWRIGHT_ELECTRON: electron },
    });
  };
  if (only === undefined) return vitest('unit') || playwright('e2e');
  if (only === 'soak' && rest.length === 0) return vitest('soak') || playwright('soak');
  if (only === 'unit' || only === 'soak') return vitest(only);
  if (only === 'e2e' || only === 'soak-windows') return playwright(only.split('-')[0] ?? only);
  say('Usage: npm test -- [unit|e2e|soak|soak-windows] [arguments for that runner]');
  return 2;
});
