/* Bundles the program into out/, as a package needs before it is packed or installed from git. */
import { existsSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ensureBundles, ensurePackages, main } from './setup/prepare.js';
import { root, SetupError } from './setup/shell.js';

/**
 * In a global install from git, npm links the package's place to its temporary clone, and later deletes the clone.
 * @returns {boolean}
 */
function wouldLeaveDeadLink() {
  const prefix = process.env.npm_config_global_prefix ?? '';
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'talewright');
  return basename(root).startsWith('git-clone') && existsSync(place) && realpathSync(place) === realpathSync(root);
}

main(() => {
  if (wouldLeaveDeadLink()) throw new SetupError('To install Talewright globally from git, add --install-links.');
  ensurePackages();
  ensureBundles();
  return 0;
});
