<script setup lang="ts">
/* What some writes would do to the project, record by record. */
import { computed } from 'vue';
import type { Write } from '#shared/content/diff.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import { cellText, cellValue, columnsOf } from '#shared/content/notation/columns.ts';
import { Notation } from '#shared/content/notation/plain-values.ts';
import { kinds, titleOf } from '#shared/content/records.ts';
import { tallyInWords, tallyOf } from '#shared/content/tally.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';
import { useProject } from '../stores/shell.ts';

const props = defineProps<{ writes: readonly Write[] }>();
const { library } = useProject();
const mostShown = 200;

const listed = computed(() => props.writes.filter(({ kind, record }) => record && !kinds[kind].internal));
const tallies = computed(() => tallyOf(library, props.writes));

const lines = computed(() => {
  const after = new MemoryLibrary({}, library);
  after.apply(props.writes);
  const [was, will] = [library, after].map((each) => new Notation(new Vocabulary(each))) as [Notation, Notation];
  return listed.value.slice(0, mostShown).map(({ kind, id, record }) => {
    const before = library.get(kind, id);
    const changed = before
      ? columnsOf(after, kind).filter(
          (column) => JSON.stringify(cellValue(before, column)) !== JSON.stringify(cellValue(record!, column)),
        )
      : [];
    const cells = changed.map((column) => ({
      label: column.label,
      from: cellText(was, before!, column),
      to: cellText(will, record!, column),
    }));
    return { title: titleOf(kind, before ?? record!), isNew: !before, cells };
  });
});
</script>

<template>
  <p role="status">This adds {{ tallyInWords(tallies.added) }}, and changes {{ tallyInWords(tallies.updated) }}.</p>
  <ul class="changes" tabindex="0" aria-label="Changes">
    <li v-for="({ title, isNew, cells }, index) in lines" :key="index">
      <strong :class="isNew ? 'good' : 'warning'">{{ isNew ? 'New' : 'Changed' }}</strong> {{ title }}
      <p v-for="{ label, from, to } in cells" :key="label" class="clipped">
        <span class="dim">{{ label }}:</span> <del>{{ from.slice(0, 60) }}</del> → {{ to }}
      </p>
    </li>
    <li v-if="listed.length > mostShown" class="dim">
      And {{ (listed.length - mostShown).toLocaleString('en') }} more.
    </li>
  </ul>
</template>

<style scoped>
.changes {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 4px;
  padding: 0;
  overflow-y: auto;
  list-style: none;
}
li p {
  padding-left: 20px;
}
del {
  color: var(--dim);
}
</style>
