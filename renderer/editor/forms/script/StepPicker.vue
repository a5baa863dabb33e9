<script setup lang="ts">
import { computed, ref } from 'vue';
import { patterns } from '#shared/content/script/patterns.ts';
import type { Pattern } from '#shared/content/script/patterns.ts';
import { stepKinds } from '#shared/content/script/script.ts';
import { fold } from '../../records/search.ts';
import EditorDialog from '../../shell/EditorDialog.vue';
import { useChoosing } from '../../shell/choosing.ts';

type Choice = { type: string } | { pattern: Pattern };

const emit = defineEmits<{ close: [choice?: Choice] }>();
const query = ref('');

const all = [
  ...Object.values(patterns).map((pattern) => ({
    ...pattern,
    heading: 'Ready-made',
    word: '',
    choice: { pattern } as Choice,
  })),
  ...Object.entries(stepKinds).map(([type, kind]) => ({ ...kind, word: type, choice: { type } as Choice })),
];

const groups = computed(() => {
  const wanted = fold(query.value.trim());
  const rank = ({ label, word, help }: (typeof all)[number]): number =>
    [
      fold(word) === wanted,
      fold(label).startsWith(wanted),
      fold(label).includes(wanted),
      fold(`${word} ${help}`).includes(wanted),
    ].indexOf(true);
  if (wanted === '') return Map.groupBy(all, ({ heading }) => heading);
  return new Map([
    ['Found', all.filter((each) => rank(each) >= 0).sort((first, second) => rank(first) - rank(second))],
  ]);
});
const shown = computed(() => [...groups.value.values()].flat());
const { active, onKey } = useChoosing(query, shown, ({ choice }) => emit('close', choice));
</script>

<template>
  <EditorDialog title="Add a step" :width="900" @close="emit('close')">
    <input
      v-model="query"
      class="control"
      role="combobox"
      autofocus
      aria-label="Step"
      placeholder="Search"
      aria-expanded="true"
      aria-controls="steps"
      :aria-activedescendant="shown[active] && `step-${active}`"
      @keydown="onKey"
    />
    <div id="steps" class="groups" role="listbox" aria-label="Steps" tabindex="-1">
      <div v-for="[heading, entries] in groups" :key="heading" role="group" :aria-label="heading">
        <div class="heading" aria-hidden="true">{{ heading }}</div>
        <div
          v-for="entry in entries"
          :id="`step-${shown.indexOf(entry)}`"
          :key="entry.label + entry.word"
          role="option"
          :aria-selected="shown[active] === entry"
          @mousemove="active = shown.indexOf(entry)"
          @click="emit('close', entry.choice)"
        >
          {{ entry.label }}<span v-if="query && !entry.word" class="dim"> (ready-made)</span>
        </div>
      </div>
    </div>
    <p class="dim">{{ shown[active]?.help ?? 'Nothing matches.' }}</p>
  </EditorDialog>
</template>

<style scoped>
.groups {
  min-height: 50vh;
  overflow-y: auto;
  columns: 4;
}
[role='group'] {
  padding-bottom: 10px;
  break-inside: avoid;
}
.heading,
[role='option'] {
  padding: 2px 6px;
  border-radius: 4px;
}
[role='option'] {
  cursor: pointer;
}
[aria-selected='true'] {
  background: var(--tint);
}
</style>
