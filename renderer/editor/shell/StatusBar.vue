<script setup lang="ts">
import { mdiClose } from '@mdi/js';
import { computed, defineAsyncComponent, ref } from 'vue';
import { spareTag } from '#shared/content/kind.ts';
import { useAnswer } from '../stores/answers.ts';
import { useNavigation } from '../stores/navigation.ts';
import { useProject, useShell } from '../stores/shell.ts';
import IconButton from './IconButton.vue';
import { runCommand } from './commands.ts';

const ProblemList = defineAsyncComponent(() => import('../finding/ProblemList.vue'));

const shell = useShell();
const navigation = useNavigation();
const project = useProject();
const { status } = project.writer;
const showsUnused = ref(true);
const problems = useAnswer('problems', () => ({ unused: showsUnused.value }));
const statusWords = { saved: 'Saved', saving: 'Saving…', failed: 'Not saved', changedElsewhere: 'Not saved' };

const counts = computed(() => {
  const { errors = 0, warnings = 0, unused = 0 } = problems.value ?? {};
  const some = (count: number, word: string, tone: string, ending = 's'): { text: string; tone: string }[] =>
    count > 0 ? [{ text: `${count.toLocaleString('en')} ${word}${count === 1 ? '' : ending}`, tone }] : [];
  return [
    ...some(errors, 'error', 'error'),
    ...some(warnings, 'warning', 'warning'),
    ...some(unused, 'unused', 'dim', ''),
  ];
});
</script>

<template>
  <section v-if="navigation.showsProblems" class="drawer" aria-label="Problem list" data-pane>
    <div class="top">
      <h2 class="heading">Problems</h2>
      <label class="tick" :title="`Tag a record “${spareTag}” to leave it out.`"
        ><input v-model="showsUnused" type="checkbox" /> Unused records</label
      >
      <IconButton :icon="mdiClose" label="Close the problems" @click="runCommand('problems')" />
    </div>
    <ProblemList :problems />
  </section>
  <footer>
    <span class="clipped hint" aria-live="polite">{{ shell.progress ? `${shell.progress}…` : shell.hint }}</span>
    <button
      type="button"
      class="counts"
      title="Problems (F8)"
      :aria-expanded="navigation.showsProblems"
      :aria-busy="!problems"
      @click="runCommand('problems')"
    >
      <span v-for="{ text, tone } in counts" :key="tone" :class="tone">{{ text }}</span>
      <span v-if="counts.length === 0">{{ problems ? 'No problems' : 'Checking…' }}</span>
    </button>
    <span
      role="status"
      aria-label="Saving"
      class="saving"
      :title="project.path"
      :class="{ error: status.is !== 'saved' && status.is !== 'saving' }"
    >
      {{ statusWords[status.is] }}
    </span>
  </footer>
</template>

<style scoped>
.drawer {
  display: flex;
  flex: none;
  flex-direction: column;
  height: 26vh;
  padding: 2px 12px 6px;
  border-top: 1px solid var(--edge);
  background: var(--panel);
}
.top {
  display: flex;
  align-items: center;
  gap: 12px;
}
h2,
.hint {
  flex: 1;
}
footer {
  display: flex;
  flex: none;
  align-items: center;
  gap: 16px;
  height: 26px;
  padding: 0 12px;
  border-top: 1px solid var(--line);
  color: var(--dim);
  background: var(--panel);
  font-size: 12px;
  contain: strict;
}
.counts {
  display: flex;
  align-items: center;
  gap: 10px;
  height: 24px;
  white-space: nowrap;
}
.counts:hover {
  text-decoration: underline;
}
.saving {
  width: 60px;
  text-align: right;
}
</style>
