<script setup lang="ts">
import { pictureUrl } from '../view/media-url.ts';
import { useAdventure } from './adventure.ts';
import ChoiceMenu from './ChoiceMenu.vue';

defineProps<{ paused: boolean; failure: string }>();
const emit = defineEmits<{ choose: [id: string] }>();
const { words, library } = useAdventure();

const game = library.get('game', 'game');
const picture = pictureUrl(library, game?.picture);
const backdrop = pictureUrl(
  library,
  library.get('wallset', library.get('map', game?.start.map ?? '')?.wallSet ?? '')?.wall,
);
const shade = 'radial-gradient(ellipse at 50% 42%, #2a160699, #0a0705f5 72%)';
const background = backdrop ? `${shade}, url(${backdrop}) center / 42vh` : shade;
const choices = (['newGame', 'load', 'credits', 'quit'] as const).map((id) => ({
  id,
  text: words.say(`screen.${id}`),
}));
</script>

<template>
  <main class="title" :inert="paused" :style="{ background }">
    <img v-if="picture" :src="picture" alt="" draggable="false" />
    <h1>{{ game?.name }}</h1>
    <p v-if="game?.author" class="author">{{ words.say('screen.by', { author: game.author }) }}</p>
    <p v-if="failure" role="alert" class="failure">{{ failure }}</p>
    <ChoiceMenu class="framed choices" :choices :paused @choose="emit('choose', $event)" />
    <p class="version">{{ game?.version }}</p>
  </main>
</template>

<style scoped>
.title {
  display: flex;
  flex-direction: column;
  justify-content: center;
  align-items: center;
  gap: 0.5em;
  height: 100%;
  padding: 1.5em;
  text-align: center;
}
img {
  min-height: 0;
  max-width: 80%;
  height: 44%;
  object-fit: contain;
}
h1 {
  font-size: 3.6em;
  line-height: 1.1;
  text-shadow: 0 0.05em 0.2em #000;
}
.author {
  font-size: 1.2em;
}
.failure {
  color: var(--bad);
}
.choices {
  flex: none;
  width: 14em;
  margin-top: 1em;
  padding: 0.6em;
  font-size: 1.15em;
}
.version {
  position: absolute;
  right: 1em;
  bottom: 0.6em;
  color: var(--dim);
}
</style>
