/* The page of a built game, on a desktop or on the web. */
import { createApp, watch } from 'vue';
import type { Bridge, MediaPacks } from '#shared/api.ts';
import { BriefLibrary } from '#shared/content/brief-library.ts';
import type { RecordSet } from '#shared/content/library.ts';
import { Session } from '#shared/engine/session.ts';
import { requestOver } from '#shared/requesting.ts';
import { Game } from '#shared/state/game.ts';
import { mediaPacks } from '../view/media-url.ts';
import GamePlayer from './GamePlayer.vue';
import { Adventure } from './adventure.ts';
import { desktopSaves } from './host.ts';
import type { Host } from './host.ts';
import { setFullScreen } from './look.ts';
import { settings } from './settings.ts';

const fetchJson = async <T>(name: string): Promise<T> => (await fetch(name)).json() as Promise<T>;

const bridge = (window as unknown as { talewright?: Bridge }).talewright;
const [content, packs] = await Promise.all([
  fetchJson<RecordSet>('content.json'),
  bridge ? {} : fetchJson<MediaPacks>('packs.json'),
]);
Object.assign(mediaPacks, packs);
const library = new BriefLibrary(content);
const host: Host = bridge
  ? { ...desktopSaves(bridge), quit: () => void requestOver(bridge, 'quit') }
  : (await import('./web-host.ts')).webHost(library.get('game', 'game')?.identity ?? '');

addEventListener('keydown', ({ key }) => key === 'F11' && setFullScreen(!document.fullscreenElement));
document.addEventListener('fullscreenchange', () => (settings.fullScreen = document.fullscreenElement !== null));
// A page may fill the screen only in answer to a key or a click.
for (const type of ['keyup', 'pointerup'])
  addEventListener(type, () => setFullScreen(settings.fullScreen), { once: true });

/** Goes on from `save`, if there is one. Returns what takes the game off the screen and gives its state. */
function show(save?: unknown): () => unknown {
  const adventure = new Adventure(library);
  if (save) adventure.start(Session.load(new Game(adventure.library), save));
  document.title = adventure.library.get('game', 'game')?.name ?? '';
  const app = createApp(GamePlayer, { adventure, host });
  app.mount('#game');
  return () => {
    const state = adventure.session?.save();
    app.unmount();
    return state;
  };
}

let leave = show();
watch(
  () => settings.language,
  () => (leave = show(leave())),
);
