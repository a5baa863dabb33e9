<script setup lang="ts">
import { mdiPause, mdiRestart, mdiTuneVariant } from '@mdi/js';
import { onBeforeUnmount, watch } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import { facings } from '#shared/content/grid.ts';
import GamePlayer from '../../player/GamePlayer.vue';
import { desktopSaves } from '../../player/host.ts';
import type { Host } from '../../player/host.ts';
import { bridge } from '../bridge.ts';
import IconButton from '../shell/IconButton.vue';
import { runCommand } from '../shell/commands.ts';
import { useNavigation } from '../stores/navigation.ts';
import { useProject, useShell } from '../stores/shell.ts';
import TestPanel from './TestPanel.vue';
import { testGameOf } from './test-game.ts';

const shell = useShell();
const navigation = useNavigation();
const project = useProject();
const test = testGameOf(project);
const adventure = test.attach();
const quit = (): unknown => (shell.isTesting = false);
const host: Host = { ...desktopSaves(bridge), quit };

function enter(): void {
  const { cursor, idByKind } = navigation;
  const map = project.library.summary('map', idByKind.map ?? '') ?? project.library.list('map')[0];
  const from = shell.testFrom;
  shell.testFrom = undefined;
  try {
    if (!from) test.resume();
    else
      test.begin(
        from === 'cursor' && map
          ? { map: map.id, x: cursor.x, y: cursor.y, facing: facings[cursor.direction] }
          : undefined,
      );
  } catch (error) {
    shell.fail(error);
    quit();
  }
}

enter();
watch(
  () => shell.testFrom,
  (from) => from && enter(),
);
onBeforeUnmount(() => test.detach());
</script>

<template>
  <div class="test">
    <header>
      <h1 class="heading">Test play</h1>
      <span class="dim clipped"
        >Arrow keys or WASD walk. F5 goes to the editor and back, and the test goes on with your edits.</span
      >
      <IconButton
        :icon="mdiRestart"
        label="Restart"
        show-label
        tabindex="-1"
        title="Ctrl+F5"
        @mousedown.prevent
        @click="runCommand('testAfresh')"
      />
      <IconButton
        :icon="mdiTuneVariant"
        label="Panel"
        show-label
        tabindex="-1"
        :pressed="shell.showsTestPanel"
        :aria-pressed="shell.showsTestPanel"
        @mousedown.prevent
        @click="shell.showsTestPanel = !shell.showsTestPanel"
      />
      <VBtn size="small" tabindex="-1" :prepend-icon="mdiPause" @click="quit()">Back to the editor (F5)</VBtn>
    </header>
    <div class="stage" tabindex="0" data-pane><GamePlayer :adventure :host /></div>
    <TestPanel v-if="shell.showsTestPanel" :test :adventure />
  </div>
</template>

<style scoped>
.test {
  position: fixed;
  inset: 0;
  z-index: 10;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
  background: var(--panel);
}
header {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  gap: 12px;
  padding: 4px 12px;
}
.dim {
  flex: 1;
}
.stage {
  position: relative;
  outline: none;
  container-type: size;
}
</style>
