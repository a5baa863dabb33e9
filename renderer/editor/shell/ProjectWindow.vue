<script setup lang="ts">
import { mdiArrowLeft, mdiMagnify, mdiPlay, mdiRedo, mdiUndo } from '@mdi/js';
import { computed, defineAsyncComponent, watch } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import { useNavigation } from '../stores/navigation.ts';
import { useProject, useShell } from '../stores/shell.ts';
import KindsTab from '../tabs/KindsTab.vue';
import { tabNames, tabs } from '../tabs/tabs.ts';
import type { Tab } from '../tabs/tabs.ts';
import IconButton from './IconButton.vue';
import StatusBar from './StatusBar.vue';
import TabStrip from './TabStrip.vue';
import WriteBanner from './WriteBanner.vue';
import { runCommand } from './commands.ts';
import { showField } from './focus.ts';
import { keyOfCommand } from './shortcuts.ts';

const TestPlay = defineAsyncComponent(() => import('../testing/TestPlay.vue'));

const shell = useShell();
const navigation = useNavigation();
const project = useProject();

const tabChoices = tabNames.map((name) => ({ value: name, label: name }));
const tab = computed((): Tab => tabs[navigation.tab]);
const undoLabel = computed(() => project.history.nextUndo?.label);
const redoLabel = computed(() => project.history.nextRedo?.label);

watch(
  () => navigation.sought,
  (sought) => sought && showField(sought.path, !sought.isGlance),
);

function onMouseButton({ button }: MouseEvent): void {
  if (button === 3 || button === 4) runCommand(button === 3 ? 'back' : 'forward');
}
</script>

<template>
  <div
    class="window"
    :inert="shell.isTesting"
    :style="{ visibility: shell.isTesting ? 'hidden' : undefined }"
    @mouseup="onMouseButton"
  >
    <header data-pane>
      <h1 class="unseen">{{ project.library.summary('game', 'game')?.name }}</h1>
      <TabStrip
        :model-value="navigation.tab"
        :choices="tabChoices"
        label="Editors"
        class="tabs"
        @update:model-value="navigation.openTab"
      />
      <IconButton
        :icon="mdiArrowLeft"
        label="Back"
        :disabled="navigation.trail.back.length === 0"
        @click="runCommand('back')"
      />
      <IconButton
        :icon="mdiMagnify"
        label="Go to anything"
        :title="`Go to anything (${keyOfCommand('palette')})`"
        @click="runCommand('palette')"
      />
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
    <WriteBanner v-if="['failed', 'changedElsewhere'].includes(project.writer.status.value.is)" />
    <main :aria-label="navigation.tab">
      <component :is="tab.view" v-if="tab.view" />
      <KindsTab v-else :key="navigation.tab" :tab="navigation.tab" />
    </main>
    <StatusBar />
  </div>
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
  contain: strict;
}
</style>
