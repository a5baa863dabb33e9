<script setup lang="ts">
import { computed, ref } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import { modifier } from '#shared/fields/define.ts';
import { withIds } from '#shared/formula/rename.ts';
import { explain } from '#shared/playground/explain.ts';
import type { StatEntry } from '#shared/playground/explain.ts';
import { modify, setBase } from '#shared/playground/moves.ts';
import type { Creature } from '#shared/state/state.ts';
import FormulaInput from '../../forms/formula/FormulaInput.vue';
import { useProject } from '../../stores/shell.ts';
import NumberBox from './NumberBox.vue';
import { useTable } from './use-table.ts';

const props = defineProps<{ creature: Creature; entry: StatEntry }>();
const project = useProject();
const { table, move } = useTable();

const story = computed(() => explain(table.value, props.creature, props.entry.slot));
const figure = (value: number): string => table.value.words.number(value);

function changeBase(wanted: number): void {
  const { creature, entry } = props;
  // A base that follows from modified values differs from the unmodified one that is set.
  const plain = creature.plain[entry.slot]! + wanted - story.value.base;
  move(`changing ${entry.label}`, (at) => setBase(at, creature.who.uid, entry.slot, plain));
}

const changeField = modifier('Modifier', '');
const change = ref('+2');
const mistake = computed(() => project.checker.formulas.mistakeIn(changeField, change.value));

function addModifier(): void {
  const path = withIds(project.vocabulary.namesFor(changeField), props.entry.path);
  if (!mistake.value) move('attaching a modifier', (at) => modify(at, props.creature.who.uid, path, change.value));
}
</script>

<template>
  <div class="explanation panel" role="group" :aria-label="`How ${entry.label} comes about`">
    <code class="dim">{{ entry.path }}</code>
    <div class="line">
      <span class="grow">
        Base
        <code v-if="story.formula" class="dim">
          {{ story.formula }}{{ story.own ? `, and ${figure(story.own)} of its own` : '' }}
        </code>
      </span>
      <NumberBox label="Base" :value="story.base" @set="changeBase" />
    </div>
    <div v-for="(step, index) in story.steps" :key="index" class="line step">
      <span class="grow">{{ step.source }}</span>
      <code>{{ step.change }}</code>
      <span v-if="/[^-+*/%!\d.\s]/.test(step.change)" class="dim">({{ figure(step.amount) }})</span>
      <strong>{{ figure(step.result) }}</strong>
    </div>
    <div class="line">
      <FormulaInput v-model="change" :field="changeField" class="grow" @enter="addModifier" />
      <VBtn size="small" :disabled="!!mistake" @click="addModifier">Attach as a state</VBtn>
    </div>
    <p v-if="mistake" class="error">{{ mistake.message }}</p>
  </div>
</template>

<style scoped>
.explanation {
  grid-column: 1 / -1;
  margin-block: 4px;
  padding: 8px 10px;
  border-left: 3px solid var(--accent);
  border-radius: 4px;
  background: #8881;
}
code {
  font: 12px var(--code);
}
strong {
  width: 74px;
  padding-left: 9px;
}
</style>
