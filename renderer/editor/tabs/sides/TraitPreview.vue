<script setup lang="ts">
import { computed } from 'vue';
import type { RecordOf } from '#shared/content/records.ts';
import { cityPicture } from '#shared/content/sides/supply.ts';
import PictureView from '../../../view/PictureView.vue';
import { useProject } from '../../stores/shell.ts';

const props = defineProps<{ trait: RecordOf<'trait'> }>();
const { library } = useProject();
const look = computed(() => library.get('picture', cityPicture(library, props.trait.id) ?? ''));
</script>

<template>
  <PictureView class="chequered picture" :picture="look" :label="look?.name" />
</template>
