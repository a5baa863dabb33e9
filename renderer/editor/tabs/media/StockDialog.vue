<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { allOf, MemoryLibrary } from '#shared/content/library.ts';
import type { Library } from '#shared/content/library.ts';
import { bySort, kinds } from '#shared/content/records.ts';
import type { Kind } from '#shared/content/records.ts';
import { mediaUrl } from '../../../view/media-url.ts';
import { request } from '../../bridge.ts';
import { search } from '../../records/search.ts';
import { thumbnailOf } from '../../records/thumbnail.ts';
import EditorDialog from '../../shell/EditorDialog.vue';
import { useShell } from '../../stores/shell.ts';

const props = defineProps<{ kind: Kind }>();
const emit = defineEmits<{ close: [id?: string] }>();

/** By the first word of an id. */
const shelfNames: Record<string, string> = {
  monster: 'Monsters',
  shadow: 'Silhouettes',
  hero: 'Heroes',
  folk: 'Townsfolk',
  place: 'Places',
  item: 'Items',
  spell: 'Spells',
  prop: 'Things',
  city: 'Cities',
  note: 'Instruments',
  boat: 'Boats',
  wall: 'Walls',
  music: 'Music',
  song: 'Songs',
  effect: 'Effects',
};

const stock = shallowRef<Library>(new MemoryLibrary({}));
request('listStock').then((records) => (stock.value = new MemoryLibrary(records)), useShell().fail);
const query = ref('');

const shelves = computed(() => {
  const all = allOf(stock.value, props.kind).sort(bySort);
  const found = search(all, query.value);
  return Map.groupBy(found, ({ id }) =>
    props.kind === 'picture' || props.kind === 'sound' ? shelfNames[id.split('_')[0]!] : '',
  );
});
</script>

<template>
  <EditorDialog :title="`Stock ${kinds[kind].plural}`" :width="1060" tall @close="emit('close')">
    <input
      v-model="query"
      class="control"
      type="search"
      placeholder="Search"
      aria-label="Search the stock library"
      autofocus
    />
    <div class="shelves">
      <template v-for="[shelf, records] in shelves" :key="shelf">
        <h3 v-if="shelf" class="heading">{{ shelf }}</h3>
        <div v-for="record in records" :key="record.id" class="entry" :class="kind">
          <button type="button" @click="emit('close', record.id)">
            <img
              v-if="kind !== 'sound'"
              :src="mediaUrl(stock.get('picture', thumbnailOf(kind, record) ?? '')?.image ?? '')"
              alt=""
              loading="lazy"
            />
            {{ record.name }}
          </button>
          <audio
            v-if="'file' in record"
            :src="mediaUrl(record.file)"
            controls
            preload="none"
            :aria-label="`Hear ${record.name}`"
          />
        </div>
      </template>
    </div>
    <p class="dim">
      What you choose is copied into the project with its credit. All of it can be used in games that you sell.
    </p>
  </EditorDialog>
</template>

<style scoped>
.shelves {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fill, minmax(104px, 1fr));
  align-content: start;
  gap: 6px;
  overflow-y: auto;
}
h3 {
  grid-column: 1 / -1;
  margin-top: 8px;
}
button {
  display: grid;
  justify-items: center;
  width: 100%;
  padding: 4px;
  border-radius: 6px;
}
button:hover {
  background: var(--tint);
}
img {
  width: 96px;
  height: 96px;
  object-fit: contain;
}
.sound {
  display: flex;
  grid-column: span 3;
  align-items: center;
}
.sound button {
  justify-items: start;
  color: var(--accent);
}
audio {
  flex: none;
  width: 200px;
  height: 30px;
}
</style>
