/* Takes the README's pictures in real Electron: npm run screenshots */
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as act from './actions.js';
import { startElectron } from './fixtures.js';
import { cliJson } from '../support/cli.js';
import { electron, root, scratchFolder } from '../support/paths.js';
import { projectWith } from '../support/projects.js';

const folder = scratchFolder();
const pictures = join(root, 'docs', 'pictures');
mkdirSync(pictures, { recursive: true });

const shoot = async (page, name) => {
  await page.waitForTimeout(1200);
  await page.screenshot({ path: join(pictures, `${name}.jpg`), quality: 82 });
};

const groups = [
  { monster: 'orc', count: '3' },
  { monster: 'witch', count: '1' },
];
const project = projectWith(
  folder,
  {
    'special/stairs_down': { script: [{ type: 'teleport', to: { map: 'cellars', x: 5, y: 2 } }] },
    'special/guardians': { script: [{ type: 'fight', groups }] },
  },
  'Emberford',
);

const editor = await startElectron(folder, electron, [root, project]);
await act.openTab(editor.page, 'Monsters');
await act.row(editor.page, 'Young dragon').click();
await shoot(editor.page, 'monsters');
await act.openTab(editor.page, 'Maps');
await act.row(editor.page, 'The Cellars').click();
await act.mapTool(editor.page, 'Select');
await act.clickMap(editor.page, 5.5, 3.5);
await shoot(editor.page, 'maps');
await editor.app.close();

const { app, page } = await startElectron(folder, cliJson(['build', project, '--out', folder]).executable, []);
await act.press(page, 'New game');
await shoot(page, 'town');
for (const key of ['s', 's', 'w']) await page.keyboard.press(key);
await shoot(page, 'fight');
await app.close();
rmSync(folder, { recursive: true });
