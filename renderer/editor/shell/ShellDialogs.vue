<script setup lang="ts">
import { VBtn } from 'vuetify/components/VBtn';
import { useShell } from '../stores/shell.ts';
import EditorDialog from './EditorDialog.vue';

const shell = useShell();

function dismiss(): void {
  if (shell.question) shell.question.answer(false);
  else shell.failures = [];
}
</script>

<template>
  <EditorDialog title="Talewright" :width="620" role="alertdialog" @close="dismiss">
    <div class="message">
      <p v-if="shell.question">{{ shell.question.text }}</p>
      <p v-for="failure in shell.failures" v-else :key="failure">{{ failure }}</p>
    </div>
    <template #buttons>
      <VBtn v-if="shell.question" size="small" color="error" @click="shell.question.answer(true)">{{
        shell.question.yes
      }}</VBtn>
      <VBtn size="small" color="primary" variant="flat" autofocus @click="dismiss">{{
        shell.question ? 'Cancel' : 'OK'
      }}</VBtn>
    </template>
  </EditorDialog>
</template>

<style scoped>
.message {
  display: grid;
  gap: 12px;
  overflow-y: auto;
  font-size: 14px;
}
p {
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
