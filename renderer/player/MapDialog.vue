<script setup lang="ts">
import { computed, onMounted, ref } from 'vue';
import { clamp } from '#shared/clamp.ts';
import { offsets } from '#shared/content/grid.ts';
import type { Square } from '#shared/content/grid.ts';
import AutoMap from './AutoMap.vue';
import GameDialog from './GameDialog.vue';
import TextEntry from './TextEntry.vue';
import { useAdventure } from './adventure.ts';
import { levels } from './input/input.ts';
import type { Press } from './input/input.ts';
import type { Moment } from './moment.ts';
import { bindingOf } from './settings.ts';

const props = defineProps<{ moment: Moment }>();
const emit = defineEmits<{ close: [] }>();

const adventure = useAdventure();
const { words } = adventure;
const { terrain, x, y } = props.moment.scene!;
const { width, height, name } = terrain.map;
const cursor = ref<Square>({ x, y });
const squares = ref(Math.min(25, Math.max(width / 1.6, height, 9) + 1));
const isWriting = ref(false);

/** A map that fits stays still, and a larger one follows the cursor. */
const centre = computed(() => ({
  x: width <= squares.value * 1.6 ? (width - 1) / 2 : cursor.value.x,
  y: height <= squares.value ? (height - 1) / 2 : cursor.value.y,
}));
const note = computed(() => props.moment.scene?.terrain.noteAt(cursor.value) ?? '');

function point(square: Square): void {
  if (terrain.contains(square)) cursor.value = square;
}

function zoom(factor: number): void {
  squares.value = clamp(squares.value * factor, 7, 70);
}

function write(text: string): void {
  adventure.send({ type: 'note', ...cursor.value, text });
  isWriting.value = false;
}

function intercept({ button, event, repeat }: Press): boolean {
  if (isWriting.value) return false;
  const step = offsets[['up', 'right', 'down', 'left'].indexOf(button ?? '')];
  if (step) point({ x: cursor.value.x + step.x, y: cursor.value.y + step.y });
  else if (button === 'previous' || button === 'next') zoom(button === 'next' ? 0.8 : 1.25);
  else if (repeat) return true;
  else if (button === 'confirm' && !document.activeElement?.matches('.tools button')) isWriting.value = true;
  else if (button === 'map' || (event && bindingOf(event) === 'map')) emit('close');
  else return false;
  return true;
}

onMounted(() => (document.activeElement as HTMLElement | null)?.blur());
</script>

<template>
  <GameDialog :title="name" wide :intercept @choose="emit('close')">
    <AutoMap
      class="map"
      :class="{ small: isWriting }"
      :moment
      :squares
      :centre
      :cursor
      @pick="point"
      @dblclick="isWriting = true"
      @wheel.prevent="zoom($event.deltaY > 0 ? 1.25 : 0.8)"
    />
    <TextEntry
      v-if="isWriting"
      :label="words.say('screen.note')"
      :level="levels.dialog"
      :initial="note"
      @enter="write"
      @cancel="isWriting = false"
    />
    <div v-else class="tools">
      <p aria-live="polite">
        <span class="where">{{ cursor.x }}, {{ cursor.y }}</span> {{ note }}
      </p>
      <button type="button" class="choice" @click="isWriting = true">{{ words.say('screen.writeNote') }}</button>
      <button type="button" class="choice" @click="emit('close')">{{ words.say('option.back') }}</button>
    </div>
  </GameDialog>
</template>

<style scoped>
.map {
  width: 100%;
  height: 70cqh;
  min-height: 0;
  border-radius: 3px;
  background: #0005;
}
.small {
  height: 46cqh;
}
.tools {
  display: flex;
  align-items: center;
  gap: 0.5em;
}
.tools p {
  flex: 1;
  overflow-wrap: anywhere;
}
.tale .tools .choice {
  border-color: var(--rule);
}
.where {
  margin-right: 0.5em;
  color: var(--dim);
}
</style>
