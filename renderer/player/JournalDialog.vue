<script setup lang="ts">
import { ref } from 'vue';
import { journalOf } from '#shared/text/journal.ts';
import GameDialog from './GameDialog.vue';
import { useAdventure } from './adventure.ts';

const emit = defineEmits<{ close: [] }>();
const { words, session } = useAdventure();
const pages = session ? journalOf(words, session.state) : [];
const current = ref(0);
</script>

<template>
  <GameDialog :title="words.say('screen.journal')" wide @choose="emit('close')">
    <div class="journal">
      <div class="quests">
        <button
          v-for="({ id, name, outcome }, index) in pages"
          :key="id"
          type="button"
          class="choice"
          :class="outcome"
          :aria-pressed="index === current"
          @focus="current = index"
          @click="current = index"
        >
          <span>{{ name }}</span> <small>{{ words.say(`journal.${outcome}`) }}</small>
        </button>
        <button type="button" class="choice" @click="emit('close')">{{ words.say('option.back') }}</button>
      </div>
      <article :key="current" class="scrolls" aria-live="polite">
        <h3 v-if="pages[current]">{{ pages[current]!.name }}</h3>
        <p v-for="(entry, index) in pages[current]?.entries ?? [words.say('journal.empty')]" :key="index">
          {{ entry }}
        </p>
      </article>
    </div>
  </GameDialog>
</template>

<style scoped>
.journal {
  display: flex;
  gap: 1em;
  height: 22em;
  min-height: 0;
}
.quests {
  display: grid;
  flex: 0 0 17em;
  align-content: start;
  overflow-y: auto;
}
.quests span {
  flex: 1;
}
.tale [aria-pressed='true'] {
  color: var(--gold);
}
small,
.done,
.failed,
article p:not(:last-child) {
  color: var(--dim);
}
article {
  display: grid;
  flex: 1;
  align-content: start;
  gap: 0.6em;
  padding-left: 1em;
  overflow-y: auto;
  border-left: 1px solid var(--rule);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
