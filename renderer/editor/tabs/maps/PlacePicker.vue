<script setup lang="ts">
/* Its own dialog rather than the editor's one, since a form that needs it may be in that. */
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { directionOf, facings, Grid, offsets } from '#shared/content/grid.ts';
import type { Direction, Square } from '#shared/content/grid.ts';
import { areaBetween } from '#shared/content/maps/regions.ts';
import type { Area, Point } from '#shared/content/maps/regions.ts';
import type { Edge } from '../../../view/map-ink.ts';
import ReferencePicker from '../../forms/ReferencePicker.vue';
import EditorDialog from '../../shell/EditorDialog.vue';
import { keyName } from '../../shell/shortcuts.ts';
import { useNavigation } from '../../stores/navigation.ts';
import { useProject } from '../../stores/shell.ts';
import MapSheet from './MapSheet.vue';
import { arrowKeys, squareAt } from './geometry.ts';

const props = defineProps<{ place: Point }>();
const emit = defineEmits<{ close: [place?: Point] }>();
const { library } = useProject();
const mapId = ref(
  library.summary('map', props.place.map ?? useNavigation().idByKind.map ?? '')?.id ??
    library.list('map')[0]?.id ??
    null,
);
const map = computed(() => library.get('map', mapId.value ?? ''));
const cursor = shallowRef<Edge>({
  x: props.place.x,
  y: props.place.y,
  direction: directionOf(props.place.facing ?? 'north'),
});
const hover = shallowRef<Area>();
const sheet = useTemplateRef('sheet');
const within = (point: Square): Square => squareAt(new Grid(library, map.value!), point);

function choose(point: Square | undefined): void {
  const { place } = props;
  if (point)
    emit('close', {
      ...place,
      map: mapId.value,
      ...within(point),
      ...(place.from && { from: 'corner' }),
      ...(place.facing && { facing: facings[cursor.value.direction] }),
    });
}

function onKey(event: KeyboardEvent): void {
  const direction = arrowKeys.indexOf(keyName(event)) as Direction | -1;
  if (event.key === 'Enter') choose(cursor.value);
  else if (direction === -1) return;
  else {
    const { x, y } = cursor.value.direction === direction ? offsets[direction] : { x: 0, y: 0 };
    cursor.value = { ...within({ x: cursor.value.x + x, y: cursor.value.y + y }), direction };
  }
  event.preventDefault();
}
watch(cursor, () => sheet.value?.follow(), { flush: 'post' });
</script>

<template>
  <EditorDialog title="Click a square" :width="820" tall @close="emit('close')">
    <ReferencePicker v-model="mapId" kind="map" aria-label="Map" prompt="Choose a map…" />
    <MapSheet
      v-if="map"
      ref="sheet"
      class="sheet"
      label="Squares to choose from"
      autofocus
      :map
      :cursor
      :hover
      @move="hover = $event && areaBetween(within($event), within($event))"
      @release="choose"
      @keydown="onKey"
    />
    <p class="dim">
      {{ hover ? `Square ${hover.x}, ${hover.y}.` : 'Or move the cursor with the arrow keys, and press Enter.' }}
    </p>
  </EditorDialog>
</template>

<style scoped>
.sheet {
  flex: 1;
  border-radius: 6px;
}
</style>
