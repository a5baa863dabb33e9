<script setup lang="ts">
import { VBtn } from 'vuetify/components/VBtn';
import { request } from '../bridge.ts';
import { useProject } from '../stores/shell.ts';
import { runCommand, switchProject } from './commands.ts';

const { writer, path } = useProject();
const { status } = writer;
</script>

<template>
  <div v-if="status.is === 'failed' || status.is === 'changedElsewhere'" class="banner" role="alert">
    <p v-if="status.is === 'failed'">
      {{ status.reason }} Your edits are kept here, and will be written as soon as that is mended.
    </p>
    <p v-else>
      Another program has changed, moved or replaced “{{ path }}”, so your latest edits have not been written to it.
    </p>
    <VBtn size="small" @click="runCommand('saveCopy')">Save a copy…</VBtn>
    <VBtn v-if="status.is === 'failed'" size="small" @click="writer.flush()">Try again</VBtn>
    <VBtn v-else size="small" @click="switchProject(() => request('reloadProject'))">Reload</VBtn>
  </div>
</template>

<style scoped>
.banner {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 8px 14px;
  background: color-mix(in srgb, var(--error) 22%, var(--back));
}
p {
  flex: 1;
  overflow-wrap: anywhere;
}
</style>
