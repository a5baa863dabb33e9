<script setup lang="ts">
import { mdiPackageVariantClosed } from '@mdi/js';
import { computed } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import { VProgressLinear } from 'vuetify/components/VProgressLinear';
import type { TargetPlan } from '#shared/api.ts';
import { targets } from '#shared/targets.ts';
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
if (!build.isRunning) build.refresh().catch(shell.fail);

async function chooseRuntime(plan: TargetPlan): Promise<void> {
  plan.runtime = await request('chooseRuntime', plan.target);
}
</script>

<template>
  <div class="build">
    <section class="card">
      <h2 class="heading">Build “{{ library.summary('game', 'game')?.name }}”</h2>
      <p>
        Each platform gets a folder in which the game runs with no need of Talewright. Building again into the same
        place replaces it, and keeps any files that you have added.
      </p>
      <div>
        <div v-for="plan in build.plans" :key="plan.target" class="target">
          <label class="tick"
            ><input v-model="build.chosen" type="checkbox" :value="plan.target" /> {{ targets[plan.target] }}</label
          >
          <div v-if="build.chosen.includes(plan.target)" class="details">
            <p v-if="plan.target === 'web'" class="dim">
              For itch.io or any other host of plain files. It does not run from a disk.
            </p>
            <p v-else-if="plan.download || plan.runtime" class="dim">
              {{ plan.runtime ? `Uses ${plan.runtime}.` : `Downloads ${plan.download} once, about 120 MB.` }}
              <button type="button" class="link" @click="chooseRuntime(plan)">Give the file…</button>
            </p>
            <p v-if="plan.advice && !plan.signCommand.trim()" class="warning">{{ plan.advice }}</p>
            <input
              v-if="/^(win32|darwin)/.test(plan.target)"
              v-model="plan.signCommand"
              class="control"
              :aria-label="`Signing command for ${targets[plan.target]}`"
              placeholder="Your signing command, if you have a certificate. The variable GAME holds the path."
            />
          </div>
        </div>
      </div>
      <label class="tick"><input v-model="build.zip" type="checkbox" /> Also make a zip to send to others</label>
      <div class="go">
        <VBtn
          color="primary"
          variant="flat"
          :prepend-icon="mdiPackageVariantClosed"
          :disabled="errors > 0 || build.isRunning || build.chosen.length === 0"
          @click="runCommand('build')"
          >Build…</VBtn
        >
        <VBtn v-if="build.isRunning" @click="request('cancelBuild')">Cancel</VBtn>
        <span v-if="errors > 0" class="error">Mend the {{ errors === 1 ? 'error' : 'errors' }} below first.</span>
        <span v-else-if="shell.progress" class="dim">{{ shell.progress }}…</span>
      </div>
      <VProgressLinear v-if="build.isRunning" indeterminate color="primary" aria-label="Building" />
      <div
        v-for="(built, index) in build.result?.built"
        :key="built.folder"
        class="result"
        role="status"
        aria-label="Built game"
      >
        <strong class="good">Built.</strong>
        <code>{{ built.executable ?? built.entry }}</code>
        <code v-if="built.zip">{{ built.zip }}</code>
        <button type="button" class="link" @click="request('revealBuild', index)">Show in its folder</button>
      </div>
      <p v-if="build.result?.failure" class="error failure" role="alert">{{ build.result.failure }}</p>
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
  grid-template-columns: min(820px, 100%);
  justify-content: center;
  align-content: start;
  gap: 12px;
  padding: 20px;
  overflow-y: auto;
}
.card,
.result,
.details {
  display: grid;
  gap: 10px;
  overflow-wrap: anywhere;
}
.target {
  display: grid;
  grid-template-columns: 200px 1fr;
  align-items: start;
}
.details {
  gap: 4px;
  padding: 5px 0;
}
.go {
  display: flex;
  align-items: center;
  gap: 8px;
}
.result {
  justify-items: start;
  gap: 4px;
}
.failure {
  white-space: pre-wrap;
}
</style>
