<script setup lang="ts">
import { computed } from 'vue';
import { optionsOf } from '#shared/state/prompt.ts';
import type { Prompt } from '#shared/state/prompt.ts';
import { creatureByUid } from '#shared/state/state.ts';
import { sheetWearing } from '#shared/text/sheets.ts';
import type { Sheet } from '#shared/text/sheets.ts';
import PictureView from '../view/PictureView.vue';
import { useAdventure } from './adventure.ts';

const props = defineProps<{ sheet: Sheet; prompt: Prompt; /** The option in hand. */ focused: string }>();

const adventure = useAdventure();
const { words, library } = adventure;

/** The sheet as it would be with the item in hand put on, or taken off. */
const trial = computed(() => {
  const { session } = adventure;
  const label = optionsOf(props.prompt).find(({ id }) => id === props.focused)?.label;
  const member = session && creatureByUid(session.state, props.sheet.uid);
  return member && label?.type === 'item' && !label.unknown
    ? { ...sheetWearing(words, session.run, member, label), label }
    : undefined;
});

const rows = computed(() => {
  const linesOf = (sheet: Sheet): Map<string, string> =>
    new Map([
      [words.say('screen.weapon'), sheet.damage],
      ...sheet.values.map(({ name, value }) => [name, words.number(value)] as const),
    ]);
  const [now, then] = [linesOf(props.sheet), linesOf(trial.value?.sheet ?? props.sheet)];
  return [...new Set([...now.keys(), ...then.keys()])].map((name) => ({
    name,
    now: now.get(name) ?? '0',
    then: then.get(name) ?? '0',
  }));
});

const verdict = computed(() => {
  const { hindrance, label, sheet } = trial.value ?? {};
  if (!label || (!sheet && hindrance !== 'class')) return '';
  const item = words.item({ item: label.item });
  return words.say(sheet ? (label.equipped ? 'screen.without' : 'screen.with') : 'screen.cannotEquip', { item });
});
</script>

<template>
  <section class="sheet scrolls" :class="{ figure: sheet.isMonster }" :aria-label="sheet.name">
    <header>
      <PictureView :picture="library.get('picture', sheet.picture ?? '')" class="portrait framed" />
      <div>
        <h2>{{ sheet.name }}</h2>
        <p>{{ words.say('sheet.level', { level: sheet.level, calling: sheet.calling }) }}</p>
        <p class="standing">{{ sheet.standing.join(' · ') }}</p>
        <p class="statuses">{{ sheet.statuses.join(', ') }}</p>
        <dl class="purse">
          <div v-for="pool in sheet.pools" :key="pool.id">
            <dt>{{ pool.name }}</dt>
            <dd>{{ words.number(pool.current) }}/{{ words.number(pool.maximum) }}</dd>
          </div>
          <div
            v-for="purse in ['gold', 'experience', 'nextLevel'] as const"
            v-show="sheet[purse] !== null"
            :key="purse"
          >
            <dt>{{ words.say(`screen.${purse}`) }}</dt>
            <dd>{{ words.number(sheet[purse] ?? 0) }}</dd>
          </div>
        </dl>
      </div>
    </header>
    <dl class="values">
      <div v-for="{ name, now, then } in rows" :key="name" :class="{ changed: now !== then }">
        <dt>{{ name }}</dt>
        <dd>{{ now === then ? now : `${now} → ${then}` }}</dd>
      </div>
    </dl>
    <p v-if="sheet.gifts.length > 0">{{ sheet.gifts.join(' · ') }}</p>
    <p class="verdict">{{ verdict }}</p>
  </section>
</template>

<style scoped>
.sheet {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  gap: 0.8em;
  padding: 1.2em 1.6em 0;
  overflow-y: auto;
  background: var(--panel);
}
header {
  display: flex;
  gap: 1.2em;
}
header > div {
  flex: 1;
}
header > :deep(.portrait) {
  flex: none;
  width: min(9.5em, 26cqw);
  height: min(9.5em, 26cqw);
  object-fit: cover;
  object-position: top;
}
.figure header > :deep(.portrait) {
  object-fit: contain;
}
h2 {
  font-size: 1.8em;
  line-height: 1.1;
}
dl {
  margin: 0;
  columns: 10em 2;
  column-gap: 2em;
}
.purse {
  margin-top: 0.5em;
  columns: 10em 2;
}
.values {
  padding-top: 0.7em;
  border-top: 1px solid var(--rule);
}
dl div {
  display: flex;
  justify-content: space-between;
  gap: 0.6em;
  padding-block: 0.08em;
  break-inside: avoid;
}
.standing,
dt {
  color: var(--dim);
}
dd {
  margin: 0;
}
.changed > *,
.verdict {
  color: var(--gold);
}
.statuses {
  color: var(--bad);
}
.tale .verdict {
  position: sticky;
  bottom: 0;
  padding-block: 0.2em 0.6em;
  background: var(--panel);
  margin-top: auto;
  text-align: center;
}
</style>
