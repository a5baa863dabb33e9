<script setup lang="ts">
import { ref, useTemplateRef } from 'vue';
import { kinds } from '#shared/content/records.ts';
import type { Summary } from '#shared/content/records.ts';
import { capitalised } from '#shared/fields/walk.ts';
import { useProject } from '../stores/shell.ts';
import { onListKey } from './list-actions.ts';
import { moveRecords } from './record-edits.ts';
import { rowHeight, useVisibleRows } from './record-rows.ts';
import type { RecordRows } from './record-rows.ts';

const props = defineProps<{ rows: RecordRows }>();
const { rows } = props;
const project = useProject();
const scroller = useTemplateRef('scroller');
const visible = useVisibleRows(rows, scroller);
const isDragging = ref(false);
/** The row in front of which the dragged ones would go. */
const gap = ref<number>();

function onDragStart(event: DragEvent, { summary, place }: { summary: Summary; place: number }): void {
  if (!rows.isSelected(summary.id)) rows.choose(place);
  event.dataTransfer!.effectAllowed = 'move';
  isDragging.value = true;
}

function onDragOver(event: DragEvent): void {
  if (!isDragging.value) return;
  event.preventDefault();
  const down = event.clientY - scroller.value!.getBoundingClientRect().top + scroller.value!.scrollTop;
  gap.value = Math.min(rows.all.length, Math.round(down / rowHeight));
}

function endDrag(isDropped: boolean): void {
  if (isDropped && gap.value !== undefined) moveRecords(project, rows.kind, rows.selected, gap.value);
  isDragging.value = false;
  gap.value = undefined;
}
</script>

<template>
  <div
    ref="scroller"
    class="scroller"
    role="listbox"
    tabindex="0"
    aria-multiselectable="true"
    data-pane
    :aria-label="capitalised(kinds[rows.kind].plural)"
    :aria-activedescendant="visible.some(({ place }) => place === rows.place) ? `row-${rows.place}` : undefined"
    @keydown="onListKey(rows, $event)"
    @dragover="onDragOver"
    @drop="endDrag(true)"
  >
    <div :style="{ height: `${rows.all.length * rowHeight}px` }" />
    <!-- Keyed by position on screen, so that scrolling and searching reuse the rows. -->
    <div
      v-for="(row, slot) in visible"
      :id="`row-${row.place}`"
      :key="slot"
      class="row"
      :class="{ current: row.place === rows.place }"
      role="option"
      :aria-description="row.summary.tags || undefined"
      :data-number="rows.numberOf(row.summary)"
      :aria-selected="rows.isSelected(row.summary.id)"
      :draggable="rows.isInOwnOrder"
      :style="{ top: `${row.place * rowHeight}px` }"
      @click="rows.choose(row.place, $event)"
      @dragstart="onDragStart($event, row)"
      @dragend="endDrag(false)"
    >
      <span class="clipped">{{ row.summary.name || '(no name)' }}</span>
    </div>
    <div v-if="gap !== undefined" class="gap" :style="{ top: `${gap * rowHeight}px` }" />
  </div>
</template>

<style scoped>
.scroller {
  position: relative;
  flex: 1;
  overflow-y: auto;
  outline: none;
  contain: strict;
  user-select: none;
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
  contain: strict;
}
.row:hover {
  background: #8882;
}
.row[aria-selected='true'] {
  color: var(--accent);
  background: var(--tint);
}
.scroller:focus-visible .current {
  outline: 1px solid var(--accent);
  outline-offset: -1px;
}
.row::before {
  content: attr(data-number) / '';
  flex: none;
  min-width: 18px;
  color: var(--dim);
  font-variant-numeric: tabular-nums;
  text-align: right;
}
.row[aria-description]::after {
  content: attr(aria-description) / '';
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
  color: var(--dim);
  font-size: 11px;
  text-align: right;
}
.gap {
  position: absolute;
  inset-inline: 0;
  border-top: 2px solid var(--accent);
}
</style>
