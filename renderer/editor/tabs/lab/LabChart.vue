<script setup lang="ts">
import { Chart } from 'chart.js';
import { ref, useTemplateRef, watchEffect } from 'vue';
import { useTheme } from 'vuetify';
import FigureTable from './FigureTable.vue';
import { chartPalettes } from './charts.ts';
import type { ChartMaker } from './charts.ts';

const props = defineProps<{
  title: string;
  make: ChartMaker;
  /** The same figures as a table, under its headings. */
  rows: readonly (readonly string[])[];
  height?: number;
}>();
const theme = useTheme();
const canvas = useTemplateRef('canvas');
const showsFigures = ref(false);

watchEffect(
  (onStale) => {
    const palette = chartPalettes[theme.current.value.dark ? 'dark' : 'light'];
    Object.assign(Chart.defaults, { color: palette.text, borderColor: palette.line });
    const chart = canvas.value && new Chart(canvas.value, props.make(palette));
    onStale(() => chart?.destroy());
  },
  { flush: 'post' },
);
</script>

<template>
  <section class="card">
    <h2 class="heading">{{ title }}</h2>
    <div class="holder" :style="{ height: `${height ?? 240}px` }">
      <canvas ref="canvas" role="img" :aria-label="title" />
    </div>
    <slot />
    <details @toggle="showsFigures = ($event.target as HTMLDetailsElement).open">
      <summary>Figures</summary>
      <FigureTable v-if="showsFigures" :label="`${title}, as figures`" :rows />
    </details>
  </section>
</template>

<style scoped>
.holder {
  position: relative;
}
</style>
