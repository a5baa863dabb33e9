<script setup lang="ts">
import { shallowRef } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import type { Backup } from '#shared/api.ts';
import EditorDialog from '../shell/EditorDialog.vue';

defineProps<{ backups: Backup[]; hasProject: boolean }>();
const emit = defineEmits<{ close: [answer?: { backup: Backup; inPlace: boolean }] }>();
const chosen = shallowRef<Backup>();
const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'full', timeStyle: 'short' });
</script>

<template>
  <EditorDialog title="Restore a backup" :width="620" @close="emit('close')">
    <p class="dim">
      A backup is made when a project that has changed is opened, and after every ten minutes of editing.
    </p>
    <div v-if="backups.length > 0" class="backups" role="radiogroup" aria-label="Backups">
      <label v-for="backup in backups" :key="backup.id" class="tick">
        <input v-model="chosen" type="radio" name="backup" :value="backup" />
        <strong v-if="!hasProject" class="clipped">{{ backup.project }}</strong>
        <span>{{ when.format(backup.time) }}</span>
        <span class="dim">{{ (backup.bytes / 2 ** 20).toFixed(1) }} MiB</span>
      </label>
    </div>
    <p v-else>There are none yet.</p>
    <template #buttons>
      <VBtn size="small" @click="emit('close')">Cancel</VBtn>
      <VBtn size="small" :disabled="!chosen" @click="emit('close', { backup: chosen!, inPlace: false })"
        >Open as a copy…</VBtn
      >
      <VBtn
        v-if="hasProject"
        size="small"
        color="primary"
        variant="flat"
        title="Undo takes it back."
        :disabled="!chosen"
        @click="emit('close', { backup: chosen!, inPlace: true })"
        >Restore</VBtn
      >
    </template>
  </EditorDialog>
</template>

<style scoped>
.backups {
  overflow-y: auto;
}
.backups .dim {
  margin-left: auto;
}
</style>
