<script setup lang="ts">
import { computed } from 'vue';
import { squareOfNumber } from '#shared/analysis/naming.ts';
import { headlineOf } from '#shared/analysis/solver/headline.ts';
import type { Place } from '#shared/state/shapes.ts';
import { useLab } from '../../stores/lab.ts';
import { useProject } from '../../stores/shell.ts';
import StepsList from './StepsList.vue';
import StudyFrame from './StudyFrame.vue';

const lab = useLab();
const { solve } = lab.studies;
const { library } = useProject();
const solution = computed(() => solve.result!);

const tone = computed(() => {
  const { verdict, deadEnds, exhaustive } = solution.value;
  return verdict === 'unreachable' ? 'error' : exhaustive && deadEnds.length === 0 ? 'good' : 'warning';
});

const shaded = computed(() =>
  solution.value.maps.flatMap(({ map, name, isReached, unreached }) => {
    const text = !isReached
      ? 'nothing leads here'
      : `${unreached.length} ${unreached.length === 1 ? 'square' : 'squares'}`;
    return unreached.length > 0 && library.summary('map', map)
      ? [{ map, name, text, ...squareOfNumber(unreached[0]!) }]
      : [];
  }),
);

function show(place: Place): void {
  lab.shadesMaps = true;
  lab.showOnMap(place);
}
</script>

<template>
  <StudyFrame
    :studies="[solve]"
    settings="solve"
    verb="Solve"
    help="Runs every special to find whether the goal can be reached, the way there, and any step after which it is lost."
    @run="lab.solve"
  >
    <section class="card">
      <p class="verdict" :class="tone" role="status" aria-label="Verdict">{{ headlineOf(solution) }}</p>
      <p v-for="note in solution.notes" :key="note">{{ note }}</p>
      <details>
        <summary>What was assumed</summary>
        <ul>
          <li v-for="each in solution.assumptions" :key="each">{{ each }}</li>
        </ul>
      </details>
    </section>
    <section v-if="solution.deadEnds.length > 0" class="card" aria-label="Dead ends">
      <h2 class="heading">Dead ends</h2>
      <div v-for="deadEnd in solution.deadEnds" :key="deadEnd.text">
        <button type="button" class="link" @click="show(deadEnd)">{{ deadEnd.text }}</button>
        <details>
          <summary>The steps into it</summary>
          <StepsList :steps="deadEnd.steps" label="Steps into the dead end" />
        </details>
      </div>
    </section>
    <section v-if="shaded.length > 0" class="card" aria-label="Out of reach">
      <h2 class="heading">Out of reach</h2>
      <ul>
        <li v-for="each in shaded" :key="each.map">
          <button type="button" class="link" @click="show(each)">{{ each.name }}</button>: {{ each.text }}
        </li>
      </ul>
    </section>
    <section v-if="solution.steps.length > 0" class="card">
      <h2 class="heading">Walkthrough</h2>
      <p class="dim">N2 E1 is two squares north, and then one east.</p>
      <StepsList :steps="solution.steps" label="Walkthrough" />
    </section>
  </StudyFrame>
</template>
