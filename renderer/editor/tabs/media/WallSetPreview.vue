<script setup lang="ts">
import { ref } from 'vue';
import type { RecordOf } from '#shared/content/records.ts';
import CorridorView from './CorridorView.vue';

defineProps<{ wallSet: RecordOf<'wallset'> }>();
const isNight = ref(false);
</script>

<template>
  <CorridorView :wall-set :is-night label="A corridor in this wall set" />
  <label v-if="wallSet.ceiling === null" class="tick"><input v-model="isNight" type="checkbox" /> By night</label>
</template>
