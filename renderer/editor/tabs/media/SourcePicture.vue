<script setup lang="ts">
/* The whole of a picture's file, on which the author drags a crop or clicks a colour. */
import { computed, shallowRef } from 'vue';
import type { Treated } from '#shared/api.ts';
import { clamp } from '#shared/clamp.ts';
import type { Square } from '#shared/content/grid.ts';
import { untreated } from '#shared/content/kinds/picture.ts';
import type { Treatment } from '#shared/content/kinds/picture.ts';
import { areaBetween } from '#shared/content/maps/regions.ts';
import type { Area } from '#shared/content/maps/regions.ts';
import { mediaUrl } from '../../../view/media-url.ts';

const props = defineProps<{ source: Treated['source']; treatment: Treatment }>();
const emit = defineEmits<{ crop: [area: Area]; pick: [pixel: Square] }>();
const anchor = shallowRef<Square>();
const dragged = shallowRef<Area>();

const box = computed(() => {
  const { width, height } = props.source;
  const { x, y, width: wide, height: high } = dragged.value ?? props.treatment.crop;
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  const { columns, rows } = props.source.frames > 1 ? untreated : props.treatment;
  return {
    left: share(x, width),
    top: share(y, height),
    width: share(Math.min(wide || width, width - x), width),
    height: share(Math.min(high || height, height - y), height),
    backgroundSize: `${share(1, Math.max(1, columns))} ${share(1, Math.max(1, rows))}`,
  };
});

function pixelAt({ clientX, clientY, currentTarget }: PointerEvent): Square {
  const { left, top, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
  const along = (share: number, pixels: number): number => clamp(Math.floor(share * pixels), 0, pixels - 1);
  return {
    x: along((clientX - left) / width, props.source.width),
    y: along((clientY - top) / height, props.source.height),
  };
}

let pressed = { clientX: 0, clientY: 0 };

function onPress(event: PointerEvent): void {
  (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
  anchor.value = pixelAt(event);
  pressed = event;
}

function onMove(event: PointerEvent): void {
  if (
    anchor.value &&
    (dragged.value || Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > 5)
  )
    dragged.value = areaBetween(anchor.value, pixelAt(event));
}

function onRelease(): void {
  if (dragged.value) emit('crop', dragged.value);
  else if (anchor.value) emit('pick', anchor.value);
  anchor.value = dragged.value = undefined;
}
</script>

<template>
  <div class="stage">
    <div
      class="chequered whole"
      :style="{ '--shape': source.width / source.height }"
      @pointerdown="onPress"
      @pointermove="onMove"
      @pointerup="onRelease"
    >
      <img :src="mediaUrl(source.image)" alt="The whole picture" draggable="false" />
      <div class="crop" :style="box" />
    </div>
  </div>
</template>

<style scoped>
.stage {
  display: grid;
  place-items: center;
  container-type: size;
}
.whole {
  position: relative;
  width: min(100cqw, 100cqh * var(--shape));
  aspect-ratio: var(--shape);
  overflow: hidden;
  cursor: crosshair;
  touch-action: none;
  user-select: none;
}
img {
  position: absolute;
  width: 100%;
  height: 100%;
  image-rendering: pixelated;
}
.crop {
  position: absolute;
  outline: 1px solid var(--accent);
  outline-offset: -1px;
  background-image:
    linear-gradient(var(--accent) 1px, transparent 0), linear-gradient(90deg, var(--accent) 1px, transparent 0);
  box-shadow: 0 0 0 100vmax #000a;
}
</style>
