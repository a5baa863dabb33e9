<script setup lang="ts">
/* A map that can be panned and zoomed. Its points are in squares from the south-west corner, with fractions. */
import { computed, onBeforeUnmount, onMounted, ref, shallowRef, useTemplateRef, watch, watchEffect } from 'vue';
import { useTheme } from 'vuetify';
import { clamp } from '#shared/clamp.ts';
import { directionOf, Grid } from '#shared/content/grid.ts';
import type { Placement, Square } from '#shared/content/grid.ts';
import type { Library } from '#shared/content/library.ts';
import { linksOf } from '#shared/content/maps/links.ts';
import type { Area } from '#shared/content/maps/regions.ts';
import type { RecordOf } from '#shared/content/records.ts';
import type { Edge, Links } from '../../../view/map-ink.ts';
import type { Shading } from '../../../view/map-shading.ts';
import { MapView } from '../../../view/map-view.ts';
import { useAnswer } from '../../stores/answers.ts';
import { useProject } from '../../stores/shell.ts';
import { isNear, squareAt } from './geometry.ts';

const props = defineProps<{
  map: RecordOf<'map'>;
  /** Has squares that are not in the project yet. */
  draft?: Library;
  hover?: Edge | Area;
  selection?: Area;
  shading?: Shading;
  cursor?: Edge;
  chosenSpecial?: string | null;
  label: string;
}>();
const emit = defineEmits<{
  press: [point: Square, event: PointerEvent];
  move: [point: Square | undefined];
  release: [point: Square | undefined];
}>();
const { library } = useProject();
const theme = useTheme();
const host = useTemplateRef('host');
const view = shallowRef<MapView>();
const scale = ref(32);
const origin = shallowRef<Square>({ x: 0, y: 0 });
let isPanning = false;

const grid = computed(() => {
  library.revision('chunk');
  return new Grid(props.draft ?? library, props.map);
});
const start = computed((): Edge | undefined => {
  const place = library.get('game', 'game')?.start;
  return place?.map === props.map.id ? { ...place, direction: directionOf(place.facing) } : undefined;
});

const arrivals = useAnswer('arrivals', () => props.map.id);
/** Drawing a wall leaves a chunk's placements as they were, and so costs nothing here. */
const placements = computed((before?: Placement[]) => {
  const now = grid.value.placements();
  return before?.length === now.length && now.every((placed, index) => placed === before[index]) ? before : now;
});
const departures = computed((): Links['departures'] => {
  library.getMany(
    'special',
    placements.value.flatMap(({ special }) => special ?? []),
  );
  return placements.value.flatMap((from) =>
    linksOf(library, from).flatMap(({ to }) =>
      to.map === null ? [] : { from, to: to.map === props.map.id ? to : undefined },
    ),
  );
});

/** Shows the whole map or, if its squares would be too small to draw on, the part with the cursor. */
function fit(smallest = props.cursor ? 20 : 2): void {
  if (!host.value) return;
  const { clientWidth, clientHeight } = host.value;
  const { width, height } = props.map;
  scale.value = Math.max(
    smallest,
    Math.min(56, Math.floor(Math.min((clientWidth - 40) / width, (clientHeight - 40) / height) / 2) * 2),
  );
  const margin = (room: number, squares: number): number =>
    Math.max(20, Math.round((room - squares * scale.value) / 2));
  origin.value = { x: margin(clientWidth, width), y: clientHeight - margin(clientHeight, height) };
  follow();
}

function follow(): void {
  if (!host.value || !props.cursor) return;
  const { clientWidth, clientHeight } = host.value;
  const [{ x, y }, size] = [squareAt(grid.value, props.cursor), scale.value];
  origin.value = {
    x: Math.min(Math.max(origin.value.x, size / 2 - x * size), clientWidth - (x + 1.5) * size),
    y: Math.min(Math.max(origin.value.y, (y + 1.5) * size), clientHeight + (y - 0.5) * size),
  };
}

function zoom(closer: boolean, about: Square = props.cursor ?? { x: 0, y: 0 }): void {
  const before = scale.value;
  scale.value = clamp(before + (closer ? 1 : -1) * (before < 24 ? 2 : 6), 2, 96);
  const grown = scale.value - before;
  origin.value = { x: Math.round(origin.value.x - about.x * grown), y: Math.round(origin.value.y + about.y * grown) };
}

let isFitted = false;
const sizeWatcher = new ResizeObserver(() => (isFitted ? follow() : ((isFitted = true), fit())));
watch([() => props.map.id, () => props.map.width, () => props.map.height], () => fit());

onMounted(async () => {
  sizeWatcher.observe(host.value!);
  const made = await MapView.create(host.value!);
  if (host.value) view.value = made;
  else made.destroy();
});
onBeforeUnmount(() => {
  sizeWatcher.disconnect();
  view.value?.destroy();
});

watchEffect(() => {
  const { cursor, hover, selection, shading, chosenSpecial = null } = props;
  const links = { departures: departures.value, arrivals: arrivals.value ?? [] };
  view.value?.show({
    grid: grid.value,
    scale: scale.value,
    origin: origin.value,
    dark: theme.current.value.dark,
    start: start.value,
    links,
    cursor,
    hover,
    selection,
    shading,
    chosenSpecial,
  });
});

function pointOf({ clientX, clientY }: MouseEvent): Square {
  const { left, top } = host.value!.getBoundingClientRect();
  return { x: (clientX - left - origin.value.x) / scale.value, y: (origin.value.y - clientY + top) / scale.value };
}

function onPress(event: PointerEvent): void {
  if (event.button > 2) return;
  host.value?.setPointerCapture(event.pointerId);
  isPanning = event.button === 1 || event.shiftKey || !isNear(grid.value, pointOf(event));
  if (!isPanning) emit('press', pointOf(event), event);
}

function onMove(event: PointerEvent): void {
  if (isPanning) origin.value = { x: origin.value.x + event.movementX, y: origin.value.y + event.movementY };
  emit('move', pointOf(event));
}

function onRelease(event: PointerEvent): void {
  if (!isPanning) emit('release', event.type === 'pointerup' ? pointOf(event) : undefined);
  isPanning = false;
}

function onKey({ key, ctrlKey, metaKey }: KeyboardEvent): void {
  if (ctrlKey || metaKey) return;
  if (key === '+' || key === '=' || key === '-') zoom(key !== '-');
  if (key === '0') fit(2);
}

defineExpose({ follow, zoom, fit, view, focus: () => host.value?.focus() });
</script>

<template>
  <div
    ref="host"
    class="canvas"
    role="application"
    :aria-label="label"
    tabindex="0"
    :aria-busy="!view"
    :data-view="`${origin.x} ${origin.y} ${scale}`"
    @pointerdown="onPress"
    @pointermove="onMove"
    @pointerup="onRelease"
    @pointercancel="onRelease"
    @pointerleave="emit('move', undefined)"
    @wheel.prevent="zoom($event.deltaY < 0, pointOf($event))"
    @keydown="onKey"
    @contextmenu.prevent
  />
</template>

<style scoped>
.canvas {
  position: relative;
  overflow: hidden;
  outline: none;
  cursor: crosshair;
  touch-action: none;
}
.canvas:focus-visible::after {
  position: absolute;
  inset: 0;
  border: 1px solid var(--accent);
  content: '';
}
</style>
