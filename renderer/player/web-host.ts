import { createStore, entries, set } from 'idb-keyval';
import type { Host } from './host.ts';

/** Games on one site share the browser's storage, so each keeps its saves under its identity. */
export function webHost(identity: string): Host {
  const store = createStore(`talewright-${identity}`, 'saves');
  return {
    readSaves: async () => Object.fromEntries(await entries<number, string>(store)),
    writeSave: (slot, text) => set(slot, text, store),
    files: {
      give(name, text) {
        const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
        Object.assign(document.createElement('a'), { href, download: name }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
      },
      take: () =>
        new Promise((resolve) => {
          const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
          input.onchange = input.oncancel = () => resolve(input.files?.[0]?.text());
          input.click();
        }),
    },
  };
}
