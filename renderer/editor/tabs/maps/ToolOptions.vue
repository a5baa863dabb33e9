<script setup lang="ts">
import {
  mdiContentCopy,
  mdiContentCut,
  mdiContentPaste,
  mdiFlipHorizontal,
  mdiFlipVertical,
  mdiRotateRight,
  mdiSelectRemove,
} from '@mdi/js';
import type { RecordOf } from '#shared/content/records.ts';
import ReferencePicker from '../../forms/ReferencePicker.vue';
import IconButton from '../../shell/IconButton.vue';
import { useNavigation } from '../../stores/navigation.ts';
import { clearSelection, copySelection, pasteRegion, twistSelection } from './region-edits.ts';
import { paints, tools } from './tools.ts';
import { useWorkbench } from './workbench.ts';

defineProps<{ map: RecordOf<'map'> }>();
const bench = useWorkbench();
const navigation = useNavigation();
</script>

<template>
  <label
    v-if="'side' in tools[bench.tool]"
    class="tick"
    title="Changes only the face on the pointer’s side of the line (O)."
  >
    <input v-model="bench.isOneSided" type="checkbox" /> One side only
  </label>
  <template v-else-if="bench.tool === 'paint' || bench.tool === 'fill'">
    <select v-model="bench.paint" class="control choice" aria-label="Paint">
      <option v-for="(label, key) in paints" :key :value="key">{{ label }}</option>
    </select>
    <ReferencePicker
      v-if="bench.paint === 'encounters'"
      v-model="bench.encounters"
      class="choice"
      kind="encounter"
      aria-label="Encounter table to paint"
    />
    <ReferencePicker
      v-if="bench.paint === 'decoration'"
      v-model="bench.decoration"
      class="choice"
      kind="decoration"
      aria-label="Decoration to paint"
    />
  </template>
  <template v-else-if="bench.tool === 'select'">
    <IconButton :icon="mdiContentCut" label="Cut squares" @click="copySelection(map, true)" />
    <IconButton :icon="mdiContentCopy" label="Copy squares" @click="copySelection(map, false)" />
    <IconButton
      :icon="mdiContentPaste"
      label="Paste at the cursor"
      :disabled="!bench.clip"
      @click="pasteRegion(map, navigation.cursor)"
    />
    <IconButton :icon="mdiRotateRight" label="Rotate" title="Rotate (Q)" @click="twistSelection(map, 'turn')" />
    <IconButton
      :icon="mdiFlipHorizontal"
      label="Flip east to west"
      title="Flip east to west (X)"
      @click="twistSelection(map, 'flipAcross')"
    />
    <IconButton
      :icon="mdiFlipVertical"
      label="Flip north to south"
      title="Flip north to south (Y)"
      @click="twistSelection(map, 'flipUp')"
    />
    <IconButton :icon="mdiSelectRemove" label="Clear squares" title="Clear (Delete)" @click="clearSelection(map)" />
    <span v-if="bench.selection" class="dim">{{ bench.selection.width }} × {{ bench.selection.height }}</span>
  </template>
  <span v-else class="clipped dim">{{
    bench.linking ? 'Now click the square that it leads to, on any map.' : tools[bench.tool].help
  }}</span>
</template>
