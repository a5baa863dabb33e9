<script setup lang="ts">
import { nextTick, ref, useTemplateRef, watch } from 'vue';
import { longestTune } from '#shared/content/melody.ts';
import PadHint from './PadHint.vue';
import { useAdventure } from './adventure.ts';
import { voiceOf } from './cues.ts';
import { isUsingGamepad, levels, navigate, useLayer } from './input/input.ts';

const props = defineProps<{ instrument: string; paused: boolean }>();
const emit = defineEmits<{ enter: [notes: string] }>();
const { words, library, speaker } = useAdventure();
const root = useTemplateRef('root');
const notes = ref('');
const scale = [...'CDEFGAB'];

function sound(letter: string): void {
  notes.value = (notes.value + letter).slice(0, longestTune);
  speaker.notes(voiceOf(library, props.instrument), letter);
}

const erase = (): void => void (notes.value = notes.value.slice(0, -1));

watch(
  () => props.paused,
  async () => {
    await nextTick();
    if (!props.paused) root.value?.querySelector<HTMLElement>(isUsingGamepad.value ? 'button' : '.done')?.focus();
  },
  { immediate: true },
);

useLayer({
  level: levels.prompt + 1,
  press(press) {
    if (props.paused) return false;
    const letter = press.event?.key.toUpperCase() ?? '';
    if (scale.includes(letter)) {
      if (!press.repeat) sound(letter);
    } else if (press.name === 'Backspace' || press.button === 'extra') erase();
    else if (press.button === 'commands') emit('enter', notes.value);
    else if (press.button === 'back') emit('enter', '');
    else return navigate(root.value, press);
    return true;
  },
});
</script>

<template>
  <div ref="root" class="notes">
    <output class="display">{{ [...notes].join(' ') }}</output>
    <button v-for="letter in scale" :key="letter" type="button" class="choice key" @click="sound(letter)">
      {{ letter }}
    </button>
    <button type="button" class="choice broad" @click="emit('enter', '')">{{ words.say('option.back') }}</button>
    <button type="button" class="choice broad" @click="erase">{{ words.say('screen.erase') }}</button>
    <button type="button" class="choice done" @click="emit('enter', notes)">{{ words.say('screen.play') }}</button>
    <PadHint phrase="screen.padHint.notes" />
  </div>
</template>

<style scoped>
.notes {
  display: grid;
  grid-template-columns: repeat(7, minmax(0, 1fr));
  gap: 3px;
}
output {
  grid-column: 1 / -1;
  min-height: 1.5em;
  font-size: 1.2em;
  text-align: center;
}
.tale .notes .choice {
  justify-content: center;
  padding-inline: 0;
  background-color: #0004;
}
.tale .notes .key {
  align-items: end;
  height: 3.6em;
  color: var(--panel);
  background-color: var(--ink);
}
.tale .notes .key:focus {
  background-color: var(--gold);
}
.broad {
  grid-column: span 2;
}
.tale .done {
  grid-column: span 3;
  color: var(--gold);
}
</style>
