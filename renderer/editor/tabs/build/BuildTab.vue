<script setup lang="ts">
import { mdiPackageVariantClosed } from '@mdi/js';
import { computed } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import { VProgressLinear } from 'vuetify/components/VProgressLinear';
import { request } from '../../bridge.ts';
import ProblemList from '../../finding/ProblemList.vue';
import { runCommand } from '../../shell/commands.ts';
import { useAnswer } from '../../stores/answers.ts';
import { useBuild } from '../../stores/build.ts';
import { useProject, useShell } from '../../stores/shell.ts';

const shell = useShell();
const build = useBuild();
const { library } = useProject();
const problems = useAnswer('problems', () => ({ unused: false }));
const errors = computed(() => problems.value?.errors ?? 0);
const [system = '', processor] = shell.target.split('-');
const systemName = { linux: 'Linux', win32: 'Windows', darwin: 'macOS' }[system] ?? system;
</script>

<template>
  <div class="build">
    <section class="card">
      <h2 class="heading">Build for {{ systemName }} ({{ processor }})</h2>
      <p>
        Makes a folder in which “{{ library.summary('game', 'game')?.name }}” runs by itself, with no need of
        Talewright. Building again into the same place replaces it, and keeps any files that you have added.
      </p>
      <label><input v-model="build.zip" type="checkbox" /> Also make a zip to send to others</label>
      <div class="go">
        <VBtn
          color="primary"
          variant="flat"
          :prepend-icon="mdiPackageVariantClosed"
          :disabled="errors > 0 || shell.progress !== ''"
          @click="runCommand('build')"
        >
          Build…
        </VBtn>
        <span v-if="errors > 0" class="error">Mend the {{ errors === 1 ? 'error' : 'errors' }} below first.</span>
        <span v-else-if="shell.progress" class="dim">{{ shell.progress }}…</span>
      </div>
      <VProgressLinear v-if="shell.progress" indeterminate color="primary" />
      <div v-if="build.result" class="result" role="status" aria-label="Built game">
        <strong>The game is built.</strong>
        <code>{{ build.result.executable }}</code>
        <code v-if="build.result.zip">{{ build.result.zip }}</code>
        <button type="button" class="link" @click="request('revealBuild')">Show in its folder</button>
      </div>
    </section>
    <section class="card" aria-label="Problems">
      <h2 class="heading">Problems</h2>
      <ProblemList :problems />
    </section>
  </div>
</template>

<style scoped>
.build {
  display: grid;
  grid-template-columns: min(760px, 100%);
  justify-content: center;
  align-content: start;
  gap: 12px;
  padding: 20px;
  overflow-y: auto;
}
.card,
.result {
  display: grid;
  gap: 10px;
  overflow-wrap: anywhere;
}
label,
.go {
  display: flex;
  align-items: center;
  gap: 8px;
}
.result {
  justify-items: start;
  gap: 4px;
}
.result strong {
  color: var(--good);
}
</style>
