<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { kinds } from '#shared/content/records.ts';
import type { AnyRecord, Kind, RecordOf } from '#shared/content/records.ts';
import PictureView from '../../view/PictureView.vue';
import { mediaUrl } from '../../view/media-url.ts';
import { useProject } from '../stores/shell.ts';
import UsedBy from './UsedBy.vue';

const WallSetPreview = defineAsyncComponent(() => import('../tabs/media/WallSetPreview.vue'));
const props = defineProps<{ kind: Kind; record: AnyRecord }>();
const { library } = useProject();

const picture = computed(() => {
  const { kind, record } = props;
  const id = kind === 'picture' ? record.id : 'picture' in record ? record.picture : null;
  return id === null ? undefined : library.get('picture', id);
});
</script>

<template>
  <aside
    class="card preview"
    :class="{ wide: kind === 'picture' || kind === 'wallset' || kind === 'sound' }"
    aria-label="Preview"
  >
    <WallSetPreview v-if="kind === 'wallset'" :wall-set="record as RecordOf<'wallset'>" />
    <template v-if="picture">
      <PictureView class="chequered picture" :picture :label="picture.name" />
      <p v-if="kind === 'picture'">{{ picture.width }} × {{ picture.height }} pixels</p>
    </template>
    <audio
      v-if="kind === 'sound' && 'file' in record"
      :src="mediaUrl(record.file)"
      controls
      :loop="'loops' in record && record.loops"
    />
    <p class="dim">{{ kinds[kind].help }}</p>
    <UsedBy v-if="!kinds[kind].single" :id="record.id" :kind />
  </aside>
</template>

<style scoped>
.preview {
  position: sticky;
  top: 0;
  display: grid;
  flex: none;
  gap: 10px;
  width: 210px;
}
.wide {
  width: 52%;
}
.preview > :deep(.picture),
audio {
  width: 100%;
  max-height: 64vh;
  border-radius: 4px;
  object-fit: contain;
}
</style>
