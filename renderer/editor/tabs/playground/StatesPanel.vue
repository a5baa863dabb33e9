<script setup lang="ts">
import { mdiClose } from '@mdi/js';
import { computed, ref } from 'vue';
import { describeSource } from '#shared/playground/explain.ts';
import { attach, detach, endRunning } from '#shared/playground/moves.ts';
import type { Creature } from '#shared/state/state.ts';
import IntegerInput from '../../forms/IntegerInput.vue';
import ReferencePicker from '../../forms/ReferencePicker.vue';
import IconButton from '../../shell/IconButton.vue';
import { useTable } from './use-table.ts';

const props = defineProps<{ creature: Creature }>();
const { table, move } = useTable();

const rounds = ref(0);
const states = computed(() =>
  props.creature.attachments.flatMap((attachment, place) => {
    if (attachment.kind !== 'status' && attachment.kind !== 'boost') return [];
    const source = describeSource(table.value, attachment);
    const name = attachment.kind === 'status' ? table.value.words.name('status', attachment.id) : source;
    return [{ ...attachment, place, name, text: attachment.source ? source : name }];
  }),
);

const spells = computed(() =>
  table.value.run.state.spells.filter(({ targets }) => targets.includes(props.creature.who.uid)),
);

function add(id: string | null): void {
  if (id) move('attaching a state', (at) => attach(at, props.creature.who.uid, id, Math.max(0, rounds.value)));
}
</script>

<template>
  <section class="card panel" aria-label="States">
    <h2 class="heading">States</h2>
    <div v-for="state in states" :key="state.place" class="line state">
      <span class="clipped grow" :title="state.text">{{ state.text }}</span>
      <span v-if="state.rounds > 0" class="dim">{{ state.rounds }} left</span>
      <IconButton
        v-if="!state.source"
        :icon="mdiClose"
        :label="`Remove ${state.name}`"
        @click="move(`removing ${state.name}`, (at) => detach(at, creature.who.uid, state.place))"
      />
    </div>
    <div v-for="spell in spells" :key="`spell ${spell.uid}`" class="line state">
      <span class="clipped grow">{{ table.words.ability(spell.ability) }} (running)</span>
      <span v-if="spell.rounds > 0" class="dim">{{ spell.rounds }} left</span>
      <IconButton
        :icon="mdiClose"
        :label="`End ${table.words.ability(spell.ability)}`"
        @click="move('ending a spell', (at) => endRunning(at, spell.uid))"
      />
    </div>
    <div class="line">
      <ReferencePicker
        kind="status"
        :model-value="null"
        aria-label="Attach a state"
        prompt="Attach a state…"
        class="grow"
        @update:model-value="add"
      />
      <label class="line dim" title="With 0, it lasts until it is removed.">
        for <IntegerInput v-model="rounds" :min="0" :max="9999" class="rounds" /> rounds
      </label>
    </div>
  </section>
</template>

<style scoped>
.state {
  min-height: 28px;
}
.rounds {
  width: 48px;
}
</style>
