/* Formatting, lint (with the import boundaries) and types. */
import { ensurePackages, launch, main } from './setup/prepare.js';
import { tool } from './setup/shell.js';

const checks = [
  [tool('prettier/bin/prettier.cjs'), '--check', '--cache', '--log-level', 'warn', '.'],
  [tool('@typescript/native/bin/tsc'), '-p', 'shared'],
  [tool('@typescript/native/bin/tsc'), '-p', 'main'],
  [tool('vue-tsc/bin/vue-tsc.js'), '-p', 'renderer'],
  ['--max-old-space-size=4096', tool('eslint/bin/eslint.js'), '--max-warnings', '0', '.'],
];

main(() => {
  ensurePackages();
  return Math.max(...checks.map((check) => launch([process.execPath, ...check])));
});
