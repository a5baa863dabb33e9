<script setup lang="ts">
import type { Kind } from '#shared/content/records.ts';
import { useAnswer } from '../stores/answers.ts';
import { useNavigation } from '../stores/navigation.ts';
import SiteList from './SiteList.vue';

const props = defineProps<{ kind: Kind; id: string }>();
const navigation = useNavigation();
const uses = useAnswer('uses', () => ({ kind: props.kind, ids: [props.id] }));
</script>

<template>
  <section class="used" aria-label="Used by">
    <h2 class="heading">Used by</h2>
    <SiteList v-if="uses?.total" :sites="uses" @follow="navigation.reveal" />
    <p v-else class="dim">{{ uses ? 'Nothing names it.' : 'Looking…' }}</p>
  </section>
</template>

<style scoped>
.used {
  display: grid;
  gap: 4px;
  font-size: 12px;
}
</style>
