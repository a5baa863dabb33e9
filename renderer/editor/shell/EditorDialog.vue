<script setup lang="ts">
import { mdiClose } from '@mdi/js';
import { onMounted, useTemplateRef } from 'vue';
import IconButton from './IconButton.vue';

defineProps<{ title: string; width?: number; tall?: boolean }>();
const emit = defineEmits<{ close: [] }>();

const dialog = useTemplateRef('dialog');
onMounted(() => dialog.value?.showModal());
</script>

<template>
  <dialog
    ref="dialog"
    class="card"
    :class="{ tall }"
    :aria-label="title"
    :style="{ width: `${width ?? 560}px` }"
    @cancel.prevent="emit('close')"
    @mousedown.self="$event.offsetX < 0 && emit('close')"
  >
    <header>
      <h2>{{ title }}</h2>
      <IconButton :icon="mdiClose" label="Close" tabindex="-1" @click="emit('close')" />
    </header>
    <slot />
    <footer v-if="$slots.buttons"><slot name="buttons" /></footer>
  </dialog>
</template>

<style scoped>
dialog {
  display: flex;
  flex-direction: column;
  gap: 10px;
  box-sizing: border-box;
  max-width: 94vw;
  max-height: 90vh;
  margin: 5vh auto auto;
  color: var(--ink);
  box-shadow: 0 12px 40px #0008;
}
.tall {
  height: 90vh;
}
dialog::backdrop {
  background: #0007;
}
header,
footer {
  display: flex;
  justify-content: end;
  align-items: center;
  gap: 8px;
}
h2 {
  flex: 1;
  font-size: 15px;
}
</style>
