<script lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { kinds } from '#shared/content/records.ts';
import type { Edge } from '../../../view/map-view.ts';
import RecordForm from '../../forms/RecordForm.vue';
import ReferencePicker from '../../forms/ReferencePicker.vue';
import RecordList from '../../records/RecordList.vue';
import { useSelection } from '../../records/selection.ts';
import IconButton from '../../shell/IconButton.vue';
import { useNavigation } from '../../stores/navigation.ts';
import MapCanvas from './MapCanvas.vue';
import MapSize from './MapSize.vue';
import SquarePanel from './SquarePanel.vue';
import { toolNames, tools, type ToolName } from './tools.ts';

// Kept while the author visits other tabs.
const tool = ref<ToolName>('wall');
</script>

<script setup lang="ts">
const navigation = useNavigation();
const cursor = shallowRef<Edge>({ x: 0, y: 0, direction: 0 });
const map = useSelection(() => 'map');
// The special last edited is the one most likely to be placed next.
const lastSpecial = useSelection(() => 'special');
const special = computed({
  get: () => lastSpecial.value?.id ?? null,
  set: (id) => (navigation.idByKind.special = id ?? undefined),
});
</script>

<template>
  <div class="maps">
    <RecordList kind="map" :selected="map?.id" />
    <template v-if="map">
      <div class="board">
        <div class="toolbar" role="toolbar" aria-label="Map tools">
          <IconButton
            v-for="name in toolNames"
            :key="name"
            :icon="tools[name].icon"
            :label="tools[name].label"
            :title="tools[name].help"
            :pressed="tool === name"
            :aria-pressed="tool === name"
            show-label
            @click="tool = name"
          />
          <div class="special" :style="{ visibility: tool === 'special' ? undefined : 'hidden' }">
            <ReferencePicker v-model="special" kind="special" aria-label="Special to place" />
          </div>
        </div>
        <MapCanvas v-model:tool="tool" v-model:cursor="cursor" :map :special />
      </div>
      <div :key="map.id" class="side">
        <template v-if="tool === 'select' || tool === 'special'">
          <h2 class="heading">Square {{ cursor.x }}, {{ cursor.y }}</h2>
          <SquarePanel :key="`${cursor.x} ${cursor.y}`" :map :square="cursor" />
        </template>
        <RecordForm kind="map" :record="map" />
        <MapSize :map />
        <p class="dim">
          The wheel zooms, and the middle button or Shift drags the map. With the keyboard: arrows move the cursor,
          Space changes the tool, Enter uses it, S places the special and C clears it.
        </p>
      </div>
    </template>
    <p v-else class="empty dim">{{ kinds.map.help }} There are none yet.</p>
  </div>
</template>

<style scoped>
.maps {
  display: flex;
}
.board {
  display: grid;
  flex: 1;
  grid-template: auto 1fr / minmax(0, 1fr);
  min-width: 0;
}
.toolbar {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  padding: 6px 8px;
  border-bottom: 1px solid var(--line);
}
.special {
  flex: 1 1 150px;
  max-width: 260px;
  margin-left: 4px;
}
.side {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 10px;
  width: 290px;
  padding: 10px;
  overflow-y: auto;
  border-left: 1px solid var(--line);
}
.empty {
  margin: auto;
}
</style>
