<script setup lang="ts">
import { computed } from 'vue';
import { useAdventure } from './adventure.ts';
import type { Moment } from './adventure.ts';
import CharacterSheet from './CharacterSheet.vue';
import GameLog from './GameLog.vue';
import { useKeys } from './keys.ts';
import PartyBar from './PartyBar.vue';
import PromptPanel from './PromptPanel.vue';
import ViewPort from './ViewPort.vue';

const props = defineProps<{ moment: Moment; paused: boolean }>();
const emit = defineEmits<{ menu: []; load: []; title: [] }>();

const { words } = useAdventure();

const sheet = computed(() => {
  const { prompt, party } = props.moment;
  const topic = prompt.type === 'menu' ? prompt.topic : undefined;
  return topic?.type === 'sheet' || topic?.type === 'carried'
    ? party.find(({ uid }) => uid === topic.who.uid)
    : undefined;
});

// The menus inside have had their turn by now, so Escape gets here only where there is no way back.
useKeys(({ key, repeat }) => {
  const opens = (key === 'Escape' || key === 'F10') && !repeat && !props.paused;
  if (opens) emit('menu');
  return opens;
});
</script>

<template>
  <main class="play" :inert="paused">
    <ViewPort :moment :paused>
      <button type="button" class="plate menu" title="Esc, F10" @mousedown.prevent @click="emit('menu')">
        {{ words.say('screen.menu') }}
      </button>
    </ViewPort>
    <aside class="framed">
      <CharacterSheet v-if="sheet" :sheet class="upper" />
      <GameLog v-else :moment class="upper" />
      <PromptPanel :prompt="moment.prompt" :paused @load="emit('load')" @title="emit('title')" />
    </aside>
    <PartyBar :moment :paused class="party" />
  </main>
</template>

<style scoped>
.play {
  display: grid;
  grid-template: minmax(0, 1fr) 22% / minmax(0, 1fr) clamp(19em, 34%, 28em);
  gap: 0.6em;
  height: 100%;
  padding: 0.6em;
}
aside {
  display: flex;
  flex-direction: column;
  gap: 0.4em;
  padding: 0.6em 0.8em;
}
.menu {
  position: absolute;
  top: 0.6em;
  right: 0.6em;
}
.upper {
  flex: 1;
  min-height: 0;
}
.party {
  grid-column: 1 / -1;
}
</style>
