<script setup lang="ts">
import { computed } from 'vue';
import { applies } from '#shared/fields/field.ts';
import type { FieldPath, Fields } from '#shared/fields/field.ts';
import { useFieldInput } from './form.ts';

const props = defineProps<{
  fields: Fields;
  values: object;
  path: FieldPath;
  unlabelled?: boolean;
  /** Everything on one line, as in a table. */
  inline?: boolean;
}>();

const FieldInput = useFieldInput();
const shown = computed(() =>
  Object.entries(props.fields).filter(([, field]) => !field.hidden && applies(field, props.values)),
);
const paths = computed(() => Object.fromEntries(Object.keys(props.fields).map((key) => [key, [...props.path, key]])));
</script>

<template>
  <div class="grid" :class="{ inline }">
    <slot />
    <FieldInput
      v-for="[key, field] in shown"
      :key
      :field
      :value="(values as Record<string, unknown>)[key]"
      :path="paths[key]!"
      :unlabelled
    />
  </div>
</template>

<style scoped>
.grid {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 136px), 1fr));
  align-items: start;
  gap: 8px 12px;
}
.inline {
  display: flex;
  gap: 8px;
}
</style>
