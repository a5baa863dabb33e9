<script setup lang="ts">
import { mdiPlus } from '@mdi/js';
import { computed, ref } from 'vue';
import { hasRoom, newCarried, stow } from '#shared/rules/equipment.ts';
import { growTo, trueLevel } from '#shared/rules/growth.ts';
import { changePool, fillPoolTo } from '#shared/rules/pools.ts';
import type { Run } from '#shared/rules/run.ts';
import { removeAttachments } from '#shared/rules/statuses.ts';
import { creatureByUid, partyOf } from '#shared/state/state.ts';
import type { Creature } from '#shared/state/state.ts';
import type { Sheet } from '#shared/text/sheets.ts';
import IntegerInput from '../forms/IntegerInput.vue';
import ReferencePicker from '../forms/ReferencePicker.vue';
import IconButton from '../shell/IconButton.vue';
import { useShell } from '../stores/shell.ts';
import type { TestGame } from './test-game.ts';

const props = defineProps<{ test: TestGame; party: Sheet[] }>();
const chosen = ref<number>();
const member = computed(() => props.party.find(({ uid }) => uid === chosen.value) ?? props.party[0]);

function change(what: string, act: (run: Run, creature: Creature) => unknown): void {
  const { uid, name } = member.value!;
  props.test.change(`Set ${what} of ${name}`, ({ run, state }) => act(run, creatureByUid(state, uid)!));
}

function setPool(id: string, name: string, value: number): void {
  change(name, (run, creature) => fillPoolTo(run, creature, run.game.layout.pool(id)!, value));
}

function restoreAll(): void {
  props.test.change('Restore everyone', ({ run, state }) => {
    for (const creature of partyOf(state)) {
      removeAttachments(run, creature, ({ kind }) => kind === 'status');
      for (const pool of run.game.layout.pools) changePool(run, creature, pool, Infinity);
    }
  });
}

function give(item: string | null): void {
  if (!item) return;
  change('items', (run, creature) => {
    const carried = newCarried(run, item);
    if (hasRoom(run, creature, carried)) stow(run, creature, carried);
    else useShell().fail(`${member.value!.name} can carry no more.`);
  });
}
</script>

<template>
  <details v-if="member" open>
    <summary class="heading">Party</summary>
    <select
      class="control"
      aria-label="Member"
      :value="member.uid"
      @change="chosen = Number(($event.target as HTMLSelectElement).value)"
    >
      <option v-for="{ uid, name, calling } in party" :key="uid" :value="uid">{{ name }}, {{ calling }}</option>
    </select>
    <div :key="member.uid">
      <p class="line">
        Level {{ member.level }}
        <IconButton
          :icon="mdiPlus"
          label="Gain a level"
          @click="change('level', (run, creature) => growTo(run, creature, trueLevel(run, creature) + 1))"
        />
      </p>
      <label v-for="{ id, name, current, maximum } in member.pools" :key="id" class="line">
        <span class="clipped">{{ name }}, of {{ maximum }}</span>
        <IntegerInput :model-value="current" :min="0" :max="maximum" @update:model-value="setPool(id, name, $event)" />
      </label>
      <label class="line"
        >Gold
        <IntegerInput
          :model-value="member.gold"
          :min="0"
          :max="1e15"
          @update:model-value="change('gold', (_run, creature) => (creature.gold = Math.max(0, $event)))"
      /></label>
      <label class="line"
        >Experience
        <IntegerInput
          :model-value="member.experience"
          :min="0"
          :max="1e15"
          @update:model-value="change('experience', (_run, creature) => (creature.experience = Math.max(0, $event)))"
      /></label>
      <ReferencePicker
        kind="item"
        :model-value="null"
        prompt="Give an item…"
        aria-label="Give an item"
        @update:model-value="give"
      />
    </div>
    <button type="button" class="link line" @click="restoreAll">Heal and cure everyone</button>
  </details>
</template>
