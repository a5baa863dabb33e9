<script setup lang="ts">
import type { WalkStep } from '#shared/analysis/solver/replay.ts';
import { useLab } from '../../stores/lab.ts';

defineProps<{ steps: readonly WalkStep[]; label: string }>();
const lab = useLab();
</script>

<template>
  <ol :aria-label="label">
    <li v-for="(step, index) in steps" :key="index">
      <button type="button" title="Show it on the map" @click="lab.showOnMap(step)">{{ step.text }}</button>
    </li>
  </ol>
</template>

<style scoped>
ol {
  margin-left: 8px !important;
}
button {
  text-align: left;
  vertical-align: top;
  user-select: text;
}
button:hover {
  color: var(--accent);
}
</style>
