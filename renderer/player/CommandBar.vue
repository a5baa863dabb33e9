<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { newRecord } from '#shared/content/records.ts';
import type { Option } from '#shared/state/prompt.ts';
import type { PhraseKey } from '#shared/text/catalogue.ts';
import { wordedOption } from '#shared/text/prompts.ts';
import PadHint from './PadHint.vue';
import { useAdventure } from './adventure.ts';
import { controlsIn } from './input/focus.ts';
import { isUsingGamepad, levels, navigate, useLayer } from './input/input.ts';
import { bindingOf, keyLabel } from './settings.ts';
import type { Binding } from './settings.ts';

const props = defineProps<{ options: Option[]; paused: boolean }>();
const emit = defineEmits<{ open: [id: string] }>();

const adventure = useAdventure();
const { words, library } = adventure;
const root = useTemplateRef('root');

const { automap, catalogue } = library.get('game', 'game') ?? newRecord('game');
const screens = Object.entries({
  map: automap,
  spellbook: true,
  catalogue,
  journal: library.list('quest').length > 0,
}).flatMap(([id, isOffered]) =>
  isOffered ? [{ id, text: words.say(`screen.${id}` as PhraseKey), enabled: true }] : [],
);
const commands = computed(() => [...props.options.map((option) => wordedOption(words, option)), ...screens]);

function choose(id: string): void {
  (document.activeElement as HTMLElement | null)?.blur();
  if (screens.some((screen) => screen.id === id)) emit('open', id);
  else adventure.choose(id);
}

// The arrows walk until a gamepad's button, or Tab, brings the focus here.
useLayer({
  level: levels.prompt,
  press(press) {
    if (props.paused || !root.value) return false;
    const isInside = root.value.contains(document.activeElement);
    if (isInside && (press.button === 'back' || press.button === 'commands'))
      (document.activeElement as HTMLElement).blur();
    else if (isInside && navigate(root.value, press)) return true;
    else if (press.button === 'commands') controlsIn(root.value)[0]?.focus();
    else {
      const id = press.event ? bindingOf(press.event) : { confirm: 'examine', extra: 'view', map: 'map' }[press.name];
      if (!commands.value.some((command) => command.id === id)) return false;
      if (!press.repeat) choose(id!);
    }
    return true;
  },
});
</script>

<template>
  <div ref="root" class="commands">
    <button
      v-for="{ id, text, enabled } in commands"
      :key="id"
      type="button"
      class="choice"
      :aria-label="text"
      :aria-disabled="!enabled"
      @mousedown.prevent
      @click="choose(id)"
    >
      <span>{{ text }}</span>
      <kbd v-if="!isUsingGamepad" :data-key="keyLabel(id as Binding).split(' ')[0]" />
    </button>
    <PadHint phrase="screen.padHint" />
  </div>
</template>

<style scoped>
.commands {
  display: grid;
  grid-template-columns: repeat(3, auto);
  gap: 2px;
  font-size: 0.92em;
}
.tale .choice {
  justify-content: space-between;
  gap: 0.3em;
  padding-inline: 0.45em;
  background-color: #0003;
}
.tale .choice:hover {
  border-color: var(--gold);
}
kbd {
  color: var(--gold);
  font: inherit;
  font-size: 0.8em;
}
kbd::before {
  content: attr(data-key);
}
</style>
