<script setup lang="ts">
import { ref, watch } from 'vue';

const props = defineProps<{ min: number; max: number }>();
const value = defineModel<number>({ required: true });

/** What is typed may be on its way to a number, such as "-" or nothing. */
const typed = ref(String(value.value));

function read(text: string): number | undefined {
  const digits = text.normalize('NFKC').trim().replace('−', '-');
  const isWhole = /^[-+]?(\d{1,15}|\d{1,3}([,\s]\d{3}){1,4})$/.test(digits);
  return isWhole ? Number(digits.replace(/[,\s]/g, '')) + 0 : undefined;
}

watch(value, (now) => {
  if (read(typed.value) !== now) typed.value = String(now);
});

function onInput(event: Event): void {
  typed.value = (event.target as HTMLInputElement).value;
  value.value = read(typed.value) ?? value.value;
}

function nudge(by: number): void {
  value.value = Math.max(props.min, Math.min(props.max, value.value + by));
}
</script>

<template>
  <input
    class="control"
    :class="{ invalid: read(typed) === undefined }"
    role="spinbutton"
    inputmode="numeric"
    :title="read(typed) === undefined ? 'Type a whole number.' : undefined"
    :aria-valuenow="value"
    :value="typed"
    @input="onInput"
    @blur="typed = String(value)"
    @keydown.up.prevent="nudge(1)"
    @keydown.down.prevent="nudge(-1)"
  />
</template>
