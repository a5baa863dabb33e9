<script setup lang="ts">
import {
  mdiBookshelf,
  mdiContentDuplicate,
  mdiDotsVertical,
  mdiImport,
  mdiPlus,
  mdiPrinterOutline,
  mdiTable,
  mdiTrashCanOutline,
} from '@mdi/js';
import { defineAsyncComponent, shallowRef, useId, useTemplateRef, watch } from 'vue';
import { tagsOf } from '#shared/content/kind.ts';
import { isMediaKind, kinds } from '#shared/content/records.ts';
import type { Kind } from '#shared/content/records.ts';
import type { EditorCommand } from '#shared/editor-commands.ts';
import { capitalised } from '#shared/fields/walk.ts';
import { request } from '../bridge.ts';
import IconButton from '../shell/IconButton.vue';
import MenuButton from '../shell/MenuButton.vue';
import { useClipboard } from '../shell/clipboard.ts';
import { runCommand } from '../shell/commands.ts';
import type { MenuEntry } from '../shell/menu-entry.ts';
import { useNavigation } from '../stores/navigation.ts';
import { useProject } from '../stores/shell.ts';
import { chooseStock, stockKinds } from '../stores/stock.ts';
import NameList from './NameList.vue';
import { addRow, copyRows, deleteRows, duplicateRows, pasteRows, shiftRows } from './list-actions.ts';
import { moveRecords } from './record-edits.ts';
import { RecordRows } from './record-rows.ts';

const RecordGrid = defineAsyncComponent(() => import('./RecordGrid.vue'));

const props = defineProps<{ kind: Kind; selected: string | undefined }>();
const project = useProject();
const navigation = useNavigation();
const { noun, plural } = kinds[props.kind];
const rows = new RecordRows(props.kind, () => props.selected);
const { query, order } = rows;
const tagList = useId();
const tags = shallowRef<string[]>([]);

function listTags(): void {
  const tagged = project.library.list(props.kind).filter((each) => each.tags !== '');
  tags.value = [...new Set(tagged.flatMap(tagsOf))].sort().slice(0, 100);
}

async function takeStock(): Promise<void> {
  const id = await chooseStock(project, props.kind);
  if (id) rows.select([id]);
}

// A record that is jumped to must be seen.
watch(
  () => navigation.sought,
  (sought) => sought?.kind === props.kind && rows.place < 0 && (query.value = ''),
);

const sorting = (label: string, column: string): MenuEntry => ({
  label,
  isTicked: order.value.column === column,
  run: () => rows.toggleSort(column),
});
const command = (name: EditorCommand, label: string): MenuEntry => ({ label, run: () => runCommand(name) });

const more = (): MenuEntry[][] => [
  [sorting('Sort by number', ''), sorting('Sort by name', 'name'), sorting('Sort by tags', 'tags')],
  [
    { label: 'Move up', key: 'Alt+↑', isOff: !rows.isInOwnOrder, run: () => shiftRows(rows, -1) },
    { label: 'Move down', key: 'Alt+↓', isOff: !rows.isInOwnOrder, run: () => shiftRows(rows, 1) },
    { label: 'Renumber in this order', isOff: rows.isInOwnOrder || query.value !== '', run: renumber },
  ],
  [
    { label: 'Copy', key: 'Ctrl+C', run: () => copyRows(rows) },
    { label: 'Paste', key: 'Ctrl+V', run: () => request('paste') },
    command('takeRecords', 'Take from another project…'),
  ],
  [command('importTable', 'Import a table…'), command('exportTable', 'Export as a table…')],
];

function renumber(): Promise<void> {
  moveRecords(
    project,
    props.kind,
    rows.all.map(({ id }) => id),
    0,
  );
  return rows.sortBy({ column: '', isReversed: false });
}

const root = useTemplateRef('root');
useClipboard((focused) => root.value!.contains(focused) && !focused.matches('input, textarea, [role="grid"]'), {
  copy: () => copyRows(rows),
  paste: (data) => pasteRows(data.getData('text/plain')),
});
</script>

<template>
  <nav ref="root" class="list" :class="{ wide: navigation.showsGrid }" :aria-label="capitalised(plural)">
    <div class="tools">
      <IconButton
        v-if="isMediaKind(kind)"
        :icon="mdiImport"
        label="Import…"
        show-label
        @click="runCommand('importMedia')"
      />
      <IconButton v-else :icon="mdiPlus" label="Add" :aria-label="`Add ${noun}`" show-label @click="addRow(rows)" />
      <span class="gap" />
      <IconButton :icon="mdiContentDuplicate" label="Duplicate" :disabled="!selected" @click="duplicateRows(rows)" />
      <IconButton :icon="mdiTrashCanOutline" label="Delete" :disabled="!selected" @click="deleteRows(rows)" />
      <IconButton
        :icon="mdiTable"
        label="Grid"
        :pressed="navigation.showsGrid"
        :aria-pressed="navigation.showsGrid"
        @click="runCommand('grid')"
      />
      <MenuButton :icon="mdiDotsVertical" label="More" :groups="more" />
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
      :placeholder="`Search ${plural} or #tags`"
      :aria-label="`Search ${plural}`"
      :list="tags.length > 0 && query.startsWith('#') ? tagList : undefined"
      @focus="listTags"
      @keydown.down="query.startsWith('#') || $event.isComposing || rows.onKey($event)"
      @keydown.up="query.startsWith('#') || $event.isComposing || rows.onKey($event)"
      @keydown.enter="$event.isComposing || rows.choose(Math.max(0, rows.place))"
    />
    <datalist :id="tagList"><option v-for="tag in tags" :key="tag" :value="`#${tag}`" /></datalist>
    <RecordGrid v-if="navigation.showsGrid" :rows />
    <NameList v-else :rows />
  </nav>
</template>

<style scoped>
.list {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 6px;
  box-sizing: border-box;
  width: 236px;
  padding: 8px 8px 0;
  border-right: 1px solid var(--line);
  background: var(--panel);
}
.wide {
  width: 58%;
}
.tools {
  display: flex;
}
.gap {
  flex: 1;
}
</style>
