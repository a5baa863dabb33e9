<script setup lang="ts">
import { onBeforeUnmount, onMounted, ref, useTemplateRef, watch } from 'vue';
import { facings } from '#shared/content/grid.ts';
import type { Way } from '#shared/state/prompt.ts';
import type { DungeonView } from '../view/dungeon-view.ts';
import { useAdventure } from './adventure.ts';
import type { Moment } from './adventure.ts';
import { useKeys } from './keys.ts';

const props = defineProps<{ moment: Moment; paused: boolean }>();
const adventure = useAdventure();
const { words } = adventure;

const host = useTemplateRef('host');
const isBusy = ref(true);
const hasFailed = ref(false);
let view: DungeonView | undefined;
let isGone = false;

// By position on the keyboard, so that the cluster holds on any layout.
const waysByCode: Record<string, Way> = {
  ArrowUp: 'forward',
  ArrowDown: 'around',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'forward',
  KeyS: 'backward',
  KeyA: 'left',
  KeyD: 'right',
};
const pad: [Way, string][] = [
  ['left', 'M15 19v-6a3 3 0 0 0-3-3H5m4-4-4 4 4 4'],
  ['forward', 'M12 19V5m-6 6 6-6 6 6'],
  ['backward', 'M12 5v14m-6-6 6 6 6-6'],
  ['right', 'M9 19v-6a3 3 0 0 1 3-3h7m-4-4 4 4-4 4'],
];

useKeys(({ code, repeat }) => {
  const way = waysByCode[code];
  if (!way || props.paused || props.moment.prompt.type !== 'explore') return false;
  // A held key walks at the pace of the view, and never queues steps.
  if (!repeat || !view?.isMoving) adventure.send({ type: 'move', way });
  return true;
});

function show(): void {
  if (props.moment.scene) view?.show(props.moment.scene);
}

watch(() => props.moment.scene, show);

onMounted(async () => {
  try {
    const { DungeonView } = await import('../view/dungeon-view.ts');
    if (!host.value) return;
    view = await DungeonView.create(host.value);
    if (isGone) return view.destroy();
    view.onBusy = (busy) => (isBusy.value = busy);
    show();
  } catch (error) {
    console.error(error);
    hasFailed.value = true;
  }
});

onBeforeUnmount(() => {
  isGone = true;
  view?.destroy();
});
</script>

<template>
  <section class="viewport framed">
    <div ref="host" class="picture" role="img" :aria-label="words.say('screen.view')" :aria-busy="isBusy" />
    <p v-if="hasFailed" class="failure">{{ words.say('screen.noGraphics') }}</p>
    <p v-if="moment.scene" class="place plate">
      {{
        words.say('screen.place', {
          map: moment.scene.grid.map.name,
          facing: words.say(`facing.${facings[moment.scene.facing]}`),
        })
      }}
    </p>
    <div v-if="moment.foes.length > 0" class="foes">
      <p v-for="(foe, index) in moment.foes" :key="index" class="plate">{{ foe }}</p>
    </div>
    <div v-if="moment.prompt.type === 'explore'" class="pad">
      <button
        v-for="[way, path] in pad"
        :key="way"
        type="button"
        class="plate"
        tabindex="-1"
        :aria-label="words.say(`way.${way}`)"
        :title="words.say(`way.${way}`)"
        @mousedown.prevent
        @click="adventure.send({ type: 'move', way })"
      >
        <svg viewBox="0 0 24 24"><path :d="path" /></svg>
      </button>
    </div>
    <slot />
  </section>
</template>

<style scoped>
.viewport {
  position: relative;
  overflow: hidden;
}
.picture,
.failure {
  position: absolute;
  inset: 0;
}
.failure {
  align-content: center;
  text-align: center;
}
.place {
  position: absolute;
  top: 0.6em;
  left: 0.6em;
}
.foes,
.pad {
  position: absolute;
  inset: auto 0.6em 0.6em;
  display: flex;
  justify-content: space-around;
  align-items: end;
  gap: 0.3em;
  text-align: center;
}
.pad {
  justify-content: center;
}
.tale .pad button {
  display: grid;
  padding: 0.3em 0.6em;
  opacity: 0.7;
}
.tale .pad button:hover {
  opacity: 1;
}
svg {
  width: 1.5em;
  fill: none;
  stroke: var(--gold);
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
