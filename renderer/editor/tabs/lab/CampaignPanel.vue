<script setup lang="ts">
import { computed } from 'vue';
import { defeatText, mapColumns } from '#shared/analysis/campaign/summary.ts';
import { useLab } from '../../stores/lab.ts';
import { useProject } from '../../stores/shell.ts';
import FigureTable from './FigureTable.vue';
import LabChart from './LabChart.vue';
import StudyFrame from './StudyFrame.vue';
import { heightOfBars, stackedBars } from './charts.ts';
import type { Series } from './charts.ts';

const lab = useLab();
const { campaign } = lab.studies;
const { library } = useProject();
const report = computed(() => campaign.result!);

const rows = computed(() => [
  mapColumns.map(([heading]) => heading),
  ...report.value.maps.map((map) => mapColumns.map(([, cell]) => cell(map))),
]);

const charts = computed(() => {
  const { maps } = report.value;
  const chart = (title: string, unit: string, series: Series[]): InstanceType<typeof LabChart>['$props'] => ({
    title,
    height: heightOfBars(maps.length),
    make: stackedBars(
      maps.map(({ name }) => name),
      series,
      unit,
    ),
    rows: [
      ['Map', ...series.map(({ label }) => label)],
      ...maps.map(({ name }, index) => [name, ...series.map(({ data }) => data[index]!.toFixed(1))]),
    ],
  });
  return [
    chart('Where it had to grind', 'Fights in a game', [
      { label: 'On the way', colour: 'blue', data: maps.map(({ fights, grindFights }) => fights - grindFights) },
      { label: 'Grinding', colour: 'gold', data: maps.map(({ grindFights }) => grindFights) },
    ]),
    chart('Where it died', 'In a game', [
      { label: 'Deaths of members', colour: 'gold', data: maps.map(({ deaths }) => deaths) },
      { label: 'Defeats of the party', colour: 'red', data: maps.map(({ defeats, games }) => defeats / games) },
    ]),
  ];
});
</script>

<template>
  <StudyFrame
    :studies="[campaign]"
    settings="campaign"
    verb="Play"
    help="A bot plays the whole game by the solver’s walkthrough, with real fights. It heals, shops and levels, loads its last save after a defeat, and grinds after two."
    @run="campaign.run(lab.settings.campaign)"
  >
    <section class="card">
      <p
        class="verdict"
        :class="report.wins === report.games.length ? 'good' : 'warning'"
        role="status"
        aria-label="Verdict"
      >
        The bot won {{ report.wins }} of {{ report.games.length }}.
      </p>
      <FigureTable label="Map by map" :rows />
    </section>
    <div class="pair"><LabChart v-for="chart in charts" :key="chart.title" v-bind="chart" /></div>
    <section class="card">
      <h2 class="heading">Game by game</h2>
      <div v-for="{ seed, ending, level, defeats } in report.games" :key="seed">
        <p>Game {{ seed }}, level {{ level.toFixed(1) }}: {{ ending }}</p>
        <ul v-if="defeats.length > 0">
          <li v-for="(defeat, index) in defeats" :key="index">
            <button type="button" class="link" @click="lab.showOnMap(defeat)">
              Defeated at {{ defeatText(library, defeat) }}
            </button>
          </li>
        </ul>
      </div>
    </section>
  </StudyFrame>
</template>
