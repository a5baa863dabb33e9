<script setup lang="ts">
import { mdiArrowDown, mdiArrowUp, mdiClose, mdiPlus } from '@mdi/js';
import { computed, nextTick, useTemplateRef } from 'vue';
import type { FieldPath, ListField } from '#shared/fields/field.ts';
import IconButton from '../shell/IconButton.vue';
import FieldGrid from './FieldGrid.vue';
import { isWide, useFieldInput, useForm } from './form.ts';

const props = defineProps<{ field: ListField; entries: unknown[]; path: FieldPath }>();
const form = useForm();
const FieldInput = useFieldInput();
const root = useTemplateRef('root');

/** Entries made of a few plain fields sit in a table, under one row of labels. */
const columns = computed(() => {
  const { of } = props.field;
  return of.kind === 'group' && !Object.values(of.fields).some((each) => isWide(each) || each.when)
    ? of.fields
    : undefined;
});
const isBoxed = computed(() => isWide(props.field.of) && !columns.value);
const paths = computed(() => props.entries.map((_, index) => [...props.path, index]));

async function add(): Promise<void> {
  form.set(props.path, [...props.entries, props.field.of.initial]);
  await nextTick();
  root.value
    ?.querySelector(':scope > .entry:nth-last-child(2)')
    ?.querySelector<HTMLElement>('select, textarea')
    ?.focus();
}

function move(index: number, by: number): void {
  form.set(props.path, props.entries.toSpliced(index, 1).toSpliced(index + by, 0, props.entries[index]));
}
</script>

<template>
  <div ref="root" class="entries">
    <div
      v-for="(entry, index) in entries"
      :key="index"
      class="entry"
      :class="{ narrow: !isWide(field.of), boxed: isBoxed, headed: columns && index === 0 }"
    >
      <div class="body">
        <strong v-if="field.captions">{{ field.captions[index] }}</strong>
        <strong v-else-if="field.numbered">{{ field.of.label }} {{ index + 1 }}</strong>
        <FieldGrid
          v-if="columns"
          :fields="columns"
          :values="entry as object"
          :path="paths[index]!"
          inline
          :unlabelled="index > 0"
        />
        <FieldInput v-else :field="field.of" :value="entry" :path="paths[index]!" unlabelled />
      </div>
      <div class="handles">
        <IconButton
          v-if="!field.numbered"
          :icon="mdiArrowUp"
          label="Move up"
          :disabled="index === 0"
          @click="move(index, -1)"
        />
        <IconButton
          v-if="!field.numbered"
          :icon="mdiArrowDown"
          label="Move down"
          :disabled="index === entries.length - 1"
          @click="move(index, 1)"
        />
        <IconButton
          v-if="!field.numbered || index === entries.length - 1"
          :icon="mdiClose"
          :label="`Remove ${field.of.label.toLowerCase()}`"
          @click="form.set(path, entries.toSpliced(index, 1))"
        />
      </div>
    </div>
    <IconButton
      v-show="entries.length < (field.most ?? Infinity)"
      class="add"
      :icon="mdiPlus"
      :label="`Add ${field.of.label.toLowerCase()}`"
      :title="field.help"
      show-label
      @click="add"
    />
  </div>
</template>

<style scoped>
.entries {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 5px;
}
.entry {
  position: relative;
  display: flex;
  align-items: start;
  gap: 4px;
}
.body {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  min-width: 0;
}
.narrow {
  max-width: 500px;
}
.handles {
  display: flex;
}
.headed > .handles {
  margin-top: 19px;
}
.boxed {
  padding: 8px 10px;
  border: 1px solid var(--line);
  border-left: 3px solid var(--edge);
  border-radius: 6px;
  background: #8888880a;
}
.boxed:focus-within {
  border-left-color: var(--accent);
}
.boxed > .handles {
  position: absolute;
  top: 6px;
  right: 4px;
}
.add {
  justify-self: start;
}
</style>
