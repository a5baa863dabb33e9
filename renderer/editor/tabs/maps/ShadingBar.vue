<script setup lang="ts">
/* The key to the solver's shading. While it is on show, the solver looks again after each edit. */
import { mdiClose } from '@mdi/js';
import { computed, watch } from 'vue';
import { headlineOf } from '#shared/analysis/solver/headline.ts';
import IconButton from '../../shell/IconButton.vue';
import { useLab } from '../../stores/lab.ts';
import { useProject } from '../../stores/shell.ts';

const props = defineProps<{ map: string }>();
const project = useProject();
const lab = useLab();
const { solve } = lab.studies;
const pauseAfterEdit = 700;

watch(
  project.edits,
  (_now, before, onStale) => {
    if (before === undefined && solve.result && !solve.isStale) return;
    const timer = setTimeout(() => void lab.solve(), before === undefined ? 0 : pauseAfterEdit);
    onStale(() => clearTimeout(timer));
  },
  { immediate: true },
);

const findings = computed(() => solve.result?.maps.find(({ map }) => map === props.map));
const deadEnds = computed(() => solve.result?.deadEnds.filter(({ map }) => map === props.map) ?? []);
</script>

<template>
  <div class="shading" role="group" aria-label="Solver’s findings" :aria-busy="solve.isRunning || solve.isStale">
    <div class="key">
      <span v-if="solve.failure" class="error text">{{ solve.failure }}</span>
      <span v-else class="text clipped">{{
        solve.isRunning || !solve.result ? 'Solving…' : headlineOf(solve.result)
      }}</span>
      <span v-if="findings?.unreached.length"
        ><i class="unreached" /> {{ findings.unreached.length }} out of reach</span
      >
      <span v-if="findings?.hopeless.length"
        ><i class="hopeless" /> {{ findings.hopeless.length }} with the goal lost</span
      >
      <IconButton :icon="mdiClose" label="Stop shading" @click="lab.shadesMaps = false" />
    </div>
    <button v-for="deadEnd in deadEnds" :key="deadEnd.text" type="button" class="error" @click="lab.showOnMap(deadEnd)">
      ✕ {{ deadEnd.text }}
    </button>
  </div>
</template>

<style scoped>
.shading {
  display: grid;
  grid-column: 2;
  grid-template-columns: minmax(0, 1fr);
  max-height: 110px;
  padding: 2px 8px;
  overflow-y: auto;
  border-top: 1px solid var(--line);
  font-size: 12px;
}
.key {
  display: flex;
  align-items: center;
  gap: 12px;
  white-space: nowrap;
}
.text {
  flex: 1;
}
button {
  padding: 2px 0;
  text-align: left;
}
i {
  display: inline-block;
  width: 11px;
  height: 11px;
  vertical-align: -1px;
}
.unreached {
  background: repeating-linear-gradient(135deg, var(--dim) 0 1px, transparent 1px 4px);
}
.hopeless {
  background: color-mix(in srgb, var(--error) 45%, transparent);
}
</style>
