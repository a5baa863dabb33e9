<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { kinds } from '#shared/content/records.ts';
import type { AnyRecord, Kind, RecordOf } from '#shared/content/records.ts';
import { pictureUrl } from '../../view/media-url.ts';
import { useProject } from '../stores/shell.ts';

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
  <aside class="card preview" :class="{ wide: kind === 'picture' || kind === 'wallset' }" aria-label="Preview">
    <WallSetPreview v-if="kind === 'wallset'" :wall-set="record as RecordOf<'wallset'>" />
    <template v-if="picture">
      <img
        class="chequered"
        :class="{ crisp: !picture.smooth }"
        :src="pictureUrl(library, picture.id)"
        :alt="picture.name"
        :width="picture.width"
        :height="picture.height"
      />
      <p v-if="kind === 'picture'">{{ picture.width }} × {{ picture.height }} pixels</p>
    </template>
    <p class="dim">{{ kinds[kind].help }}</p>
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
img {
  width: 100%;
  height: auto;
  max-height: 64vh;
  border-radius: 4px;
  object-fit: contain;
}
.crisp {
  image-rendering: pixelated;
}
</style>
