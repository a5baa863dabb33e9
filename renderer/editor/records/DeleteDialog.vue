<script setup lang="ts">
import { computed, ref } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import type { Listed, TitledSite } from '#shared/analysis/queries.ts';
import type { Kind } from '#shared/content/records.ts';
import type { Site } from '#shared/content/sites.ts';
import ReferencePicker from '../forms/ReferencePicker.vue';
import EditorDialog from '../shell/EditorDialog.vue';
import { useNavigation } from '../stores/navigation.ts';
import { useProject } from '../stores/shell.ts';
import SiteList from './SiteList.vue';
import { describeRecords } from './record-edits.ts';

const props = defineProps<{ kind: Kind; ids: string[]; uses: Listed<TitledSite> }>();
const emit = defineEmits<{ close: [answer?: { replacement: string | null }] }>();
const what = describeRecords(useProject(), props.kind, props.ids);
const replacement = ref<string | null>(null);
const isDoomed = computed(() => props.ids.includes(replacement.value ?? ''));

function follow(site: Site): void {
  emit('close');
  useNavigation().reveal(site);
}
</script>

<template>
  <EditorDialog :title="`Delete ${what}?`" @close="emit('close')">
    <p>
      {{ ids.length === 1 ? 'It is' : 'They are' }} used in
      {{ uses.total === 1 ? 'one place' : `${uses.total.toLocaleString('en')} places` }}:
    </p>
    <SiteList :sites="uses" @follow="follow" />
    <ReferencePicker v-model="replacement" :kind prompt="Use this instead…" aria-label="Use this instead" autofocus />
    <p v-if="isDoomed" class="error">That one is being deleted.</p>
    <template #buttons>
      <VBtn size="small" @click="emit('close')">Cancel</VBtn>
      <VBtn size="small" title="Each use becomes a problem to mend." @click="emit('close', { replacement: null })"
        >Delete anyway</VBtn
      >
      <VBtn
        size="small"
        color="primary"
        variant="flat"
        :disabled="!replacement || isDoomed"
        @click="emit('close', { replacement })"
        >Replace and delete</VBtn
      >
    </template>
  </EditorDialog>
</template>
