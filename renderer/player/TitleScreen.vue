<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { messageOf } from '#shared/content/refusal.ts';
import BackdropScreen from './BackdropScreen.vue';
import ChoiceMenu from './ChoiceMenu.vue';
import { useAdventure } from './adventure.ts';
import type { Host } from './host.ts';
import { levels } from './input/input.ts';
import { newestSlot, slotName } from './slots.ts';

const props = defineProps<{ paused: boolean; failure: string; host: Host }>();
const emit = defineEmits<{ choose: [id: string]; fail: [message: string] }>();

const adventure = useAdventure();
const { words, library } = adventure;
const game = library.get('game', 'game');
const newest = shallowRef<ReturnType<typeof newestSlot>>();
// A failure to read them is told when the player asks to load.
props.host.readSaves().then(
  (saves) => (newest.value = newestSlot(saves)),
  () => undefined,
);

const choices = computed(() =>
  (
    [
      ...(newest.value ? ['continue'] : []),
      'newGame',
      'load',
      'settings',
      'credits',
      ...(props.host.quit ? ['quit'] : []),
    ] as const
  ).map((id) => ({
    id,
    text: words.say(`screen.${id as 'load'}`),
  })),
);

function choose(id: string): void {
  if (id !== 'continue' || !newest.value) return emit('choose', id);
  try {
    adventure.load(newest.value.file.game, newest.value.file.log);
  } catch (error) {
    emit(
      'fail',
      words.say('screen.loadFailed', { slot: slotName(words, newest.value.slot), reason: messageOf(error) }),
    );
  }
}
</script>

<template>
  <BackdropScreen :picture="game?.picture" :paused>
    <h1>{{ game?.name }}</h1>
    <p v-if="game?.author" class="author">{{ words.say('screen.by', { author: game.author }) }}</p>
    <p v-if="failure" role="alert" class="failure">{{ failure }}</p>
    <ChoiceMenu class="framed" :choices :level="levels.prompt" :paused @choose="choose" />
    <p class="version">{{ game?.version }}</p>
  </BackdropScreen>
</template>

<style scoped>
.author {
  font-size: 1.2em;
}
.failure {
  color: var(--bad);
}
.version {
  position: absolute;
  right: 1em;
  bottom: 0.6em;
  color: var(--dim);
}
</style>
