<script setup lang="ts">
import { mdiBroom } from '@mdi/js';
import { VBtn } from 'vuetify/components/VBtn';
import { nextRound } from '#shared/playground/moves.ts';
import IconButton from '../../shell/IconButton.vue';
import { useTable } from './use-table.ts';

const emit = defineEmits<{ clear: [] }>();
const { table, move } = useTable();

const rounds = { players: 'Players’ round', master: 'Game master’s round' } as const;
</script>

<template>
  <aside class="side">
    <div class="line">
      <h2 class="heading grow">{{ table.run.state.round ? `Round ${table.run.state.round}` : 'Before round 1' }}</h2>
      <IconButton :icon="mdiBroom" label="Clear the table" @click="emit('clear')" />
    </div>
    <div class="rounds">
      <VBtn
        v-for="(label, turn) in rounds"
        :key="turn"
        size="small"
        :color="(table.run.state.turn === 'players') === (turn === 'master') ? 'primary' : undefined"
        @click="move(`the ${label.toLowerCase()}`, (at) => nextRound(at, turn))"
      >
        {{ label }}
      </VBtn>
    </div>
    <div class="scroller" tabindex="0">
      <div role="log" aria-label="Log">
        <p v-for="({ text, tone }, index) in table.log" :key="index" :class="tone">{{ text }}</p>
      </div>
    </div>
  </aside>
</template>

<style scoped>
.side {
  display: flex;
  flex-direction: column;
  gap: 6px;
  padding: 6px 10px 10px;
  border-left: 1px solid var(--line);
  background: var(--panel);
}
.rounds {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
.rounds > * {
  flex: auto;
}
.scroller {
  display: flex;
  flex: 1;
  flex-direction: column-reverse;
  overflow-y: auto;
}
.scroller > div {
  margin-bottom: auto;
  overflow-wrap: anywhere;
}
p.heading {
  margin-top: 8px;
}
.aside {
  color: var(--dim);
}
.good {
  color: var(--good);
}
.bad,
.fault {
  color: var(--error);
}
</style>
