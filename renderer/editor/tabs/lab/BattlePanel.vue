<script setup lang="ts">
import { computed } from 'vue';
import { endlessNote, percent } from '#shared/analysis/balance/figures.ts';
import { foesText } from '#shared/analysis/naming.ts';
import { capitalised } from '#shared/fields/walk.ts';
import { useLab } from '../../stores/lab.ts';
import { useProject } from '../../stores/shell.ts';
import BattleLog from './BattleLog.vue';
import LabChart from './LabChart.vue';
import StudyFrame from './StudyFrame.vue';
import { stackedBars, titled, whole } from './charts.ts';
import type { ChartMaker, Series } from './charts.ts';

const lab = useLab();
const { battles, curve } = lab.studies;
const { library } = useProject();
const report = computed(() => battles.result!);
const mostSources = 12;

const title = computed(() => {
  const { foes, party } = battles.input!.matchup;
  return `${party.level ? `At level ${party.level}` : 'At their own levels'} against ${foesText(library, foes)}`;
});

const tiles = computed(() => {
  const { winRate, interval, meanRounds, meanDeaths, spent } = report.value;
  return [
    { label: 'Won', figure: percent(winRate), note: `${interval.map(percent).join(' to ')}, at 95% confidence` },
    { label: 'Rounds', figure: meanRounds.toFixed(1), note: 'on average' },
    { label: 'Deaths', figure: meanDeaths.toFixed(2), note: 'a battle' },
    ...spent.map(({ name, mean, outOf }) => ({
      label: `${name} spent`,
      figure: mean.toFixed(1),
      note: `of ${whole(outOf)}`,
    })),
  ];
});

const sources = computed(() =>
  report.value.damage.map((each) => ({ ...each, name: each.who ? `${each.who}: ${each.by}` : each.by })),
);
const damageChart = computed(() => {
  const shown = sources.value.slice(0, mostSources);
  const of = (side: string): (number | null)[] => shown.map((each) => (each.side === side ? each.mean : null));
  const series: Series[] = [
    { label: 'By the party', colour: 'blue', data: of('party') },
    { label: 'By the foes', colour: 'red', data: of('foes') },
  ];
  return stackedBars(
    shown.map(({ name }) => name),
    series,
    'Damage in a battle',
  );
});

const curveChart = computed((): ChartMaker => {
  const levels = curve.result ?? [];
  return ({ gold }) => {
    const edge = (side: 0 | 1): object => ({
      data: levels.map(({ interval }) => interval[side] * 100),
      pointStyle: false,
      borderWidth: 0,
    });
    return {
      type: 'line',
      data: {
        labels: levels.map(({ level }) => level),
        datasets: [
          {
            label: 'Won',
            data: levels.map(({ winRate }) => winRate * 100),
            borderColor: gold,
            backgroundColor: gold,
            clip: false,
          },
          { label: 'At least', data: [], ...edge(0) },
          { label: 'At most', data: [], ...edge(1), fill: '-1', backgroundColor: `${gold}40` },
        ],
      },
      options: {
        interaction: { mode: 'index', intersect: false },
        scales: { x: titled('Party level'), y: { min: 0, max: 100, ...titled('Battles won, %') } },
        plugins: { legend: { display: false } },
      },
    };
  };
});
</script>

<template>
  <StudyFrame
    :studies="[battles, curve]"
    settings="battle"
    has-party
    verb="Fight"
    help="A rested party fights these foes again and again, choosing Auto in every round."
    :lack="lab.settings.battle.foes.some(({ monster }) => monster) ? undefined : 'Choose a monster.'"
    @run="lab.fight"
  >
    <section class="card">
      <h2 class="heading">{{ title }}</h2>
      <dl>
        <div v-for="{ label, figure, note } in tiles" :key="label">
          <dt class="dim">{{ label }}</dt>
          <dd>
            <strong>{{ figure }}</strong> <span class="dim">{{ note }}</span>
          </dd>
        </div>
      </dl>
      <p v-if="report.endless > 0" class="warning">{{ endlessNote(report.endless) }}</p>
      <p v-for="fault in report.faults" :key="fault" class="error">{{ fault }}</p>
    </section>
    <div class="pair">
      <LabChart
        title="Damage by source"
        :make="damageChart"
        :height="300"
        :rows="[
          ['Source', 'Side', 'Damage'],
          ...sources.map(({ name, side, mean }) => [name, capitalised(side), mean.toFixed(1)]),
        ]"
      />
      <LabChart
        v-if="curve.result"
        title="Win rate by party level"
        :make="curveChart"
        :height="300"
        :rows="[
          ['Level', 'Won', 'Deaths'],
          ...curve.result.map(({ level, winRate, meanDeaths }) => [
            String(level),
            percent(winRate),
            meanDeaths.toFixed(2),
          ]),
        ]"
      />
    </div>
    <BattleLog :matchup="battles.input!.matchup" :report />
  </StudyFrame>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 28px;
  margin: 0;
}
dd {
  display: grid;
  margin: 0;
  font-size: 12px;
}
strong {
  font-size: 22px;
  font-weight: 600;
}
</style>
