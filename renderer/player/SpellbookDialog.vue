<script setup lang="ts">
import { ref, useTemplateRef } from 'vue';
import { spellsOf } from '#shared/rules/repertoire.ts';
import { partyOf } from '#shared/state/state.ts';
import { spellAim, spellsBySchool } from '#shared/text/spellbook.ts';
import PictureView from '../view/PictureView.vue';
import GameDialog from './GameDialog.vue';
import { useAdventure } from './adventure.ts';
import type { Press } from './input/input.ts';

const emit = defineEmits<{ close: [] }>();

const { words, library, session } = useAdventure();
const party = session ? partyOf(session.state) : [];
const known = new Set(party.flatMap((member) => spellsOf(session!.run, member).map(({ ability }) => ability.key.id)));
const schools = spellsBySchool(library, known);
const current = ref(0);
const page = useTemplateRef('page');

function intercept({ button }: Press): boolean {
  if (button !== 'up' && button !== 'down') return false;
  page.value?.scrollBy(0, (button === 'up' ? -0.25 : 0.25) * page.value.clientHeight);
  return true;
}
</script>

<template>
  <GameDialog :title="words.say('spell.book')" wide :intercept @choose="emit('close')">
    <div class="tabs">
      <button
        v-for="({ school }, index) in schools"
        :key="school.id"
        type="button"
        class="choice"
        :aria-pressed="index === current"
        @focus="current = index"
        @click="current = index"
      >
        {{ school.name }}
      </button>
      <button type="button" class="choice back" @click="emit('close')">{{ words.say('option.back') }}</button>
    </div>
    <div :key="current" ref="page" class="page scrolls">
      <p v-if="schools.length === 0">{{ words.say('spell.none') }}</p>
      <template v-for="[level, spells] in schools[current]?.levels" :key="level">
        <h3>{{ words.say('screen.level', { level }) }}</h3>
        <article v-for="spell in spells" :key="spell.id" :class="{ unknown: !known.has(spell.id) }">
          <span class="icon"><PictureView :picture="library.get('picture', spell.picture ?? '')" still /></span>
          <p>
            <strong>{{ spell.name }}</strong> <code>{{ spell.code.toUpperCase() }}</code> {{ spell.description }}
            <small
              >{{ words.say('spell.cost') }} {{ words.number(spell.cost) }} · {{ spellAim(words, spell) }} ·
              {{ words.say(`spell.duration.${spell.duration}`) }}</small
            >
          </p>
        </article>
      </template>
    </div>
  </GameDialog>
</template>

<style scoped>
.tabs {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
}
.tale [aria-pressed='true'] {
  color: var(--gold);
}
.back {
  margin-left: auto;
}
.page {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-content: start;
  gap: 0.3em 1.2em;
  height: 72cqh;
  overflow-y: auto;
}
h3 {
  grid-column: 1 / -1;
  border-bottom: 1px solid var(--rule);
}
article {
  display: flex;
  gap: 0.5em;
  font-size: 0.92em;
}
.unknown .icon {
  filter: grayscale(1) opacity(0.5);
}
.unknown strong {
  color: var(--dim);
}
.icon,
.icon > :deep(*) {
  flex: none;
  width: 2.2em;
}
code {
  margin-inline: 0.2em 0.4em;
  color: var(--gold);
  font: inherit;
  font-size: 0.85em;
  letter-spacing: 0.08em;
}
small {
  display: block;
  color: var(--dim);
}
</style>
