<script setup lang="ts">
import { pageSize } from '#shared/content/markup.ts';

defineProps<{ lines: readonly string[] }>();
</script>

<template>
  <p class="page" :style="{ '--lines': pageSize.lines }">{{ lines.join('\n') }}</p>
</template>

<style scoped>
/* The lines are broken already, so that they fall alike in the editor and at every size of text. */
.tale .page {
  box-sizing: content-box;
  min-width: 28em;
  height: calc(var(--lines) * 1lh);
  padding: 0.4em 0.7em;
  white-space: pre;
}
</style>
