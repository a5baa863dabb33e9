<script setup lang="ts">
import { mdiMapMarkerOutline } from '@mdi/js';
import { defineAsyncComponent, nextTick, ref, useTemplateRef } from 'vue';
import type { Point } from '#shared/content/maps/regions.ts';
import IconButton from '../shell/IconButton.vue';

const PlacePicker = defineAsyncComponent(() => import('../tabs/maps/PlacePicker.vue'));

const place = defineModel<Point>({ required: true });
const isPicking = ref(false);
const button = useTemplateRef('button');

async function onClose(picked?: Point): Promise<void> {
  isPicking.value = false;
  if (picked) place.value = picked;
  await nextTick();
  (button.value?.$el as HTMLElement | undefined)?.focus();
}
</script>

<template>
  <IconButton
    ref="button"
    class="pick"
    :icon="mdiMapMarkerOutline"
    label="Pick on the map…"
    show-label
    @click="isPicking = true"
  />
  <PlacePicker v-if="isPicking" :place @close="onClose" />
</template>

<style scoped>
.pick {
  justify-self: start;
}
</style>
