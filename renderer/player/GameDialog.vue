<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import ChoiceMenu, { type Choice } from './ChoiceMenu.vue';
import { controlsIn } from './input/focus.ts';
import { levels, navigate, scrollText, useLayer, type Press } from './input/input.ts';

const props = defineProps<{
  title: string;
  choices?: readonly Choice[];
  failure?: string;
  wide?: boolean;
  intercept?: (press: Press) => boolean;
}>();
const emit = defineEmits<{ choose: [id: string] }>();

const root = useTemplateRef('root');

useLayer({
  level: levels.dialog,
  press(press) {
    if (props.intercept?.(press) || scrollText(root.value, press) || navigate(root.value, press)) return true;
    if ((press.button === 'back' || press.button === 'menu') && !press.repeat) emit('choose', 'back');
    // Function keys are left to the window.
    return !/^F\d/.test(press.name);
  },
});
onMounted(() => props.choices || controlsIn(root.value!)[0]?.focus());
</script>

<template>
  <div class="veil" @click.self="emit('choose', 'back')">
    <section ref="root" class="framed" :class="{ wide }" role="dialog" aria-modal="true" :aria-label="title">
      <h2>{{ title }}</h2>
      <slot />
      <p v-if="failure" role="alert" class="failure">{{ failure }}</p>
      <ChoiceMenu v-if="choices" :choices :level="levels.dialog" class="own" @choose="emit('choose', $event)" />
    </section>
  </div>
</template>

<style scoped>
.veil {
  position: absolute;
  inset: 0;
  z-index: 5;
  display: grid;
  place-items: center;
  background: #000b;
}
section {
  display: flex;
  flex-direction: column;
  gap: 0.5em;
  width: min(24em, 96cqw);
  max-height: 94cqh;
  padding: 0.9em 1.2em;
}
.wide {
  width: min(52em, 96cqw);
}
.wide .own {
  flex: none;
}
.failure {
  color: var(--bad);
}
</style>
