<script setup lang="ts">
import { computed, inject } from 'vue';
import type { FieldPath } from '#shared/fields/field.ts';
import { valueAt } from '#shared/fields/walk.ts';
import { useProject } from '../stores/shell.ts';
import { formRecordKey } from './form.ts';

const props = defineProps<{ stage: number; path: FieldPath }>();
const { library } = useProject();
const record = inject(formRecordKey, undefined);

const entry = computed(() => {
  const quest = valueAt(record?.value, [...props.path.slice(0, -1), 'quest']) as string | null | undefined;
  return library.get('quest', quest ?? '')?.stages[props.stage - 1]?.text;
});
</script>

<template>
  <small v-if="entry" class="dim clipped" :title="entry">{{ entry }}</small>
</template>
