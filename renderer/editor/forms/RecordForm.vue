<script setup lang="ts">
import { computed, defineAsyncComponent, provide } from 'vue';
import { kinds } from '#shared/content/records.ts';
import type { AnyRecord, Kind } from '#shared/content/records.ts';
import { applies } from '#shared/fields/field.ts';
import type { Field, FieldPath, Fields, Section } from '#shared/fields/field.ts';
import { labelOfPath, valueAt, withField } from '#shared/fields/walk.ts';
import { changeRecords } from '../records/record-edits.ts';
import { selectedIds } from '../records/selection.ts';
import { useAnswer } from '../stores/answers.ts';
import { useProject } from '../stores/shell.ts';
import FormSection from './FormSection.vue';
import { formRecordKey, isWide } from './form.ts';
import { provideForm } from './provide-form.ts';

const BulkPanel = defineAsyncComponent(() => import('../records/BulkPanel.vue'));

const props = defineProps<{ kind: Kind; record: AnyRecord }>();
const project = useProject();
const fields: Fields = kinds[props.kind].fields;

// Those that take the whole project to find come a moment later than the record's own.
const wider = useAnswer('problemsOf', () => ({ kind: props.kind, id: props.record.id }));
const problems = computed(() =>
  project.isSettled.value ? [...project.checker.problemsOf(props.kind, props.record), ...(wider.value ?? [])] : [],
);
const ids = computed(() => selectedIds(project, props.kind, props.record.id));

function set(path: FieldPath, value: unknown, typing = false): void {
  const { kind } = props;
  // Not the prop, which is stale when one event makes two edits.
  const record = project.library.get(kind, props.record.id);
  if (!record) return;
  const changed = withField(fields, record, path, value);
  // The other selected records may have other entries in a list, so they get the whole of it.
  const list = path.findIndex((key) => typeof key === 'number');
  const shared = list < 0 ? path : path.slice(0, list);
  const change = (each: AnyRecord): AnyRecord =>
    each === record
      ? changed
      : withField(fields, each, shared, shared.length < path.length ? valueAt(changed, shared) : value);
  changeRecords(
    project,
    kind,
    path[0] === 'name' ? [record.id] : ids.value,
    labelOfPath(fields, record, path),
    change,
    typing ? `${kind} ${record.id} ${path.join('.')}` : undefined,
  );
}

provideForm(set, () => problems.value);
provide(
  formRecordKey,
  computed(() => props.record),
);

const rankOf = (field: Field): number => (field.section ? 2 : Number(isWide(field)));
const bySection = Map.groupBy(
  // Tags come last among the fields, but fit beside the name.
  Object.entries(fields)
    .filter(([, field]) => !field.hidden)
    .sort(([, first], [, second]) => rankOf(first) - rankOf(second)),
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
const general = computed(() =>
  problems.value.filter(({ path }) => path.length === 0 || fields[path[0]!]?.hidden).slice(0, 5),
);
</script>

<template>
  <div class="record-form" data-pane @focusout="project.history.endGesture()">
    <BulkPanel v-if="ids.length > 1" :kind :ids />
    <p v-for="problem in general" :key="problem.message" class="card" :class="problem.severity">{{ problem.detail }}</p>
    <FormSection
      v-for="each in shown"
      :key="each.section?.title ?? ''"
      :section="each.section"
      :fields="each.fields"
      :values="record"
      :folds="kinds[kind].single"
    />
  </div>
</template>

<style scoped>
.record-form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  min-width: 0;
}
</style>
