<script setup lang="ts">
import { ref, watch } from 'vue';
import { clamp } from '#shared/clamp.ts';
import { wholeNumberIn } from '#shared/content/notation/plain-values.ts';

const props = defineProps<{ min: number; max: number }>();
const value = defineModel<number>({ required: true });

/** What is typed may be on its way to a number, such as "-" or nothing. */
const typed = ref(String(value.value));

watch(value, (now) => {
  if (wholeNumberIn(typed.value) !== now) typed.value = String(now);
});

function onInput(event: Event): void {
  typed.value = (event.target as HTMLInputElement).value;
  value.value = wholeNumberIn(typed.value) ?? value.value;
}

function nudge(by: number): void {
  value.value = clamp(value.value + by, props.min, props.max);
}
</script>

<template>
  <input
    class="control"
    :class="{ invalid: wholeNumberIn(typed) === undefined }"
    role="spinbutton"
    inputmode="numeric"
    :title="wholeNumberIn(typed) === undefined ? 'Type a whole number.' : undefined"
    :aria-valuenow="value"
    :value="typed"
    @input="onInput"
    @blur="typed = String(value)"
    @keydown.up.prevent="nudge(1)"
    @keydown.down.prevent="nudge(-1)"
  />
</template>
