<script setup lang="ts">
import { mdiDebugStepOver } from '@mdi/js';
import { computed } from 'vue';
import { scriptLines } from '#shared/content/notation/script-text.ts';
import { messageOf, Refusal } from '#shared/content/refusal.ts';
import type { Site } from '#shared/content/sites.ts';
import type { Aids } from '#shared/engine/play.ts';
import { programOf } from '#shared/engine/specials/program.ts';
import { valueAt } from '#shared/fields/walk.ts';
import type { Adventure } from '../../player/adventure.ts';
import { request } from '../bridge.ts';
import IntegerInput from '../forms/IntegerInput.vue';
import IconButton from '../shell/IconButton.vue';
import { useNavigation } from '../stores/navigation.ts';
import { useProject, useShell } from '../stores/shell.ts';
import MemoryPanel from './MemoryPanel.vue';
import PartyPanel from './PartyPanel.vue';
import type { TestGame } from './test-game.ts';

const props = defineProps<{ test: TestGame; adventure: Adventure }>();
const { test, adventure } = props;
const { aids, level, past } = test;
const project = useProject();
const shell = useShell();

const aidLabels: Record<keyof Aids, string> = {
  throughWalls: 'Walk through walls',
  noWanderers: 'No wandering monsters',
  stepwise: 'Step through specials',
};

/** The session is outside Vue's reactivity, but each change to it brings a new moment. */
const session = computed(() => adventure.moment.value && { now: adventure.session! });

const running = computed(() => {
  const { state, game } = session.value?.now ?? {};
  const frame = state?.frames.findLast((each) => each.type === 'script');
  const special = frame && project.library.get('special', frame.special);
  if (!special) return undefined;
  const path = programOf(game!.get('special', special.id)!.script)
    .slice(0, frame.line + 1)
    .findLast((line) => line.path)?.path;
  return {
    special,
    path,
    lines: scriptLines(project.notation, special.script),
    isPaused: state!.frames.at(-1) === frame,
  };
});

function setAid(aid: keyof Aids): void {
  aids[aid] = !aids[aid];
  if (aid === 'stepwise' && running.value?.isPaused) test.change('Run on', () => undefined);
}

function edit(site: Site): void {
  shell.isTesting = false;
  useNavigation().reveal(site);
}

function editHere(): void {
  const { map, x, y } = session.value!.now.state.world;
  edit({ kind: 'map', id: map, path: [], square: { x, y } });
}

async function openSave(): Promise<void> {
  const file = await request('readSaveFile');
  if (!file) return;
  try {
    // A built game's slot holds the save with its picture and date. The command line's is bare.
    test.load(valueAt(file.save, ['game']) ?? file.save);
  } catch (error) {
    throw new Refusal(`Cannot open “${file.name}”. ${messageOf(error)}`);
  }
  past.value = [];
}

/** After a click, the keys go back to the game. */
function giveBack({ target, detail }: MouseEvent): void {
  if (detail > 0 && !(target as Element).matches('input:not([type="checkbox"]), select'))
    document.querySelector<HTMLElement>('.test .stage')?.focus();
}
</script>

<template>
  <aside class="panel" aria-label="Test panel" data-pane @keydown.stop @click="giveBack">
    <section>
      <label v-for="(label, aid) in aidLabels" :key="aid" class="tick"
        ><input type="checkbox" :checked="aids[aid]" @change="setAid(aid)" /> {{ label }}</label
      >
      <label class="line"
        ><span>Party’s level at a restart</span><IntegerInput v-model="level" :min="1" :max="999"
      /></label>
      <p v-if="session" class="line">
        <button type="button" class="link clipped" title="Edit this square" @click="editHere">
          {{ project.library.summary('map', session.now.state.world.map)?.name }} {{ session.now.state.world.x }},
          {{ session.now.state.world.y }}
        </button>
      </p>
      <button type="button" class="link line" @click="openSave">Open a player’s save…</button>
    </section>
    <section v-if="running" aria-label="Running special">
      <h2 class="line">
        <button
          type="button"
          class="link clipped"
          title="Edit this step"
          @click="edit({ kind: 'special', id: running.special.id, path: ['script', ...(running.path ?? [])] })"
        >
          {{ running.special.name }}
        </button>
        <IconButton
          v-if="running.isPaused"
          :icon="mdiDebugStepOver"
          label="Step"
          show-label
          @click="adventure.choose('continue')"
        />
      </h2>
      <div class="script">
        <p
          v-for="({ text, path }, index) in running.lines"
          :key="index"
          class="clipped"
          :title="text"
          :aria-current="path !== undefined && path.join() === running.path?.join()"
        >
          {{ text }}
        </p>
      </div>
    </section>
    <template v-if="session">
      <MemoryPanel :test :world="session.now.state.world" :moment="adventure.moment.value!" />
      <PartyPanel :test :party="adventure.moment.value!.party" />
    </template>
    <details open>
      <summary class="heading">Rewind</summary>
      <p v-if="past.length === 0" class="dim">Each command will be listed here.</p>
      <div class="past">
        <button
          v-for="({ label }, back) in past.toReversed()"
          :key="past.length - back"
          type="button"
          class="link clipped"
          :aria-label="`Rewind to before ${label}`"
          @click="test.rewind(past.length - 1 - back)"
        >
          {{ label }}
        </button>
      </div>
    </details>
  </aside>
</template>

<style scoped>
.panel {
  width: 250px;
  overflow-y: auto;
  border-top: 1px solid var(--line);
  font-size: 12.5px;
}
.panel > :deep(*) {
  padding: 8px 10px;
  border-bottom: 1px solid var(--line);
}
.panel :deep(.line) {
  display: flex;
  justify-content: space-between;
  align-items: center;
  gap: 8px;
  min-height: 28px;
  font-size: inherit;
}
.panel :deep(.line > .control) {
  flex: none;
  width: 72px;
  min-height: 24px;
  padding-block: 2px;
}
.panel :deep(summary) {
  min-height: 24px;
  line-height: 24px;
  cursor: pointer;
}
.script p {
  font: 11.5px/18px var(--code);
  white-space: pre;
}
[aria-current='true'] {
  color: var(--accent);
  background: var(--tint);
}
.past {
  display: grid;
  max-height: 200px;
  overflow-y: auto;
}
.past button {
  height: 24px;
  text-align: left;
}
</style>
