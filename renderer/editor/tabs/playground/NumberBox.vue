<script setup lang="ts">
const props = defineProps<{ label: string; value: number }>();
const emit = defineEmits<{ set: [value: number] }>();

/** Not at each digit: on its way to 30, a life of 3 could be clamped, and one of 0 would kill. */
function commit(event: Event): void {
  const box = event.target as HTMLInputElement;
  if (Math.abs(box.valueAsNumber) < 1e15) emit('set', box.valueAsNumber);
  box.value = String(props.value);
}
</script>

<template>
  <input class="control" type="number" step="any" :aria-label="label" :value @change="commit" />
</template>

<style scoped>
input {
  flex: none;
  width: 74px;
}
</style>
