<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import type { Write } from '#shared/content/diff.ts';
import { Drawing } from '#shared/content/drawing.ts';
import type { Square } from '#shared/content/grid.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import { generate, layoutFields } from '#shared/content/maps/generate.ts';
import type { Area } from '#shared/content/maps/regions.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { initialValues } from '#shared/fields/define.ts';
import ValuesForm from '../../forms/ValuesForm.vue';
import EditorDialog from '../../shell/EditorDialog.vue';
import { useAnswer } from '../../stores/answers.ts';
import { useProject } from '../../stores/shell.ts';
import MapSheet from './MapSheet.vue';

const props = defineProps<{ map: RecordOf<'map'>; area?: Area }>();
const emit = defineEmits<{ close: [writes?: Write[]] }>();
const { library } = useProject();
const layout = shallowRef(initialValues(layoutFields));
const arrivals = useAnswer('arrivals', () => props.map.id);
const start = library.get('game', 'game')?.start;

const writes = computed(() => {
  const { map, area = { x: 0, y: 0, width: map.width, height: map.height } } = props;
  const drawing = new Drawing(library, map);
  const entrances = [...(arrivals.value ?? []), ...(start?.map === map.id ? [start] : [])];
  const isKept = (square: Square): boolean =>
    drawing.placementsAt(square).length > 0 ||
    drawing.markAt(square) !== undefined ||
    entrances.some(({ x, y }) => x === square.x && y === square.y);
  return generate(drawing, area, layout.value, isKept).writes();
});

const drafted = computed(() => {
  const draft = new MemoryLibrary({}, library);
  draft.apply(writes.value);
  return draft;
});
</script>

<template>
  <EditorDialog title="Generate a layout" :width="720" tall @close="emit('close')">
    <ValuesForm :fields="layoutFields" :values="layout" @change="layout = $event" />
    <MapSheet class="sheet" label="The layout" :map :draft="drafted" />
    <p class="dim">
      It replaces the walls and doors. Specials, zones and decorations stay where they are, and can be reached.
    </p>
    <template #buttons>
      <VBtn size="small" @click="layout = { ...layout, seed: 1 + Math.floor(Math.random() * 99_999) }">Another</VBtn>
      <VBtn size="small" @click="emit('close')">Cancel</VBtn>
      <VBtn size="small" color="primary" variant="flat" :disabled="!arrivals" @click="emit('close', writes)"
        >Use this</VBtn
      >
    </template>
  </EditorDialog>
</template>

<style scoped>
.sheet {
  flex: 1;
  border-radius: 6px;
}
</style>
