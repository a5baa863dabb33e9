<script setup lang="ts">
import { computed, ref, shallowReactive, shallowRef } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import type { OtherProject, Taken } from '#shared/api.ts';
import { kinds, listedKinds } from '#shared/content/records.ts';
import type { Summary } from '#shared/content/records.ts';
import { keyOf } from '#shared/content/references.ts';
import type { Reference } from '#shared/content/references.ts';
import { capitalised } from '#shared/fields/walk.ts';
import { request } from '../bridge.ts';
import { search } from '../records/search.ts';
import EditorDialog from '../shell/EditorDialog.vue';
import { EditorLibrary } from '../stores/editor-library.ts';
import { useNavigation } from '../stores/navigation.ts';
import ChangePreview from './ChangePreview.vue';

const props = defineProps<{ other: OtherProject }>();
const emit = defineEmits<{ close: [taken?: Taken] }>();
const navigation = useNavigation();
const library = new EditorLibrary({ list: (of) => props.other.lists[of] ?? '[]', records: () => [] });
const offered = listedKinds.filter((each) => !kinds[each].single && each !== 'table' && library.list(each).length > 0);
const kind = ref(offered.find((each) => each === navigation.kind) ?? offered[0] ?? 'item');
const query = ref('');
const mostShown = 300;
const found = computed(() => search(library.list(kind.value), query.value));
const chosen = shallowReactive(new Map<string, Reference>());
const taken = shallowRef<Taken>();

function tick(records: readonly Summary[], isOn: boolean): void {
  for (const { id } of records) {
    const each = { kind: kind.value, id };
    if (isOn) chosen.set(keyOf(each), each);
    else chosen.delete(keyOf(each));
  }
}
const isChosen = ({ id }: Summary): boolean => chosen.has(keyOf({ kind: kind.value, id }));

async function preview(): Promise<void> {
  taken.value = await request('takeRecords', [...chosen.values()]);
}
</script>

<template>
  <EditorDialog
    :title="`Take from ${library.list('game')[0]?.name ?? other.path}`"
    :width="640"
    tall
    @close="emit('close')"
  >
    <ChangePreview v-if="taken" :writes="taken.writes" />
    <template v-else>
      <div class="filters">
        <select v-model="kind" class="control" aria-label="Kind of record">
          <option v-for="each in offered" :key="each" :value="each">{{ capitalised(kinds[each].plural) }}</option>
        </select>
        <input
          v-model="query"
          class="control"
          type="search"
          placeholder="Search"
          aria-label="Search the other project"
          autofocus
        />
        <VBtn size="small" @click="tick(found, !found.every(isChosen))">{{
          found.length > 0 && found.every(isChosen) ? 'None' : 'All'
        }}</VBtn>
      </div>
      <div class="records">
        <label v-for="each in found.slice(0, mostShown)" :key="each.id" class="tick">
          <input type="checkbox" :checked="isChosen(each)" @change="tick([each], !isChosen(each))" />
          <span class="clipped">{{ each.name }}</span>
        </label>
        <p v-if="found.length > mostShown" class="dim">Search to find others.</p>
      </div>
    </template>
    <p class="dim">Whatever they need comes with them, unless this project has it already. Nothing here is changed.</p>
    <template #buttons>
      <VBtn size="small" @click="taken ? (taken = undefined) : emit('close')">{{ taken ? 'Back' : 'Cancel' }}</VBtn>
      <VBtn
        size="small"
        color="primary"
        variant="flat"
        :disabled="chosen.size === 0"
        @click="taken ? emit('close', taken) : preview()"
        >{{ taken ? 'Take' : `Next, with ${chosen.size}` }}</VBtn
      >
    </template>
  </EditorDialog>
</template>

<style scoped>
.filters {
  display: grid;
  grid-template-columns: 1fr 2fr auto;
  gap: 8px;
}
.records {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-content: start;
  overflow-y: auto;
}
</style>
