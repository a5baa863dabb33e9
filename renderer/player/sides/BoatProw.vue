<script setup lang="ts">
import type { RecordOf } from '#shared/content/records.ts';
import PictureView from '../../view/PictureView.vue';
import { useAdventure } from '../adventure.ts';

defineProps<{ boat: RecordOf<'boat'> }>();
const { library } = useAdventure();
</script>

<template>
  <PictureView :picture="library.get('picture', boat.prow ?? '')" :label="boat.name" class="prow" />
</template>

<style>
.tale .prow {
  position: absolute;
  bottom: 0;
  left: 50%;
  width: 64%;
  translate: -50% 0;
  pointer-events: none;
}
</style>
