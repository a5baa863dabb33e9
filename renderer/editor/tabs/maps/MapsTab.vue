<script setup lang="ts">
import { mdiMapOutline } from '@mdi/js';
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import { chunkCorners, chunkIdAt } from '#shared/content/chunks.ts';
import type { Write } from '#shared/content/diff.ts';
import { directionOf, Grid } from '#shared/content/grid.ts';
import { kinds } from '#shared/content/records.ts';
import { request } from '../../bridge.ts';
import RecordForm from '../../forms/RecordForm.vue';
import ReferencePicker from '../../forms/ReferencePicker.vue';
import RecordList from '../../records/RecordList.vue';
import UsedBy from '../../records/UsedBy.vue';
import { useSelection } from '../../records/selection.ts';
import IconButton from '../../shell/IconButton.vue';
import MenuButton from '../../shell/MenuButton.vue';
import { runCommand } from '../../shell/commands.ts';
import type { MenuEntry } from '../../shell/menu-entry.ts';
import { useDialogs } from '../../stores/dialogs.ts';
import { useLab } from '../../stores/lab.ts';
import { useNavigation } from '../../stores/navigation.ts';
import { useProject, useShell } from '../../stores/shell.ts';
import MapCanvas from './MapCanvas.vue';
import MapPreview from './MapPreview.vue';
import MapSize from './MapSize.vue';
import ShadingBar from './ShadingBar.vue';
import SquarePanel from './SquarePanel.vue';
import ToolOptions from './ToolOptions.vue';
import { squareAt } from './geometry.ts';
import { MapPen } from './map-pen.ts';
import { toolNames, tools } from './tools.ts';
import { useWorkbench } from './workbench.ts';

const project = useProject();
const { library } = project;
const navigation = useNavigation();
const bench = useWorkbench();
const lab = useLab();
const canvas = useTemplateRef('canvas');
const options = useTemplateRef('options');
const map = useSelection(() => 'map');
// The special last edited is the one most likely to be placed next.
const lastSpecial = useSelection(() => 'special');
const special = computed(() => lastSpecial.value?.id ?? null);
/** The S key has asked which special to put under the cursor. */
const isAsking = ref(false);

watch(
  [() => map.value?.id, () => map.value?.width, () => map.value?.height],
  (_now, [before]) => {
    if (!map.value) return;
    const grid = new Grid(library, map.value);
    const { start } = library.get('game', 'game') ?? {};
    library.getMany(
      'chunk',
      chunkCorners(map.value).map(({ x, y }) => chunkIdAt(grid.map.id, x, y)),
    );
    const isFirstLook =
      before === undefined && navigation.cursor.x + navigation.cursor.y === 0 && !navigation.sought?.square;
    navigation.cursor =
      isFirstLook && start?.map === map.value.id
        ? { x: start.x, y: start.y, direction: directionOf(start.facing) }
        : navigation.cursor;
    navigation.cursor = { ...navigation.cursor, ...squareAt(grid, navigation.cursor) };
    bench.selection = undefined;
  },
  { immediate: true },
);
watch(
  () => navigation.sought,
  (sought) => sought?.square && !sought.isGlance && (bench.tool = 'select'),
  { immediate: true },
);

async function askSpecial(): Promise<void> {
  isAsking.value = true;
  await nextTick();
  const picker = options.value?.querySelector<HTMLElement>('[role="combobox"]');
  picker?.focus();
  picker?.click();
}

function chooseSpecial(id: string | null): void {
  navigation.idByKind.special = id ?? undefined;
  if (!isAsking.value) return;
  new MapPen(project, map.value!).special(navigation.cursor, id);
  canvas.value?.sheet?.focus();
}

async function generateLayout(): Promise<void> {
  const writes = await useDialogs().open<Write[]>(import('./GenerateDialog.vue'), {
    map: map.value,
    area: bench.selection,
  });
  if (writes) project.edit(`generating “${map.value!.name}”`, writes);
}

async function exportPicture(): Promise<void> {
  const png = await canvas.value?.sheet?.view?.toPng();
  const path = png && (await request('saveMapPicture', map.value!.name, png));
  if (path) useShell().hint = `Exported the map to ${path}`;
}

const more = (): MenuEntry[][] => [
  [
    { label: 'Test play from the cursor', key: 'Shift+F5', run: () => runCommand('testHere') },
    { label: bench.selection ? 'Generate a layout in the selection…' : 'Generate a layout…', run: generateLayout },
    {
      label: 'Shade dead ends and what is out of reach',
      isTicked: lab.shadesMaps,
      run: () => (lab.shadesMaps = !lab.shadesMaps),
    },
    { label: 'Export as PNG…', run: exportPicture },
  ],
  [
    { label: 'Zoom in', key: '+', run: () => canvas.value?.sheet?.zoom(true) },
    { label: 'Zoom out', key: '−', run: () => canvas.value?.sheet?.zoom(false) },
    { label: 'Show the whole map', key: '0', run: () => canvas.value?.sheet?.fit(2) },
  ],
];
</script>

<template>
  <div class="maps">
    <RecordList kind="map" :selected="map?.id" class="names" />
    <template v-if="map">
      <div v-if="!navigation.showsGrid" class="board">
        <div class="tools" role="toolbar" aria-label="Map tools" aria-orientation="vertical">
          <IconButton
            v-for="name in toolNames"
            :key="name"
            :icon="tools[name].icon"
            :label="tools[name].label"
            :title="`${tools[name].label} (${tools[name].key}). ${tools[name].help}`"
            :pressed="bench.tool === name"
            :aria-pressed="bench.tool === name"
            show-label
            @click="((bench.tool = name), canvas?.sheet?.focus())"
          />
        </div>
        <div ref="options" class="options" role="group" aria-label="Tool options">
          <ReferencePicker
            v-if="isAsking || bench.tool === 'special'"
            class="choice"
            kind="special"
            aria-label="Special to place"
            :model-value="special"
            @update:model-value="chooseSpecial"
            @focusout="isAsking = false"
            @keyup.esc="canvas?.sheet?.focus()"
          />
          <ToolOptions v-else :map />
          <span class="gap" />
          <MenuButton :icon="mdiMapOutline" label="Map" show-label :groups="more" />
        </div>
        <MapCanvas ref="canvas" :map :special @ask-special="askSpecial" />
        <ShadingBar v-if="lab.shadesMaps" :map="map.id" />
      </div>
      <div class="side" data-pane>
        <MapPreview :map />
        <div :key="map.id" class="forms">
          <template v-if="['select', 'special', 'link'].includes(bench.tool)">
            <h2 class="heading">Square {{ navigation.cursor.x }}, {{ navigation.cursor.y }}</h2>
            <SquarePanel :key="`${navigation.cursor.x} ${navigation.cursor.y}`" :map :square="navigation.cursor" />
          </template>
          <RecordForm kind="map" :record="map" />
          <MapSize :map />
          <UsedBy :id="map.id" kind="map" class="card" />
          <p class="dim">
            The wheel zooms, and the middle button or Shift drags the map. Arrows move the cursor, Space changes the
            kind of wall, and Enter uses the tool. S places a special, L places the last one again, and C clears it.
          </p>
        </div>
      </div>
    </template>
    <p v-else class="empty dim">{{ kinds.map.help }} There are none yet.</p>
  </div>
</template>

<style scoped>
.maps {
  display: flex;
}
.names:not(.wide) {
  width: 200px;
}
.board {
  display: grid;
  flex: 1;
  grid-template: 41px minmax(0, 1fr) auto / auto minmax(0, 1fr);
  min-width: 0;
}
.tools {
  display: flex;
  grid-row: span 3;
  flex-direction: column;
  gap: 2px;
  padding: 6px;
  overflow-y: auto;
  border-right: 1px solid var(--line);
  font-size: 12px;
}
.options {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 0 8px;
  border-bottom: 1px solid var(--line);
}
.options :deep(.choice) {
  flex: 0 1 200px;
}
.gap {
  flex: 1;
}
.side {
  display: flex;
  flex: 1 0 300px;
  flex-direction: column;
  min-width: 0;
  border-left: 1px solid var(--line);
}
.board + .side {
  flex-grow: 0;
}
.forms {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 10px;
  padding: 10px;
  overflow-y: auto;
}
.empty {
  margin: auto;
}
</style>
