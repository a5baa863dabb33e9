/* Bundles the program into out/, as a package needs before it is packed or installed from git. */
import { ensureBundles, ensurePackages, main } from './setup/prepare.js';

main(() => {
  ensurePackages();
  ensureBundles();
  return 0;
});
