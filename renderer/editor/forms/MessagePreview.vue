<script setup lang="ts">
import { computed, inject } from 'vue';
import { spellsSpokenOf } from '#shared/content/kinds/monster-powers.ts';
import { alternativesIn, withTags } from '#shared/content/markup.ts';
import { pickedIds } from '#shared/content/picks.ts';
import type { FieldPath } from '#shared/fields/field.ts';
import { valueAt } from '#shared/fields/walk.ts';
import { useProject } from '../stores/shell.ts';
import { formRecordKey } from './form.ts';

const props = defineProps<{ text: string; tags: readonly string[]; path: FieldPath }>();
const { library } = useProject();
const record = inject(formRecordKey, undefined);

const lines = computed(() => {
  const spells = valueAt(record?.value, [...props.path.slice(0, -1), 'spells']);
  const [spell] = typeof spells === 'string' ? pickedIds(library, spellsSpokenOf, spells) : [];
  const samples: Record<string, string> = {
    name: record?.value.name ?? '',
    target: library.summary('hero', library.get('game', 'game')?.party[0] ?? '')?.name ?? 'the hero',
    spell: library.summary('spell', spell ?? '')?.name ?? 'a spell',
  };
  const values = Object.fromEntries(props.tags.map((tag) => [tag, samples[tag]!]));
  return alternativesIn(props.text).map((message) => withTags(message, values));
});
</script>

<template>
  <ul aria-label="As players will read it">
    <li v-for="(line, index) in lines" :key="index">{{ line }}</li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 3px;
  margin: 2px 0 0;
  padding: 0;
  list-style: none;
}
li {
  padding-left: 8px;
  border-left: 2px solid var(--line);
  font-style: italic;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
