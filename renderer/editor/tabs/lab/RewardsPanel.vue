<script setup lang="ts">
import { computed } from 'vue';
import { rewardSources } from '#shared/analysis/balance/figures.ts';
import { capitalised } from '#shared/fields/walk.ts';
import { useLab } from '../../stores/lab.ts';
import LabChart from './LabChart.vue';
import StudyFrame from './StudyFrame.vue';
import { heightOfBars, stackedBars, whole } from './charts.ts';

const lab = useLab();
const { rewards } = lab.studies;
const colours = { wanderers: 'blue', fights: 'red', finds: 'gold' } as const;
const sources = Object.keys(rewardSources) as (keyof typeof rewardSources)[];

const charts = computed(() =>
  (['experience', 'gold'] as const).map((what) => {
    const maps = rewards.result!;
    const series = sources.map((source) => ({
      label: rewardSources[source],
      colour: colours[source],
      data: maps.map((map) => Math.round(map[what][source])),
    }));
    return {
      title: `${capitalised(what)} by map`,
      height: heightOfBars(maps.length),
      make: stackedBars(
        maps.map(({ name }) => name),
        series,
        'For the whole party',
      ),
      rows: [
        ['Map', ...Object.values(rewardSources)],
        ...maps.map((map) => [map.name, ...sources.map((source) => whole(map[what][source]))]),
      ],
    };
  }),
);
</script>

<template>
  <StudyFrame
    :studies="[rewards]"
    verb="Add up"
    help="What each map gives a party that walks every square once, wins every fight and takes every gift, on whichever branch of a special it lies."
    @run="rewards.run(lab.partyAt(null))"
  >
    <LabChart v-for="chart in charts" :key="chart.title" v-bind="chart" />
  </StudyFrame>
</template>
