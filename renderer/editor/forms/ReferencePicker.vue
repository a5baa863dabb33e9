<script setup lang="ts">
import { mdiArrowTopRight } from '@mdi/js';
import { computed, nextTick, ref, useId, useTemplateRef } from 'vue';
import { clamp } from '#shared/clamp.ts';
import { numberOf } from '#shared/content/library.ts';
import { isMediaKind, kinds } from '#shared/content/records.ts';
import type { Kind, RecordOf } from '#shared/content/records.ts';
import { capitalised } from '#shared/fields/walk.ts';
import PictureView from '../../view/PictureView.vue';
import { addRecord } from '../records/record-edits.ts';
import { search } from '../records/search.ts';
import { hasThumbnails, thumbnailOf } from '../records/thumbnail.ts';
import IconButton from '../shell/IconButton.vue';
import { keyName } from '../shell/shortcuts.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useNavigation } from '../stores/navigation.ts';
import { useProject, useShell } from '../stores/shell.ts';
import { chooseStock, stockKinds } from '../stores/stock.ts';

interface Entry {
  text: string;
  number?: number;
  /** Null for choosing nothing; absent for making a new record. */
  id?: string | null;
  isStock?: boolean;
}

defineOptions({ inheritAttrs: false });
const props = defineProps<{
  kind: Kind;
  blank?: string;
  /** Given where choosing is a command, such as adding something to a list. Such a picker makes no new records. */
  prompt?: string;
}>();
const chosen = defineModel<string | null>({ required: true });
const project = useProject();
const { library } = project;
const navigation = useNavigation();

/** In a dialog, the picker can neither open another nor leave for a record. */
const dialogs = useDialogs();

const mostShown = 100;
const listId = useId();
const popup = useTemplateRef('popup');
const isOpen = ref(false);
/** Undefined until the author types, so that the list opens whole. */
const query = ref<string>();
const active = ref(0);

const name = computed(() =>
  chosen.value === null ? '' : (library.summary(props.kind, chosen.value)?.name ?? '(deleted)'),
);

const entries = computed((): Entry[] => {
  const typed = query.value?.trim() ?? '';
  const found = search(library.list(props.kind), typed, mostShown, kinds[props.kind].firstNumber).map((each) => ({
    id: each.id,
    text: each.name,
    number: numberOf(library, props.kind, each),
  }));
  const isExact = ({ text }: Entry): boolean => text.toLowerCase() === typed.toLowerCase();
  const canMake = typed !== '' && !isMediaKind(props.kind) && !props.prompt && !found.some(isExact);
  const stock =
    stockKinds.includes(props.kind) && !dialogs.current ? [{ text: 'From the stock library…', isStock: true }] : [];
  return [
    ...(typed === '' ? stock : []),
    ...(props.blank && typed === '' ? [{ id: null, text: props.blank }] : []),
    ...found.toSorted((first, second) => Number(isExact(second)) - Number(isExact(first))),
    ...(canMake ? [{ text: `New ${kinds[props.kind].noun} “${typed}”` }] : []),
    ...(typed === '' ? [] : stock),
  ];
});

function imageOf(id: string | null | undefined): RecordOf<'picture'> | undefined {
  const picture = id && hasThumbnails(props.kind) && thumbnailOf(props.kind, library.get(props.kind, id));
  return picture ? library.get('picture', picture) : undefined;
}

const thumbnail = computed(() => imageOf(chosen.value));

async function highlight(index: number): Promise<void> {
  isOpen.value = true;
  active.value = clamp(index, 0, entries.value.length - 1);
  await nextTick();
  popup.value?.togglePopover(true);
  popup.value?.children[active.value]?.scrollIntoView({ block: 'nearest' });
}

function open(event: Event): void {
  if (isOpen.value) return;
  (event.target as HTMLInputElement).select();
  void highlight(entries.value.findIndex(({ id }) => id === chosen.value));
}

function close(): void {
  isOpen.value = false;
  query.value = undefined;
}

function onInput(event: Event): void {
  query.value = (event.target as HTMLInputElement).value;
  void highlight(0);
}

function pick(entry: Entry | undefined): void {
  if (entry?.isStock) chooseStock(project, props.kind).then((id) => id && (chosen.value = id), useShell().fail);
  else if (entry)
    chosen.value = entry.id === undefined ? addRecord(project, props.kind, query.value?.trim()) : entry.id;
  close();
}

function onKey(event: KeyboardEvent): void {
  const shift = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.isComposing) return;
  if (keyName(event) === 'CmdOrCtrl+ENTER' && chosen.value)
    return navigation.reveal({ kind: props.kind, id: chosen.value });
  if (shift && isOpen.value) void highlight(active.value + shift);
  else if (shift) open(event);
  else if (event.key === 'Enter' && isOpen.value) pick(entries.value[active.value]);
  else if (event.key === 'Escape' && isOpen.value) close();
  else {
    // Tab takes what was typed for, but never makes a record by accident.
    if (event.key === 'Tab' && query.value !== undefined && entries.value[active.value]?.id !== undefined)
      pick(entries.value[active.value]);
    return;
  }
  event.preventDefault();
}
</script>

<template>
  <div class="picker" :class="$attrs.class" :style="{ anchorName: `--${listId}` }">
    <input
      v-bind="{ ...$attrs, class: undefined }"
      class="control"
      role="combobox"
      autocomplete="off"
      :aria-expanded="isOpen"
      :aria-controls="listId"
      :aria-activedescendant="isOpen ? `${listId}-${active}` : undefined"
      :placeholder="prompt ?? blank ?? 'Choose…'"
      :value="query ?? name"
      @click="open"
      @input="onInput"
      @keydown="onKey"
      @blur="close"
    />
    <PictureView v-if="thumbnail" class="thumbnail chosen" :picture="thumbnail" still />
    <IconButton
      v-if="chosen && !dialogs.current"
      class="jump"
      tabindex="-1"
      :icon="mdiArrowTopRight"
      :label="`Go to ${name}`"
      :title="`Go to ${name} (Ctrl+Enter)`"
      @click="navigation.reveal({ kind, id: chosen })"
    />
    <div
      v-if="isOpen"
      :id="listId"
      ref="popup"
      popover="manual"
      class="popup"
      role="listbox"
      tabindex="-1"
      :aria-label="capitalised(kinds[kind].plural)"
      :style="{ positionAnchor: `--${listId}` }"
      @mousedown.prevent
    >
      <div
        v-for="(entry, index) in entries"
        :id="`${listId}-${index}`"
        :key="index"
        role="option"
        :data-number="entry.number"
        :aria-selected="index === active"
        @click="pick(entry)"
        @mousemove="active = index"
      >
        <PictureView class="thumbnail" :picture="imageOf(entry.id)" still />
        <span class="clipped" :class="{ dim: !entry.id }">{{ entry.text }}</span>
      </div>
      <p v-if="entries.length === 0" class="dim">
        {{ query ? 'Nothing matches.' : `There are no ${kinds[kind].plural} yet.` }}
      </p>
      <p v-else-if="entries.length >= mostShown" class="dim">Type to find others.</p>
    </div>
  </div>
</template>

<style scoped>
.picker {
  position: relative;
}
input {
  padding-right: 28px;
  text-overflow: ellipsis;
}
.picker:has(> .chosen) > input {
  padding-left: 30px;
}
.picker > :deep(.thumbnail.chosen) {
  position: absolute;
  top: 3px;
  left: 4px;
  width: 22px;
  height: 22px;
  pointer-events: none;
}
.jump {
  position: absolute;
  top: 0;
  right: 0;
  scale: 0.85;
}
.popup {
  width: anchor-size(width);
  min-width: 220px;
  max-height: 300px;
}
.popup > * {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 3px 6px;
  border-radius: 4px;
}
[aria-selected='true'] {
  background: var(--tint);
}
[role='option']::before {
  content: attr(data-number) / '';
  min-width: 16px;
  color: var(--dim);
  text-align: right;
}
.picker :deep(.thumbnail) {
  width: 28px;
  height: 28px;
  object-fit: contain;
}
</style>
