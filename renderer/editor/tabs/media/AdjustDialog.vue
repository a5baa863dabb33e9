<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import type { RecordOf } from '#shared/content/records.ts';
import EditorDialog from '../../shell/EditorDialog.vue';
import PictureWorkshop from './PictureWorkshop.vue';

const props = defineProps<{ picture: RecordOf<'picture'> }>();
const emit = defineEmits<{ close: [picture?: RecordOf<'picture'>] }>();
const adjusted = shallowRef(props.picture);
const isBusy = ref(false);
</script>

<template>
  <EditorDialog :title="`Adjust “${picture.name}”`" :width="1060" tall @close="emit('close')">
    <PictureWorkshop v-model="adjusted" v-model:busy="isBusy" />
    <template #buttons>
      <VBtn size="small" @click="emit('close')">Cancel</VBtn>
      <VBtn size="small" color="primary" variant="flat" :disabled="isBusy" @click="emit('close', adjusted)">Keep</VBtn>
    </template>
  </EditorDialog>
</template>
