<script setup lang="ts">
import { VBtn } from 'vuetify/components/VBtn';
import { VDialog } from 'vuetify/components/VDialog';
import { useShell } from '../stores/shell.ts';

const shell = useShell();

function dismiss(): void {
  if (shell.question) shell.question.answer(false);
  else shell.failures = [];
}
</script>

<template>
  <VDialog model-value max-width="560" :transition="false" role="alertdialog" @update:model-value="dismiss">
    <div class="card message">
      <p v-if="shell.question">{{ shell.question.text }}</p>
      <p v-for="failure in shell.failures" v-else :key="failure">{{ failure }}</p>
      <div class="buttons">
        <VBtn v-if="shell.question" color="error" @click="shell.question.answer(true)">{{ shell.question.yes }}</VBtn>
        <VBtn autofocus color="primary" variant="flat" @click="dismiss">{{ shell.question ? 'Cancel' : 'OK' }}</VBtn>
      </div>
    </div>
  </VDialog>
</template>

<style scoped>
.message {
  display: grid;
  gap: 12px;
  padding: 20px;
  overflow-y: auto;
  font-size: 14px;
}
p {
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
.buttons {
  display: flex;
  justify-content: end;
  gap: 8px;
}
</style>
