<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import { fairRate, percent, scalableNumbers } from '#shared/analysis/balance/figures.ts';
import type { ScalableNumber } from '#shared/analysis/balance/figures.ts';
import type { Scaling } from '#shared/analysis/balance/tuning.ts';
import { kinds } from '#shared/content/records.ts';
import { shownValue } from '#shared/content/references.ts';
import { integer } from '#shared/fields/define.ts';
import ValuesForm from '../../forms/ValuesForm.vue';
import EditorDialog from '../../shell/EditorDialog.vue';
import { useLab } from '../../stores/lab.ts';
import { useProject } from '../../stores/shell.ts';

const props = defineProps<{ monster: string; level: number }>();
const emit = defineEmits<{ close: [values?: Scaling['values']] }>();
const project = useProject();
const lab = useLab();
const { scale } = lab.studies;
const record = project.library.get('monster', props.monster)!;
const keys = Object.keys(scalableNumbers) as ScalableNumber[];

const fields = {
  level: integer('Party level', 'The level that it is meant for.', { min: 1, max: 999 }),
  winRate: integer('Wanted win rate', 'How often the party should beat one group.', { min: 1, max: 99, unit: '%' }),
};
const wish = shallowRef({ level: props.level, winRate: fairRate * 100 });
const numbers = ref<ScalableNumber[]>(['hp', 'damage']);

watch(
  [wish, numbers],
  ([{ level, winRate }], _before, onStale) => {
    scale.clear();
    const input = {
      monster: props.monster,
      party: lab.partyAt(null),
      level,
      winRate: winRate / 100,
      numbers: numbers.value,
    };
    const timer = setTimeout(() => void (input.numbers.length > 0 && scale.run(input)), 300);
    onStale(() => {
      clearTimeout(timer);
      scale.cancel();
    });
  },
  { immediate: true },
);

const shown = (key: ScalableNumber, text: string): unknown =>
  shownValue(project.vocabulary, kinds.monster.fields[key], text);
const isFar = computed(() => scale.result && Math.abs(scale.result.after.winRate * 100 - wish.value.winRate) > 5);
</script>

<template>
  <EditorDialog :title="`Scale “${record.name}”`" :width="520" @close="emit('close')">
    <ValuesForm :fields :values="wish" @change="wish = $event" />
    <div class="numbers">
      <template v-for="key in keys" :key>
        <label class="tick"><input v-model="numbers" type="checkbox" :value="key" /> {{ scalableNumbers[key] }}</label>
        <span>
          <code>{{ shown(key, record[key]) }}</code>
          <template v-if="scale.result?.values[key]">
            becomes <code class="new">{{ shown(key, scale.result.values[key]) }}</code></template
          >
        </span>
      </template>
    </div>
    <p role="status" aria-label="Outcome" :class="{ warning: isFar, error: scale.failure }">
      <template v-if="scale.result">
        The party wins {{ percent(scale.result.before.winRate) }} now, and would win
        {{ percent(scale.result.after.winRate) }}.
        {{ isFar ? 'These numbers can bring it no nearer.' : '' }}
      </template>
      <template v-else>{{
        scale.failure ||
        (numbers.length === 0 ? 'Tick the numbers that may change.' : `${scale.progress || 'Starting'}…`)
      }}</template>
    </p>
    <template #buttons>
      <VBtn @click="emit('close')">Cancel</VBtn>
      <VBtn color="primary" variant="flat" :disabled="!scale.result" @click="emit('close', scale.result!.values)"
        >Scale</VBtn
      >
    </template>
  </EditorDialog>
</template>

<style scoped>
.numbers {
  display: grid;
  grid-template-columns: 130px 1fr;
  align-items: center;
  overflow-wrap: anywhere;
}
code {
  font-family: var(--code);
}
.new {
  color: var(--accent);
}
</style>
