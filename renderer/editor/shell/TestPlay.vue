<script setup lang="ts">
import { mdiStop } from '@mdi/js';
import { VBtn } from 'vuetify/components/VBtn';
import GamePlayer from '../../player/GamePlayer.vue';
import { Adventure } from '../../player/adventure.ts';
import { desktopSaves, type Host } from '../../player/host.ts';
import { bridge } from '../bridge.ts';
import { useProject, useShell } from '../stores/shell.ts';

const shell = useShell();
const { library } = useProject();
const host: Host = { ...desktopSaves(bridge), quit: () => (shell.isTesting = false) };
const adventure = new Adventure(library);
try {
  adventure.begin();
} catch (error) {
  shell.fail(error);
  host.quit();
}
</script>

<template>
  <section class="test" aria-label="Test play">
    <header>
      <span class="heading">Test play</span>
      <span class="dim">Arrow keys or WASD walk. Esc opens the game’s menu.</span>
      <VBtn size="small" tabindex="-1" :prepend-icon="mdiStop" @click="host.quit()">Back to the editor (F5)</VBtn>
    </header>
    <div class="stage"><GamePlayer :adventure :host /></div>
  </section>
</template>

<style scoped>
.test {
  position: fixed;
  inset: 0;
  z-index: 10;
  display: grid;
  grid-template-rows: auto 1fr;
  background: var(--panel);
}
header {
  display: flex;
  align-items: center;
  gap: 16px;
  padding: 4px 12px;
}
.dim {
  flex: 1;
}
.stage {
  position: relative;
  container-type: size;
}
</style>
