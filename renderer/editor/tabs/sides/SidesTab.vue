<script setup lang="ts">
import { mdiViewGridOutline } from '@mdi/js';
import { ref } from 'vue';
import type { RecordOf } from '#shared/content/records.ts';
import RecordPreview from '../../records/RecordPreview.vue';
import IconButton from '../../shell/IconButton.vue';
import { useProject } from '../../stores/shell.ts';
import KindsTab from '../KindsTab.vue';
import CityPreview from './CityPreview.vue';
import RelationChart from './RelationChart.vue';
import SideTally from './SideTally.vue';
import TraitPreview from './TraitPreview.vue';

const { library } = useProject();
const showsChart = ref(false);
</script>

<template>
  <div class="sides">
    <KindsTab tab="Sides" class="records">
      <template #preview="{ kind, record }">
        <div class="aside">
          <div v-if="kind === 'side' || kind === 'trait' || kind === 'city'" class="card own">
            <SideTally v-if="kind === 'side'" :side="record as RecordOf<'side'>" />
            <TraitPreview v-else-if="kind === 'trait'" :trait="record as RecordOf<'trait'>" />
            <CityPreview v-else :city="record as RecordOf<'city'>" />
          </div>
          <RecordPreview :kind :record class="usual" />
        </div>
      </template>
    </KindsTab>
    <IconButton
      v-if="library.list('side').length > 1"
      :icon="mdiViewGridOutline"
      label="Chart of relations"
      show-label
      class="chart"
      @click="showsChart = true"
    />
    <RelationChart v-if="showsChart" @close="showsChart = false" />
  </div>
</template>

<style scoped>
.sides {
  position: relative;
}
.records {
  height: 100%;
}
.chart {
  position: absolute;
  top: 3px;
  right: 10px;
}
.aside {
  position: sticky;
  top: 0;
  display: grid;
  flex: none;
  gap: 10px;
  width: 280px;
  max-height: 100%;
  overflow-y: auto;
}
.own {
  display: grid;
  gap: 8px;
}
.own > :deep(.picture) {
  width: 100%;
  border-radius: 4px;
}
.aside > .usual {
  position: static;
  width: auto;
}

/* A slot is one line while it has no runestones, so that a whole side can be seen at once. */
.sides :deep([data-path='armies'] .boxed) {
  padding-block: 5px;
}
.sides :deep([data-path='armies'] .boxed > .body) {
  grid-template-columns: auto minmax(0, 1fr);
  gap: 10px;
  padding-right: 82px;
  line-height: 28px;
}
.sides :deep([data-path='armies'] .boxed .grid) {
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  line-height: 1.4;
}
.sides :deep([data-path='armies'] .boxed .field) {
  grid-column: auto;
}
.sides :deep([data-path='armies'] .boxed .label) {
  position: absolute;
  clip-path: inset(50%);
}
</style>
