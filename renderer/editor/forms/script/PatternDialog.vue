<script setup lang="ts">
import { onMounted, shallowRef, useTemplateRef } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import type { Pattern } from '#shared/content/script/patterns.ts';
import { initialValues } from '#shared/fields/define.ts';
import EditorDialog from '../../shell/EditorDialog.vue';
import ValuesForm from '../ValuesForm.vue';

const props = defineProps<{ pattern: Pattern }>();
const emit = defineEmits<{ close: [values?: object] }>();
const values = shallowRef<object>(initialValues(props.pattern.fields));
const form = useTemplateRef('form');
onMounted(() => form.value?.querySelector<HTMLElement>('textarea, input')?.focus());
</script>

<template>
  <EditorDialog :title="pattern.label" :width="640" @close="emit('close')">
    <p class="dim">{{ pattern.help }} You can change any of it afterwards.</p>
    <div ref="form"><ValuesForm :fields="pattern.fields" :values @change="values = $event" /></div>
    <template #buttons>
      <VBtn size="small" @click="emit('close')">Cancel</VBtn>
      <VBtn size="small" color="primary" variant="flat" @click="emit('close', values)">Add the steps</VBtn>
    </template>
  </EditorDialog>
</template>
