<script setup lang="ts">
import { mdiPlay } from '@mdi/js';
import { computed, inject, onBeforeUnmount } from 'vue';
import { Speaker } from '../../player/speaker.ts';
import IconButton from '../shell/IconButton.vue';
import { useProject } from '../stores/shell.ts';
import { formRecordKey } from './form.ts';

const props = defineProps<{ text: string }>();
const { library } = useProject();
const record = inject(formRecordKey, undefined);
const speaker = new Speaker(library);

const instruments = computed(() => {
  const { preferred, alternative } = library.get('song', record?.value.id ?? '')?.performance ?? {};
  return [preferred, alternative].flatMap((id) => library.get('instrument', id ?? '') ?? []);
});

onBeforeUnmount(() => speaker.close());
</script>

<template>
  <div>
    <IconButton
      v-for="{ id, name, note } in instruments"
      :key="id"
      :icon="mdiPlay"
      :label="`Hear it: ${name}`"
      show-label
      @click="speaker.notes(note, props.text)"
    />
  </div>
</template>
