<script setup lang="ts">
import ChoiceMenu from './ChoiceMenu.vue';
import type { Choice } from './ChoiceMenu.vue';

defineProps<{ title: string; choices: readonly Choice[]; failure?: string }>();
const emit = defineEmits<{ choose: [id: string] }>();
</script>

<template>
  <div class="veil" @click.self="emit('choose', 'back')">
    <section class="framed" role="dialog" :aria-label="title">
      <h2>{{ title }}</h2>
      <slot />
      <p v-if="failure" role="alert" class="failure">{{ failure }}</p>
      <ChoiceMenu :choices @choose="emit('choose', $event)" />
    </section>
  </div>
</template>

<style scoped>
.veil {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  background: #000b;
}
section {
  display: flex;
  flex-direction: column;
  gap: 0.5em;
  width: 28em;
  max-height: 90cqh;
  padding: 1em 1.2em;
}
.failure {
  color: var(--bad);
}
</style>
