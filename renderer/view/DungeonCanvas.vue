<script setup lang="ts">
import { onBeforeUnmount, onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue';
import type { DungeonView, Scene } from './dungeon-view.ts';

const props = defineProps<{ scene: Scene | undefined; label: string }>();

const host = useTemplateRef('host');
const view = shallowRef<DungeonView>();
const isBusy = ref(true);
const hasFailed = ref(false);

onMounted(async () => {
  try {
    const module = await import('./dungeon-view.ts');
    const made = host.value && (await module.DungeonView.create(host.value));
    if (!host.value || !made) return made?.destroy();
    made.onBusy = (busy) => (isBusy.value = busy);
    view.value = made;
  } catch (error) {
    console.error(error);
    hasFailed.value = true;
  }
});
onBeforeUnmount(() => view.value?.destroy());
watch([view, () => props.scene], () => props.scene && view.value?.show(props.scene));

defineExpose({ view });
</script>

<template>
  <div ref="host" class="dungeon" role="img" :aria-label="label" :aria-busy="isBusy">
    <slot v-if="hasFailed" />
  </div>
</template>

<style scoped>
.dungeon {
  position: relative;
  overflow: hidden;
  background: #000;
}
</style>
