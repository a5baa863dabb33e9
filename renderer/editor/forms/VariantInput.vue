<script setup lang="ts">
import { computed } from 'vue';
import { initialVariant } from '#shared/fields/define.ts';
import type { FieldPath, VariantField } from '#shared/fields/field.ts';
import { isInitial } from '#shared/fields/walk.ts';
import FieldGrid from './FieldGrid.vue';
import { useForm } from './form.ts';

const props = defineProps<{ field: VariantField; value: { type: string }; path: FieldPath }>();
const form = useForm();
const chosen = computed(() => props.field.options[props.value.type]!);

/** What was typed carries over where the new shape has the same field. */
function change(event: Event): void {
  const { options } = props.field;
  const type = (event.target as HTMLSelectElement).value;
  const kept = Object.entries(props.value).filter(([key, value]) => {
    const [before, after] = [chosen.value.fields[key], options[type]?.fields[key]];
    return before && before.kind === after?.kind && !isInitial(before, value);
  });
  form.set(props.path, { ...initialVariant(options, type), ...Object.fromEntries(kept) });
}
</script>

<template>
  <div class="variant">
    <div class="top">
      <select class="control" :aria-label="field.label" :value="value.type" @change="change">
        <option v-for="(option, type) in field.options" :key="type" :value="type">{{ option.label }}</option>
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
