<script setup lang="ts">
import { computed, ref } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import { clamp } from '#shared/clamp.ts';
import { tagsOf } from '#shared/content/kind.ts';
import { cellValue, columnsOf } from '#shared/content/notation/columns.ts';
import { fieldsOf } from '#shared/content/records.ts';
import type { Kind } from '#shared/content/records.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { counted } from '#shared/content/tally.ts';
import { withField } from '#shared/fields/walk.ts';
import { useProject, useShell } from '../stores/shell.ts';
import { changeRecords } from './record-edits.ts';

const props = defineProps<{ kind: Kind; ids: string[] }>();
const project = useProject();
const columns = computed(() =>
  columnsOf(project.library, props.kind).filter(
    ({ field, key }) => key === 'tags' || field.kind === 'integer' || field.kind === 'formula',
  ),
);
const key = ref(columns.value[0]?.key);
const column = computed(() => columns.value.find((each) => each.key === key.value));
const ways = computed(() => (key.value === 'tags' ? ['Add', 'Remove'] : ['Multiply by', 'Add']));
const way = ref(0);
const amount = ref('');

function retagged(tags: string): string {
  const [had, given] = [tagsOf({ tags }), tagsOf({ tags: amount.value })];
  return (way.value === 0 ? [...new Set([...had, ...given])] : had.filter((tag) => !given.includes(tag))).join(', ');
}

function adjusted(old: string | number, by: number): string | number {
  const result = way.value === 0 ? Number(old) * by : Number(old) + by;
  if (typeof old === 'number') return clamp(Math.round(result), -1e15, 1e15) + 0;
  if (old.trim() === '') return old;
  if (Number.isFinite(result)) return String(Math.round(result * 1000) / 1000);
  const term = /^[\w.@]+$/.test(old) || (way.value === 1 && !/[<>=]|\b(and|or|not)\b/.test(old)) ? old : `(${old})`;
  return way.value === 0 ? `${term} * ${by}` : `${term} ${by < 0 ? '-' : '+'} ${Math.abs(by)}`;
}

function apply(): void {
  const { label, path } = column.value!;
  const by = Number(amount.value.normalize('NFKC').replace(/,(?=\d{1,2}$)/, '.'));
  if (key.value !== 'tags' && !Number.isFinite(by)) throw new Refusal(`“${amount.value}” is not a number.`);
  changeRecords(project, props.kind, props.ids, label, (record) => {
    const old = cellValue(record, column.value!) as string;
    return withField(fieldsOf(props.kind), record, path, key.value === 'tags' ? retagged(old) : adjusted(old, by));
  });
  useShell().hint = `Changed ${label} of ${counted(props.kind, props.ids.length)}.`;
}
</script>

<template>
  <form class="card bulk" aria-label="Change all" @submit.prevent="apply">
    <p>
      <strong>{{ counted(kind, ids.length) }} are selected.</strong> What you change below, but for the name, is changed
      in all of them.
    </p>
    <select v-model="key" class="control" aria-label="Field to change">
      <option v-for="each in columns" :key="each.key" :value="each.key">{{ each.label }}</option>
    </select>
    <select v-model="way" class="control" aria-label="How to change it">
      <option v-for="(label, index) in ways" :key="index" :value="index">{{ label }}</option>
    </select>
    <input v-model="amount" class="control" aria-label="By" :placeholder="key === 'tags' ? 'A tag' : '1.5'" />
    <VBtn size="small" type="submit" :disabled="amount.trim() === ''">Change all</VBtn>
  </form>
</template>

<style scoped>
.bulk {
  position: sticky;
  top: -12px;
  z-index: 2;
  display: grid;
  grid-template-columns: 3fr 2fr 2fr auto;
  gap: 8px;
  border-color: var(--accent);
}
p {
  grid-column: 1 / -1;
}
</style>
