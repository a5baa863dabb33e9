<script setup lang="ts">
import { computed } from 'vue';
import { put } from '#shared/content/diff.ts';
import { kinds, type AnyRecord, type Kind } from '#shared/content/records.ts';
import { applies, type Field, type FieldPath, type Fields, type Section } from '#shared/fields/field.ts';
import { labelOfPath, withValueAt } from '#shared/fields/walk.ts';
import { useProject } from '../stores/shell.ts';
import FormSection from './FormSection.vue';
import { provideForm } from './provide-form.ts';

const props = defineProps<{ kind: Kind; record: AnyRecord }>();
const project = useProject();
const fields: Fields = kinds[props.kind].fields;

const problems = computed(() => project.checker.problemsOf(props.kind, props.record));

function set(path: FieldPath, value: unknown, typing = false): void {
  const { kind } = props;
  // Not the prop, which is stale when one event makes two edits.
  const record = project.library.get(kind, props.record.id);
  if (!record) return;
  const label = `the change to ${labelOfPath(fields, record, path)} of “${record.name}”`;
  project.edit(
    label,
    [put(kind, withValueAt(record, path, value))],
    typing ? `${kind} ${record.id} ${path.join('.')}` : undefined,
  );
}

provideForm(set, () => problems.value);

const bySection = Map.groupBy(
  Object.entries(fields).filter(([, field]) => !field.hidden),
  ([, field]) => field.section,
);
const sections = [...bySection].map(
  ([section, entries]): { section: Section | undefined; fields: Record<string, Field> } => ({
    section,
    fields: Object.fromEntries(entries),
  }),
);
const shown = computed(() =>
  sections.filter((each) => Object.values(each.fields).some((field) => applies(field, props.record))),
);
const general = computed(() => problems.value.filter(({ path }) => path.length === 0 || fields[path[0]!]?.hidden));
</script>

<template>
  <form class="record-form" @submit.prevent @focusout="project.history.endGesture()">
    <p v-for="problem in general" :key="problem.message" class="card" :class="problem.severity">{{ problem.detail }}</p>
    <FormSection
      v-for="each in shown"
      :key="each.section?.title ?? ''"
      :section="each.section"
      :fields="each.fields"
      :values="record"
      :folds="kinds[kind].single"
    />
  </form>
</template>

<style scoped>
.record-form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  min-width: 0;
}
</style>
