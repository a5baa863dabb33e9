<script setup lang="ts">
import '../../player/theme.css';
import { computed } from 'vue';
import { pagesOf } from '#shared/content/markup.ts';
import CataloguePage from '../../player/CataloguePage.vue';
import { useLook } from '../../player/look.ts';
import { useProject } from '../stores/shell.ts';

const props = defineProps<{ text: string }>();
const look = useLook(useProject().library);
const pages = computed(() => pagesOf(props.text));
</script>

<template>
  <div class="tale pages" :style="look" role="group" aria-label="As the catalogue shows it">
    <CataloguePage v-for="(lines, index) in pages" :key="index" :lines class="framed" />
  </div>
</template>

<style scoped>
.tale.pages {
  position: static;
  display: grid;
  gap: 6px;
  width: fit-content;
  max-width: 100%;
  overflow-x: auto;
  container-type: normal;
  background: none;
  font-size: 15px;
}
</style>
