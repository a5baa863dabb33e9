<script setup lang="ts">
import { computed } from 'vue';
import type { RecordOf } from '#shared/content/records.ts';
import { captureDeeds, deedsOnCapture } from '#shared/content/sides/capture.ts';
import { matchNames } from '#shared/content/sides/standings.ts';
import type { Match } from '#shared/content/sides/standings.ts';
import { cityPicture, suppliedBy } from '#shared/content/sides/supply.ts';
import PictureView from '../../../view/PictureView.vue';
import { useProject } from '../../stores/shell.ts';
import { useReckoner } from './use-reckoner.ts';

const props = defineProps<{ city: RecordOf<'city'> }>();
const { library } = useProject();
const reckoner = useReckoner();

const builder = computed(() => library.get('side', props.city.builder ?? props.city.owner ?? ''));
const trait = computed(() => library.summary('trait', builder.value?.primary ?? ''));
const look = computed(() => library.get('picture', cityPicture(library, trait.value?.id ?? null) ?? ''));
const supplies = computed(() =>
  suppliedBy(reckoner.value, builder.value?.armies ?? [], props.city.level).map(
    (id) => library.summary('monster', id)?.name,
  ),
);
const choices = (match: Match): string =>
  deedsOnCapture(match, props.city.level)
    .map((deed) => captureDeeds[deed].label)
    .join(', ');
</script>

<template>
  <PictureView class="chequered picture" :picture="look" :label="look?.name" />
  <p><span class="dim">Supplies:</span> {{ supplies.join(', ') || 'nothing' }}</p>
  <section aria-label="On capture">
    <h2 class="heading">On capture</h2>
    <p class="dim">By how {{ trait?.name ?? 'its trait' }} stands to the taker’s traits.</p>
    <p v-for="(label, match) in matchNames" :key="match">
      <span class="dim">{{ label }}:</span> {{ choices(match) }}
    </p>
  </section>
</template>
