<script setup lang="ts">
import { onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watchEffect } from 'vue';
import { blankDrawing } from '#shared/content/drawing.ts';
import { newRecord } from '#shared/content/records.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { DungeonView } from '../../../view/dungeon-view.ts';
import { useProject } from '../../stores/shell.ts';

const props = defineProps<{ wallSet: RecordOf<'wallset'> }>();
const { library } = useProject();
const host = useTemplateRef('host');
const view = shallowRef<DungeonView>();

onMounted(async () => {
  const made = await DungeonView.create(host.value!);
  if (host.value) view.value = made;
  else made.destroy();
});
onBeforeUnmount(() => view.value?.destroy());

watchEffect(() => {
  const grid = blankDrawing(newRecord('map', { width: 3, height: 6, wallSet: props.wallSet.id })).enclose();
  grid
    .outline({ x: 0, y: 0 }, { x: 0, y: 0 })
    .outline({ x: 2, y: 2 }, { x: 2, y: 5 })
    .setEdge({ x: 2, y: 1 }, 0, 'door');
  view.value?.show({ library, grid, x: 1, y: 0, facing: 0, figures: [], motion: 'cut' });
});
</script>

<template>
  <div ref="host" class="view" role="img" aria-label="A corridor in this wall set" />
</template>

<style scoped>
.view {
  position: relative;
  aspect-ratio: 3 / 2;
  overflow: hidden;
  border-radius: 4px;
}
</style>
