<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { clamp } from '#shared/clamp.ts';
import { cellText, columnsOf, readCell } from '#shared/content/notation/columns.ts';
import type { Column } from '#shared/content/notation/columns.ts';
import { fieldsOf, kinds } from '#shared/content/records.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { applies } from '#shared/fields/field.ts';
import { capitalised, valueAt, withField } from '#shared/fields/walk.ts';
import { keyName } from '../shell/shortcuts.ts';
import { useProject, useShell } from '../stores/shell.ts';
import { useGridClipboard } from './grid-clipboard.ts';
import { onListKey } from './list-actions.ts';
import { changeRecords } from './record-edits.ts';
import { rowHeight, useVisibleRows } from './record-rows.ts';
import type { RecordRows } from './record-rows.ts';

const props = defineProps<{ rows: RecordRows }>();
const { rows } = props;
const { kind } = rows;
const project = useProject();
const { library } = project;
const shell = useShell();
const scroller = useTemplateRef('scroller');
const visible = useVisibleRows(rows, scroller, rowHeight);
const columns = computed(() => columnsOf(library, kind));
const widths = computed(() => columns.value.map(widthOf));
const across = ref(0);
const column = computed(() => columns.value[across.value] ?? columns.value[0]!);
/** What is being typed in the cell in hand. */
const typed = ref<string>();
const fault = ref('');

function widthOf({ field, key, shortLabel }: Column): number {
  const usual =
    key === 'name'
      ? 180
      : ({ integer: 60, boolean: 50, list: 220, text: 140, reference: 130 }[field.kind as string] ?? 100);
  return Math.max(usual, Math.min(150, shortLabel.length * 7 + 26));
}

const records = computed(
  () =>
    new Map(
      library
        .getMany(
          kind,
          visible.value.map(({ summary }) => summary.id),
        )
        .map((record) => [record.id, record]),
    ),
);
const textOf = (id: string, of: Column): string =>
  cellText(project.notation, records.value.get(id) ?? library.get(kind, id)!, of);
const appliesTo = (id: string, { field, path }: Column): boolean =>
  applies(field, (valueAt(records.value.get(id), path.slice(0, -1)) as object | undefined) ?? {});

async function moveAcross(to: number): Promise<void> {
  across.value = clamp(to, 0, columns.value.length - 1);
  const { label, field } = column.value;
  shell.hint = `${label}: ${field.help ?? ''}`;
  await nextTick();
  scroller.value?.querySelector('.active')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

async function beginTyping(text?: string): Promise<void> {
  if (rows.place < 0) return;
  typed.value = text ?? textOf(rows.current!, column.value);
  await nextTick();
  const box = scroller.value?.querySelector('textarea');
  box?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  box?.focus();
}

function endTyping(): void {
  typed.value = undefined;
  fault.value = '';
  scroller.value?.focus({ preventScroll: true });
}

/** Into every selected row. Returns false, and keeps the text, if it is no value of the column. */
function commit(): boolean {
  if (typed.value === undefined) return true;
  const { label, path, key } = column.value;
  try {
    const value = readCell(project.notation, column.value, typed.value);
    changeRecords(project, kind, key === 'name' ? [rows.current!] : rows.selected, label, (record) =>
      withField(fieldsOf(kind), record, path, value),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fault.value = error.message;
    return false;
  }
  endTyping();
  return true;
}

function onTypingKey(event: KeyboardEvent): void {
  const key = keyName(event);
  if (key === 'ESCAPE') endTyping();
  else if (key === 'ENTER') void (commit() && rows.selected.length === 1 && rows.step(1));
  else if (key === 'TAB' || key === 'Shift+TAB')
    void (commit() && moveAcross(across.value + (event.shiftKey ? -1 : 1)));
  else return;
  event.preventDefault();
}

function onKey(event: KeyboardEvent): unknown {
  const key = keyName(event);
  if (key === 'ARROWLEFT' || key === 'ARROWRIGHT') void moveAcross(across.value + (key === 'ARROWLEFT' ? -1 : 1));
  else if (key === 'ENTER' || key === 'F2') void beginTyping();
  else if (key === 'DELETE' || key === 'BACKSPACE') {
    const { label, path, field } = column.value;
    changeRecords(project, kind, rows.selected, label, (record) =>
      withField(fieldsOf(kind), record, path, field.initial),
    );
  } else if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) void beginTyping(event.key);
  else return onListKey(rows, event);
  return event.preventDefault();
}

function onPress(event: MouseEvent, place: number, to: number): void {
  if (!commit()) return event.preventDefault();
  if (event.shiftKey || event.ctrlKey || event.metaKey || place !== rows.place) rows.choose(place, event);
  void moveAcross(to);
}

useGridClipboard(rows, scroller, () => columns.value.slice(columns.value.indexOf(column.value)));

const sortOf = (key: string): 'ascending' | 'descending' | undefined =>
  rows.order.value.column !== key ? undefined : rows.order.value.isReversed ? 'descending' : 'ascending';
</script>

<template>
  <div
    ref="scroller"
    class="scroller"
    role="grid"
    tabindex="0"
    data-pane
    aria-multiselectable="true"
    :aria-label="`${capitalised(kinds[rows.kind].plural)} grid`"
    :aria-rowcount="rows.all.length + 1"
    :aria-activedescendant="visible.some(({ place }) => place === rows.place) ? 'active-cell' : undefined"
    :style="{ '--columns': [44, ...widths].map((width) => `${width}px`).join(' ') }"
    @keydown.self="onKey"
  >
    <div class="line top" role="row" aria-rowindex="1">
      <span role="columnheader" class="number" :aria-sort="sortOf('')" @click="rows.toggleSort('')">No.</span>
      <span
        v-for="each in columns"
        :key="each.key"
        role="columnheader"
        class="clipped"
        :title="each.label"
        :aria-sort="sortOf(each.key)"
        @click="rows.toggleSort(each.key)"
        >{{ each.shortLabel }}</span
      >
    </div>
    <div :style="{ height: `${rows.all.length * rowHeight}px` }" />
    <div
      v-for="{ summary, place } in visible"
      :key="summary.id"
      class="line"
      role="row"
      :aria-rowindex="place + 2"
      :aria-selected="rows.isSelected(summary.id)"
      :style="{ top: `${(place + 1) * rowHeight}px` }"
    >
      <span role="rowheader" class="number" @mousedown="onPress($event, place, 0)">{{ rows.numberOf(summary) }}</span>
      <span
        v-for="(each, index) in columns"
        :id="place === rows.place && index === across ? 'active-cell' : undefined"
        :key="each.key"
        role="gridcell"
        :class="{ active: place === rows.place && index === across, idle: !appliesTo(summary.id, each) }"
        :data-cell="`${summary.id} ${each.key}`"
        @mousedown="onPress($event, place, index)"
        @dblclick="beginTyping()"
      >
        <div
          v-if="typed !== undefined && place === rows.place && index === across"
          class="typing"
          @mousedown.stop
          @dblclick.stop
        >
          <textarea
            v-model="typed"
            class="control"
            :aria-label="each.label"
            :aria-invalid="fault !== ''"
            @keydown="onTypingKey"
            @blur="commit"
          />
          <p v-if="fault" class="error" role="alert">{{ fault }}</p>
        </div>
        <span v-else class="clipped">{{ textOf(summary.id, each).slice(0, 80) }}</span>
      </span>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  position: relative;
  flex: 1;
  overflow: auto;
  outline: none;
  contain: strict;
  scroll-padding: 26px 0 0 224px;
  font-size: 12.5px;
  user-select: none;
}
.line {
  position: absolute;
  display: grid;
  grid-template-columns: var(--columns);
  height: 26px;
  line-height: 25px;
}
.line > * {
  position: relative;
  box-sizing: border-box;
  height: 26px;
  padding: 0 6px;
  border: solid var(--line);
  border-width: 0 1px 1px 0;
  background: var(--panel);
  cursor: cell;
}
.line > * > .clipped {
  display: block;
}
.line > :nth-child(-n + 2) {
  position: sticky;
  left: 0;
  z-index: 1;
}
.line > :nth-child(2) {
  left: 44px;
  border-right-color: var(--edge);
}
.top {
  position: sticky;
  top: 0;
  z-index: 3;
  width: max-content;
  font-weight: 600;
}
.top > * {
  border-bottom-color: var(--edge);
  cursor: pointer;
}
[aria-sort] {
  color: var(--accent);
}
[aria-sort]:not(.number)::before {
  content: '▲ ' / '';
  font-size: 9px;
}
[aria-sort='descending']:not(.number)::before {
  content: '▼ ' / '';
}
[aria-selected='true'] > * {
  background: linear-gradient(var(--tint), var(--tint)) var(--panel);
}
.number {
  color: var(--dim);
  text-align: right;
}
.idle {
  color: var(--dim);
  font-style: italic;
}
.active {
  outline: 2px solid var(--edge);
  outline-offset: -2px;
}
.scroller:focus-within .active {
  outline-color: var(--accent);
}
.line:has(.typing) {
  z-index: 2;
}
.line > :has(.typing) {
  z-index: 2;
}
.typing {
  position: absolute;
  top: -1px;
  left: -1px;
  width: max(100%, 240px);
  border-radius: 5px;
  background: var(--panel);
  box-shadow: 0 4px 14px #0007;
  line-height: 1.4;
}
textarea {
  display: block;
  max-height: 220px;
  resize: none;
  field-sizing: content;
}
.error {
  padding: 4px 8px;
}
</style>
