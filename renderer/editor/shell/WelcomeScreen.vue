<script setup lang="ts">
import '@fontsource/germania-one/latin-400.css';
import { mdiBookOpenOutline, mdiContentCopy, mdiFolderOpenOutline, mdiPlay, mdiPlus } from '@mdi/js';
import { VBtn } from 'vuetify/components/VBtn';
import { sampleTitle } from '#shared/editor-commands.ts';
import icon from '../../../assets/icon.png';
import { request } from '../bridge.ts';
import { useShell } from '../stores/shell.ts';
import { runCommand, switchProject } from './commands.ts';

const shell = useShell();
</script>

<template>
  <main class="welcome">
    <section class="start">
      <img :src="icon" alt="" width="112" height="112" />
      <h1>Talewright</h1>
      <p class="dim">Draw a dungeon, fill it with monsters, play it at once, and build a game that others can run.</p>
      <div class="buttons">
        <VBtn color="primary" variant="flat" :prepend-icon="mdiPlus" @click="runCommand('newProject')"
          >New project</VBtn
        >
        <VBtn :prepend-icon="mdiFolderOpenOutline" @click="runCommand('openProject')">Open…</VBtn>
      </div>
      <p class="dim">{{ sampleTitle }} is a whole game of fourteen levels, made with Talewright.</p>
      <div class="buttons">
        <VBtn :prepend-icon="mdiPlay" @click="runCommand('playSample')">Play the sample</VBtn>
        <VBtn :prepend-icon="mdiContentCopy" @click="runCommand('copySample')">Open a copy…</VBtn>
        <VBtn :prepend-icon="mdiBookOpenOutline" @click="runCommand('manual')">Tutorial</VBtn>
      </div>
      <p class="dim">
        You can also drop a project or a Bard’s Tale Construction Set game on this window, or
        <button class="link" @click="runCommand('restore')">restore a backup</button>.
      </p>
    </section>
    <section v-if="shell.recent.length > 0" class="card recent" aria-label="Recent projects">
      <h2 class="heading">Recent projects</h2>
      <button
        v-for="{ path, name } in shell.recent"
        :key="path"
        type="button"
        :title="path"
        @click="switchProject(() => request('openRecent', path))"
      >
        <strong class="clipped">{{ name }}</strong>
        <span class="clipped dim">{{ path }}</span>
      </button>
    </section>
  </main>
</template>

<style scoped>
.welcome {
  display: flex;
  justify-content: center;
  align-items: center;
  gap: 72px;
  height: 100vh;
  font-size: 14px;
}
.start {
  display: grid;
  gap: 16px;
  width: 360px;
}
h1 {
  color: var(--accent);
  font:
    56px/1 'Germania One',
    serif;
}
.buttons {
  display: flex;
  gap: 10px;
  margin-top: 8px;
}
.recent {
  display: grid;
  gap: 4px;
  width: 400px;
}
.recent button {
  display: grid;
  padding: 6px 8px;
  border-radius: 6px;
  text-align: left;
}
.recent button:hover {
  background: var(--tint);
}
</style>
