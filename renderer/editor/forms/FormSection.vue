<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { Fields, Section } from '#shared/fields/field.ts';
import { isInitial } from '#shared/fields/walk.ts';
import { useNavigation } from '../stores/navigation.ts';
import FieldGrid from './FieldGrid.vue';
import { useForm } from './form.ts';

const props = defineProps<{
  section: Section | undefined;
  fields: Fields;
  values: object;
  /** A rare section starts folded even if it is in use. */
  folds?: boolean;
}>();
const form = useForm();

const entries = Object.entries(props.fields);
const isUsed = entries.some(([key, field]) => !isInitial(field, (props.values as Record<string, unknown>)[key]));
const isOpen = ref(!props.section?.rare || (isUsed && !props.folds));
const navigation = useNavigation();
watch(
  () => navigation.sought,
  (sought) => (isOpen.value ||= Object.hasOwn(props.fields, sought?.path[0] ?? '')),
  { immediate: true },
);
const hidesProblem = computed(() => !isOpen.value && entries.some(([key]) => form.problemsWithin([key]).length > 0));
/** A lone field that the heading already names needs no label of its own. */
const unlabelled = entries.length === 1 && entries[0]?.[1].label === props.section?.title;
</script>

<template>
  <section class="card section" :aria-label="section?.title">
    <button v-if="section" type="button" class="heading" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      {{ section.title }} <span v-if="hidesProblem" class="error">has a problem</span>
    </button>
    <FieldGrid v-if="isOpen" :fields :values :path="[]" :unlabelled />
  </section>
</template>

<style scoped>
.section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  padding-block: 7px 10px;
}
.section:not(:has(> .heading)) {
  padding-top: 10px;
}

.heading {
  display: flex;
  align-items: center;
  gap: 7px;
  justify-self: start;
  min-height: 24px;
  text-align: left;
}
.heading::before {
  width: 7px;
  height: 8px;
  background: currentcolor;
  clip-path: polygon(0 0, 100% 50%, 0 100%);
  content: '' / '';
}
.heading[aria-expanded='true']::before {
  rotate: 90deg;
}
</style>
