<script setup lang="ts">
import { VBtn } from 'vuetify/components/VBtn';
import type { TableChanges } from '#shared/api.ts';
import EditorDialog from '../shell/EditorDialog.vue';
import ChangePreview from './ChangePreview.vue';

defineProps<{ changes: TableChanges }>();
const emit = defineEmits<{ close: [isAgreed?: true] }>();
</script>

<template>
  <EditorDialog title="Import a table" :width="720" @close="emit('close')">
    <ChangePreview :writes="changes.writes" />
    <p v-if="changes.unchanged > 0" class="dim">
      Rows that change nothing: {{ changes.unchanged.toLocaleString('en') }}.
    </p>
    <p v-if="changes.ignored.length > 0" class="warning">
      These columns are no fields, and are passed over: {{ changes.ignored.join(', ') }}.
    </p>
    <template #buttons>
      <VBtn size="small" @click="emit('close')">Cancel</VBtn>
      <VBtn
        size="small"
        color="primary"
        variant="flat"
        autofocus
        :disabled="changes.writes.length === 0"
        @click="emit('close', true)"
        >Import</VBtn
      >
    </template>
  </EditorDialog>
</template>
