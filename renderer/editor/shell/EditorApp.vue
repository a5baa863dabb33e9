<script setup lang="ts">
import { defineAsyncComponent, watchEffect } from 'vue';
import { VApp } from 'vuetify/components/VApp';
import { bridge, request } from '../bridge.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useShell } from '../stores/shell.ts';
import ProjectWindow from './ProjectWindow.vue';
import WelcomeScreen from './WelcomeScreen.vue';
import { closeWindow, runCommand, showProgress, switchProject, takeDroppedFiles } from './commands.ts';
import { commandForKey } from './shortcuts.ts';

const ShellDialogs = defineAsyncComponent(() => import('./ShellDialogs.vue'));
const shell = useShell();
const dialogs = useDialogs();

bridge.listen((notice) => {
  if (notice.type === 'command') runCommand(notice.command);
  else if (notice.type === 'openRecent') void switchProject(() => request('openRecent', notice.path));
  else if (notice.type === 'progress') showProgress(notice.step);
  else if (notice.type === 'closing') void closeWindow();
});

addEventListener(
  'keydown',
  (event) => {
    const command = commandForKey(event);
    // A dialog's text boxes have their own undo.
    if (!command || dialogs.current) return;
    if ((command === 'undo' || command === 'redo') && document.activeElement?.hasAttribute('data-own-undo')) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || command === 'undo' || command === 'redo') runCommand(command);
  },
  { capture: true },
);

const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
addEventListener(
  'drop',
  (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!shell.isTesting) void takeDroppedFiles([...(event.dataTransfer?.files ?? [])]).catch(shell.fail);
  },
  { capture: true },
);

addEventListener(
  'paste',
  (event) => {
    const { files, types } = event.clipboardData ?? new DataTransfer();
    // Cells copied from a spreadsheet come with a picture of themselves.
    if (files.length === 0 || types.includes('text/plain') || !shell.project || shell.isTesting) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void takeDroppedFiles([...files]);
  },
  { capture: true },
);

watchEffect(() => {
  const title = shell.project?.library.summary('game', 'game')?.name;
  document.title = title ? `${title} – Talewright` : 'Talewright';
});
</script>

<template>
  <VApp>
    <ProjectWindow v-if="shell.project" :key="shell.opening" />
    <WelcomeScreen v-else />
    <component
      :is="dialogs.current.view"
      v-if="dialogs.current"
      v-bind="dialogs.current.props"
      @close="dialogs.current.close"
    />
    <ShellDialogs v-if="shell.failures.length > 0 || shell.question" />
  </VApp>
</template>
