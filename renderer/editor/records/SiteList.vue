<script setup lang="ts">
import type { Listed, TitledSite } from '#shared/analysis/queries.ts';
import type { Site } from '#shared/content/sites.ts';

defineProps<{ sites: Listed<TitledSite> }>();
const emit = defineEmits<{ follow: [site: Site] }>();
</script>

<template>
  <ul class="sites">
    <li v-for="(site, index) in sites.first" :key="index">
      <button type="button" class="link" @click="emit('follow', site)">{{ site.title }}</button>
    </li>
    <li v-if="sites.total > sites.first.length" class="dim">
      And {{ (sites.total - sites.first.length).toLocaleString('en') }} more.
    </li>
  </ul>
</template>

<style scoped>
.sites {
  display: grid;
  gap: 2px;
  max-height: 34vh;
  padding: 0;
  overflow-y: auto;
  list-style: none;
}
button {
  min-height: 24px;
  overflow-wrap: anywhere;
  text-align: left;
}
</style>
