<script setup lang="ts">
defineProps<{ label: string; rows: readonly (readonly string[])[] }>();
</script>

<template>
  <div class="scroller" tabindex="0" role="group" :aria-label="label">
    <table>
      <thead>
        <tr>
          <th v-for="heading in rows[0]" :key="heading" scope="col">{{ heading }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="([first, ...cells], index) in rows.slice(1)" :key="index">
          <th scope="row">{{ first }}</th>
          <td v-for="(cell, column) in cells" :key="column">{{ cell }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.scroller {
  max-height: 460px;
  overflow: auto;
}
table {
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
th,
td {
  padding: 3px 6px;
  border-bottom: 1px solid var(--line);
  font-weight: 400;
  text-align: right;
}
th:first-child {
  text-align: left;
}
thead th {
  color: var(--dim);
}
</style>
