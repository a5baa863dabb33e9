<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import { optionsOf } from '#shared/state/prompt.ts';
import type { Prompt } from '#shared/state/prompt.ts';
import { promptHeading, wordedOption } from '#shared/text/prompts.ts';
import { useAdventure } from './adventure.ts';
import ChoiceMenu from './ChoiceMenu.vue';
import type { Choice } from './ChoiceMenu.vue';

const props = defineProps<{ prompt: Prompt; paused: boolean }>();
const emit = defineEmits<{ load: []; title: [] }>();
const adventure = useAdventure();
const { words } = adventure;

const heading = computed(() => promptHeading(words, props.prompt));
const choices = computed((): Choice[] => {
  const { prompt } = props;
  if (prompt.type === 'over') {
    const load = prompt.won ? [] : [{ id: 'load', text: words.say('screen.load') }];
    return [...load, { id: 'title', text: words.say('screen.toTitle') }];
  }
  return optionsOf(prompt).map((option) => wordedOption(words, option));
});

function choose(option: string): void {
  if (option === 'load') emit('load');
  else if (option === 'title') emit('title');
  else adventure.send({ type: 'choose', option });
}

const answer = ref('');
const answerBox = useTemplateRef('answerBox');
watch(
  () => props.prompt,
  () => (answer.value = ''),
);
watch(
  () => [props.prompt, props.paused],
  () => nextTick(() => props.paused || answerBox.value?.focus()),
  { immediate: true },
);
</script>

<template>
  <div class="prompt">
    <h3 v-if="heading">{{ heading }}</h3>
    <p v-if="prompt.type === 'over' && prompt.text" class="ending">{{ prompt.text }}</p>
    <form v-if="prompt.type === 'text'" @submit.prevent="adventure.send({ type: 'reply', text: answer })">
      <!-- The key that walked the party here may still be down. -->
      <input
        ref="answerBox"
        v-model="answer"
        :aria-label="heading"
        maxlength="200"
        autocomplete="off"
        @keydown="$event.repeat && $event.key.length === 1 && $event.preventDefault()"
      />
      <button type="submit">{{ words.say('screen.answer') }}</button>
    </form>
    <ChoiceMenu v-else :choices :paused :walking="prompt.type === 'explore'" @choose="choose" />
  </div>
</template>

<style scoped>
.prompt {
  display: flex;
  flex-direction: column;
  gap: 0.3em;
  max-height: 62%;
  padding-top: 0.5em;
  border-top: 1px solid #7d623088;
}
h3 {
  font-size: 1.1em;
}
.ending {
  overflow-y: auto;
  white-space: pre-wrap;
}
form {
  display: flex;
  gap: 0.4em;
}
input,
button {
  padding: 0.2em 0.6em;
  border: 1px solid var(--frame);
  border-radius: 3px;
}
input {
  flex: 1;
  min-width: 0;
  color: inherit;
  background: #0b0908;
  font: inherit;
}
input:focus {
  outline: 1px solid var(--gold);
}
</style>
