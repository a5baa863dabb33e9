<script setup lang="ts">
import { computed } from 'vue';
import { packNames, packs } from '#shared/content/packs.ts';
import type { Pack } from '#shared/content/packs.ts';
import { kinds } from '#shared/content/records.ts';
import type { Kind } from '#shared/content/records.ts';
import { capitalised } from '#shared/fields/walk.ts';
import RecordForm from '../forms/RecordForm.vue';
import RecordList from '../records/RecordList.vue';
import RecordPreview from '../records/RecordPreview.vue';
import { useSelection } from '../records/selection.ts';
import PackOffer from '../shell/PackOffer.vue';
import TabStrip from '../shell/TabStrip.vue';
import { useNavigation } from '../stores/navigation.ts';
import { tabs } from './tabs.ts';
import type { TabName } from './tabs.ts';

const props = defineProps<{ tab: TabName }>();
const navigation = useNavigation();

const offered: readonly Kind[] = tabs[props.tab].kinds;
const choices = offered.map((value) => ({ value, label: capitalised(kinds[value].plural) }));
const kind = computed({
  get: () => offered.find((each) => each === navigation.kind) ?? offered[0]!,
  set: (value) => navigation.openTab(props.tab, value),
});
const record = useSelection(() => kind.value);
const offeredPacks = computed(() => packNames.filter((name) => (packs[name] as Pack).brings.includes(kind.value)));
</script>

<template>
  <div class="tab">
    <TabStrip v-if="choices.length > 1" v-model="kind" :choices label="Kinds of record" class="kinds" data-pane />
    <div class="panes">
      <RecordList v-if="!kinds[kind].single" :key="kind" :kind :selected="record?.id" />
      <div v-if="record" :key="`${kind} ${record.id}`" class="record">
        <RecordForm :kind :record class="form" />
        <slot v-if="!navigation.showsGrid || kinds[kind].single" name="preview" :kind :record
          ><RecordPreview :kind :record
        /></slot>
      </div>
      <div v-else class="empty">
        <p class="dim">{{ kinds[kind].help }} There are none yet.</p>
        <PackOffer v-for="pack in offeredPacks" :key="pack" :pack />
      </div>
    </div>
  </div>
</template>

<style scoped>
.tab {
  display: flex;
  flex-direction: column;
}
.kinds {
  flex: none;
  padding-left: 6px;
  border-bottom: 1px solid var(--line);
}
.panes {
  display: flex;
  flex: 1;
  min-height: 0;
}
.record {
  display: flex;
  flex: 1;
  justify-content: center;
  align-items: start;
  gap: 12px;
  min-width: 0;
  padding: 12px;
  overflow-y: auto;
  scrollbar-gutter: stable;
}
.form {
  flex: 1;
  max-width: 1000px;
}
.empty {
  display: grid;
  gap: 16px;
  max-width: 420px;
  margin: auto;
  font-size: 14px;
  text-align: center;
}
</style>
