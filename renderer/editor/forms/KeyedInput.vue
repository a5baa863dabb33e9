<script setup lang="ts">
import { mdiArrowExpandRight } from '@mdi/js';
import { computed } from 'vue';
import type { Kind } from '#shared/content/records.ts';
import type { FieldPath, KeyedField } from '#shared/fields/field.ts';
import { isInitial } from '#shared/fields/walk.ts';
import IconButton from '../shell/IconButton.vue';
import { useProject } from '../stores/shell.ts';
import FieldGrid from './FieldGrid.vue';
import { useFieldInput, useForm } from './form.ts';

const props = defineProps<{ field: KeyedField; entries: Record<string, unknown>; path: FieldPath }>();
const { library } = useProject();

const FieldInput = useFieldInput();

const form = useForm();
const records = computed(() => library.list(props.field.by as Kind));

function setAll(): void {
  const value = entryOf(records.value[0]!.id);
  form.set(
    props.path,
    isInitial(props.field.of, value) ? {} : Object.fromEntries(records.value.map(({ id }) => [id, value])),
  );
}

const entryOf = (id: string): unknown =>
  Object.hasOwn(props.entries, id) ? props.entries[id] : props.field.of.initial;
</script>

<template>
  <div class="keyed" :class="field.of.kind">
    <template v-for="{ id, name } in records" :key="id">
      <div v-if="field.of.kind === 'group'" role="group" :aria-label="name" class="row">
        <span class="clipped dim">{{ name }}</span>
        <FieldGrid :fields="field.of.fields" :values="entryOf(id) as object" :path="[...path, id]" inline unlabelled />
      </div>
      <FieldInput
        v-else
        :field="{ ...field.of, label: name, help: field.help }"
        :value="entryOf(id)"
        :path="[...path, id]"
      />
    </template>
    <IconButton
      v-if="field.by === 'attribute' && records.length > 1"
      class="all"
      :icon="mdiArrowExpandRight"
      label="Set all"
      title="Gives them all the first one’s value"
      show-label
      @click="setAll"
    />
  </div>
</template>

<style scoped>
.keyed {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(100px, 1fr));
  gap: 6px 12px;
}
.keyed.group {
  grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
}
.all {
  align-self: end;
}
.row {
  display: grid;
  gap: 2px;
}
.row > span {
  font-size: 12px;
}
</style>
