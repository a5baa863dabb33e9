<script setup lang="ts">
import type { Sheet } from '#shared/text/sheets.ts';
import { useAdventure } from './adventure.ts';

defineProps<{ sheet: Sheet }>();
const { words } = useAdventure();
</script>

<template>
  <section class="sheet">
    <h2>{{ sheet.name }}</h2>
    <p class="calling">{{ words.say('screen.level', { level: sheet.level }) }} {{ sheet.calling }}</p>
    <dl>
      <div v-for="pool in sheet.pools" :key="pool.id">
        <dt>{{ pool.name }}</dt>
        <dd>{{ words.number(pool.current) }}/{{ words.number(pool.maximum) }}</dd>
      </div>
      <div v-for="(each, index) in sheet.values" :key="index">
        <dt>{{ each.name }}</dt>
        <dd>{{ words.number(each.value) }}</dd>
      </div>
      <div v-for="purse in ['gold', 'experience'] as const" :key="purse">
        <dt>{{ words.say(`screen.${purse}`) }}</dt>
        <dd>{{ words.number(sheet[purse]) }}</dd>
      </div>
    </dl>
    <p>{{ sheet.statuses.join(', ') }}</p>
  </section>
</template>

<style scoped>
.sheet {
  overflow-y: auto;
}
.calling,
dt {
  color: var(--dim);
}
dl {
  margin: 0.6em 0;
  columns: 2;
  column-gap: 1.6em;
}
dl div {
  display: flex;
  justify-content: space-between;
  break-inside: avoid;
}
dd {
  margin: 0;
}
</style>
