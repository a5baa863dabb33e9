<script setup lang="ts">
import { computed, nextTick, onMounted, ref, useTemplateRef } from 'vue';
import { clamp } from '#shared/clamp.ts';
import { pagesOf } from '#shared/content/markup.ts';
import { catalogueOf } from '#shared/text/monster-catalogue.ts';
import PictureView from '../view/PictureView.vue';
import CataloguePage from './CataloguePage.vue';
import GameDialog from './GameDialog.vue';
import PadHint from './PadHint.vue';
import { useAdventure } from './adventure.ts';
import { focusInSight } from './input/focus.ts';
import type { Press } from './input/input.ts';

const emit = defineEmits<{ close: [] }>();
const { words, library, session } = useAdventure();
const root = useTemplateRef('root');
const back = useTemplateRef('back');

const listed = 14;
const entries = catalogueOf(words, session?.state.catalogue ?? {});
const current = ref(
  Math.max(
    0,
    entries.findIndex(({ known }) => known),
  ),
);
const page = ref(0);
const first = computed(() => current.value - (current.value % listed));
const known = computed(() => entries[current.value]?.known);
const pages = computed(() => pagesOf(known.value?.description ?? ''));

async function show(index: number): Promise<void> {
  [current.value, page.value] = [clamp(index, 0, Math.max(0, entries.length - 1)), 0];
  await nextTick();
  focusInSight(root.value?.querySelector<HTMLElement>('[aria-pressed="true"]') ?? undefined);
}

function turn(by: number): void {
  page.value = (page.value + by + pages.value.length) % (pages.value.length || 1);
}

/** The list goes round, by way of the footer. */
function step(by: number, isInList: boolean): void {
  const to = isInList ? current.value + by : by > 0 ? 0 : entries.length - 1;
  if (entries[to]) void show(to);
  else back.value?.focus();
}

function intercept({ button }: Press): boolean {
  const isInList = !document.activeElement?.closest('footer');
  if (button === 'up' || button === 'down') step(button === 'up' ? -1 : 1, isInList);
  else if (button === 'previous' || button === 'next')
    void show(current.value + (button === 'next' ? listed : -listed));
  else if (isInList && (button === 'left' || button === 'right')) turn(button === 'left' ? -1 : 1);
  else return false;
  return true;
}

onMounted(() => show(current.value));
</script>

<template>
  <GameDialog :title="words.say('screen.catalogue')" wide :intercept @choose="emit('close')">
    <div ref="root" class="catalogue">
      <div class="entries">
        <button
          v-for="(entry, place) in entries.slice(first, first + listed)"
          :key="entry.id"
          type="button"
          class="choice"
          :class="{ unknown: !entry.known }"
          :aria-pressed="first + place === current"
          @click="first + place === current ? turn(1) : show(first + place)"
        >
          <small>{{ words.number(first + place + 1) }}</small> {{ entry.known?.name ?? words.say('catalogue.unknown') }}
        </button>
      </div>
      <article v-if="known" class="scrolls" aria-live="polite">
        <PictureView :picture="library.get('picture', known.picture ?? '')" class="picture" />
        <h3>{{ known.name }}</h3>
        <p class="facts">{{ known.facts.join(' · ') }}</p>
        <CataloguePage :lines="pages[page] ?? []" />
        <button
          v-if="pages.length > 1"
          type="button"
          class="choice facts"
          tabindex="-1"
          @mousedown.prevent
          @click="turn(1)"
        >
          {{ words.say('catalogue.page', { page: page + 1, count: pages.length }) }} ›
        </button>
      </article>
    </div>
    <footer>
      <button type="button" class="choice" :aria-label="words.say('catalogue.earlier')" @click="show(current - listed)">
        ‹
      </button>
      <button type="button" class="choice" :aria-label="words.say('catalogue.later')" @click="show(current + listed)">
        ›
      </button>
      <p class="facts">
        {{
          words.say('catalogue.known', { known: entries.filter((each) => each.known).length, count: entries.length })
        }}
      </p>
      <PadHint phrase="screen.padHint.catalogue" />
      <button ref="back" type="button" class="choice back" @click="emit('close')">
        {{ words.say('option.back') }}
      </button>
    </footer>
  </GameDialog>
</template>

<style scoped>
.catalogue {
  display: flex;
  gap: 1em;
  height: 24em;
  min-height: 0;
}
.entries {
  display: grid;
  flex: 0 1 15em;
  align-content: start;
  overflow-y: auto;
}
.tale [aria-pressed='true'] {
  color: var(--gold);
}
small {
  min-width: 2em;
  text-align: right;
}
small,
.unknown,
.tale .facts {
  color: var(--dim);
}
article {
  display: flex;
  flex: 1 0 30em;
  flex-direction: column;
  align-items: center;
  overflow: auto;
  border-left: 1px solid var(--rule);
}
article > :deep(.picture) {
  flex: 0 1 10.5em;
  min-height: 0;
  max-width: 100%;
  object-fit: contain;
}
article > :deep(.page) {
  flex: none;
}
h3 {
  font-size: 1.3em;
}
footer {
  display: flex;
  align-items: center;
  gap: 0.4em;
}
footer .facts {
  margin-right: 1em;
}
.back {
  margin-left: auto;
}
</style>
