<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { optionsOf, type MenuWord, type Topic } from '#shared/state/prompt.ts';
import { promptHeading, wordedOption } from '#shared/text/prompts.ts';
import ChoiceMenu from './ChoiceMenu.vue';
import CommandBar from './CommandBar.vue';
import NoteEntry from './NoteEntry.vue';
import PadHint from './PadHint.vue';
import TextEntry from './TextEntry.vue';
import { useAdventure } from './adventure.ts';
import { levels, useLayer } from './input/input.ts';
import { MenuTrail } from './menu-trail.ts';
import type { Moment } from './moment.ts';

const props = defineProps<{ moment: Moment; paused: boolean }>();
const emit = defineEmits<{ open: [id: string]; focus: [id: string] }>();

const adventure = useAdventure();
const { words } = adventure;

const prompt = computed(() => props.moment.prompt);
const topic = computed(() => ('topic' in prompt.value ? prompt.value.topic : undefined));
const heading = computed(() => promptHeading(words, prompt.value));
const choices = computed(() =>
  optionsOf(prompt.value).flatMap((option) => (option.aside ? [] : [wordedOption(words, option)])),
);
const about = computed(() => {
  const { type, who, text, item, about: record } = topic.value ?? {};
  return [type, who?.uid, text, item?.item, record?.id].join(' ');
});
const layout = computed(() => {
  if (topic.value?.type === 'portrait') return 'faces';
  const isTerse = choices.value.every(({ text, note, description }) => text.length + note.length < 22 && !description);
  return isTerse && choices.value.length > 5 ? 'columns' : undefined;
});

// Each new question gets an empty box.
const asked = ref(0);
watch(prompt, () => asked.value++);

const trail = new MenuTrail();
const leftAt = ref<string>();
watch(prompt, ({ type }) => {
  if (type === 'explore') trail.clear();
  const choice = trail.returnTo(about.value);
  leftAt.value = choices.value.find(({ id, enabled }) => id === choice && enabled)?.id;
});

function choose(id: string): void {
  trail.leave(about.value, id);
  adventure.choose(id);
}

let focused = '';
function onFocus(id: string): void {
  emit('focus', (focused = id));
}

/** On a sheet these letters act on the item in hand. */
const itemKeys: Record<string, string[]> = { e: ['equip', 'unequip'], d: ['drop'], t: [] };

/** Where going back has another name. An answer that cannot be undone is never given this way. */
const waysBack: Partial<Record<Topic['type'], MenuWord>> = { deleting: 'no', 'realm.inlay': 'keepStone' };

useLayer({
  level: levels.prompt + 0.5,
  press({ event, button, repeat }) {
    const letter = event?.key.toLowerCase() ?? '';
    if (props.paused || repeat) return false;
    const wayBack = button === 'back' && topic.value && waysBack[topic.value.type];
    if (wayBack) return adventure.choose(wayBack);
    if (topic.value?.type === 'stance' && letter === 'm') return adventure.choose('fight');
    if (topic.value?.type !== 'sheet') return false;
    if (letter === ' ') return adventure.choose('back');
    if (!Object.hasOwn(itemKeys, letter) || !focused.startsWith('item:')) return false;
    adventure.choose(focused);
    return itemKeys[letter]!.some((option) => adventure.choose(option)) || true;
  },
});
</script>

<template>
  <div class="prompt" role="group" :aria-label="heading || words.say('screen.commands')">
    <h3
      v-if="heading && topic?.type !== 'speech'"
      class="scrolls"
      :class="{ spoken: topic?.type === 'question' }"
      aria-live="polite"
    >
      {{ heading }}
    </h3>
    <CommandBar v-if="prompt.type === 'explore'" :options="prompt.options" :paused @open="emit('open', $event)" />
    <NoteEntry
      v-else-if="topic?.type === 'notes'"
      :instrument="topic.item!.item"
      :paused
      @enter="adventure.send({ type: 'reply', text: $event })"
    />
    <TextEntry
      v-else-if="prompt.type === 'text'"
      :key="asked"
      :label="heading || words.say('screen.answer')"
      :level="levels.prompt"
      :paused
      @enter="adventure.send({ type: 'reply', text: $event })"
      @cancel="topic?.type === 'question' ? emit('open', 'menu') : adventure.send({ type: 'reply', text: '' })"
    />
    <ChoiceMenu
      v-else
      :choices
      :level="levels.prompt"
      :paused
      :about
      :layout
      :current="topic?.current || leftAt"
      :reserved="(moment.isFighting ? 'v' : '') + (topic?.type === 'sheet' ? 'edt' : '')"
      @choose="choose"
      @focus="onFocus"
    />
    <PadHint v-if="topic?.type === 'sheet' && moment.party.length > 1" phrase="screen.padHint.sheet" />
  </div>
</template>

<style scoped>
.prompt {
  display: flex;
  flex-direction: column;
  gap: 0.3em;
  min-height: 0;
  max-height: 80%;
  padding-top: 0.5em;
  border-top: 1px solid var(--rule);
}
h3 {
  flex: none;
  max-height: 9em;
  overflow-y: auto;
  font-size: 1.1em;
  white-space: pre-wrap;
}
.tale h3.spoken {
  font: inherit;
  font-size: 1.05em;
}
</style>
