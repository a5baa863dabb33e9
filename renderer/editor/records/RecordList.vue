<script setup lang="ts">
import {
  mdiArrowDown,
  mdiArrowUp,
  mdiBookshelf,
  mdiContentCopy,
  mdiImport,
  mdiPlus,
  mdiPrinterOutline,
  mdiTrashCanOutline,
} from '@mdi/js';
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue';
import { isMediaKind, kinds, type AnyRecord, type Kind, type Summary } from '#shared/content/records.ts';
import { capitalised } from '#shared/fields/walk.ts';
import IconButton from '../shell/IconButton.vue';
import { runCommand } from '../shell/commands.ts';
import { useNavigation } from '../stores/navigation.ts';
import { useProject, useShell } from '../stores/shell.ts';
import { stockKinds, useStock } from '../stores/stock.ts';
import { addRecord, deleteRecord, duplicateRecord, moveRecord } from './record-edits.ts';
import { search } from './search.ts';

const props = defineProps<{ kind: Kind; selected: string | undefined }>();
const project = useProject();
const { library } = project;
const navigation = useNavigation();
const shell = useShell();
const { noun, plural } = kinds[props.kind];

const rowHeight = 26;
const scroller = useTemplateRef('scroller');
const scrolled = ref(0);
const query = ref('');

/** Places in the whole list, or nothing while every record is shown. */
const matches = computed(() => (query.value.trim() ? search(library.list(props.kind), query.value) : undefined));
const count = computed(() => matches.value?.length ?? library.list(props.kind).length);

function rowAt(row: number): { summary: Summary; index: number; row: number } | undefined {
  const index = matches.value ? matches.value[row] : row;
  const summary = library.list(props.kind)[index ?? -1];
  return summary && { summary, index: index!, row };
}

// Only the rows that fit on the screen exist.
const rows = computed(() => {
  const first = Math.max(0, Math.floor(scrolled.value / rowHeight) - 2);
  return Array.from(
    { length: Math.ceil(screen.height / rowHeight) + 4 },
    (_, offset) => rowAt(first + offset) ?? [],
  ).flat();
});

const selectedRow = computed(() => {
  const summary = library.summary(props.kind, props.selected ?? '');
  const index = summary ? library.indexOf(props.kind, summary) : -1;
  return matches.value?.indexOf(index) ?? index;
});

function select(id: string | undefined): void {
  if (id !== undefined) navigation.idByKind[props.kind] = id;
}

function step(by: number): void {
  select(rowAt(Math.max(0, Math.min(count.value - 1, selectedRow.value + by)))?.summary.id);
}

function scrollToSelected(): void {
  const list = scroller.value;
  const top = selectedRow.value * rowHeight;
  if (list && top >= 0) list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + rowHeight - list.clientHeight));
}

watch(selectedRow, scrollToSelected, { flush: 'post' });
onMounted(scrollToSelected);

async function showNew(id: string): Promise<void> {
  query.value = '';
  select(id);
  await nextTick();
  document.querySelector<HTMLInputElement>('[data-path="name"] input')?.select();
}

async function takeStock(): Promise<void> {
  select(await useStock().choose(project, props.kind));
}

function withSelected(act: (record: AnyRecord) => unknown): void {
  const record = library.get(props.kind, props.selected ?? '');
  if (record) act(record);
}

function removeSelected(): void {
  withSelected((record) => {
    select((rowAt(selectedRow.value + 1) ?? rowAt(selectedRow.value - 1))?.summary.id);
    deleteRecord(project, props.kind, record);
    shell.hint = `Deleted “${record.name}”. Undo brings it back.`;
  });
}

const steps: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -15,
  PageDown: 15,
  Home: -Infinity,
  End: Infinity,
};

function onKey(event: KeyboardEvent): void {
  const by = steps[event.key];
  if (by === undefined && event.key !== 'Delete') return;
  event.preventDefault();
  if (by === undefined) removeSelected();
  else step(by);
}
</script>

<template>
  <nav class="list" :aria-label="capitalised(plural)">
    <div class="tools">
      <IconButton
        v-if="isMediaKind(kind)"
        :icon="mdiImport"
        label="Import…"
        show-label
        @click="runCommand('importMedia')"
      />
      <IconButton
        v-else
        :icon="mdiPlus"
        label="Add"
        :aria-label="`Add ${noun}`"
        show-label
        @click="showNew(addRecord(project, kind))"
      />
      <span class="gap" />
      <IconButton
        :icon="mdiArrowUp"
        label="Move up"
        :disabled="!selected"
        @click="withSelected((each) => moveRecord(project, kind, each, -1))"
      />
      <IconButton
        :icon="mdiArrowDown"
        label="Move down"
        :disabled="!selected"
        @click="withSelected((each) => moveRecord(project, kind, each, 1))"
      />
      <IconButton
        :icon="mdiContentCopy"
        label="Duplicate"
        :disabled="!selected"
        @click="withSelected((each) => showNew(duplicateRecord(project, kind, each)))"
      />
      <IconButton :icon="mdiTrashCanOutline" label="Delete" :disabled="!selected" @click="removeSelected" />
    </div>
    <IconButton
      v-if="stockKinds.includes(kind)"
      :icon="mdiBookshelf"
      label="Stock library…"
      show-label
      @click="takeStock"
    />
    <IconButton
      v-if="kind === 'spell'"
      :icon="mdiPrinterOutline"
      label="Print spells…"
      show-label
      @click="runCommand('printSpells')"
    />
    <input
      v-model="query"
      class="control"
      type="search"
      :placeholder="`Search ${plural}`"
      :aria-label="`Search ${plural}`"
      @keydown.down.prevent="step(1)"
      @keydown.up.prevent="step(-1)"
      @keydown.enter="select(rowAt(0)?.summary.id)"
    />
    <div
      ref="scroller"
      class="scroller"
      role="listbox"
      tabindex="0"
      :aria-label="capitalised(plural)"
      :aria-activedescendant="selected && `row-${selected}`"
      @scroll.passive="scrolled = scroller!.scrollTop"
      @keydown="onKey"
    >
      <div :style="{ height: `${count * rowHeight}px` }" />
      <div
        v-for="{ summary, index, row } in rows"
        :id="`row-${summary.id}`"
        :key="summary.id"
        class="row"
        role="option"
        :aria-label="summary.name"
        :aria-selected="summary.id === selected"
        :style="{ top: `${row * rowHeight}px` }"
        @click="select(summary.id)"
      >
        <span class="number">{{ index + 1 }}</span>
        <span class="clipped">{{ summary.name }}</span>
      </div>
    </div>
  </nav>
</template>

<style scoped>
.list {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 6px;
  width: 220px;
  padding: 8px 8px 0;
  border-right: 1px solid var(--line);
  background: var(--panel);
}
.tools {
  display: flex;
}
.gap {
  flex: 1;
}
.scroller {
  position: relative;
  flex: 1;
  overflow-y: auto;
  outline: none;
  contain: strict;
}
.row {
  position: absolute;
  inset-inline: 0;
  display: flex;
  gap: 8px;
  height: 26px;
  padding: 0 6px;
  border-radius: 5px;
  line-height: 26px;
  cursor: default;
}
.row:hover {
  background: #8882;
}
.row[aria-selected='true'] {
  color: var(--accent);
  background: var(--tint);
}
.scroller:focus-visible .row[aria-selected='true'] {
  outline: 1px solid var(--accent);
  outline-offset: -1px;
}
.number {
  flex: none;
  min-width: 18px;
  color: var(--dim);
  font-variant-numeric: tabular-nums;
  text-align: right;
}
</style>
