<script setup lang="ts">
import { mdiCrop, mdiReload } from '@mdi/js';
import { computed, defineAsyncComponent } from 'vue';
import { kinds } from '#shared/content/records.ts';
import type { AnyRecord, Kind, RecordOf } from '#shared/content/records.ts';
import { pictureOf } from '#shared/state/state.ts';
import PictureView from '../../view/PictureView.vue';
import { mediaUrl } from '../../view/media-url.ts';
import IconButton from '../shell/IconButton.vue';
import { useProject } from '../stores/shell.ts';
import { adjustPicture, rereadPicture } from '../tabs/media/importing.ts';
import UsedBy from './UsedBy.vue';

const WallSetPreview = defineAsyncComponent(() => import('../tabs/media/WallSetPreview.vue'));
const FairnessPanel = defineAsyncComponent(() => import('../tabs/lab/FairnessPanel.vue'));
const TranslationPanel = defineAsyncComponent(() => import('../tabs/game/TranslationPanel.vue'));

const props = defineProps<{ kind: Kind; record: AnyRecord }>();
const project = useProject();
const { library } = project;

const picture = computed(() => {
  const { kind, record } = props;
  const own = kind === 'picture' ? record.id : 'picture' in record ? record.picture : null;
  const id = kind === 'monster' ? pictureOf(library, { kind, id: record.id }) : own;
  return id === null ? undefined : library.get('picture', id);
});
</script>

<template>
  <aside
    class="card preview"
    :class="{ wide: kind === 'picture' || kind === 'wallset' || kind === 'sound' }"
    aria-label="Preview"
  >
    <TranslationPanel v-if="kind === 'translation'" :translation="record as RecordOf<'translation'>" />
    <WallSetPreview v-if="kind === 'wallset'" :wall-set="record as RecordOf<'wallset'>" />
    <template v-if="picture">
      <PictureView class="chequered picture" :picture :label="picture.name" />
      <p v-if="kind === 'picture'" class="facts">
        <span
          >{{ picture.width }} × {{ picture.height }} pixels{{
            picture.delays.length > 1 ? `, ${picture.delays.length} frames` : ''
          }}</span
        >
        <IconButton :icon="mdiCrop" label="Adjust…" show-label @click="adjustPicture(project, picture)" />
        <IconButton
          v-if="picture.original"
          :icon="mdiReload"
          label="Read again from disk"
          show-label
          @click="rereadPicture(project, picture)"
        />
      </p>
    </template>
    <audio
      v-if="kind === 'sound' && 'file' in record"
      :src="mediaUrl(record.file)"
      controls
      :loop="'loops' in record && record.loops"
    />
    <FairnessPanel v-if="kind === 'monster'" :monster="record.id" />
    <p class="dim">{{ kinds[kind].help }}</p>
    <UsedBy v-if="!kinds[kind].single && kind !== 'translation'" :id="record.id" :kind />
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
.facts {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px;
}
.facts > span {
  flex: 1;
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
