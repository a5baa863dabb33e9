<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import { isMediaKind, kinds, listedKinds } from '#shared/content/records.ts';
import { editorCommands } from '#shared/editor-commands.ts';
import { capitalised } from '#shared/fields/walk.ts';
import { addRecord } from '../records/record-edits.ts';
import { fold, search } from '../records/search.ts';
import EditorDialog from '../shell/EditorDialog.vue';
import { useChoosing } from '../shell/choosing.ts';
import { runCommand } from '../shell/commands.ts';
import { commandNames, keyOfCommand } from '../shell/shortcuts.ts';
import { useAnswer } from '../stores/answers.ts';
import { tabOf, useNavigation } from '../stores/navigation.ts';
import { useProject } from '../stores/shell.ts';
import { tabNames, tabs } from '../tabs/tabs.ts';
import MatchText from './MatchText.vue';

interface Entry {
  text: string;
  note: string;
  parts?: string[];
  run: () => void;
}

const emit = defineEmits<{ close: [run?: () => void] }>();
const { library } = useProject();
const navigation = useNavigation();
const query = ref('');

const list = useTemplateRef('list');
const typed = computed(() => query.value.trim().slice(0, 200));
const texts = useAnswer('find', () =>
  typed.value.length > 1 ? { text: typed.value, matchCase: false, wholeWords: false, formulas: true } : undefined,
);

const tabbedKinds = listedKinds.filter((kind) => kind !== 'table');
const actions: Entry[] = [
  ...commandNames
    .filter((name) => name !== 'palette')
    .map((name) => ({
      text: editorCommands[name].label,
      note: keyOfCommand(name) || 'Command',
      run: () => runCommand(name),
    })),
  ...tabNames.map((name) => ({ text: name, note: 'Tab', run: () => navigation.openTab(name) })),
  ...tabbedKinds
    .filter((kind) => !(capitalised(kinds[kind].plural) in tabs))
    .map((kind) => ({
      text: capitalised(kinds[kind].plural),
      note: 'List',
      run: () => navigation.openTab(tabOf(kind)!, kind),
    })),
  ...tabbedKinds
    .filter((kind) => !kinds[kind].single && !isMediaKind(kind))
    .map((kind) => ({
      text: `Add ${kinds[kind].noun}`,
      note: 'Command',
      run: () => navigation.reveal({ kind, id: addRecord(useProject(), kind), path: ['name'] }),
    })),
];

const entries = computed((): Entry[] => {
  const wanted = fold(typed.value);
  if (wanted === '') return actions;
  const records = tabbedKinds.flatMap((kind) =>
    search(library.list(kind), wanted, 500).map(({ id, name }) => ({
      text: name,
      note: capitalised(kinds[kind].noun),
      run: () => navigation.reveal({ kind, id }),
    })),
  );
  const named = [
    ...actions.filter(({ text }) => wanted.split(/\s+/).every((word) => fold(text).includes(word))),
    ...records,
  ];
  const ranks = new Map(
    named.map((entry) => [entry, fold(entry.text) === wanted ? 0 : fold(entry.text).startsWith(wanted) ? 1 : 2]),
  );
  const inText = (texts.value?.first ?? []).filter(({ path }) => path.join() !== 'name').slice(0, 40);
  return [
    ...named.sort((first, second) => ranks.get(first)! - ranks.get(second)!).slice(0, 40),
    ...inText.map((site) => ({
      text: site.parts.join(''),
      parts: site.parts,
      note: site.title,
      run: () => navigation.reveal(site),
    })),
  ];
});

const { active, onKey } = useChoosing(
  typed,
  entries,
  ({ run }) => emit('close', run),
  (index) => list.value?.children[index]?.scrollIntoView({ block: 'nearest' }),
);
</script>

<template>
  <EditorDialog title="Go to anything" :width="680" @close="emit('close')">
    <input
      v-model="query"
      class="control"
      role="combobox"
      autofocus
      aria-label="A record, some text or a command"
      placeholder="A record, some text or a command"
      aria-controls="palette"
      :aria-expanded="entries.length > 0"
      :aria-activedescendant="entries[active] && `palette-${active}`"
      @keydown="onKey"
    />
    <div
      v-show="entries.length > 0"
      id="palette"
      ref="list"
      class="results"
      role="listbox"
      aria-label="Results"
      tabindex="-1"
    >
      <div
        v-for="(entry, index) in entries"
        :id="`palette-${index}`"
        :key="index"
        role="option"
        :aria-selected="index === active"
        @mousemove="active = index"
        @click="emit('close', entry.run)"
      >
        <MatchText :parts="entry.parts ?? ['', '', entry.text]" />
        <span class="clipped dim">{{ entry.note }}</span>
      </div>
    </div>
    <p v-if="entries.length === 0" class="dim">Nothing matches.</p>
  </EditorDialog>
</template>

<style scoped>
.results {
  max-height: 56vh;
  overflow-y: auto;
}
[role='option'] {
  display: flex;
  justify-content: space-between;
  gap: 16px;
  padding: 5px 8px;
  border-radius: 5px;
  cursor: pointer;
}
[role='option'] > .dim {
  flex: none;
  max-width: 50%;
}
[aria-selected='true'] {
  background: var(--tint);
}
</style>
