<script setup lang="ts">
import { computed } from 'vue';
import { useAdventure } from './adventure.ts';

const props = defineProps<{ on: number }>();

const { flashes } = useAdventure();
const figures = computed(() => flashes.value.filter(({ on, text }) => on === props.on && text));
</script>

<template>
  <span
    v-for="{ key, kind, text, colour } in figures"
    :key
    class="figure display"
    :class="kind"
    :style="{ '--colour': colour, '--drift': ((key * 4) % 9) - 4 }"
    aria-hidden="true"
  >
    {{ text }}
  </span>
</template>

<style scoped>
.tale .figure {
  position: absolute;
  top: var(--top, 32%);
  left: calc(50% + var(--drift) * 0.34em);
  z-index: 2;
  color: var(--colour, #fff);
  font-size: 2.3em;
  line-height: 1;
  white-space: nowrap;
  -webkit-text-stroke: 0.14em #100806;
  paint-order: stroke;
  translate: -50% 0;
  pointer-events: none;
  animation: rise 0.9s ease-out forwards;
}
.tale .heal {
  color: var(--good);
}
.tale .miss {
  color: #ccc;
  font-size: 1.3em;
}
@keyframes rise {
  0% {
    scale: 1.5;
  }
  15% {
    scale: 1;
  }
  70% {
    opacity: 1;
  }
  100% {
    opacity: 0;
    transform: translateY(-1.1em);
  }
}
</style>
