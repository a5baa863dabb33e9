<script setup lang="ts">
import { mdiFlaskOutline, mdiScaleBalance } from '@mdi/js';
import { computed, watch } from 'vue';
import { fairRate, highestFairLevel, percent } from '#shared/analysis/balance/figures.ts';
import type { Scaling } from '#shared/analysis/balance/tuning.ts';
import { put } from '#shared/content/diff.ts';
import IconButton from '../../shell/IconButton.vue';
import { useDialogs } from '../../stores/dialogs.ts';
import { useLab } from '../../stores/lab.ts';
import { useProject } from '../../stores/shell.ts';

const props = defineProps<{ monster: string }>();
const project = useProject();
const lab = useLab();
const { fairness } = lab.studies;
/** Long enough for a run of typing to pass as one edit, and for the arrow keys to run down the list. */
const pause = 300;

const result = computed(() => (fairness.input?.monster === props.monster ? fairness.result : undefined));
const isFair = computed(() => result.value !== undefined && result.value.winRate >= fairRate);

watch(
  [() => props.monster, project.edits],
  (_now, _before, onStale) => {
    const timer = setTimeout(() => void fairness.run({ monster: props.monster, party: lab.partyAt(null) }), pause);
    onStale(() => {
      clearTimeout(timer);
      fairness.cancel();
    });
  },
  { immediate: true },
);

const level = computed(() => (isFair.value ? result.value!.level : 1));

async function scale(): Promise<void> {
  const { monster } = props;
  const values = await useDialogs().open<Scaling['values']>(import('./ScaleDialog.vue'), {
    monster,
    level: level.value,
  });
  const record = project.library.get('monster', monster);
  if (values && record) project.edit(`scaling “${record.name}”`, [put('monster', { ...record, ...values })]);
}
</script>

<template>
  <div class="fairness">
    <div
      role="status"
      aria-label="Fairness"
      :aria-busy="!result || fairness.isStale"
      :class="{ old: fairness.isStale }"
    >
      <p v-if="fairness.failure" class="dim">{{ fairness.failure }}</p>
      <p v-else-if="!result" class="dim">Trying it against the party…</p>
      <template v-else-if="isFair">
        <strong>Fair at level {{ result.level }}</strong>
        <p class="dim">
          The party beats one group {{ percent(result.winRate) }} of the time, with
          {{ result.meanDeaths.toFixed(1) }} deaths.
        </p>
      </template>
      <strong v-else class="warning">Too hard even at level {{ highestFairLevel }}</strong>
    </div>
    <div>
      <IconButton :icon="mdiScaleBalance" label="Scale…" show-label @click="scale" />
      <IconButton
        :icon="mdiFlaskOutline"
        label="In the Lab"
        show-label
        @click="lab.showFight([{ monster, count: '' }], level, null)"
      />
    </div>
  </div>
</template>

<style scoped>
.fairness {
  display: grid;
  gap: 4px;
  padding-bottom: 8px;
  border-bottom: 1px solid var(--line);
}
[role='status'] {
  min-height: 76px;
}
strong {
  color: var(--accent);
  font-size: 15px;
}
.old strong {
  color: var(--dim);
}
</style>
