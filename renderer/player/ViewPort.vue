<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { facings } from '#shared/content/grid.ts';
import type { Way } from '#shared/state/prompt.ts';
import DungeonCanvas from '../view/DungeonCanvas.vue';
import PictureView from '../view/PictureView.vue';
import AutoMap from './AutoMap.vue';
import FoeLayer from './FoeLayer.vue';
import { useAdventure } from './adventure.ts';
import { isUsingGamepad } from './input/input.ts';
import { useWalking } from './input/walking.ts';
import type { Moment } from './moment.ts';
import { keyLabel, settings } from './settings.ts';
import BoatProw from './sides/BoatProw.vue';

const props = defineProps<{ moment: Moment; paused: boolean }>();
const emit = defineEmits<{ open: [id: string] }>();

const adventure = useAdventure();
const { words, library, flashes } = adventure;
const canvas = useTemplateRef('canvas');
adventure.thumbnail = () => canvas.value?.view?.thumbnail();
useWalking(
  adventure,
  () => props.paused,
  () => canvas.value?.view?.busyFor ?? 0,
);

const pad: [Way, string][] = [
  ['left', 'M15 19v-6a3 3 0 0 0-3-3H5m4-4-4 4 4 4'],
  ['forward', 'M12 19V5m-6 6 6-6 6 6'],
  ['right', 'M9 19v-6a3 3 0 0 1 3-3h7m-4-4 4 4-4 4'],
  ['stepLeft', 'M19 12H5m6-6-6 6 6 6'],
  ['backward', 'M12 5v14m-6-6 6 6 6-6'],
  ['stepRight', 'M5 12h14m-6-6 6 6-6 6'],
];

const isExploring = computed(() => props.moment.prompt.type === 'explore');
const hasMinimap = computed(() => isExploring.value && settings.minimap && library.get('game', 'game')?.automap);
const shown = computed(() => {
  const picture = props.moment.foes.length > 0 ? undefined : library.get('picture', props.moment.shown.picture ?? '');
  // A wide picture is a scene, and anything else a figure who stands in the view.
  return picture && { picture, fills: props.moment.shown.full || picture.width > picture.height * 1.4 };
});
const speech = computed(() =>
  'topic' in props.moment.prompt && props.moment.prompt.topic.type === 'speech' ? props.moment.prompt.topic : undefined,
);
const place = computed(() => {
  const { scene, knowsFacing } = props.moment;
  if (!scene || !knowsFacing) return scene?.terrain.map.name;
  return words.say('screen.place', {
    map: scene.terrain.map.name,
    facing: words.say(`facing.${facings[scene.facing]}`),
  });
});
const bursts = computed(() => flashes.value.filter(({ kind }) => kind === 'spell').slice(-2));
</script>

<template>
  <section class="viewport framed">
    <DungeonCanvas ref="canvas" class="layer" :scene="moment.scene" :label="words.say('screen.view')">
      <p class="layer failure">{{ words.say('screen.noGraphics') }}</p>
    </DungeonCanvas>
    <div class="layer foes"><FoeLayer :foes="moment.foes" :sight="moment.scene?.sight ?? 9" /></div>
    <BoatProw v-if="moment.boat && moment.foes.length === 0" :boat="moment.boat" />
    <div
      v-if="shown"
      :key="shown.picture.id"
      class="layer shown"
      :class="{ fills: shown.fills, chest: moment.isAtChest }"
    >
      <PictureView :picture="shown.picture" />
    </div>
    <div v-for="{ key, colour, icon } in bursts" :key class="layer burst" :style="{ '--colour': colour }">
      <PictureView :picture="library.get('picture', icon ?? '')" />
    </div>

    <div class="corner">
      <p class="plate">{{ place }}</p>
      <p v-if="moment.scene?.daylight !== undefined" class="plate">{{ moment.clock }}</p>
      <p v-for="({ name, picture }, index) in moment.running.slice(0, 8)" :key="index" class="plate running">
        <PictureView :picture="library.get('picture', picture ?? '')" still />{{ name }}
      </p>
      <p
        v-for="{ performer, song, turn, length } in moment.performances"
        :key="performer"
        class="plate performance"
        role="progressbar"
        :aria-label="song"
        aria-valuemin="0"
        :aria-valuenow="turn"
        :aria-valuemax="length"
        :style="{ '--played': `${(100 * turn) / length}%` }"
      >
        ♪ {{ words.say('song.progress', { song, turn, length }) }}
      </p>
    </div>
    <div class="corner right">
      <button type="button" class="plate" tabindex="-1" @mousedown.prevent @click="emit('open', 'menu')">
        {{ words.say('screen.menu') }}
      </button>
      <AutoMap v-if="hasMinimap" class="plate minimap" :moment :squares="9" @click="emit('open', 'map')" />
    </div>

    <div v-if="speech" class="speech framed scrolls" aria-live="polite" @click="adventure.choose('continue')">
      <h3 v-if="speech.speaker">{{ speech.speaker }}</h3>
      <p>{{ speech.text }}</p>
    </div>
    <p v-else-if="moment.shown.caption && moment.foes.length === 0" class="plate caption display">
      {{ moment.shown.caption }}
    </p>
    <div v-if="isExploring && !isUsingGamepad" class="pad">
      <button
        v-for="[way, path] in pad"
        :key="way"
        type="button"
        class="plate"
        tabindex="-1"
        :aria-label="words.say(`way.${way}`)"
        :title="`${words.say(`way.${way}`)} (${keyLabel(way)})`"
        @mousedown.prevent
        @click="adventure.send({ type: 'move', way })"
      >
        <svg viewBox="0 0 24 24"><path :d="path" /></svg>
      </button>
    </div>
    <slot />
  </section>
</template>

<style scoped>
.tale .performance {
  min-width: 10em;
  background-image: linear-gradient(90deg, var(--frame) var(--played), transparent var(--played));
}
.chest:not(.fills) {
  scale: 0.5;
  transform-origin: 50% 88%;
}
.viewport {
  position: relative;
  overflow: hidden;
  container-type: size;
}
.viewport .layer {
  position: absolute;
  inset: 0;
}
.foes {
  isolation: isolate;
}
.failure {
  align-content: center;
  text-align: center;
}
.shown,
.burst {
  display: flex;
  justify-content: center;
  align-items: center;
}
.shown {
  animation: appear 0.3s ease-in;
}
.shown > :deep(*) {
  max-width: 90%;
  height: 84%;
  object-fit: contain;
}
.fills > :deep(*) {
  width: 100%;
  max-width: none;
  height: 100%;
  object-fit: cover;
}
.burst {
  background: radial-gradient(closest-side, color-mix(in srgb, var(--colour) 70%, transparent), transparent);
  pointer-events: none;
  animation: burst 0.7s ease-out forwards;
}
.burst > :deep(*) {
  height: 34%;
}
.corner {
  position: absolute;
  top: 0.5em;
  left: 0.5em;
  display: grid;
  justify-items: start;
  gap: 0.2em;
}
.right {
  inset: 0.5em 0.5em auto auto;
  justify-items: end;
}
.running {
  display: flex;
  align-items: center;
  gap: 0.3em;
}
.running > :deep(*) {
  height: 1.1em;
}
.tale .minimap {
  width: 7.5em;
  height: 7.5em;
  padding: 0;
  cursor: pointer;
}
.tale .caption {
  position: absolute;
  bottom: 0.5em;
  left: 50%;
  font-size: 1.2em;
  translate: -50% 0;
}
.speech {
  position: absolute;
  inset: auto 1.2em 0.8em;
  max-height: 60%;
  padding: 0.5em 0.9em;
  overflow-y: auto;
  font-size: 1.1em;
  white-space: pre-wrap;
  cursor: pointer;
}
.pad {
  position: absolute;
  right: 0.5em;
  bottom: 0.5em;
  display: grid;
  grid-template-columns: repeat(3, auto);
  gap: 0.2em;
}
.tale .pad button {
  display: grid;
  padding: 0.3em 0.45em;
  opacity: 0.7;
}
.tale .pad button:hover {
  opacity: 1;
}
svg {
  width: 1.5em;
  fill: none;
  stroke: var(--gold);
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
@keyframes appear {
  0% {
    opacity: 0;
  }
}
@keyframes burst {
  0% {
    scale: 0.4;
  }
  45% {
    opacity: 1;
  }
  100% {
    opacity: 0;
    scale: 1.5;
  }
}
</style>
