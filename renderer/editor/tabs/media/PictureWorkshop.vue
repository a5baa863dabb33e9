<script setup lang="ts">
import { computed, nextTick, onBeforeUnmount, ref, shallowRef } from 'vue';
import type { Treated } from '#shared/api.ts';
import type { Square } from '#shared/content/grid.ts';
import { treatment, untreated } from '#shared/content/kinds/picture.ts';
import type { Treatment } from '#shared/content/kinds/picture.ts';
import { kinds, newRecord } from '#shared/content/records.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { messageOf } from '#shared/content/refusal.ts';
import { valueAt } from '#shared/fields/walk.ts';
import { request } from '../../bridge.ts';
import ValuesForm from '../../forms/ValuesForm.vue';
import { useProject } from '../../stores/shell.ts';
import CorridorView from './CorridorView.vue';
import SourcePicture from './SourcePicture.vue';

const picture = defineModel<RecordOf<'picture'>>({ required: true });
const isBusy = defineModel<boolean>('busy');
const { library } = useProject();
const source = shallowRef<Treated['source']>();
/** What the author has asked for, which the picture follows a moment later. */
const wanted = shallowRef(picture.value.treatment);
const failure = ref('');
const use = ref<'figure' | 'wall'>('figure');
let isGone = false;
let next: (() => Promise<Treated | null>) | undefined;
onBeforeUnmount(() => {
  isGone = true;
  isBusy.value = false;
});

/** One at a time, and of those that wait only the last. */
let isWorking = false;
async function rework(job: () => Promise<Treated | null>, changesPicture = true): Promise<void> {
  next = job;
  if (isWorking) return;
  isBusy.value = isWorking = true;
  for (let running = next as (() => Promise<Treated | null>) | undefined; running && !isGone; running = next) {
    next = undefined;
    const treated = await running().catch((error: unknown) => void (failure.value = messageOf(error)));
    if (!treated || isGone) continue;
    [source.value, failure.value] = [treated.source, ''];
    if (changesPicture || running !== job) picture.value = { ...picture.value, ...treated.values };
    if (!next) wanted.value = treated.values.treatment;
    await nextTick();
  }
  isWorking = false;
  if (!isGone) isBusy.value = false;
}

/** A stock picture is its own original. */
const original = (): string => picture.value.original || picture.value.image;
const treating = (pick?: Square) => (): Promise<Treated> =>
  request('treatPicture', original(), picture.value.name, wanted.value, pick);

function change(values: Partial<Treatment>): Promise<void> {
  wanted.value = { ...wanted.value, ...values };
  return rework(treating());
}
const reread = (asks: boolean): Promise<void> => rework(() => request('rereadPicture', original(), wanted.value, asks));
void rework(treating(), false);

const { name, aspect, smooth } = kinds.picture.fields;
const fields = computed(() => {
  const { frames = 1, offers = [] } = source.value ?? {};
  const isSliced = wanted.value.columns * wanted.value.rows > 1;
  const shown = {
    crop: true,
    columns: frames === 1,
    rows: frames === 1,
    frameCount: frames > 1 || isSliced,
    rate: frames > 1 || isSliced,
    transparent: true,
  };
  return Object.fromEntries(
    Object.entries(treatment.fields).filter(([key]) => valueAt(shown, [key]) ?? offers.some((offer) => offer === key)),
  );
});
const swatches = computed(() => source.value?.palette.match(/.{6}/g) ?? []);

const setting = computed(() => {
  const wallSet = library.get('wallset', library.list('wallset')[0]?.id ?? '') ?? newRecord('wallset');
  const decoration = newRecord('decoration', { id: 'preview', picture: picture.value.id, size: 85, glows: true });
  const walls = [{ picture: picture.value.id, glow: null }];
  return {
    wallSet: use.value === 'wall' ? { ...wallSet, walls, trees: [] } : wallSet,
    extras: { picture: [picture.value], decoration: [decoration] },
    decoration: use.value === 'figure' ? decoration.id : undefined,
  };
});
</script>

<template>
  <div class="workshop" :aria-busy="isBusy">
    <div class="left">
      <SourcePicture
        v-if="source"
        :source
        :treatment="wanted"
        @crop="change({ crop: $event })"
        @pick="rework(treating($event))"
      />
      <p v-else class="dim">{{ failure ? '' : 'Reading…' }}</p>
      <div
        v-if="swatches.length > 0"
        class="palette"
        role="img"
        :aria-label="`A palette of ${swatches.length} colours`"
      >
        <span
          v-for="(colour, place) in swatches"
          :key="place"
          :class="{ clear: wanted.transparent === String(place) }"
          :style="{ background: `#${colour}` }"
          :title="`${place}: #${colour}`"
          @click="change({ transparent: wanted.transparent === String(place) ? '' : String(place) })"
        />
      </div>
      <p class="dim">
        {{ picture.width }} × {{ picture.height
        }}{{ picture.delays.length > 1 ? `, ${picture.delays.length} frames` : '' }}. Drag to crop. Click a colour to
        make it transparent.
        <button type="button" class="link" @click="change(untreated)">Start again</button>
      </p>
      <p v-if="failure" class="error" role="alert">{{ failure }}</p>
    </div>
    <div class="right">
      <CorridorView v-bind="setting" label="The picture in a dungeon" />
      <div class="row">
        <label class="tick"><input v-model="use" type="radio" value="figure" /> As a figure</label>
        <label class="tick"><input v-model="use" type="radio" value="wall" /> As a wall</label>
      </div>
      <ValuesForm :fields="{ name, aspect, smooth }" :values="picture" @change="picture = $event" />
      <ValuesForm :fields :values="wanted" @change="change" />
      <div class="row">
        <button type="button" class="link" title="After repainting it. Your choices stay." @click="reread(false)">
          Read again from disk
        </button>
        <button type="button" class="link" @click="reread(true)">Use another file…</button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.workshop {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 340px;
  gap: 14px;
  min-width: 0;
  min-height: 0;
}
.left {
  display: grid;
  grid-template-rows: minmax(0, 1fr);
  gap: 8px;
}
.right {
  display: grid;
  align-content: start;
  gap: 8px;
  padding-right: 4px;
  overflow-y: auto;
}
.right :deep(.grid) {
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 4px 8px;
}
.right :deep(.field:is(.text, .boolean)),
.right :deep([data-path='aspect']),
.right :deep([data-path='rate']),
.right :deep([data-path='frameCount']) {
  grid-column: span 2;
}
.row {
  display: flex;
  gap: 16px;
  min-height: 24px;
}
.palette {
  display: grid;
  grid-template-columns: repeat(32, 1fr);
  gap: 1px;
}
.palette span {
  height: 13px;
  cursor: pointer;
}
.clear {
  z-index: 1;
  outline: 2px solid var(--accent);
}
</style>
