<script setup lang="ts">
import { computed, ref } from 'vue';
import { blankDrawing } from '#shared/content/drawing.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import { newRecord, type RecordOf } from '#shared/content/records.ts';
import { fullSight } from '#shared/rules/surroundings.ts';
import { untouchedTerrain } from '#shared/state/terrain.ts';
import DungeonCanvas from '../../../view/DungeonCanvas.vue';
import type { Scene } from '../../../view/dungeon-view.ts';
import { useProject } from '../../stores/shell.ts';

const props = defineProps<{ wallSet: RecordOf<'wallset'> }>();

const project = useProject();
const isNight = ref(false);

const scene = computed((): Scene => {
  const map = newRecord('map', { id: 'preview', width: 3, height: 7, wallSet: props.wallSet.id });
  const drawing = blankDrawing(map)
    .enclose()
    .outline({ x: 0, y: 0 }, { x: 0, y: 3 })
    .outline({ x: 2, y: 2 }, { x: 2, y: 6 })
    .setEdge({ x: 2, y: 1 }, 0, 'door');
  const chunk = drawing.writes().map(({ record }) => record as RecordOf<'chunk'>);
  const library = new MemoryLibrary({ chunk }, project.library);
  project.library.revision('picture');
  const daylight = props.wallSet.ceiling === null ? Number(!isNight.value) : undefined;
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
  <DungeonCanvas class="view" :scene label="A corridor in this wall set" />
  <label v-if="wallSet.ceiling === null"><input v-model="isNight" type="checkbox" /> By night</label>
</template>

<style scoped>
.view {
  aspect-ratio: 3 / 2;
  border-radius: 4px;
}
label {
  display: flex;
  align-items: center;
  gap: 6px;
}
</style>
