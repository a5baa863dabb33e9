<script setup lang="ts" generic="Values extends object">
import { computed } from 'vue';
import type { Problem } from '#shared/content/problems.ts';
import type { Report } from '#shared/content/report.ts';
import type { Fields, Values } from '#shared/fields/field.ts';
import { withField } from '#shared/fields/walk.ts';
import { useProject } from '../stores/shell.ts';
import FieldGrid from './FieldGrid.vue';
import { provideForm } from './provide-form.ts';

/* A form for values that are no whole record, such as one square of a map. */
const props = defineProps<{ fields: Fields; values: Values; check?: (report: Report) => void }>();
const emit = defineEmits<{ change: [values: Values, gesture: string | undefined] }>();

const project = useProject();

const problems = computed(() => {
  const found: Pick<Problem, 'path' | 'detail' | 'severity'>[] = [];
  const report: Report = (path, detail, severity = 'error') => found.push({ path, detail, severity });
  if (props.check) props.check(report);
  else project.checker.checkFields(props.fields, props.values, report);
  return found;
});

provideForm(
  (path, value, typing) =>
    emit('change', withField(props.fields, props.values, path, value), typing ? path.join('.') : undefined),
  () => problems.value,
);
</script>

<template>
  <FieldGrid :fields :values :path="[]" @focusout="project.history.endGesture()" />
</template>
