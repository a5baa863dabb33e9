/* npm test [unit|e2e|soak] [arguments for that runner] */
import { asNode, launch, main, prepare } from './setup/prepare.js';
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
  const e2e = () => {
    ensureBrowser();
    return launch([process.execPath, tool('@playwright/test/cli.js'), 'test', ...rest], {
      windows: true,
      env: { TALEWRIGHT_ELECTRON: electron },
    });
  };
  if (only === undefined) return vitest('unit') || e2e();
  if (only === 'unit' || only === 'soak') return vitest(only);
  if (only === 'e2e') return e2e();
  say('Usage: npm test -- [unit|e2e|soak] [arguments for that runner]');
  return 2;
});
