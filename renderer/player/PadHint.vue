<script setup lang="ts">
import type { PhraseKey } from '#shared/text/catalogue.ts';
import { useAdventure } from './adventure.ts';
import { isUsingGamepad } from './input/input.ts';

defineProps<{ phrase: PhraseKey }>();
const { words } = useAdventure();
</script>

<template>
  <p v-if="isUsingGamepad" class="hint">{{ words.say(phrase) }}</p>
</template>

<style scoped>
.hint {
  grid-column: 1 / -1;
  color: var(--dim);
  font-size: 0.8em;
  text-align: center;
}
</style>
