<script setup lang="ts">
import { nextTick, ref, useTemplateRef, watch } from 'vue';
import PadHint from './PadHint.vue';
import { useAdventure } from './adventure.ts';
import { isUsingGamepad, navigate, useLayer } from './input/input.ts';

const props = defineProps<{ label: string; level: number; initial?: string; paused?: boolean }>();
const emit = defineEmits<{ enter: [text: string]; cancel: [] }>();

const { words } = useAdventure();
const root = useTemplateRef('root');
const box = useTemplateRef('box');
const text = ref(props.initial ?? '');
const letters = [...words.say('screen.keyboard')];
const longest = 200;

function type(letter: string): void {
  text.value = (text.value + (text.value === '' ? letter : letter.toLowerCase())).slice(0, longest);
}

function erase(): void {
  text.value = [...text.value].slice(0, -1).join('');
}

watch(
  () => props.paused,
  async () => {
    await nextTick();
    if (!props.paused)
      (isUsingGamepad.value ? root.value?.querySelector<HTMLElement>('.keys button') : box.value)?.focus();
  },
  { immediate: true },
);

useLayer({
  level: props.level,
  press(press) {
    if (props.paused) return false;
    if (press.event?.key.length === 1 && press.event.key !== ' ') {
      box.value?.focus();
      text.value += press.event.key;
    } else if (press.name === 'Backspace' || press.button === 'extra' || (press.name === 'back' && text.value !== ''))
      erase();
    else if (press.button === 'commands') emit('enter', text.value);
    else if (press.button === 'back') emit('cancel');
    else return navigate(root.value, press);
    return true;
  },
});
</script>

<template>
  <form ref="root" @submit.prevent="emit('enter', text)">
    <!-- The key that walked the party here may still be down. -->
    <input
      ref="box"
      v-model="text"
      :aria-label="label"
      :maxlength="longest"
      autocomplete="off"
      @keydown="$event.repeat && $event.key.length === 1 && $event.preventDefault()"
    />
    <div class="keys" role="group" :aria-label="words.say('screen.letters')">
      <button v-for="letter in letters" :key="letter" type="button" class="choice" @click="type(letter)">
        {{ letter }}
      </button>
      <button type="button" class="choice broad space" @click="type(' ')">{{ words.say('screen.space') }}</button>
      <button type="button" class="choice broad" @click="erase">{{ words.say('screen.erase') }}</button>
      <button type="submit" class="choice broad done">{{ words.say('screen.enter') }}</button>
    </div>
    <PadHint phrase="screen.padHint.letters" />
  </form>
</template>

<style scoped>
form {
  display: grid;
  gap: 0.3em;
  overflow-y: auto;
}
input {
  min-width: 0;
  padding: 0.2em 0.6em;
  border: 1px solid var(--frame);
  border-radius: 3px;
  outline: none;
  color: inherit;
  background: #0006;
  font: inherit;
}
input:focus {
  border-color: var(--gold);
}
.keys {
  display: grid;
  grid-template-columns: repeat(10, minmax(0, 1fr));
  gap: 2px;
}
.tale .keys .choice {
  justify-content: center;
  padding-inline: 0;
  background-color: #0004;
}
.broad {
  grid-column: span 3;
}
/* It begins a row, however many letters a language has. */
.space {
  grid-column: 1 / span 3;
}
.tale .done {
  grid-column: span 4;
  color: var(--gold);
}
</style>
