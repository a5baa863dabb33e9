<script setup lang="ts">
import { mdiClose } from '@mdi/js';
import { computed, ref, watchEffect } from 'vue';
import { Drawing } from '#shared/content/drawing.ts';
import { Grid, type Placement, type Spot, type Square } from '#shared/content/grid.ts';
import { mark, placement } from '#shared/content/kinds/world.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { parametersOf, type Parameter } from '#shared/content/script/parameters.ts';
import ReferencePicker from '../../forms/ReferencePicker.vue';
import ValuesForm from '../../forms/ValuesForm.vue';
import IconButton from '../../shell/IconButton.vue';
import { useProject } from '../../stores/shell.ts';
import { spotNames } from '#shared/content/kinds/world.ts';

const props = defineProps<{ map: RecordOf<'map'>; square: Square }>();

const project = useProject();
const { library } = project;

const grid = computed(() => new Grid(library, props.map));
const marked = computed(() => grid.value.markAt(props.square) ?? mark.initial);

/** Each shows only what its special takes from it. */
const placements = computed(() =>
  grid.value.placementsAt(props.square).map((placed) => {
    const taken = parametersOf(library, placed.special ?? '');
    const fields = Object.entries(placement.fields).filter(
      ([key]) => key === 'special' || key === 'once' || taken.has(key as Parameter),
    );
    return { placed, fields: Object.fromEntries(fields) };
  }),
);
const freeSpots = computed(() =>
  (Object.keys(spotNames) as Spot[]).filter((spot) => !grid.value.placementAt(props.square, spot)),
);
const newSpot = ref<Spot>('floor');
watchEffect(() => freeSpots.value.includes(newSpot.value) || (newSpot.value = freeSpots.value[0] ?? 'floor'));

function draw(change: (drawing: Drawing) => Drawing, gesture?: string): void {
  const { map, square } = props;
  const label = `the change to square ${square.x}, ${square.y} of “${map.name}”`;
  project.edit(label, change(new Drawing(library, map)).writes(), gesture && `${label} ${gesture}`);
}

function place(special: string | null, spot: Spot, values?: Placement, gesture?: string): void {
  draw((drawing) => drawing.place(props.square, special, spot, values), gesture);
}
</script>

<template>
  <section
    v-for="{ placed, fields } in placements"
    :key="placed.side"
    class="card panel"
    :aria-label="spotNames[placed.side]"
  >
    <div class="top">
      <h3 class="heading">{{ spotNames[placed.side] }}</h3>
      <IconButton :icon="mdiClose" label="Remove this special" @click="place(null, placed.side)" />
    </div>
    <ValuesForm
      :fields
      :values="placed"
      :check="(report) => project.checker.checkPlacement(placed, report)"
      @change="(values, gesture) => place(values.special, placed.side, values, gesture)"
    />
  </section>
  <div v-if="freeSpots.length > 0" class="adding">
    <ReferencePicker
      kind="special"
      :model-value="null"
      prompt="Add a special…"
      aria-label="Add a special"
      @update:model-value="place($event, newSpot)"
    />
    <select v-model="newSpot" class="control" aria-label="Where the special goes">
      <option v-for="spot in freeSpots" :key="spot" :value="spot">{{ spotNames[spot] }}</option>
    </select>
  </div>
  <section class="card panel marks" aria-label="Zones and decoration">
    <ValuesForm
      :fields="mark.fields"
      :values="marked"
      @change="(values, gesture) => draw((drawing) => drawing.mark(square, values), gesture)"
    />
  </section>
</template>

<style scoped>
.panel {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: 8px 10px 10px;
}
.top {
  display: flex;
  justify-content: space-between;
  align-items: center;
}
.adding {
  display: grid;
  grid-template-columns: 3fr 2fr;
  gap: 6px;
}
.panel :deep(.grid) {
  grid-template-columns: 1fr 1fr;
  gap: 4px 8px;
}
.panel:not(.marks) :deep(.reference) {
  grid-column: 1 / -1;
}
</style>
