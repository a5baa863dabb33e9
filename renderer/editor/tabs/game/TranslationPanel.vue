<script setup lang="ts">
import { VBtn } from 'vuetify/components/VBtn';
import { localeOf } from '#shared/content/kinds/translation.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { request } from '../../bridge.ts';
import { runCommand } from '../../shell/commands.ts';
import { useAnswer } from '../../stores/answers.ts';
import { useProject, useShell } from '../../stores/shell.ts';

const props = defineProps<{ translation: RecordOf<'translation'> }>();
const project = useProject();
const progress = useAnswer('translated', () => props.translation.id);

async function exportPo(): Promise<void> {
  await project.requireWritten();
  const path = await request('exportPo', props.translation.language);
  if (path) useShell().hint = `Exported the text to ${path}`;
}
</script>

<template>
  <p v-if="progress" role="status" aria-label="Progress">
    <span class="good">{{ progress.done.toLocaleString('en') }} translated</span>,
    <span :class="{ warning: progress.stale > 0 }">{{ progress.stale.toLocaleString('en') }} stale</span>,
    {{ progress.missing.toLocaleString('en') }} to do.
  </p>
  <VBtn size="small" :disabled="!localeOf(translation.language)" @click="exportPo">Export PO…</VBtn>
  <VBtn size="small" @click="runCommand('importTranslation')">Import PO…</VBtn>
</template>
