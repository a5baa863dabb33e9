<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import type { RecordOf, Summary } from '#shared/content/records.ts';
import { relationBetween, tiesBetween } from '#shared/content/sides/relations.ts';
import { relationNames } from '#shared/content/sides/standings.ts';
import type { Relation } from '#shared/content/sides/standings.ts';
import { capitalised } from '#shared/fields/walk.ts';
import { normalName } from '#shared/formula/suggest.ts';
import EditorDialog from '../../shell/EditorDialog.vue';
import { useNavigation } from '../../stores/navigation.ts';
import { useProject } from '../../stores/shell.ts';
import { useReckoner } from './use-reckoner.ts';

const emit = defineEmits<{ close: [] }>();
const { library } = useProject();
const navigation = useNavigation();
const reckoner = useReckoner();

const mostShown = 60;
const signs: Record<Relation, string> = { ally: '+', neutral: '·', enemy: '×' };

const query = ref('');
const found = computed(() =>
  library.list('side').filter(({ name }) => normalName(name).includes(normalName(query.value))),
);
const bodies = (sides: readonly Summary[]): RecordOf<'side'>[] =>
  library.getMany(
    'side',
    sides.slice(0, mostShown).map(({ id }) => id),
  );
const columns = computed(() => bodies(library.list('side')));
const rows = computed(() =>
  bodies(found.value).map((side) => ({
    side,
    cells: columns.value.map((other) => ({
      other,
      relation: other === side ? undefined : relationBetween(reckoner.value, side, other),
    })),
  })),
);

const pair = shallowRef<[RecordOf<'side'>, RecordOf<'side'>]>();
const reason = computed(() => {
  if (!pair.value) return 'Point at a square, or move to it with the arrow keys, to see why.';
  const [first, second] = pair.value;
  const nameOf = (id: string): string | undefined => library.summary('trait', id)?.name;
  const ties = tiesBetween(reckoner.value, first, second).map(({ ours, theirs, accord }) =>
    accord > 0 ? `both have ${nameOf(ours)} (+${accord})` : `${nameOf(ours)} against ${nameOf(theirs)} (${accord})`,
  );
  const relation = relationNames[relationBetween(reckoner.value, first, second)];
  return `${first.name} and ${second.name}: ${relation}. ${capitalised(ties.join(', ') || 'no trait is shared or opposed')}.`;
});

function move({ key, target }: KeyboardEvent): void {
  const [across, down] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key] ?? [];
  const cell = (target as HTMLElement).closest<HTMLTableCellElement>('td, th');
  if (across === undefined || !cell) return;
  const next = cell.closest('table')!.rows[cell.closest('tr')!.rowIndex + down!]?.cells[cell.cellIndex + across];
  (next?.querySelector('button') ?? next)?.focus();
}

function open(id: string): void {
  emit('close');
  navigation.reveal({ kind: 'side', id });
}
</script>

<template>
  <EditorDialog title="Chart of relations" :width="Math.max(620, 260 + columns.length * 26)" @close="emit('close')">
    <div class="legend">
      <span v-for="(label, relation) in relationNames" :key="relation"
        ><b :class="relation">{{ signs[relation] }}</b> {{ label }}</span
      >
      <input v-model="query" class="control" type="search" aria-label="Find a side" placeholder="Find a side" />
    </div>
    <div class="scroll">
      <table @keydown="move">
        <thead>
          <tr>
            <td />
            <th v-for="side in columns" :key="side.id" scope="col" :class="{ lit: pair?.[1] === side }">
              <span class="clipped">{{ side.name }}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ side, cells } in rows" :key="side.id">
            <th scope="row" :class="{ lit: pair?.[0] === side }">
              <button type="button" class="clipped" @click="open(side.id)">{{ side.name }}</button>
            </th>
            <td
              v-for="{ other, relation } in cells"
              :key="other.id"
              :class="relation"
              :aria-label="relation && relationNames[relation]"
              tabindex="-1"
              @mouseenter="pair = relation && [side, other]"
              @focus="pair = relation && [side, other]"
            >
              {{ relation && signs[relation] }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-if="library.list('side').length > mostShown" class="dim">
      The chart has room for {{ mostShown }} sides each way. Find others by name.
    </p>
    <p role="status" class="reason">{{ reason }}</p>
  </EditorDialog>
</template>

<style scoped>
.legend {
  display: flex;
  align-items: center;
  gap: 14px;
}
.legend input {
  width: 180px;
  margin-left: auto;
}
b {
  display: inline-block;
  width: 20px;
  text-align: center;
}
.scroll {
  min-height: 0;
  overflow: auto;
}
table {
  margin: auto;
  border-spacing: 1px;
  line-height: 17px;
}
th {
  padding: 0;
  color: var(--dim);
  font-size: 12px;
  font-weight: 400;
  text-align: right;
  vertical-align: bottom;
}
th.lit {
  color: var(--accent);
}
th span {
  display: inline-block;
  max-height: 104px;
  margin: 0 4px;
  writing-mode: sideways-lr;
}
th button {
  display: block;
  max-width: 170px;
  margin-left: auto;
  padding-right: 6px;
}
td {
  min-width: 25px;
  padding: 0;
  text-align: center;
}
.ally {
  color: var(--good);
  background: color-mix(in srgb, var(--good) 22%, transparent);
}
.neutral {
  color: var(--dim);
  background: #8881;
}
.enemy {
  color: var(--error);
  background: color-mix(in srgb, var(--error) 18%, transparent);
}
.reason {
  flex: none;
  height: 2.8em;
}
</style>
