<script setup lang="ts">
defineProps<{ icon: string; label: string; pressed?: boolean; showLabel?: boolean }>();
</script>

<template>
  <button type="button" class="icon-button" :class="{ pressed }" :title="label" :aria-label="label">
    <svg viewBox="0 0 24 24" aria-hidden="true"><path :d="icon" /></svg>
    <span v-if="showLabel">{{ label }}</span>
  </button>
</template>

<style scoped>
.icon-button {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 4px;
  height: 28px;
  padding: 0 5px;
  border-radius: 5px;
  color: var(--dim);
  white-space: nowrap;
}
span {
  padding-right: 3px;
}
.icon-button:hover:enabled,
.pressed {
  color: var(--ink);
  background: var(--tint);
}
.icon-button.pressed {
  color: var(--accent);
}
.icon-button:disabled {
  opacity: 0.35;
  cursor: default;
}
svg {
  width: 18px;
  fill: currentcolor;
}
</style>
