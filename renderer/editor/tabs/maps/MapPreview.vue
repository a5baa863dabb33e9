<script setup lang="ts">
import { mdiRotateLeft, mdiRotateRight } from '@mdi/js';
import { onBeforeUnmount, shallowRef, watch } from 'vue';
import { turned } from '#shared/content/grid.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { fullSight } from '#shared/rules/surroundings.ts';
import { untouchedTerrain } from '#shared/state/terrain.ts';
import DungeonCanvas from '../../../view/DungeonCanvas.vue';
import type { Scene } from '../../../view/dungeon-view.ts';
import IconButton from '../../shell/IconButton.vue';
import { useNavigation } from '../../stores/navigation.ts';
import { useProject } from '../../stores/shell.ts';

const props = defineProps<{ map: RecordOf<'map'> }>();
const project = useProject();
const { library } = project;
const navigation = useNavigation();
const scene = shallowRef<Scene>();
let timer: ReturnType<typeof setTimeout> | undefined;

function look(): void {
  const { map } = props;
  const { x, y, direction } = navigation.cursor;
  const daylight = map.light === 'outdoors' ? 1 : undefined;
  scene.value = {
    library,
    terrain: untouchedTerrain(library, map),
    x,
    y,
    facing: direction,
    motion: 'cut',
    sight: fullSight,
    daylight,
  };
  timer = undefined;
}

// A stroke makes many edits a second, and the map itself comes first.
watch([() => props.map, () => navigation.cursor, project.edits], () => (timer ??= setTimeout(look, 90)), {
  immediate: true,
});
onBeforeUnmount(() => clearTimeout(timer));

function turn(quarters: number): void {
  navigation.cursor = { ...navigation.cursor, direction: turned(navigation.cursor.direction, quarters) };
}
</script>

<template>
  <div class="preview">
    <DungeonCanvas class="view" :scene label="The view from the cursor" />
    <IconButton class="left" :icon="mdiRotateLeft" label="Turn left" tabindex="-1" @click="turn(3)" />
    <IconButton class="right" :icon="mdiRotateRight" label="Turn right" tabindex="-1" @click="turn(1)" />
  </div>
</template>

<style scoped>
.preview {
  position: relative;
  flex: none;
}
.view {
  height: 190px;
}
.preview > .icon-button:is(.left, .right) {
  position: absolute;
  bottom: 4px;
  color: #fff;
  background: #0009;
}
.left {
  left: 4px;
}
.right {
  right: 4px;
}
</style>
