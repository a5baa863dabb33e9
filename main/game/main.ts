/* The whole main process of a built game. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, Menu } from 'electron';
import { gameRequests } from '#shared/api.ts';
import { folderNameOf } from '../files/game-folder.ts';
import { answerRequests } from '../windows/requests.ts';
import { saveSlots } from '../windows/save-slots.ts';
import { openWindow, prepareChromium, servePage } from '../windows/window.ts';
import { keepLog } from './log.ts';

const root = app.getAppPath();
const { title, gameVersion, identity } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as {
  title: string;
  gameVersion: string;
  identity: string;
};

app.setPath('userData', join(app.getPath('appData'), 'Talewright Games', folderNameOf(identity)));
Menu.setApplicationMenu(
  process.platform === 'darwin' ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }]) : null,
);
prepareChromium();

void app.whenReady().then(() => {
  servePage(join(root, 'renderer'));
  answerRequests(gameRequests, {
    ...saveSlots(() => join(app.getPath('userData'), 'saves')),
    quit: () => void app.quit(),
  });
  const window = openWindow(join(root, 'preload', 'game.cjs'), {
    title,
    icon: join(root, 'renderer', 'icon.png'),
    width: 1280,
    height: 800,
    minWidth: 800,
    minHeight: 560,
    useContentSize: true,
    backgroundColor: '#120f0c',
    webPreferences: { devTools: false },
  });
  keepLog(window.webContents, `${title} ${gameVersion}`);
});
