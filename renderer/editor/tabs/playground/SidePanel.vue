<script setup lang="ts">
import { computed } from 'vue';
import { seat } from '#shared/playground/moves.ts';
import type { Side } from '#shared/state/state.ts';
import { sheetOf } from '#shared/text/sheets.ts';
import PictureView from '../../../view/PictureView.vue';
import ReferencePicker from '../../forms/ReferencePicker.vue';
import { useTable } from './use-table.ts';

const props = defineProps<{ side: Side; selected: number | undefined }>();
const emit = defineEmits<{ select: [uid: number] }>();
const { table, move } = useTable();

const title = props.side === 'party' ? 'Players' : 'Game master';
const members = computed(() => {
  const { run, words } = table.value;
  const group = run.state.groups.find(({ side }) => side === props.side);
  return group?.members.map((member) => sheetOf(words, run, member)) ?? [];
});

function add(kind: 'hero' | 'monster', id: string | null): void {
  const uid = id && move(`adding a ${kind} to the table`, (at) => seat(at, kind, id, props.side));
  if (uid) emit('select', uid);
}
</script>

<template>
  <section class="panel" :aria-label="title">
    <h2 class="heading">{{ title }}</h2>
    <button
      v-for="member in members"
      :key="member.uid"
      type="button"
      class="member line"
      :class="{ dead: !member.alive }"
      :aria-label="member.name"
      :aria-pressed="member.uid === selected"
      @click="emit('select', member.uid)"
    >
      <PictureView :picture="table.project.get('picture', member.picture ?? '')" class="portrait" still />
      <span class="grow">
        <span class="line">
          <span class="clipped grow">{{ member.name }}</span>
          <span class="dim">{{ member.pools[0]?.current }}/{{ member.pools[0]?.maximum }}</span>
        </span>
        <span class="bars">
          <span v-for="{ id, current, maximum, colour } in member.pools" :key="id" class="bar">
            <span :style="{ width: `${(100 * current) / (maximum || 1)}%`, background: colour }" />
          </span>
        </span>
      </span>
    </button>
    <div class="line">
      <ReferencePicker
        v-for="kind in ['hero', 'monster'] as const"
        :key="kind"
        :kind
        :model-value="null"
        :aria-label="`Add a ${kind}`"
        :prompt="`+ ${kind}`"
        class="grow"
        @update:model-value="add(kind, $event)"
      />
    </div>
  </section>
</template>

<style scoped>
.member {
  padding: 4px 6px;
  border-radius: 6px;
  text-align: left;
}
.member:hover {
  background: #8882;
}
.member[aria-pressed='true'] {
  color: var(--accent);
  background: var(--tint);
}
.dead {
  opacity: 0.55;
  text-decoration: line-through;
}
:deep(.portrait) {
  width: 32px;
  height: 32px;
  border-radius: 4px;
  object-fit: contain;
}
.bars {
  display: flex;
  gap: 2px;
  margin-top: 3px;
}
.bar {
  display: flex;
  flex: 1;
  height: 4px;
  overflow: hidden;
  border-radius: 2px;
  background: var(--line);
}
</style>
