<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import { resizeMap } from '#shared/content/drawing.ts';
import { largestMapSide } from '#shared/content/kinds/world.ts';
import type { RecordOf } from '#shared/content/records.ts';
import IntegerInput from '../../forms/IntegerInput.vue';
import { useProject } from '../../stores/shell.ts';

const props = defineProps<{ map: RecordOf<'map'> }>();
const project = useProject();

// Resizing cuts squares off, so it waits for the button rather than following each digit.
const width = ref(props.map.width);
const height = ref(props.map.height);
watch([() => props.map.width, () => props.map.height], (size) => ([width.value, height.value] = size));

const isChanged = computed(() => width.value !== props.map.width || height.value !== props.map.height);
const isAllowed = computed(() => [width.value, height.value].every((side) => side >= 1 && side <= largestMapSide));

function resize(): void {
  if (!isChanged.value || !isAllowed.value) return;
  project.edit(`resizing “${props.map.name}”`, resizeMap(project.library, props.map, width.value, height.value));
}
</script>

<template>
  <form class="card size" @submit.prevent="resize">
    <label class="dim">Width <IntegerInput v-model="width" :min="1" :max="largestMapSide" /></label>
    <label class="dim">Height <IntegerInput v-model="height" :min="1" :max="largestMapSide" /></label>
    <VBtn type="submit" size="small" :disabled="!isChanged || !isAllowed">Resize</VBtn>
    <p v-if="!isAllowed" class="error">A map has 1 to {{ largestMapSide }} squares a side.</p>
  </form>
</template>

<style scoped>
.size {
  display: grid;
  grid-template-columns: 1fr 1fr auto;
  align-items: end;
  gap: 8px;
  font-size: 12px;
}
p {
  grid-column: 1 / -1;
}
</style>
