<script setup lang="ts">
import { mdiAccountRemoveOutline, mdiMinus, mdiPlus } from '@mdi/js';
import { computed } from 'vue';
import { countKey } from '#shared/content/stat-keys.ts';
import { dismiss, giveTokens, setPool } from '#shared/playground/moves.ts';
import type { Creature } from '#shared/state/state.ts';
import { sheetOf } from '#shared/text/sheets.ts';
import IconButton from '../../shell/IconButton.vue';
import NumberBox from './NumberBox.vue';
import { useTable } from './use-table.ts';

const props = defineProps<{ creature: Creature }>();
const { table, move } = useTable();

const sheet = computed(() => sheetOf(table.value.words, table.value.run, props.creature));
const tokens = computed(() => {
  const { library, layout } = table.value.run.game;
  return library
    .list('token')
    .map(({ id, name }) => ({ id, name, count: props.creature.counts[layout.count(countKey.token(id))] }));
});

function give(token: string, amount: number): void {
  move('changing tokens', (at) => giveTokens(at, sheet.value.uid, token, amount));
}
</script>

<template>
  <section class="card panel" aria-label="Pools and tokens">
    <div class="line">
      <h2>{{ sheet.name }}</h2>
      <span class="dim grow clipped">Level {{ sheet.level }} {{ sheet.calling }}</span>
      <code class="dim" title="How formulas name this creature">char[{{ sheet.uid }}]</code>
      <IconButton
        :icon="mdiAccountRemoveOutline"
        label="Remove from the table"
        @click="move(`removing ${sheet.name} from the table`, (at) => dismiss(at, sheet.uid))"
      />
    </div>
    <div class="counts">
      <div v-for="pool in sheet.pools" :key="pool.id" class="line">
        <span class="dim">{{ pool.name }}</span>
        <NumberBox
          :label="pool.name"
          :value="pool.current"
          @set="(value) => move(`changing ${pool.name}`, (at) => setPool(at, sheet.uid, pool.id, Math.round(value)))"
        />
        / {{ table.words.number(pool.maximum) }}
      </div>
      <div v-for="{ id, name, count } in tokens" :key="id" class="line token">
        <span class="dim">{{ name }}</span>
        <IconButton :icon="mdiMinus" :label="`Take a ${name}`" :disabled="!count" @click="give(id, -1)" />
        <output :aria-label="name">{{ count }}</output>
        <IconButton :icon="mdiPlus" :label="`Give a ${name}`" @click="give(id, 1)" />
      </div>
    </div>
  </section>
</template>

<style scoped>
h2 {
  font-size: 16px;
}
.counts {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 20px;
}
.counts .token {
  gap: 2px;
}
</style>
