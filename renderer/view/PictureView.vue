<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { isMoving } from '#shared/content/frames.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { mediaPacks, mediaUrl } from './media-url.ts';
import { Reel } from './reel.ts';

defineOptions({ inheritAttrs: false });
const props = defineProps<{ picture: RecordOf<'picture'> | undefined; label?: string; still?: boolean }>();

const canvas = useTemplateRef('canvas');
const isMissing = ref(false);

const looks = computed(() => {
  const { width = 1, height = 1, aspect = 100, smooth = true } = props.picture ?? {};
  return {
    aspectRatio: `${width * aspect} / ${height * 100}`,
    imageRendering: smooth ? undefined : ('pixelated' as const),
  };
});

watch(
  [() => props.picture, canvas, () => props.still],
  async ([picture, element, still], _before, onStale) => {
    isMissing.value = false;
    if (!picture || !element) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isStale = false;
    const loading = Reel.load(picture).catch(() => void (isMissing.value = !isStale));
    onStale(() => {
      isStale = true;
      clearTimeout(timer);
      void loading.then((reel) => reel?.close());
    });
    const reel = await loading;
    if (isStale) return;
    // A box fits a canvas by its own shape, so that has the pixels' shape in it. Enlarged first, they stay even.
    const scale = picture.aspect === 100 ? 1 : Math.max(1, Math.floor(800 / Math.max(picture.width, picture.height)));
    element.width = Math.max(1, Math.round((picture.width * scale * picture.aspect) / 100));
    element.height = picture.height * scale;
    const ink = Object.assign(element.getContext('2d')!, {
      imageSmoothingEnabled: picture.smooth,
      globalCompositeOperation: 'copy',
    });
    const draw = (): void => {
      if (isStale || !reel) return;
      const lasts = reel.draw(still ? 0 : performance.now());
      ink.drawImage(reel.canvas, 0, 0, element.width, element.height);
      if (lasts < Infinity && !still) timer = setTimeout(draw, lasts);
    };
    draw();
  },
  { flush: 'post' },
);
</script>

<template>
  <slot v-if="!picture?.image || isMissing" />
  <canvas
    v-else-if="isMoving(picture) || picture.aspect !== 100 || mediaPacks[picture.image]"
    ref="canvas"
    v-bind="$attrs"
    :style="looks"
    :role="label && 'img'"
    :aria-label="label"
  />
  <img
    v-else
    v-bind="$attrs"
    :src="mediaUrl(picture.image)"
    :style="looks"
    :alt="label ?? ''"
    draggable="false"
    loading="lazy"
    @error="isMissing = true"
  />
</template>
