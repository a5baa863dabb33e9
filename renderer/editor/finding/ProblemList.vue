<script setup lang="ts">
import type { Listed } from '#shared/analysis/queries.ts';
import type { Problem } from '#shared/content/problems.ts';
import { capitalised } from '#shared/fields/walk.ts';
import { useNavigation } from '../stores/navigation.ts';

defineProps<{ problems: Listed<Problem> | undefined }>();
const navigation = useNavigation();
</script>

<template>
  <p v-if="!problems" class="dim">Checking…</p>
  <p v-else-if="problems.total === 0">None found.</p>
  <ul v-else class="problems">
    <li v-for="(problem, index) in problems.first" :key="index">
      <button type="button" @click="navigation.reveal(problem)">
        <strong :class="problem.unused ? 'dim' : problem.severity">{{
          problem.unused ? 'Unused' : capitalised(problem.severity)
        }}</strong>
        <span>{{ problem.message }}</span>
      </button>
    </li>
    <li v-if="problems.total > problems.first.length" class="dim">
      And {{ (problems.total - problems.first.length).toLocaleString('en') }} more.
    </li>
  </ul>
</template>

<style scoped>
.problems {
  padding: 0;
  overflow-y: auto;
  list-style: none;
}
button {
  display: grid;
  grid-template-columns: 64px 1fr;
  width: 100%;
  padding: 3px 6px;
  border-radius: 4px;
  overflow-wrap: anywhere;
  text-align: left;
}
button:hover {
  background: #8882;
}
</style>
