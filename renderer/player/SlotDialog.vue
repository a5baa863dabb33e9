<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { messageOf } from '#shared/content/refusal.ts';
import GameDialog from './GameDialog.vue';
import { useAdventure } from './adventure.ts';
import type { Host } from './host.ts';
import { autosaveSlot, readSlot, slotName, slotNumbers, slotText } from './slots.ts';

const props = defineProps<{ purpose: 'save' | 'load'; host: Host }>();
const emit = defineEmits<{ close: [] }>();

const adventure = useAdventure();
const { words } = adventure;
const saves = ref<Record<number, string>>();
const failure = ref('');
/** A filled slot is saved over only when it is chosen twice. */
const doubted = ref<number>();
const list = useTemplateRef('list');

props.host.readSaves().then(
  (found) => (saves.value = found),
  (error: unknown) => ([saves.value, failure.value] = [{}, messageOf(error)]),
);

const slots = computed(() =>
  [autosaveSlot, ...slotNumbers].map((slot) => {
    const text = saves.value?.[slot];
    const file = text === undefined ? undefined : readSlot(text);
    const when =
      file &&
      new Date(file.savedAt).toLocaleString(
        adventure.language === navigator.language.split('-')[0] ? undefined : adventure.language,
        { dateStyle: 'medium', timeStyle: 'short' },
      );
    const place = file
      ? words.name('map', file.map)
      : words.say(text === undefined ? 'screen.emptySlot' : 'screen.damagedSlot');
    return { slot, file, when, place, enabled: props.purpose === 'save' ? slot !== autosaveSlot : text !== undefined };
  }),
);

watch(list, () => list.value?.querySelector<HTMLElement>('[aria-disabled="false"]')?.focus(), { flush: 'post' });

async function choose({ slot, file, enabled }: (typeof slots.value)[number]): Promise<void> {
  if (!enabled) return;
  const name = slotName(words, slot);
  try {
    if (props.purpose === 'load') adventure.load(file?.game, file?.log);
    else if (file && doubted.value !== slot) return void (doubted.value = slot);
    else {
      await props.host.writeSave(slot, slotText(adventure));
      adventure.note(words.say('screen.saved', { slot: name }));
    }
    emit('close');
  } catch (error) {
    failure.value = words.say(`screen.${props.purpose}Failed`, { slot: name, reason: messageOf(error) });
  }
}

async function carry({ give, take }: NonNullable<Host['files']>): Promise<void> {
  try {
    if (props.purpose === 'save') give(`${words.name('game', 'game')}.json`, slotText(adventure));
    else {
      const text = await take();
      if (text === undefined) return;
      const file = readSlot(text);
      adventure.load(file?.game, file?.log);
    }
    emit('close');
  } catch (error) {
    failure.value = words.say('screen.loadFailed', { slot: words.say('screen.theFile'), reason: messageOf(error) });
  }
}
</script>

<template>
  <GameDialog v-if="saves" :title="words.say(`screen.${purpose}`)" wide :failure @choose="emit('close')">
    <div ref="list" class="slots">
      <button
        v-for="each in slots"
        :key="each.slot"
        type="button"
        class="choice"
        :aria-disabled="!each.enabled"
        :aria-label="`${slotName(words, each.slot)}, ${each.place}`"
        @click="choose(each)"
        @blur="doubted = undefined"
      >
        <span class="thumbnail"><img v-if="each.file?.thumbnail" :src="each.file.thumbnail" alt="" /></span>
        <span class="facts">
          <span class="display">{{ slotName(words, each.slot) }}</span>
          <span>{{ each.place }}</span>
          <small v-if="doubted === each.slot" role="alert" class="doubt">{{ words.say('screen.saveOver') }}</small>
          <small v-else>{{ each.when }}</small>
        </span>
      </button>
      <button v-if="host.files" type="button" class="choice" aria-disabled="false" @click="carry(host.files)">
        {{ words.say(`screen.${purpose}File`) }}
      </button>
      <button type="button" class="choice" aria-disabled="false" @click="emit('close')">
        {{ words.say('option.back') }}
      </button>
    </div>
  </GameDialog>
</template>

<style scoped>
.slots {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.3em;
  overflow-y: auto;
}
.thumbnail {
  flex: none;
  width: 8em;
  height: 5em;
  margin-block: 0.2em;
  border: 1px solid var(--rule);
  background: #0006;
}
img {
  width: 100%;
  height: 100%;
}
.facts {
  display: grid;
}
small {
  color: var(--dim);
}
.doubt {
  color: var(--bad);
}
</style>
