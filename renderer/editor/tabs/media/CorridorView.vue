<script setup lang="ts">
import { computed } from 'vue';
import { blankDrawing } from '#shared/content/drawing.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import type { RecordSet } from '#shared/content/library.ts';
import { newRecord } from '#shared/content/records.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { fullSight } from '#shared/rules/surroundings.ts';
import { untouchedTerrain } from '#shared/state/terrain.ts';
import DungeonCanvas from '../../../view/DungeonCanvas.vue';
import type { Scene } from '../../../view/dungeon-view.ts';
import { useProject } from '../../stores/shell.ts';

/** `extras` are records that the project does not have, or has otherwise. */
const props = defineProps<{
  wallSet: RecordOf<'wallset'>;
  label: string;
  isNight?: boolean;
  extras?: RecordSet;
  decoration?: string;
}>();
const project = useProject();

const scene = computed((): Scene => {
  const { wallSet, extras, decoration = null } = props;
  const map = newRecord('map', { id: 'preview', width: 3, height: 7, wallSet: wallSet.id });
  const drawing = blankDrawing(map)
    .enclose()
    .outline({ x: 0, y: 0 }, { x: 0, y: 3 })
    .outline({ x: 2, y: 2 }, { x: 2, y: 6 })
    .setEdge({ x: 2, y: 1 }, 0, 'door')
    .mark({ x: 1, y: 1 }, { decoration });
  const chunk = drawing.writes().map(({ record }) => record as RecordOf<'chunk'>);
  const library = new MemoryLibrary({ ...extras, wallset: [wallSet], chunk }, project.library);
  project.library.revision('picture');
  const daylight = wallSet.ceiling === null ? Number(!props.isNight) : undefined;
  return {
    library,
    terrain: untouchedTerrain(library, map),
    x: 1,
    y: 0,
    facing: 0,
    motion: 'cut',
    sight: fullSight,
    daylight,
  };
});
</script>

<template>
  <DungeonCanvas class="view" :scene :label />
</template>

<style scoped>
.view {
  aspect-ratio: 3 / 2;
  border-radius: 4px;
}
</style>
