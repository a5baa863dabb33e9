<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, ref, shallowRef, useTemplateRef, watch, watchEffect } from 'vue';
import { useTheme } from 'vuetify';
import { directionOf, Grid, offsets } from '#shared/content/grid.ts';
import type { Direction, Square } from '#shared/content/grid.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { MapView } from '../../../view/map-view.ts';
import type { Edge, MapPicture } from '../../../view/map-view.ts';
import { useProject, useShell } from '../../stores/shell.ts';
import { edgeAt, isNear, squareAt } from './geometry.ts';
import { MapPen } from './map-pen.ts';
import { beginStroke } from './strokes.ts';
import type { Stroke } from './strokes.ts';
import { toolNames, tools } from './tools.ts';
import type { Tool, ToolName } from './tools.ts';

const props = defineProps<{ map: RecordOf<'map'>; special: string | null }>();
const tool = defineModel<ToolName>('tool', { required: true });
const project = useProject();
const { library } = project;
const shell = useShell();
const theme = useTheme();

const host = useTemplateRef('host');
const view = shallowRef<MapView>();
const scale = ref(32);
const origin = shallowRef<Square>({ x: 0, y: 0 });
const pointer = shallowRef<Square>();
const stroke = shallowRef<Stroke>();
const cursor = defineModel<Edge>('cursor', { required: true });
const isKeyboardInUse = ref(false);
const roomCorner = shallowRef<Square>();
let isPanning = false;

const grid = computed(() => {
  library.revision('chunk');
  return new Grid(library, props.map);
});

const start = computed((): Edge | undefined => {
  const place = library.get('game', 'game')?.start;
  return place?.map === props.map.id ? { ...place, direction: directionOf(place.facing) } : undefined;
});

const hover = computed((): MapPicture['hover'] => {
  if (isKeyboardInUse.value) return roomCorner.value && { from: roomCorner.value, to: cursor.value };
  if (!pointer.value || !(stroke.value ?? isNear(grid.value, pointer.value))) return undefined;
  if ('side' in tools[tool.value]) return stroke.value ? undefined : { edge: edgeAt(grid.value, pointer.value) };
  const to = squareAt(grid.value, pointer.value);
  return { from: stroke.value?.anchor ?? to, to };
});

/** Shows the whole map or, if its squares would be too small to draw on, its south-west corner. */
function fit(): void {
  if (!host.value) return;
  const { clientWidth, clientHeight } = host.value;
  const { width, height } = props.map;
  scale.value = Math.max(
    20,
    Math.min(56, Math.floor(Math.min((clientWidth - 40) / width, (clientHeight - 40) / height) / 2) * 2),
  );
  const margin = (room: number, squares: number): number =>
    Math.max(20, Math.round((room - squares * scale.value) / 2));
  origin.value = { x: margin(clientWidth, width), y: clientHeight - margin(clientHeight, height) };
  cursor.value = { ...squareAt(grid.value, start.value ?? cursor.value), direction: cursor.value.direction };
}

const sizeWatcher = new ResizeObserver(fit);
watch([() => props.map.id, () => props.map.width, () => props.map.height], fit);

onMounted(async () => {
  fit();
  sizeWatcher.observe(host.value!);
  const made = await MapView.create(host.value!);
  if (host.value) view.value = made;
  else made.destroy();
});

onBeforeUnmount(() => {
  sizeWatcher.disconnect();
  view.value?.destroy();
});

watchEffect(() =>
  view.value?.show({
    grid: grid.value,
    scale: scale.value,
    origin: origin.value,
    dark: theme.current.value.dark,
    start: start.value,
    cursor: cursor.value,
    chosenSpecial: tool.value === 'special' ? props.special : null,
    hover: hover.value,
  }),
);

function describe(square: Square): void {
  const special = grid.value.placementsAt(square)[0]?.special ?? null;
  const holds = special === null ? '' : `: ${library.summary('special', special)?.name ?? 'a deleted special'}`;
  shell.hint = `Square ${square.x}, ${square.y}${holds}. ${tools[tool.value].help}`;
}

function pointOf({ clientX, clientY }: MouseEvent): Square {
  const { left, top } = host.value!.getBoundingClientRect();
  return { x: (clientX - left - origin.value.x) / scale.value, y: (origin.value.y - clientY + top) / scale.value };
}

function onPress(event: PointerEvent): void {
  const point = pointOf(event);
  host.value?.setPointerCapture(event.pointerId);
  isKeyboardInUse.value = false;
  isPanning = event.button === 1 || event.shiftKey || !isNear(grid.value, point);
  if (isPanning) return;
  cursor.value = { ...squareAt(grid.value, point), direction: cursor.value.direction };
  stroke.value = beginStroke(
    new MapPen(project, props.map),
    grid.value,
    point,
    tool.value,
    props.special,
    event.button === 2,
  );
}

function onMove(event: PointerEvent): void {
  if (isPanning) origin.value = { x: origin.value.x + event.movementX, y: origin.value.y + event.movementY };
  pointer.value = pointOf(event);
  stroke.value?.move?.(pointer.value);
  if (isNear(grid.value, pointer.value)) describe(squareAt(grid.value, pointer.value));
}

function onRelease(event: PointerEvent): void {
  if (event.type === 'pointerup') stroke.value?.end?.(pointOf(event));
  stroke.value = undefined;
  isPanning = false;
}

function zoom(closer: boolean, about: Square): void {
  const before = scale.value;
  scale.value = Math.max(8, Math.min(96, before + (closer ? 1 : -1) * (before < 24 ? 2 : 6)));
  const grown = scale.value - before;
  origin.value = { x: Math.round(origin.value.x - about.x * grown), y: Math.round(origin.value.y + about.y * grown) };
}

/** The first press turns the cursor and the next moves it, and the view follows. */
function steer(direction: Direction): void {
  const { x, y } = cursor.value;
  const step = cursor.value.direction === direction ? offsets[direction] : { x: 0, y: 0 };
  const square = squareAt(grid.value, { x: x + step.x, y: y + step.y });
  cursor.value = { ...square, direction };
  const { clientWidth, clientHeight } = host.value!;
  const size = scale.value;
  origin.value = {
    x: Math.min(Math.max(origin.value.x, size / 2 - square.x * size), clientWidth - (square.x + 1.5) * size),
    y: Math.min(Math.max(origin.value.y, (square.y + 1.5) * size), clientHeight + (square.y - 0.5) * size),
  };
}

function applyTool(pen: MapPen): void {
  const { side }: Tool = tools[tool.value];
  if (side) pen.edges([cursor.value], side);
  else if (tool.value === 'start') pen.start(cursor.value, cursor.value.direction);
  else if (tool.value === 'special')
    pen.special(cursor.value, props.special ?? grid.value.placementAt(cursor.value)?.special ?? null);
  else if (tool.value === 'select') return;
  else {
    if (roomCorner.value) pen.room(roomCorner.value, cursor.value);
    roomCorner.value = roomCorner.value ? undefined : cursor.value;
  }
}

const keys: Record<string, (pen: MapPen) => unknown> = {
  arrowup: () => steer(0),
  arrowright: () => steer(1),
  arrowdown: () => steer(2),
  arrowleft: () => steer(3),
  enter: applyTool,
  ' ': () => (tool.value = toolNames[(toolNames.indexOf(tool.value) + 1) % toolNames.length]!),
  s: (pen) => props.special !== null && pen.special(cursor.value, props.special),
  c: (pen) => pen.special(cursor.value, null),
  escape: () => (roomCorner.value = undefined),
  '+': () => zoom(true, cursor.value),
  '-': () => zoom(false, cursor.value),
};

function onKey(event: KeyboardEvent): void {
  const act = event.ctrlKey || event.metaKey || event.altKey ? undefined : keys[event.key.toLowerCase()];
  if (!act) return;
  event.preventDefault();
  isKeyboardInUse.value = true;
  act(new MapPen(project, props.map));
  describe(cursor.value);
}
</script>

<template>
  <div
    ref="host"
    class="canvas"
    role="application"
    aria-label="Map canvas"
    tabindex="0"
    :aria-busy="!view"
    :data-view="`${origin.x} ${origin.y} ${scale}`"
    @pointerdown="onPress"
    @pointermove="onMove"
    @pointerup="onRelease"
    @pointercancel="onRelease"
    @pointerleave="pointer = undefined"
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
</style>
