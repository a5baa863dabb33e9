<script setup lang="ts" generic="Value extends string">
import { nextTick, useTemplateRef } from 'vue';

const props = defineProps<{ choices: readonly { value: Value; label: string }[]; label: string }>();
const current = defineModel<Value>({ required: true });
const strip = useTemplateRef('strip');

async function shift(by: number): Promise<void> {
  const { choices } = props;
  const index = choices.findIndex(({ value }) => value === current.value);
  current.value = choices[(index + by + choices.length) % choices.length]!.value;
  await nextTick();
  strip.value?.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();
}
</script>

<template>
  <div
    ref="strip"
    class="strip"
    role="tablist"
    :aria-label="label"
    @keydown.left.prevent="shift(-1)"
    @keydown.right.prevent="shift(1)"
  >
    <button
      v-for="choice in choices"
      :key="choice.value"
      type="button"
      role="tab"
      :aria-selected="choice.value === current"
      :tabindex="choice.value === current ? 0 : -1"
      @click="current = choice.value"
    >
      {{ choice.label }}
    </button>
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  min-width: 0;
  overflow-x: auto;
}
button {
  padding: 6px 11px;
  border-block: 2px solid transparent;
  color: var(--dim);
  font-weight: 500;
  white-space: nowrap;
}
button:hover {
  color: var(--ink);
}
button[aria-selected='true'] {
  border-bottom-color: var(--accent);
  color: var(--accent);
}
</style>
