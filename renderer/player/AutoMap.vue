<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef, watchEffect } from 'vue';
import type { Square } from '#shared/content/grid.ts';
import { newRecord } from '#shared/content/records.ts';
import { drawAutomap } from '../view/automap.ts';
import { useAdventure } from './adventure.ts';
import type { Moment } from './moment.ts';

const props = defineProps<{
  moment: Moment;
  /** How many fit from top to bottom. */
  squares: number;
  centre?: Square;
  cursor?: Square;
}>();
const emit = defineEmits<{ pick: [square: Square] }>();

const { words, library } = useAdventure();
const canvas = useTemplateRef('canvas');
const { ink, accent } = library.get('game', 'game') ?? newRecord('game');

function draw(): void {
  const { scene, knowsFacing } = props.moment;
  if (!scene || !canvas.value?.clientHeight) return;
  const party = { x: scene.x, y: scene.y, direction: knowsFacing ? scene.facing : undefined };
  drawAutomap(canvas.value, {
    terrain: scene.terrain,
    centre: props.centre ?? party,
    scale: canvas.value.clientHeight / props.squares,
    party,
    cursor: props.cursor,
    ink,
    accent,
  });
}

function pick({ offsetX, offsetY }: MouseEvent): void {
  const { clientWidth, clientHeight } = canvas.value!;
  const centre = props.centre ?? props.moment.scene!;
  const scale = clientHeight / props.squares;
  emit('pick', {
    x: Math.round(centre.x + (offsetX - clientWidth / 2) / scale),
    y: Math.round(centre.y - (offsetY - clientHeight / 2) / scale),
  });
}

const sizeWatcher = new ResizeObserver(draw);
onMounted(() => sizeWatcher.observe(canvas.value!));
onBeforeUnmount(() => sizeWatcher.disconnect());
watchEffect(draw, { flush: 'post' });
</script>

<template>
  <canvas ref="canvas" role="img" :aria-label="words.say('screen.map')" @click="pick" />
</template>
