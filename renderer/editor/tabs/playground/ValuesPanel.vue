<script setup lang="ts">
import { computed, ref } from 'vue';
import { statEntries } from '#shared/playground/explain.ts';
import type { Creature } from '#shared/state/state.ts';
import { useTable } from './use-table.ts';
import ValueExplanation from './ValueExplanation.vue';

defineProps<{ creature: Creature }>();
const { table } = useTable();

const query = ref('');
const opened = ref('');
const branches = computed(() => {
  const wanted = query.value.trim().toLowerCase();
  const entries = statEntries(table.value.run.game).filter(({ label, path }) =>
    `${label} ${path}`.toLowerCase().includes(wanted),
  );
  return Map.groupBy(entries, ({ branch }) => branch);
});
</script>

<template>
  <section class="card panel" aria-label="Values">
    <div class="line">
      <h2 class="heading">Values</h2>
      <span class="dim grow clipped">Click one to see how it comes about.</span>
      <input
        v-model="query"
        class="control search"
        type="search"
        placeholder="Find a value"
        aria-label="Find a value"
      />
    </div>
    <template v-for="[branch, entries] in branches" :key="branch">
      <h3 class="dim">{{ branch }}</h3>
      <div class="entries">
        <template v-for="entry in entries" :key="entry.slot">
          <button
            type="button"
            class="line"
            :class="{ modified: creature.stats[entry.slot] !== creature.plain[entry.slot] }"
            :title="entry.path"
            :aria-expanded="opened === entry.path"
            @click="opened = opened === entry.path ? '' : entry.path"
          >
            <span class="clipped grow">{{ entry.label }}</span>
            <strong>{{ table.words.number(creature.stats[entry.slot]!) }}</strong>
          </button>
          <ValueExplanation v-if="opened === entry.path" :creature :entry />
        </template>
      </div>
    </template>
  </section>
</template>

<style scoped>
.search {
  width: 170px;
}
h3 {
  font-size: 12px;
  font-weight: 500;
}
.entries {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
  grid-auto-flow: dense;
  gap: 1px 10px;
}
button {
  padding: 2px 6px;
  border-radius: 4px;
  text-align: left;
}
button:hover,
button[aria-expanded='true'] {
  background: var(--tint);
}
.modified strong {
  color: var(--accent);
}
</style>
