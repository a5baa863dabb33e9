<script setup lang="ts">
import { mdiPlay, mdiRedo, mdiUndo } from '@mdi/js';
import { computed, defineAsyncComponent } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import { useNavigation } from '../stores/navigation.ts';
import { useProject, useShell } from '../stores/shell.ts';
import { useStock } from '../stores/stock.ts';
import KindsTab from '../tabs/KindsTab.vue';
import { tabs, type Tab, type TabName } from '../tabs/tabs.ts';
import IconButton from './IconButton.vue';
import TabStrip from './TabStrip.vue';
import WriteBanner from './WriteBanner.vue';
import { runCommand } from './commands.ts';

const TestPlay = defineAsyncComponent(() => import('./TestPlay.vue'));
const StockDialog = defineAsyncComponent(() => import('../tabs/media/StockDialog.vue'));

const shell = useShell();
const stock = useStock();
const navigation = useNavigation();
const project = useProject();
const { status } = project.writer;

const tabChoices = (Object.keys(tabs) as TabName[]).map((name) => ({ value: name, label: name }));
const tab = computed((): Tab => tabs[navigation.tab]);
const undoLabel = computed(() => project.history.nextUndo?.label);
const redoLabel = computed(() => project.history.nextRedo?.label);
const statusWords = { saved: 'Saved', saving: 'Saving…', failed: 'Not saved', changedElsewhere: 'Not saved' };
</script>

<template>
  <div class="window" :inert="shell.isTesting" :style="{ visibility: shell.isTesting ? 'hidden' : undefined }">
    <header>
      <TabStrip v-model="navigation.tab" :choices="tabChoices" label="Editors" class="tabs" />
      <IconButton
        :icon="mdiUndo"
        :label="`Undo ${undoLabel ?? ''}`"
        :disabled="!undoLabel"
        @click="runCommand('undo')"
      />
      <IconButton
        :icon="mdiRedo"
        :label="`Redo ${redoLabel ?? ''}`"
        :disabled="!redoLabel"
        @click="runCommand('redo')"
      />
      <VBtn
        color="primary"
        variant="flat"
        size="small"
        :prepend-icon="mdiPlay"
        title="F5"
        @click="runCommand('testPlay')"
        >Test play</VBtn
      >
    </header>
    <WriteBanner />
    <main role="tabpanel" :aria-label="navigation.tab">
      <component :is="tab.view" v-if="tab.view" />
      <KindsTab v-else :key="navigation.tab" :tab="navigation.tab" />
    </main>
    <footer>
      <span class="clipped hint">{{ shell.progress ? `${shell.progress}…` : shell.hint }}</span>
      <span
        role="status"
        aria-label="Saving"
        :title="project.path"
        :class="{ error: status.is !== 'saved' && status.is !== 'saving' }"
      >
        {{ statusWords[status.is] }}
      </span>
    </footer>
  </div>
  <StockDialog v-if="stock.asking" :kind="stock.asking.kind" @answer="stock.asking.answer" />
  <TestPlay v-if="shell.isTesting" />
</template>

<style scoped>
.window {
  display: flex;
  flex-direction: column;
  height: 100vh;
}
header {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 0 10px 0 6px;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}
.tabs {
  flex: 1;
  height: 42px;
  font-size: 13.5px;
}
main {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}
footer {
  display: flex;
  gap: 16px;
  padding: 4px 12px;
  border-top: 1px solid var(--line);
  color: var(--dim);
  background: var(--panel);
  font-size: 12px;
}
.hint {
  flex: 1;
}
</style>
