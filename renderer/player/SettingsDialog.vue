<script setup lang="ts">
import { computed, ref } from 'vue';
import { clamp } from '#shared/clamp.ts';
import { languageName } from '#shared/content/kinds/translation.ts';
import { ways } from '#shared/state/prompt.ts';
import type { Way } from '#shared/state/prompt.ts';
import type { PhraseKey } from '#shared/text/catalogue.ts';
import { languagesOf } from '#shared/text/translating.ts';
import GameDialog from './GameDialog.vue';
import { useAdventure } from './adventure.ts';
import { levels, useLayer } from './input/input.ts';
import type { Press } from './input/input.ts';
import { languageChange } from './language.ts';
import { setFullScreen } from './look.ts';
import { bindings, keyLabel, rebind, settings, textSpeeds } from './settings.ts';
import type { Binding } from './settings.ts';

const emit = defineEmits<{ close: [] }>();

const { words, library, language } = useAdventure();
const isOnKeys = ref(false);
const awaited = ref<Binding>();

interface Row {
  id: PhraseKey;
  value: string;
  /** A click goes forwards, and from the last value round to the first. */
  change(by: number, wraps: boolean): void;
}

function stepper(key: 'textSize' | 'music' | 'effects', least: number, most: number): Row {
  const change = (by: number, wraps: boolean): void => {
    settings[key] = wraps && settings[key] >= most ? least : clamp(settings[key] + 10 * by, least, most);
  };
  return { id: `setting.${key}`, value: `${words.number(settings[key])}%`, change };
}

function toggle(key: 'reducedMotion' | 'minimap' | 'fullScreen' | 'muted'): Row {
  const change = (): void => {
    settings[key] = !settings[key];
    if (key === 'fullScreen') setFullScreen(settings.fullScreen);
  };
  return { id: `setting.${key}`, value: words.say(settings[key] ? 'option.yes' : 'option.no'), change };
}

const speeds = Object.keys(textSpeeds) as (keyof typeof textSpeeds)[];

const languages = languagesOf(library);
const languageRow: Row = {
  id: 'setting.language',
  value: languageName(language),
  change(by) {
    languageChange.isUnderWay = true;
    settings.language = languages.at((languages.indexOf(language) + by) % languages.length)!;
  },
};

const rows = computed((): Row[] => [
  ...(languages.length > 1 ? [languageRow] : []),
  {
    id: 'setting.textSpeed',
    value: words.say(`setting.speed.${settings.textSpeed}`),
    change: (by) => (settings.textSpeed = speeds.at((speeds.indexOf(settings.textSpeed) + by) % speeds.length)!),
  },
  stepper('textSize', 80, 140),
  stepper('music', 0, 100),
  stepper('effects', 0, 100),
  ...(['muted', 'fullScreen', 'minimap', 'reducedMotion'] as const).map(toggle),
]);

function intercept({ button }: Press): boolean {
  const row = rows.value.find(({ id }) => id === (document.activeElement as HTMLElement | null)?.dataset.row);
  if (!row || (button !== 'left' && button !== 'right')) return false;
  row.change(button === 'left' ? -1 : 1, false);
  return true;
}

function nameOf(binding: Binding): string {
  if (
    binding === 'map' ||
    binding === 'spellbook' ||
    binding === 'catalogue' ||
    binding === 'journal' ||
    binding === 'quit' ||
    binding === 'menu'
  )
    return words.say(`screen.${binding}`);
  if (binding === 'mute') return words.say('setting.muted');
  return words.say(
    ways.some((way) => way === binding) ? `way.${binding as Way}` : `option.${binding as Exclude<typeof binding, Way>}`,
  );
}

useLayer({
  level: levels.capture,
  press({ event, repeat }) {
    if (!awaited.value) return false;
    if (repeat || event?.key === 'Shift') return true;
    if (event && event.key !== 'Escape') rebind(awaited.value, event);
    awaited.value = undefined;
    return true;
  },
});
</script>

<template>
  <GameDialog v-if="isOnKeys" :title="words.say('setting.keys')" wide @choose="isOnKeys = false">
    <div class="rows keys">
      <button v-for="binding in bindings" :key="binding" type="button" class="choice" @click="awaited = binding">
        <span>{{ nameOf(binding) }}</span>
        <b>{{ awaited === binding ? words.say('setting.pressKey') : keyLabel(binding) || '–' }}</b>
      </button>
      <button type="button" class="choice" @click="settings.keys = {}">{{ words.say('setting.usualKeys') }}</button>
      <button type="button" class="choice" @click="isOnKeys = false">{{ words.say('option.back') }}</button>
    </div>
  </GameDialog>
  <GameDialog v-else :title="words.say('screen.settings')" :intercept @choose="emit('close')">
    <div class="rows">
      <button
        v-for="row in rows"
        :key="row.id"
        type="button"
        class="choice"
        :data-row="row.id"
        @click="row.change(1, true)"
      >
        <span>{{ words.say(row.id) }}</span>
        <b
          ><i aria-hidden="true" @click.stop="row.change(-1, false)">‹</i>{{ row.value
          }}<i aria-hidden="true" @click.stop="row.change(1, false)">›</i></b
        >
      </button>
      <button type="button" class="choice" @click="isOnKeys = true">{{ words.say('setting.keys') }}</button>
      <button type="button" class="choice" @click="emit('close')">{{ words.say('option.back') }}</button>
    </div>
  </GameDialog>
</template>

<style scoped>
.rows {
  display: grid;
  gap: 1px 1em;
  overflow-y: auto;
}
.keys {
  grid-template-columns: 1fr 1fr;
}
span {
  flex: 1;
}
b {
  color: var(--gold);
  font-weight: inherit;
}
i {
  padding-inline: 0.6em;
  color: var(--dim);
  font-style: normal;
}
.tale .choice:hover {
  border-color: var(--rule);
}
</style>
