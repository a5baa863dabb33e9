<script setup lang="ts">
import { percent } from '#shared/analysis/balance/figures.ts';
import { useLab } from '../../stores/lab.ts';
import { useNavigation } from '../../stores/navigation.ts';
import { useProject } from '../../stores/shell.ts';
import StudyFrame from './StudyFrame.vue';

const lab = useLab();
const { heat } = lab.studies;
const { library } = useProject();

if (lab.settings.heat.map === null) {
  const map = useNavigation().idByKind.map ?? library.list('map')[0]?.id ?? null;
  lab.settings.heat = { ...lab.settings.heat, map };
}

const run = (): unknown => heat.run({ ...lab.settings.heat, map: lab.settings.heat.map!, party: lab.partyAt(null) });

/** From red through yellow to blue, which those who cannot tell red from green can read too. */
function colourOf(winRate: number): string {
  const [from, to, share] =
    winRate < 0.7 ? ['#f08a7a', '#f5dc82', winRate / 0.7] : ['#f5dc82', '#9cc7ee', (winRate - 0.7) / 0.3];
  return `color-mix(in oklab, ${from}, ${to} ${Math.round(share * 100)}%)`;
}
</script>

<template>
  <StudyFrame
    :studies="[heat]"
    settings="heat"
    has-party
    verb="Fight them all"
    help="Each of a map’s wandering groups and set fights, against the party at each level."
    :lack="lab.settings.heat.map ? undefined : 'Choose a map.'"
    @run="run"
  >
    <section class="card">
      <h2 class="heading">{{ library.summary('map', heat.input!.map)?.name }}: battles won, by party level</h2>
      <p v-if="heat.result!.length === 0" class="dim">Nothing is fought on this map.</p>
      <template v-else>
        <table aria-label="Battles won">
          <thead>
            <tr>
              <th scope="col">Encounter</th>
              <th v-for="{ level } in heat.result![0]!.levels" :key="level" scope="col">{{ level }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="({ foes, text, special, levels }, index) in heat.result" :key="index">
              <th scope="row">
                {{ text }}
                <span class="dim">({{ special ? library.summary('special', special)?.name : 'wandering' }})</span>
              </th>
              <td v-for="{ level, winRate, meanDeaths } in levels" :key="level">
                <button
                  type="button"
                  :style="{ background: colourOf(winRate) }"
                  :title="`${text} at level ${level}: ${percent(winRate)} won, ${meanDeaths.toFixed(1)} deaths`"
                  @click="lab.showFight(foes, level, heat.input!.map)"
                >
                  {{ Math.round(winRate * 100) }}
                </button>
              </td>
            </tr>
          </tbody>
        </table>
        <p class="dim">Out of 100 battles each. Choose one to study it.</p>
      </template>
    </section>
  </StudyFrame>
</template>

<style scoped>
table {
  width: 100%;
  border-spacing: 2px;
  table-layout: fixed;
}
th {
  font-weight: 400;
}
th:first-child {
  width: 32%;
  text-align: left;
}
td {
  padding: 0;
}
button {
  width: 100%;
  height: 30px;
  border-radius: 3px;
  color: #1c1a20;
  font-size: 12px;
}
</style>
