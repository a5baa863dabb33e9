<script setup lang="ts">
import { computed, ref } from 'vue';
import { counterValue, isFlagSet, setCounter, setFlag } from '#shared/state/memory.ts';
import { setStage, stageOf } from '#shared/state/quests.ts';
import type { World } from '#shared/state/shapes.ts';
import type { Moment } from '../../player/moment.ts';
import IntegerInput from '../forms/IntegerInput.vue';
import { search } from '../records/search.ts';
import { useProject } from '../stores/shell.ts';
import type { TestGame } from './test-game.ts';

/** `moment` is new whenever `world` has changed in place. */
defineProps<{ test: TestGame; world: World; moment: Moment }>();
const { library } = useProject();
const query = ref('');
const mostShown = 40;
const flags = computed(() => search(library.list('flag'), query.value, mostShown));
const counters = computed(() => search(library.list('counter'), query.value, mostShown));
const quests = computed(() => search(library.list('quest'), query.value, mostShown));
const total = library.list('quest').length + library.list('flag').length + library.list('counter').length;
</script>

<template>
  <details open>
    <summary class="heading">Flags and counters</summary>
    <input
      v-if="total > 8"
      v-model="query"
      class="control"
      type="search"
      placeholder="Search"
      aria-label="Search flags and counters"
    />
    <p v-if="total === 0" class="dim">The game has none.</p>
    <label v-for="{ id, name } in flags" :key="id" class="tick">
      <input
        type="checkbox"
        :checked="isFlagSet(library, world, id)"
        @change="test.change(`Set ${name}`, () => setFlag(library, world, id, !isFlagSet(library, world, id)))"
      />
      <span class="clipped">{{ name }}</span>
    </label>
    <label v-for="{ id, name } in counters" :key="id" class="line">
      <span class="clipped">{{ name }}</span>
      <IntegerInput
        :model-value="counterValue(library, world, id)"
        :min="-1e15"
        :max="1e15"
        @update:model-value="test.change(`Set ${name}`, () => setCounter(library, world, id, $event))"
      />
    </label>
    <label v-for="{ id, name } in quests" :key="id" class="line" title="The quest’s stage"
      ><span class="clipped">{{ name }}</span>
      <IntegerInput
        :model-value="stageOf(world, id)"
        :min="0"
        :max="9999"
        @update:model-value="test.change(`Set ${name}`, ({ state }) => setStage(state, id, Math.max(0, $event)))"
    /></label>
  </details>
</template>
