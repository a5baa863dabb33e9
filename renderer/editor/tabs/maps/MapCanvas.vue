<script setup lang="ts">
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue';
import { squareOfNumber } from '#shared/analysis/naming.ts';
import { zoneNames } from '#shared/content/common-fields.ts';
import type { Zone } from '#shared/content/common-fields.ts';
import { Grid } from '#shared/content/grid.ts';
import type { Square } from '#shared/content/grid.ts';
import { linksOf } from '#shared/content/maps/links.ts';
import { areaBetween } from '#shared/content/maps/regions.ts';
import { kinds } from '#shared/content/records.ts';
import type { Kind, RecordOf } from '#shared/content/records.ts';
import type { Shading } from '../../../view/map-shading.ts';
import type { MapPicture } from '../../../view/map-view.ts';
import { useClipboard } from '../../shell/clipboard.ts';
import { useLab } from '../../stores/lab.ts';
import { useNavigation } from '../../stores/navigation.ts';
import { useProject, useShell } from '../../stores/shell.ts';
import MapSheet from './MapSheet.vue';
import { edgeAt, isNear, squareAt } from './geometry.ts';
import { MapKeys } from './map-keys.ts';
import { MapPen } from './map-pen.ts';
import { copySelection, pasteRegion } from './region-edits.ts';
import { beginStroke, spotAt } from './strokes.ts';
import type { Stroke } from './strokes.ts';
import { tools } from './tools.ts';
import { useWorkbench } from './workbench.ts';

const props = defineProps<{ map: RecordOf<'map'>; special: string | null }>();
const emit = defineEmits<{ askSpecial: [] }>();
const project = useProject();
const { library } = project;
const shell = useShell();
const navigation = useNavigation();
const bench = useWorkbench();
const lab = useLab();
const mapId = computed(() => props.map.id);
const sheet = useTemplateRef('sheet');
const grid = computed(() => new Grid(library, props.map));
const pointer = shallowRef<Square>();
const stroke = shallowRef<Stroke>();
const keys = new MapKeys(
  () => props.special,
  () => emit('askSpecial'),
);

const hover = computed((): MapPicture['hover'] => {
  const [corner, point] = [keys.roomCorner.value, pointer.value];
  if (corner) return areaBetween(corner, navigation.cursor);
  if (point && stroke.value) return stroke.value.reach?.(point);
  if (!point || !isNear(grid.value, point)) return undefined;
  const isOnEdge = 'side' in tools[bench.tool] || (bench.tool === 'special' && spotAt(grid.value, point) !== 'floor');
  return isOnEdge ? edgeAt(grid.value, point) : areaBetween(squareAt(grid.value, point), squareAt(grid.value, point));
});

const shading = computed((): Shading | undefined => {
  const solution = lab.shadesMaps ? lab.studies.solve.result : undefined;
  const isHere = ({ map }: { map: string }): boolean => map === mapId.value;
  const { unreached = [], hopeless = [] } = solution?.maps.find(isHere) ?? {};
  return (
    solution && {
      unreached: unreached.map(squareOfNumber),
      hopeless: hopeless.map(squareOfNumber),
      deadEnds: solution.deadEnds.filter(isHere),
    }
  );
});

function describe(square: Square): void {
  const marked = grid.value.markAt(square);
  const nameOf = (kind: Kind, id: string | null | undefined): string | undefined =>
    id ? (library.summary(kind, id)?.name ?? `a deleted ${kinds[kind].noun}`) : undefined;
  const holds = [
    ...grid.value.placementsAt(square).map((placed) => {
      const to = linksOf(library, placed)[0]?.to;
      return `${nameOf('special', placed.special)}${to?.map ? ` to ${nameOf('map', to.map)} ${to.x}, ${to.y}` : ''}`;
    }),
    ...Object.entries(zoneNames).map(([zone, label]) => marked?.[zone as Zone] && label),
    nameOf('encounter', marked?.encounters),
    nameOf('decoration', marked?.decoration),
    marked?.note && `“${marked.note}”`,
  ].filter(Boolean);
  shell.hint = `Square ${square.x}, ${square.y}${holds.length > 0 ? `: ${holds.join('; ')}` : ''}. ${bench.linking ? 'Click the square that the teleport leads to.' : tools[bench.tool].help}`;
}

function onPress(point: Square, event: PointerEvent): void {
  navigation.cursor = { ...navigation.cursor, ...squareAt(grid.value, point) };
  stroke.value = beginStroke(new MapPen(project, props.map), point, props.special, event);
}

function onMove(point: Square | undefined): void {
  pointer.value = point;
  if (point) stroke.value?.move?.(point);
  if (point && isNear(grid.value, point)) describe(squareAt(grid.value, point));
}

function onRelease(point: Square | undefined): unknown {
  const ended = stroke.value;
  stroke.value = undefined;
  return point && ended?.end?.(point);
}

async function onKey(event: KeyboardEvent): Promise<void> {
  const act = keys.actionFor(event, new MapPen(project, props.map));
  if (!act) return;
  event.preventDefault();
  pointer.value = undefined;
  const hint = shell.hint;
  await act();
  await nextTick();
  sheet.value?.follow();
  if (shell.hint === hint) describe(navigation.cursor);
}

watch(
  () => navigation.sought,
  () => sheet.value?.follow(),
  { flush: 'post' },
);

useClipboard((focused) => focused === sheet.value?.$el, {
  copy: () => copySelection(props.map, false),
  cut: () => copySelection(props.map, true),
  paste: () => pasteRegion(props.map, navigation.cursor),
});

defineExpose({ sheet });
</script>

<template>
  <MapSheet
    ref="sheet"
    label="Map canvas"
    data-pane
    :map
    :cursor="navigation.cursor"
    :chosen-special="bench.tool === 'special' ? special : null"
    :hover
    :shading
    :selection="
      bench.selection ?? (bench.linking?.map === map.id ? areaBetween(bench.linking, bench.linking) : undefined)
    "
    @press="onPress"
    @move="onMove"
    @release="onRelease"
    @keydown="onKey"
  />
</template>
