import { defineStore } from 'pinia';
import { reactive, ref } from 'vue';
import { mapIdOfChunk } from '#shared/content/chunks.ts';
import type { Kind } from '#shared/content/records.ts';
import { tabs } from '../tabs/tabs.ts';
import type { TabName } from '../tabs/tabs.ts';

/** Where the author is: the tab, the kind within it, and the record of each kind. */
export const useNavigation = defineStore('navigation', () => {
  const tab = ref<TabName>('Game');
  const kindByTab = reactive<Partial<Record<TabName, Kind>>>({});
  const idByKind = reactive<Partial<Record<Kind, string>>>({});

  function reveal(kind: Kind, id: string): void {
    if (kind === 'chunk') return reveal('map', mapIdOfChunk(id));
    const home = (Object.keys(tabs) as TabName[]).find((name) => (tabs[name].kinds as readonly Kind[]).includes(kind));
    if (!home) return;
    tab.value = home;
    kindByTab[home] = kind;
    idByKind[kind] = id;
  }

  return { tab, kindByTab, idByKind, reveal };
});
