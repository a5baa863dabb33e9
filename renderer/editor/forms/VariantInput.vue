<script setup lang="ts">
import { computed } from 'vue';
import { initialVariant } from '#shared/fields/define.ts';
import type { Field, FieldPath, VariantField } from '#shared/fields/field.ts';
import { isInitial } from '#shared/fields/walk.ts';
import FieldGrid from './FieldGrid.vue';
import { useForm } from './form.ts';

const props = defineProps<{ field: VariantField; value: { type: string }; path: FieldPath }>();
const form = useForm();
const chosen = computed(() => props.field.options[props.value.type]!);

const menu = computed(() => Map.groupBy(Object.entries(props.field.options), ([, { heading }]) => heading));

const shapeOf = (field: Field): unknown[] => [
  field.kind,
  'to' in field && field.to,
  'options' in field && Object.keys(field.options),
  'fields' in field && Object.keys(field.fields),
  'of' in field && shapeOf(field.of),
];

/** What was typed carries over where the new shape has the same field. */
function change(event: Event): void {
  const { options } = props.field;
  const type = (event.target as HTMLSelectElement).value;
  const kept = Object.entries(props.value).filter(([key, value]) => {
    const [before, after] = [chosen.value.fields[key], options[type]?.fields[key]];
    return (
      before && after && JSON.stringify(shapeOf(before)) === JSON.stringify(shapeOf(after)) && !isInitial(before, value)
    );
  });
  form.set(props.path, { ...initialVariant(options, type), ...Object.fromEntries(kept) });
}
</script>

<template>
  <div class="variant">
    <div class="top">
      <select class="control" :aria-label="field.label" :value="value.type" @change="change">
        <template v-for="[heading, options] in menu" :key="heading">
          <optgroup v-if="heading" :label="heading">
            <option v-for="[type, { label }] in options" :key="type" :value="type">{{ label }}</option>
          </optgroup>
          <option v-for="[type, { label }] in options" v-else :key="type" :value="type">{{ label }}</option>
        </template>
      </select>
      <span class="clipped dim" :title="chosen.help">{{ chosen.help }}</span>
    </div>
    <FieldGrid
      v-if="Object.keys(chosen.fields).length > 0"
      :key="value.type"
      :fields="chosen.fields"
      :values="value"
      :path
    />
  </div>
</template>

<style scoped>
.variant {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
}
.top {
  display: flex;
  align-items: center;
  gap: 10px;
  padding-right: 84px;
  font-size: 12px;
}
select {
  flex: none;
  width: 210px;
  font-size: 13px;
  font-weight: 500;
}
</style>
