<script setup lang="ts">
import { computed } from 'vue';
import PictureView from '../view/PictureView.vue';
import FlashLayer from './FlashLayer.vue';
import { useAdventure } from './adventure.ts';
import type { Foes } from './moment.ts';

const props = defineProps<{ foes: Foes[]; sight: number }>();

const adventure = useAdventure();
const { words, library, flashes } = adventure;

/** Where the first few of a group stand: to the side, in widths of the lane, and how many feet further back. */
const formation = [
  [0, 0],
  [-0.27, 5],
  [0.27, 5],
  [-0.46, 12],
  [0.46, 12],
] as const;

const groups = computed(() =>
  props.foes.map((group, place) => {
    const lane = Math.min(0.62, 0.96 / props.foes.length);
    const { count, distance } = group.summary;
    const figures = formation.slice(0, Math.max(0, count)).map(([side, back], index) => {
      const nearness = 1 / (1 + (distance + back - 10) / 34);
      const pair = count === 2 ? (index === 0 ? 0.17 : -0.2) : side;
      return {
        left: `${50 + 100 * pair * Math.min(1, nearness * 1.25)}%`,
        bottom: `${50 - 43 * nearness}%`,
        height: `${Math.min(90, 76 * group.size) * nearness}%`,
        '--widest': `${100 * lane * nearness * (count > 1 ? 0.95 : 1.3) * Math.min(1, group.size + 0.2)}cqw`,
        zIndex: 200 - distance - back,
        filter: `brightness(${(props.sight < 2 ? 0.55 : 1) * Math.min(1, 0.4 + 0.62 * nearness)})`,
      };
    });
    const latest = flashes.value.findLast(({ on, kind }) => on === group.uid && (kind === 'hit' || kind === 'lunge'));
    return {
      ...group,
      figures,
      latest,
      lane: { left: `${50 + 100 * lane * (place - props.foes.length / 2)}%`, width: `${100 * lane}%` },
    };
  }),
);
</script>

<template>
  <div
    v-for="group in groups"
    :key="group.uid"
    class="group"
    :class="{ unknown: group.summary.monster.unknown }"
    :style="group.lane"
    @click="adventure.choose(`group:${group.uid}`)"
  >
    <TransitionGroup name="fall">
      <div v-for="(figure, index) in group.figures" :key="index" class="figure" :style="figure">
        <div :key="index === 0 ? group.latest?.key : 0" class="body" :class="index === 0 && group.latest?.kind">
          <PictureView :picture="library.get('picture', group.picture ?? '')" class="picture">
            <svg class="picture" viewBox="-40 -100 80 100" aria-hidden="true">
              <path d="M-34 0C-34-44-22-50-18-62C-22-104 22-104 18-62C22-50 34-44 34 0Z" fill="#0a0810eb" />
              <path d="M-10-72h6M4-72h6" stroke="#ffb020" stroke-width="3" stroke-linecap="round" />
            </svg>
          </PictureView>
        </div>
      </div>
    </TransitionGroup>
    <div class="numbers" :style="{ '--top': `${74 - 42 * Math.min(1, group.size)}%` }">
      <FlashLayer :on="group.uid" />
    </div>
    <p v-if="group.summary.count > 0" class="plate">
      {{ words.group(group.summary) }}<small v-if="group.statuses.length > 0">{{ group.statuses.join(', ') }}</small>
    </p>
  </div>
</template>

<style scoped>
.group {
  position: absolute;
  inset-block: 0;
  transition:
    left 0.3s,
    width 0.3s;
}
.figure {
  position: absolute;
  width: 0;
  transition: all 0.35s;
  animation: appear 0.45s ease-in;
}
.figure::before {
  position: absolute;
  bottom: -3%;
  width: calc(var(--widest) * 0.5);
  height: 8%;
  background: radial-gradient(closest-side, #000a, transparent);
  translate: -50% 0;
  content: '';
}
.body {
  position: absolute;
  inset: 0 calc(var(--widest) / -2);
  display: flex;
  justify-content: center;
  align-items: end;
}
.body :deep(.picture) {
  max-width: 100%;
  height: 100%;
  object-fit: contain;
  object-position: bottom;
}
.hit {
  animation: hit 0.3s;
}
.lunge {
  animation: lunge 0.28s;
}
.fall-leave-to {
  opacity: 0;
  translate: 0 6%;
}
.numbers {
  position: absolute;
  inset: 0;
  z-index: 300;
}
.plate {
  position: absolute;
  bottom: 0.4em;
  left: 50%;
  z-index: 300;
  width: max-content;
  max-width: 96%;
  text-align: center;
  translate: -50% 0;
}
small {
  display: block;
  color: var(--gold);
}
/* Shadows would otherwise run together. */
.unknown .body :deep(.picture) {
  filter: drop-shadow(0 0 2px #a8b0e0);
}
@keyframes appear {
  0%,
  40% {
    opacity: 0;
  }
}
@keyframes hit {
  0%,
  40% {
    filter: brightness(2.6) saturate(0.5);
    translate: -3% 0;
  }
  20%,
  60% {
    translate: 3% 0;
  }
}
@keyframes lunge {
  40% {
    scale: 1.1;
    translate: 0 2%;
  }
}
</style>
