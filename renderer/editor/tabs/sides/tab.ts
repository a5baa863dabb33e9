import { defineAsyncComponent } from 'vue';

export const sidesTab = {
  kinds: ['side', 'trait', 'runestone', 'boat', 'city', 'siderules'],
  view: defineAsyncComponent(() => import('./SidesTab.vue')),
} as const;
