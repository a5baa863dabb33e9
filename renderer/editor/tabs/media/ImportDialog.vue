<script setup lang="ts">
import { mdiClose, mdiFilePlusOutline, mdiFolderPlusOutline } from '@mdi/js';
import { computed, onBeforeUnmount, ref, shallowRef } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import { VProgressLinear } from 'vuetify/components/VProgressLinear';
import type { Imported } from '#shared/api.ts';
import { clamp } from '#shared/clamp.ts';
import { pictureBindings } from '#shared/content/picture-binding.ts';
import type { AnyRecord, RecordOf } from '#shared/content/records.ts';
import { messageOf } from '#shared/content/refusal.ts';
import PictureView from '../../../view/PictureView.vue';
import { mediaUrl } from '../../../view/media-url.ts';
import { request } from '../../bridge.ts';
import EditorDialog from '../../shell/EditorDialog.vue';
import IconButton from '../../shell/IconButton.vue';
import { useProject, useShell } from '../../stores/shell.ts';
import PictureWorkshop from './PictureWorkshop.vue';
import { openImport, readFiles } from './importing.ts';
import type { Batch } from './importing.ts';

const props = defineProps<{ first: () => Promise<Imported> }>();
const emit = defineEmits<{ close: [batch?: Batch] }>();
const project = useProject();
const shell = useShell();
const entries = shallowRef<Imported['records']>([]);
const failures = ref<string[]>([]);
const chosen = ref(0);
const current = computed(() => entries.value[chosen.value]);
const isReading = ref(false);
const isBusy = ref(false);
const matches = ref(true);
const bindings = computed(() =>
  pictureBindings(
    project.library,
    entries.value.flatMap(({ kind, record }) => (kind === 'picture' ? [record] : [])),
    true,
  ),
);
const mostListed = 500;

async function add(read: () => Promise<Imported>): Promise<void> {
  if (isReading.value) return;
  isReading.value = true;
  const imported = await read().catch((error: unknown) => ({ records: [], failures: [messageOf(error)] }));
  if (imported.records.length > 0) chosen.value = entries.value.length;
  entries.value = [...entries.value, ...imported.records];
  failures.value.push(...imported.failures);
  [isReading.value, shell.progress] = [false, ''];
}

function leaveOut(index: number): void {
  entries.value = entries.value.toSpliced(index, 1);
  chosen.value = clamp(chosen.value, 0, entries.value.length - 1);
}

function update(record: AnyRecord): void {
  entries.value = entries.value.map((each) => (each.record.id === record.id ? { ...each, record } : each));
}

const addFiles = (files: File[]): Promise<void> => add(() => readFiles(files));
openImport.add = addFiles;
onBeforeUnmount(() => {
  openImport.add = undefined;
  if (isReading.value) void request('cancelImport');
});
void add(props.first);
</script>

<template>
  <EditorDialog title="Import pictures, sounds and fonts" :width="1240" tall @close="emit('close')">
    <div class="panes">
      <div class="files">
        <div>
          <IconButton
            :icon="mdiFilePlusOutline"
            label="Files…"
            show-label
            :disabled="isReading"
            @click="add(() => request('importMedia', 'files'))"
          />
          <IconButton
            :icon="mdiFolderPlusOutline"
            label="Folder…"
            show-label
            :disabled="isReading"
            @click="add(() => request('importMedia', 'folder'))"
          />
        </div>
        <ul aria-label="Files">
          <li
            v-for="({ kind, record }, index) in entries.slice(0, mostListed)"
            :key="record.id"
            :class="{ chosen: index === chosen }"
          >
            <button
              type="button"
              class="file"
              :aria-current="index === chosen"
              :disabled="isBusy && index !== chosen"
              @click="chosen = index"
            >
              <PictureView v-if="kind === 'picture'" class="thumbnail" :picture="record as RecordOf<'picture'>" still />
              <span class="clipped">{{ record.name }}</span>
            </button>
            <IconButton :icon="mdiClose" :label="`Leave out ${record.name}`" @click="leaveOut(index)" />
          </li>
          <li v-if="entries.length > mostListed" class="dim">And {{ entries.length - mostListed }} more.</li>
        </ul>
      </div>
      <PictureWorkshop
        v-if="current?.kind === 'picture'"
        :key="current.record.id"
        v-model:busy="isBusy"
        :model-value="current.record as RecordOf<'picture'>"
        @update:model-value="update"
      />
      <audio
        v-else-if="current?.kind === 'sound' && 'file' in current.record"
        :src="mediaUrl(current.record.file)"
        controls
      />
      <p v-else class="dim empty">
        {{
          current
            ? 'A font. Choose it on the Game tab once it is imported.'
            : isReading
              ? ''
              : 'Choose files or a folder, drop them here, or paste a picture.'
        }}
      </p>
    </div>
    <div v-if="failures.length > 0" class="error failures" role="alert" tabindex="0">
      <p v-for="(failure, index) in failures" :key="index">{{ failure }}</p>
    </div>
    <VProgressLinear v-if="isReading" indeterminate color="primary" aria-label="Reading" />
    <template #buttons>
      <span v-if="isReading" class="aside"
        >{{ shell.progress }}
        <button type="button" class="link" @click="request('cancelImport')">Stop reading</button></span
      >
      <label v-else-if="bindings.length > 0" class="tick aside"
        ><input v-model="matches" type="checkbox" /> Give pictures to the monsters that they are named for ({{
          bindings.length
        }})</label
      >
      <VBtn size="small" @click="emit('close')">Cancel</VBtn>
      <VBtn
        size="small"
        color="primary"
        variant="flat"
        :disabled="entries.length === 0 || isReading || isBusy"
        @click="emit('close', { entries, bindings: matches ? bindings : [] })"
        >Import</VBtn
      >
    </template>
  </EditorDialog>
</template>

<style scoped>
.panes {
  display: flex;
  flex: 1;
  gap: 14px;
  min-height: 0;
}
.files {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 6px;
  width: 200px;
}
ul {
  padding: 0;
  overflow-y: auto;
}
li,
.file {
  display: flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
  border-radius: 5px;
}
.file {
  flex: 1;
  height: 38px;
  padding-left: 4px;
}
.chosen {
  background: var(--tint);
}
.file :deep(.thumbnail) {
  flex: none;
  width: 32px;
  height: 32px;
  object-fit: contain;
}
.empty,
audio {
  margin: auto;
}
.failures {
  max-height: 80px;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
.aside {
  margin-right: auto;
}
</style>
