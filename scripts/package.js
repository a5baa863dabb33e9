/* Packages the editor with electron-builder, on the Electron that set-up found: npm run package -- [its arguments] */
import { dirname, join } from 'node:path';
import { asNode, launch, main, prepare } from './setup/prepare.js';
import { outputOf, tool } from './setup/shell.js';

main(() => {
  const electron = prepare();
  const version = outputOf(electron, ['-p', 'process.versions.electron'], {
    env: { ...process.env, ...asNode },
  })?.trim();
  const dist = process.platform === 'darwin' ? join(electron, '..', '..', '..', '..') : dirname(electron);
  const settings = ['--publish=never', `-c.electronDist=${dist}`, `-c.electronVersion=${version}`];
  return launch([process.execPath, tool('electron-builder/cli.js'), ...settings, ...process.argv.slice(2)]);
});
