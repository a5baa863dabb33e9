<script setup lang="ts">
/* Text cut so that the matches are at the odd places, shortened round the first. */
defineProps<{ parts: string[]; replacement?: string }>();
const lead = (text: string): string => (text.length > 36 ? `…${text.slice(-32)}` : text);
</script>

<template>
  <span class="clipped">
    <template v-for="(part, index) in parts.slice(0, 9)" :key="index">
      <template v-if="index % 2 === 0">{{ index === 0 ? lead(part) : part.slice(0, 200) }}</template>
      <template v-else-if="replacement"
        ><del>{{ part }}</del
        ><mark>{{ replacement }}</mark></template
      >
      <mark v-else>{{ part }}</mark>
    </template>
  </span>
</template>

<style scoped>
mark {
  color: var(--accent);
  background: var(--tint);
}
del {
  color: var(--dim);
}
</style>
