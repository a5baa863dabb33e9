<script setup lang="ts">
import { computed, ref } from 'vue';
import { messageOf } from '#shared/content/refusal.ts';
import { useAdventure } from './adventure.ts';
import type { Choice } from './ChoiceMenu.vue';
import GameDialog from './GameDialog.vue';
import type { Host } from './host.ts';
import { readSlot, slotNumbers, slotText } from './slots.ts';

const props = defineProps<{ purpose: 'save' | 'load'; host: Host }>();
const emit = defineEmits<{ done: []; back: [] }>();
const adventure = useAdventure();
const { words } = adventure;

const saves = ref<Record<number, string>>();
const failure = ref('');
props.host.readSaves().then(
  (found) => (saves.value = found),
  (error: unknown) => ([saves.value, failure.value] = [{}, messageOf(error)]),
);

function describe(slot: number): Choice {
  const text = saves.value?.[slot];
  const file = text === undefined ? undefined : readSlot(text);
  const when = file && new Date(file.savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const note = file
    ? `${words.name('map', file.map)}, ${when}`
    : words.say(text === undefined ? 'screen.emptySlot' : 'screen.damagedSlot');
  return {
    id: String(slot),
    text: words.say('screen.slot', { slot }),
    note,
    enabled: props.purpose === 'save' || file !== undefined,
  };
}

const choices = computed(() => [...slotNumbers.map(describe), { id: 'back', text: words.say('option.back') }]);

async function choose(id: string): Promise<void> {
  if (id === 'back') return emit('back');
  const slot = Number(id);
  try {
    if (props.purpose === 'load') adventure.load(readSlot(saves.value?.[slot] ?? '')?.game);
    else {
      await props.host.writeSave(slot, slotText(adventure));
      adventure.note(words.say('screen.saved', { slot }));
    }
    emit('done');
  } catch (error) {
    failure.value = words.say(`screen.${props.purpose}Failed`, { slot, reason: messageOf(error) });
  }
}
</script>

<template>
  <GameDialog v-if="saves" :title="words.say(`screen.${purpose}`)" :choices :failure @choose="choose" />
</template>
