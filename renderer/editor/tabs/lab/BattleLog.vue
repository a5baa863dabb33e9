<script setup lang="ts">
import { VBtn } from 'vuetify/components/VBtn';
import type { Matchup } from '#shared/analysis/balance/matchup.ts';
import type { BattleReport } from '#shared/analysis/balance/tally.ts';
import { clamp } from '#shared/clamp.ts';
import { useLab } from '../../stores/lab.ts';

const props = defineProps<{ matchup: Matchup; report: BattleReport }>();
const { log } = useLab().studies;
const examples = { won: 'A win', lost: 'A defeat', endless: 'One that could not end' };

function open(battle: number): void {
  if (Number.isInteger(battle))
    void log.run({ matchup: props.matchup, battle: clamp(battle, 0, props.report.battles - 1) });
}
</script>

<template>
  <section class="card">
    <h2 class="heading">Read one battle</h2>
    <div class="choices">
      <template v-for="(label, result) in examples" :key="result">
        <VBtn v-if="report.examples[result] !== undefined" size="small" @click="open(report.examples[result])">{{
          label
        }}</VBtn>
      </template>
      <label class="tick"
        >Number
        <input
          class="control"
          type="number"
          min="1"
          :max="report.battles"
          :value="log.result && log.result.battle + 1"
          @change="open(($event.target as HTMLInputElement).valueAsNumber - 1)"
      /></label>
    </div>
    <p v-if="log.failure" class="error" role="alert">{{ log.failure }}</p>
    <div v-if="log.result" class="lines" role="log" aria-label="Battle log">
      <p v-for="({ text, tone }, index) in log.result.lines" :key="index" :class="tone">{{ text }}</p>
    </div>
  </section>
</template>

<style scoped>
.choices {
  display: flex;
  align-items: center;
  gap: 8px;
}
input {
  width: 90px;
}
.lines .heading {
  margin-top: 8px;
}
.bad,
.fault {
  color: var(--error);
}
.aside {
  color: var(--dim);
}
</style>
