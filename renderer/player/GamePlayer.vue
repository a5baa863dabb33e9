<script setup lang="ts">
import './theme.css';
import { computed, onBeforeUnmount, provide, ref, watchEffect } from 'vue';
import { newRecord } from '#shared/content/records.ts';
import { messageOf } from '#shared/content/refusal.ts';
import type { GameEvent } from '#shared/state/events.ts';
import { creditsOf } from '#shared/text/credits.ts';
import CatalogueDialog from './CatalogueDialog.vue';
import type { Choice } from './ChoiceMenu.vue';
import EndingScreen from './EndingScreen.vue';
import GameDialog from './GameDialog.vue';
import JournalDialog from './JournalDialog.vue';
import MapDialog from './MapDialog.vue';
import PlayScreen from './PlayScreen.vue';
import SettingsDialog from './SettingsDialog.vue';
import SlotDialog from './SlotDialog.vue';
import SpellbookDialog from './SpellbookDialog.vue';
import TitleScreen from './TitleScreen.vue';
import { adventureKey } from './adventure.ts';
import type { Adventure } from './adventure.ts';
import type { Host } from './host.ts';
import { useInput } from './input/input.ts';
import { languageChange } from './language.ts';
import { useLook } from './look.ts';
import { settings } from './settings.ts';
import { autosaveSlot, slotName, slotText } from './slots.ts';

type Dialog =
  | 'menu'
  | 'save'
  | 'load'
  | 'credits'
  | 'settings'
  | 'map'
  | 'spellbook'
  | 'catalogue'
  | 'journal'
  | 'quit'
  | 'toTitle';

const props = defineProps<{ adventure: Adventure; host: Host }>();

const { adventure, host } = props;
provide(adventureKey, adventure);
useInput();
const { words, library, moment } = adventure;
const game = library.get('game', 'game') ?? newRecord('game');
const look = useLook(library);
const dialog = ref<Dialog | undefined>(languageChange.isUnderWay ? 'settings' : undefined);
languageChange.isUnderWay = false;
const failure = ref('');

const phrase = (
  id: 'save' | 'load' | 'map' | 'spellbook' | 'catalogue' | 'journal' | 'settings' | 'toTitle' | 'quit',
): Choice => ({
  id,
  text: words.say(`screen.${id}`),
});
const back = { id: 'back', text: words.say('option.back') };

const menuChoices = computed(() => {
  const maySave = game.saving === 'anywhere' || moment.value?.isAtGuild === true;
  return [
    { id: 'back', text: words.say('screen.resume') },
    { ...phrase('save'), enabled: maySave, note: maySave ? '' : words.say('screen.guildOnly') },
    phrase('load'),
    ...(game.automap ? [phrase('map')] : []),
    phrase('spellbook'),
    ...(library.list('quest').length > 0 ? [phrase('journal')] : []),
    ...(game.catalogue ? [phrase('catalogue')] : []),
    ...(['settings', 'toTitle'] as const).map(phrase),
    ...(host.quit ? [phrase('quit')] : []),
  ];
});

function open(id: string): void {
  adventure.interrupt();
  dialog.value = id === 'back' ? undefined : (id as Dialog);
}

function leave(): void {
  if (dialog.value === 'quit' && host.quit) host.quit();
  else adventure.end();
  dialog.value = undefined;
}

function chooseOnTitle(id: string): void {
  try {
    failure.value = '';
    if (id === 'newGame') adventure.begin();
    else if (id === 'quit') host.quit?.();
    else open(id);
  } catch (error) {
    failure.value = messageOf(error);
  }
}

let isAutosaveDue = false;
adventure.onSettled = (events) => {
  const has = (...types: GameEvent['type'][]): boolean => events.some(({ type }) => types.includes(type));
  if (has('saveOffered')) open('save');
  if (has('scried')) open('map');
  isAutosaveDue ||= game.saving === 'anywhere' && game.autosave && has('enteredMap', 'won');
  if (!isAutosaveDue || moment.value?.prompt.type !== 'explore') return;
  isAutosaveDue = false;
  // A moment later, when the view has the new place for the thumbnail.
  setTimeout(() => {
    if (moment.value?.prompt.type !== 'explore') return void (isAutosaveDue = moment.value !== undefined);
    host.writeSave(autosaveSlot, slotText(adventure)).catch((error: unknown) => {
      adventure.note(words.say('screen.saveFailed', { slot: slotName(words, autosaveSlot), reason: messageOf(error) }));
    });
  }, 400);
};

// Opening the sound device takes a while, so the title is shown first.
watchEffect((onStale) => {
  const timer = moment.value ? undefined : setTimeout(() => adventure.speaker.music(game.music.title), 300);
  onStale(() => clearTimeout(timer));
});
onBeforeUnmount(() => {
  adventure.end();
  adventure.speaker.close();
});
</script>

<template>
  <div class="tale" :lang="adventure.language" :class="{ calm: settings.reducedMotion }" :style="look">
    <TitleScreen
      v-if="!moment"
      :paused="dialog !== undefined"
      :host
      :failure
      @choose="chooseOnTitle"
      @fail="failure = $event"
    />
    <EndingScreen
      v-else-if="moment.prompt.type === 'over'"
      :ending="moment.prompt"
      :paused="dialog !== undefined"
      @choose="$event === 'toTitle' ? adventure.end() : open($event)"
    />
    <PlayScreen v-else :moment :paused="dialog !== undefined" @open="open" />

    <GameDialog v-if="dialog === 'menu'" :title="words.say('screen.menu')" :choices="menuChoices" @choose="open" />
    <GameDialog
      v-else-if="dialog === 'quit' || dialog === 'toTitle'"
      :title="words.say('screen.leaving')"
      :choices="[
        { id: 'back', text: words.say('option.no') },
        { id: 'yes', text: words.say('option.yes') },
      ]"
      @choose="$event === 'yes' ? leave() : open('back')"
    />
    <GameDialog
      v-else-if="dialog === 'credits'"
      :title="words.say('screen.credits')"
      :choices="[back]"
      wide
      @choose="open"
    >
      <div class="credits scrolls">
        <p v-for="credit in creditsOf(words)" :key="credit">{{ credit }}</p>
      </div>
    </GameDialog>
    <SettingsDialog v-else-if="dialog === 'settings'" @close="open('back')" />
    <MapDialog v-else-if="dialog === 'map' && moment" :moment @close="open('back')" />
    <SpellbookDialog v-else-if="dialog === 'spellbook'" @close="open('back')" />
    <JournalDialog v-else-if="dialog === 'journal'" @close="open('back')" />
    <CatalogueDialog v-else-if="dialog === 'catalogue'" @close="open('back')" />
    <SlotDialog
      v-else-if="dialog === 'save' || dialog === 'load'"
      :key="dialog"
      :purpose="dialog"
      :host
      @close="open('back')"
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
