<script setup lang="ts">
import type { Prompt } from '#shared/state/prompt.ts';
import { promptHeading } from '#shared/text/prompts.ts';
import BackdropScreen from './BackdropScreen.vue';
import ChoiceMenu from './ChoiceMenu.vue';
import { useAdventure } from './adventure.ts';
import { levels } from './input/input.ts';

const props = defineProps<{ ending: Extract<Prompt, { type: 'over' }>; paused: boolean }>();
const emit = defineEmits<{ choose: [id: string] }>();

const { words, log } = useAdventure();
const choices = ([props.ending.won ? 'credits' : 'load', 'toTitle'] as const).map((id) => ({
  id,
  text: words.say(`screen.${id}`),
}));
/** A defeat with no words of its own is told by its last moments. */
const text =
  props.ending.text ||
  log.value
    .slice(-4)
    .map((line) => line.text)
    .join('\n');
</script>

<template>
  <BackdropScreen :picture="ending.picture" :paused :sombre="!ending.won" class="ending">
    <h1>{{ promptHeading(words, ending) }}</h1>
    <p class="words scrolls" role="status">{{ text }}</p>
    <ChoiceMenu class="framed" :choices :level="levels.prompt" :paused @choose="emit('choose', $event)" />
  </BackdropScreen>
</template>

<style scoped>
.ending {
  animation: appear 1.2s;
}
.words {
  max-width: 34em;
  padding: 0.3em;
  overflow-y: auto;
  font-size: 1.15em;
  white-space: pre-wrap;
  text-shadow: 0 1px 4px #000;
}
@keyframes appear {
  0% {
    opacity: 0;
  }
}
</style>
