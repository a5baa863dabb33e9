<script setup lang="ts">
import { computed, onUnmounted, ref } from 'vue';
import PictureView from '../view/PictureView.vue';
import { loadMedia, mediaPacks, mediaUrl } from '../view/media-url.ts';
import { useAdventure } from './adventure.ts';

const props = defineProps<{ picture: string | null | undefined; paused: boolean; sombre?: boolean }>();

const { library } = useAdventure();
const game = library.get('game', 'game');
const indoors = library
  .list('wallset')
  .map(({ id }) => library.get('wallset', id))
  .find((set) => set?.ceiling);
const image = library.get('picture', indoors?.walls[0]?.picture ?? '')?.image;
const wall = ref(image && !mediaPacks[image] ? mediaUrl(image) : '');
if (image && mediaPacks[image]) void loadMedia(image).then((blob) => (wall.value = URL.createObjectURL(blob)));
onUnmounted(() => URL.revokeObjectURL(wall.value));
const shown = computed(() => library.get('picture', props.picture ?? ''));
const glow = props.sombre ? '#300808' : `color-mix(in srgb, ${game?.accent ?? '#000'} 22%, #100804)`;
const shade = `radial-gradient(ellipse at 50% 42%, color-mix(in srgb, ${glow} 55%, transparent), #070504f5 72%)`;
</script>

<template>
  <main
    class="backdrop"
    :inert="paused"
    :style="{ background: wall ? `${shade}, url(${wall}) center / 46cqh` : shade }"
  >
    <PictureView :picture="shown" class="picture" :class="{ framed: shown && shown.width > shown.height * 1.2 }" />
    <slot />
  </main>
</template>

<style scoped>
.backdrop {
  display: flex;
  flex-direction: column;
  justify-content: center;
  align-items: center;
  gap: 0.5em;
  height: 100%;
  padding: 1.2em;
  text-align: center;
}
.backdrop > :deep(.picture) {
  min-height: 0;
  max-width: 84%;
  height: 46%;
  object-fit: contain;
}
.backdrop :deep(h1) {
  font-size: 3.6em;
  line-height: 1.1;
  text-shadow: 0 0.05em 0.2em #000;
}
.backdrop > :deep(.menu) {
  flex: none;
  width: 14em;
  margin-top: 0.6em;
  padding: 0.6em;
  font-size: 1.1em;
}
</style>
