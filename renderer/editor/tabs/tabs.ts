import { defineAsyncComponent } from 'vue';
import type { Component } from 'vue';
import type { Kind } from '#shared/content/records.ts';

export interface Tab {
  /** The kinds of record that are edited here. */
  kinds: readonly Kind[];
  /** Takes the place of the usual lists and forms. */
  view?: Component;
}

export const tabs = {
  Game: { kinds: ['game', 'translation'] },
  Characters: { kinds: ['hero', 'class', 'race'] },
  Items: { kinds: ['item', 'shop'] },
  Spells: { kinds: ['spell'] },
  Songs: { kinds: ['song', 'instrument'] },
  Monsters: { kinds: ['monster', 'monstertype', 'encounter', 'droptable', 'trap', 'affliction'] },
  Maps: { kinds: ['map'], view: defineAsyncComponent(() => import('./maps/MapsTab.vue')) },
  Specials: { kinds: ['special', 'flag', 'counter', 'quest'] },
  Sides: {
    kinds: ['side', 'trait', 'runestone', 'boat', 'city', 'siderules'],
    view: defineAsyncComponent(() => import('./sides/SidesTab.vue')),
  },
  Rules: {
    kinds: [
      'rules',
      'attribute',
      'pool',
      'skill',
      'element',
      'stat',
      'action',
      'status',
      'field',
      'token',
      'shorthand',
    ],
  },
  Media: { kinds: ['picture', 'wallset', 'decoration', 'sound', 'font'] },
  Playground: { kinds: ['table'], view: defineAsyncComponent(() => import('./playground/PlaygroundTab.vue')) },
  Lab: { kinds: [], view: defineAsyncComponent(() => import('./lab/LabTab.vue')) },
  Build: { kinds: [], view: defineAsyncComponent(() => import('./build/BuildTab.vue')) },
} as const satisfies Record<string, Tab>;

export type TabName = keyof typeof tabs;

export const tabNames = Object.keys(tabs) as TabName[];
