<script setup lang="ts">
import { computed } from 'vue';
import { messageOf } from '#shared/content/refusal.ts';
import type { FormulaField } from '#shared/fields/field.ts';
import { useProject } from '../../stores/shell.ts';
import { trialFor } from './trial.ts';

const props = defineProps<{ field: FormulaField; text: string }>();
const project = useProject();

const figure = (value: number): string => (value + 0).toLocaleString('en', { maximumFractionDigits: 2 });

const summary = computed((): { words: string; bars?: number[]; tip?: string } | undefined => {
  const { field, text } = props;
  if (Number.isFinite(Number(text))) return undefined;
  try {
    const { least, mean, greatest, bars, exact, assumed } = trialFor(project).spread(text, field);
    const about = exact ? '' : 'about ';
    const tip = assumed ? `Taking ${assumed}.` : undefined;
    const suffix = assumed ? ' *' : '';
    if (field.test) return { words: `${about}${figure(mean * 100)}% of the time${suffix}`, tip };
    if (least === greatest) return { words: `= ${figure(least)}${suffix}`, tip };
    const tallest = Math.max(...bars);
    return {
      words: `${figure(least)} to ${figure(greatest)}, mean ${about}${figure(mean)}${suffix}`,
      bars: bars.map((bar) => bar / tallest),
      tip,
    };
  } catch (error) {
    return { words: 'Depends on the game *', tip: `With the party’s leader standing in: ${messageOf(error)}` };
  }
});
</script>

<template>
  <p v-if="summary" class="spread dim" :title="summary.tip">
    <svg
      v-if="summary.bars"
      :viewBox="`0 0 ${summary.bars.length} 1`"
      preserveAspectRatio="none"
      role="img"
      aria-label="Histogram"
    >
      <rect
        v-for="(bar, index) in summary.bars"
        :key="index"
        :x="index + 0.08"
        :y="1 - bar"
        width="0.84"
        :height="bar"
      />
    </svg>
    <span class="clipped">{{ summary.words }}</span>
  </p>
</template>

<style scoped>
.spread {
  display: flex;
  align-items: center;
  gap: 6px;
  margin-top: 2px;
  font-size: 11.5px;
}
svg {
  flex: none;
  width: 44px;
  height: 13px;
  fill: var(--accent);
  opacity: 0.8;
}
</style>
