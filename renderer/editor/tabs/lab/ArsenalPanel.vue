<script setup lang="ts">
import type { ScaleOptions } from 'chart.js';
import { computed } from 'vue';
import type { Armament } from '#shared/analysis/balance/arsenal.ts';
import { kinds } from '#shared/content/records.ts';
import { useLab } from '../../stores/lab.ts';
import { useNavigation } from '../../stores/navigation.ts';
import LabChart from './LabChart.vue';
import StudyFrame from './StudyFrame.vue';
import { titled, whole } from './charts.ts';
import type { ChartMaker } from './charts.ts';

const lab = useLab();
const { arsenal } = lab.studies;
const navigation = useNavigation();
const mostListed = 20;

/** Logarithmic, and marked at 1, 2, 5, 10 and so on. */
function axisOf(title: string, values: number[]): ScaleOptions<'logarithmic'> & { type: 'logarithmic' } {
  const [min, max] = [Math.min(...values) / 1.3, Math.max(...values) * 1.3];
  const marks = Array.from({ length: 36 }, (_, index) => [1, 2, 5][index % 3]! * 10 ** (Math.floor(index / 3) - 1));
  return {
    ...{ type: 'logarithmic', min, max, ...titled(title) },
    ticks: { maxRotation: 0, callback: (value) => Number(value).toLocaleString('en') },
    afterBuildTicks: (axis) =>
      (axis.ticks = marks.filter((value) => value >= min && value <= max).map((value) => ({ value }))),
  };
}

function scatterOf(kind: 'item' | 'spell', all: Armament[], cost: string): ChartMaker {
  return ({ blue, red, gold }) => {
    const sorts = [
      { outlier: null, label: 'As usual', backgroundColor: blue, pointStyle: 'circle', pointRadius: 4 },
      { outlier: 'strong', label: 'Strong for its cost', backgroundColor: red, pointStyle: 'triangle', pointRadius: 8 },
      { outlier: 'weak', label: 'Weak for its cost', backgroundColor: gold, pointStyle: 'rectRot', pointRadius: 7 },
    ] as const;
    const shown = sorts.map(({ outlier }) => all.filter((each) => each.outlier === outlier && each.cost > 0));
    return {
      type: 'scatter',
      data: {
        datasets: sorts.map((sort, index) => ({
          ...sort,
          clip: false,
          data: shown[index]!.map((each) => ({ x: each.cost, y: each.damage })),
        })),
      },
      options: {
        scales: {
          x: axisOf(
            cost,
            shown.flat().map((each) => each.cost),
          ),
          y: axisOf(
            'Mean damage',
            shown.flat().map((each) => each.damage),
          ),
        },
        plugins: {
          legend: { labels: { usePointStyle: true } },
          tooltip: {
            callbacks: { title: (points) => points.map((each) => shown[each.datasetIndex]![each.dataIndex]!.name) },
          },
        },
        onClick: (_event, [point]) =>
          point && navigation.reveal({ kind, id: shown[point.datasetIndex]![point.index]!.id }),
      },
    };
  };
}

const charts = computed(() =>
  (
    [
      ['item', 'Weapons by price', arsenal.result!.weapons, 'Price'],
      ['spell', 'Spells by cost', arsenal.result!.spells, 'Cost'],
    ] as const
  ).map(([kind, title, all, cost]) => ({
    kind,
    title,
    make: scatterOf(kind, all, cost),
    outliers: all.filter(({ outlier }) => outlier),
    rows: [
      ['Name', cost, 'Mean damage', 'Against the usual'],
      ...all.map((each) => [
        each.name,
        whole(each.cost),
        each.damage.toFixed(1),
        each.ratio ? `${each.ratio.toFixed(2)}×` : '',
      ]),
    ],
  })),
);
</script>

<template>
  <StudyFrame
    :studies="[arsenal]"
    verb="Compare"
    help="Mean damage against price or cost, with those far from the trend marked. A spell for a group counts for three foes, and one for all foes for six. Other effects are not counted."
    @run="arsenal.run(lab.partyAt(null))"
  >
    <div class="pair">
      <LabChart v-for="{ kind, title, make, rows, outliers } in charts" :key="kind" :title :make :rows :height="340">
        <ul v-if="outliers.length > 0" :aria-label="`Outliers among ${kinds[kind].plural}`">
          <li v-for="{ id, name, ratio } in outliers.slice(0, mostListed)" :key="id">
            <button type="button" class="link" @click="navigation.reveal({ kind, id })">{{ name }}</button> does
            {{ ratio!.toFixed(ratio! < 1 ? 2 : 1) }} times the usual damage for its cost.
          </li>
          <li v-if="outliers.length > mostListed" class="dim">And {{ outliers.length - mostListed }} more.</li>
        </ul>
        <p v-else class="dim">None stands out.</p>
      </LabChart>
    </div>
  </StudyFrame>
</template>
