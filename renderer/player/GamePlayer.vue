<script setup lang="ts">
import { provide, ref } from 'vue';
import { allOf } from '#shared/content/library.ts';
import type { Library } from '#shared/content/library.ts';
import { messageOf } from '#shared/content/refusal.ts';
import { Adventure, adventureKey } from './adventure.ts';
import GameDialog from './GameDialog.vue';
import type { Host } from './host.ts';
import PlayScreen from './PlayScreen.vue';
import SlotDialog from './SlotDialog.vue';
import TitleScreen from './TitleScreen.vue';
import './theme.css';

const props = defineProps<{ library: Library; host: Host; skipTitle?: boolean }>();

const adventure = new Adventure(props.library);
provide(adventureKey, adventure);
const { words, moment } = adventure;

const dialog = ref<'menu' | 'save' | 'load' | 'credits'>();
const failure = ref('');

const back = { id: 'back', text: words.say('option.back') };
const menuChoices = [
  { id: 'back', text: words.say('screen.resume') },
  ...(['save', 'load', 'toTitle', 'quit'] as const).map((id) => ({ id, text: words.say(`screen.${id}`) })),
];

function credits(): string[] {
  const pictures = allOf(props.library, 'picture').map(({ credit }) => credit.trim());
  return [...new Set([...pictures.filter(Boolean), words.say('screen.fonts'), words.say('screen.madeWith')])];
}

function begin(): void {
  try {
    adventure.begin();
  } catch (error) {
    failure.value = messageOf(error);
  }
}

function choose(id: string): void {
  dialog.value = id === 'save' || id === 'load' || id === 'credits' ? id : undefined;
  if (id === 'newGame') begin();
  if (id === 'toTitle') adventure.end();
  if (id === 'quit') props.host.quit();
}

if (props.skipTitle) begin();
</script>

<template>
  <div class="tale">
    <PlayScreen
      v-if="moment"
      :moment
      :paused="dialog !== undefined"
      @menu="dialog = 'menu'"
      @load="choose('load')"
      @title="choose('toTitle')"
    />
    <TitleScreen v-else :paused="dialog !== undefined" :failure @choose="choose" />
    <GameDialog v-if="dialog === 'menu'" :title="words.say('screen.menu')" :choices="menuChoices" @choose="choose" />
    <GameDialog
      v-else-if="dialog === 'credits'"
      :title="words.say('screen.credits')"
      :choices="[back]"
      @choose="choose"
    >
      <div class="credits">
        <p v-for="credit in credits()" :key="credit">{{ credit }}</p>
      </div>
    </GameDialog>
    <SlotDialog
      v-else-if="dialog"
      :key="dialog"
      :purpose="dialog"
      :host
      @done="dialog = undefined"
      @back="dialog = undefined"
    />
  </div>
</template>

<style scoped>
.credits {
  display: grid;
  gap: 0.6em;
  overflow-y: auto;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
