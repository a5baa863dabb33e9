/* The page of a built game. */
import { createApp } from 'vue';
import type { Bridge } from '#shared/api.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import type { RecordSet } from '#shared/content/library.ts';
import { unwrap } from '#shared/outcome.ts';
import GamePlayer from './GamePlayer.vue';
import { desktopSaves } from './host.ts';
import type { Host } from './host.ts';

const bridge = (window as unknown as { talewright: Bridge }).talewright;
const library = new MemoryLibrary((await (await fetch('content.json')).json()) as RecordSet);
const host: Host = { ...desktopSaves(bridge), quit: () => void bridge.request('quit').then(unwrap) };

document.title = library.get('game', 'game')?.name ?? '';
addEventListener('keydown', ({ key }) => {
  if (key === 'F11')
    void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
});
createApp(GamePlayer, { library, host }).mount('#game');
