import { defineStore } from 'pinia';
import { ref, shallowRef, watch } from 'vue';
import type { Square } from '#shared/content/grid.ts';
import type { Area, Region } from '#shared/content/maps/regions.ts';
import { useShell } from '../../stores/shell.ts';
import type { paints, ToolName } from './tools.ts';

/** What is in the author's hand on the Maps tab. It is kept while other tabs are visited. */
export const useWorkbench = defineStore('workbench', () => {
  const shell = useShell();
  const tool = ref<ToolName>('wall');
  const isOneSided = ref(false);
  const paint = ref<keyof typeof paints>('rock');
  const encounters = ref<string | null>(null);
  const decoration = ref<string | null>(null);
  const selection = shallowRef<Area>();
  /** The special last placed, for the L key. */
  const lastPlaced = ref<string>();
  /** The square whose teleport is waiting for its destination. */
  const linking = shallowRef<Square & { map: string }>();
  /** A region that was cut moves when it is pasted. */
  const clip = shallowRef<{ map: string; area: Area; region: Region; isCut: boolean }>();

  watch(tool, () => (linking.value = undefined));
  watch(
    () => shell.opening,
    () => {
      selection.value = lastPlaced.value = linking.value = clip.value = undefined;
      encounters.value = decoration.value = null;
    },
  );

  return { tool, isOneSided, paint, encounters, decoration, selection, lastPlaced, linking, clip };
});
