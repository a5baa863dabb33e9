<script setup lang="ts">
import { VBtn } from 'vuetify/components/VBtn';
import type { Write } from '#shared/content/diff.ts';
import EditorDialog from '../shell/EditorDialog.vue';
import ChangePreview from './ChangePreview.vue';

/** With `writes`, it asks whether to make them. */
defineProps<{ title: string; heading: string; notes: string[]; writes?: Write[] }>();
const emit = defineEmits<{ close: [isAgreed?: true] }>();
const mostShown = 2000;
</script>

<template>
  <EditorDialog :title :width="820" @close="emit('close')">
    <ChangePreview v-if="writes" :writes />
    <p>
      <strong>{{ heading }}</strong>
    </p>
    <ul v-if="notes.length > 0" tabindex="0" aria-label="Report">
      <li v-for="(note, index) in notes.slice(0, mostShown)" :key="index">{{ note }}</li>
      <li v-if="notes.length > mostShown" class="dim">
        And {{ (notes.length - mostShown).toLocaleString('en') }} more.
      </li>
    </ul>
    <template #buttons>
      <VBtn v-if="writes" size="small" @click="emit('close')">Cancel</VBtn>
      <VBtn size="small" color="primary" variant="flat" autofocus @click="emit('close', true)">{{
        writes ? 'Import' : 'OK'
      }}</VBtn>
    </template>
  </EditorDialog>
</template>

<style scoped>
ul {
  display: grid;
  gap: 4px;
  padding-left: 18px;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
</style>
