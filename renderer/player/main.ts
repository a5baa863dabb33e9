/* The page of a built game. */
import { createApp } from 'vue';
import type { Bridge } from '#shared/api.ts';
import { MemoryLibrary, type RecordSet } from '#shared/content/library.ts';
import { unwrap } from '#shared/outcome.ts';
import GamePlayer from './GamePlayer.vue';
import { Adventure } from './adventure.ts';
import { desktopSaves, type Host } from './host.ts';
import { setFullScreen } from './look.ts';
import { settings } from './settings.ts';

const bridge = (window as unknown as { talewright: Bridge }).talewright;
const library = new MemoryLibrary((await (await fetch('content.json')).json()) as RecordSet);
const host: Host = { ...desktopSaves(bridge), quit: () => void bridge.request('quit').then(unwrap) };

document.title = library.get('game', 'game')?.name ?? '';
addEventListener('keydown', ({ key }) => key === 'F11' && setFullScreen(!document.fullscreenElement));
document.addEventListener('fullscreenchange', () => (settings.fullScreen = document.fullscreenElement !== null));
// A page may fill the screen only in answer to a key or a click.
for (const type of ['keyup', 'pointerup'])
  addEventListener(type, () => setFullScreen(settings.fullScreen), { once: true });

createApp(GamePlayer, { adventure: new Adventure(library), host }).mount('#game');
