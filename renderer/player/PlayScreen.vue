<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { Topic } from '#shared/state/prompt.ts';
import CharacterSheet from './CharacterSheet.vue';
import GameLog from './GameLog.vue';
import PartyBar from './PartyBar.vue';
import PromptPanel from './PromptPanel.vue';
import ViewPort from './ViewPort.vue';
import { useAdventure } from './adventure.ts';
import { levels, scrollText, useLayer } from './input/input.ts';
import type { Moment } from './moment.ts';
import { bindingOf, settings } from './settings.ts';
import SideLayer from './sides/SideLayer.vue';

const props = defineProps<{ moment: Moment; paused: boolean }>();
const emit = defineEmits<{ open: [id: string] }>();

const adventure = useAdventure();
const { words, isPlaying, isAutoFighting } = adventure;
const root = useTemplateRef('root');
const focused = ref('');

const sheetTopics: Topic['type'][] = [
  'sheet',
  'carried',
  'roll',
  'alignment',
  'portrait',
  'name',
  'buy',
  'sell',
  'identify',
  'review',
  'newClass',
];
const sheet = computed(() => {
  const { prompt, subject } = props.moment;
  return 'topic' in prompt && sheetTopics.includes(prompt.topic.type) ? subject : undefined;
});
const isBusy = computed(() => isPlaying.value || isAutoFighting.value);

// Each new prompt is read from its start.
watch(
  () => props.moment.prompt,
  () => root.value?.querySelectorAll('.scrolls').forEach((text) => text.scrollTo(0, 0)),
);

function toggleSound(): void {
  settings.muted = !settings.muted;
  adventure.note(words.say(settings.muted ? 'screen.soundOff' : 'screen.soundOn'));
}

useLayer({
  level: levels.playback,
  press({ repeat, name }) {
    if (!isBusy.value || props.paused || /^F\d/.test(name)) return false;
    if (!repeat) adventure.interrupt();
    return true;
  },
});

// The menus and walking have had their turn by now, so Escape gets here only where there is no way back.
useLayer({
  level: levels.screen,
  press(press) {
    if (props.paused) return false;
    const binding = press.event && bindingOf(press.event);
    if (scrollText(root.value, press)) return true;
    if (press.repeat) return false;
    if (press.name === 'Escape' || press.button === 'menu' || binding === 'menu') emit('open', 'menu');
    else if (binding === 'quit') emit('open', 'quit');
    else if (binding === 'time') adventure.note(props.moment.clock);
    else if (binding === 'mute') toggleSound();
    else return false;
    return true;
  },
});
</script>

<template>
  <main ref="root" class="play" :inert="paused">
    <ViewPort :moment :paused @open="emit('open', $event)">
      <CharacterSheet v-if="sheet" :sheet :prompt="moment.prompt" :focused />
      <SideLayer v-else :moment :focused />
    </ViewPort>
    <aside class="framed">
      <GameLog class="upper" />
      <button v-if="isBusy" type="button" class="choice skip" @click="adventure.interrupt()">
        {{ words.say(isAutoFighting ? 'screen.stopAuto' : 'screen.skip') }}
      </button>
      <PromptPanel v-else :moment :paused @open="emit('open', $event)" @focus="focused = $event" />
    </aside>
    <PartyBar :moment :paused class="party" />
  </main>
</template>

<style scoped>
.play {
  display: grid;
  grid-template: minmax(0, 1fr) 21% / minmax(0, 1fr) min(22em, 46%);
  gap: 0.5em;
  height: 100%;
  padding: 0.5em;
}
aside {
  display: flex;
  flex-direction: column;
  gap: 0.4em;
  padding: 0.6em 0.7em;
}
.upper {
  flex: 1 1 0;
  min-height: 0;
}
.tale .skip {
  justify-content: center;
  color: var(--dim);
  background-color: #0003;
}
.party {
  grid-column: 1 / -1;
}
</style>
