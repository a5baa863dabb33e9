<script setup lang="ts">
import { computed } from 'vue';
import type { RecordOf } from '#shared/content/records.ts';
import { describeFault, faultsOf } from '#shared/content/sides/faults.ts';
import { pointsOf } from '#shared/content/sides/points.ts';
import type { PointLine } from '#shared/content/sides/points.ts';
import { matchNames } from '#shared/content/sides/standings.ts';
import { cityPicture } from '#shared/content/sides/supply.ts';
import { opposedTraits } from '#shared/content/sides/traits.ts';
import type { FieldPath } from '#shared/fields/field.ts';
import { startsWith } from '#shared/fields/walk.ts';
import PictureView from '../../../view/PictureView.vue';
import { useNavigation } from '../../stores/navigation.ts';
import { useProject } from '../../stores/shell.ts';
import { useReckoner } from './use-reckoner.ts';

const props = defineProps<{ side: RecordOf<'side'> }>();
const { library } = useProject();
const navigation = useNavigation();
const reckoner = useReckoner();

const points = computed(() => pointsOf(reckoner.value, props.side));
const faults = computed(() => faultsOf(reckoner.value, props.side));
const opposed = computed(() => opposedTraits(library, props.side).map((id) => library.summary('trait', id)?.name));
const look = computed(() => library.get('picture', cityPicture(library, props.side.primary) ?? ''));

const isAtFault = ({ path }: PointLine): boolean => faults.value.some((fault) => startsWith(path, fault.path));
const nameOf = ({ type, id }: PointLine): string | undefined =>
  type === 'floor' ? 'No army costs less than 0' : library.summary(type, id)?.name;
const show = (path: FieldPath): void => navigation.reveal({ kind: 'side', id: props.side.id, path });
</script>

<template>
  <section aria-label="Tally" class="tally">
    <header>
      <div>
        <h2 class="heading">Tally</h2>
        <p role="status" class="total" :class="{ error: points.total > points.limit }">
          <strong>{{ points.total }}</strong> of {{ points.limit }} points
        </p>
      </div>
      <PictureView :picture="look" :label="look?.name" class="look" />
    </header>
    <div class="bar" :class="{ error: points.total > points.limit }">
      <span :style="{ width: `${Math.min(100, (100 * points.total) / (points.limit || 1))}%` }" />
    </div>
    <ul v-if="faults.length > 0">
      <li v-for="(fault, index) in faults" :key="index">
        <button
          type="button"
          :class="side.playable || fault.type !== 'overLimit' ? 'error' : 'dim'"
          @click="show(fault.path)"
        >
          {{ describeFault(library, fault) }}
        </button>
      </li>
    </ul>
    <table>
      <tbody>
        <tr v-for="line in points.lines" :key="line.path.join()" :class="[line.type, { error: isAtFault(line) }]">
          <td class="dim">{{ line.slot }}</td>
          <td>
            <button type="button" @click="show(line.path)">{{ nameOf(line) }}</button>
          </td>
          <td :class="line.match === 'opposed' ? 'warning' : 'dim'">
            {{
              line.match
                ? matchNames[line.match].toLowerCase()
                : line.type === 'hero' || line.type === 'boat'
                  ? line.type
                  : ''
            }}
          </td>
          <td>{{ line.points }}</td>
        </tr>
      </tbody>
    </table>
    <p v-if="opposed.length > 0"><span class="dim">Opposed to:</span> {{ opposed.join(', ') }}</p>
  </section>
</template>

<style scoped>
.tally {
  display: grid;
  gap: 6px;
}
header {
  display: flex;
  justify-content: space-between;
  align-items: end;
}
header > :deep(.look) {
  height: 72px;
}
strong {
  font-size: 22px;
}
.bar {
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--line);
}
.bar:not(.error) {
  color: var(--good);
}
.bar span {
  display: block;
  height: 100%;
  background: currentcolor;
}
ul {
  padding: 0;
  list-style: none;
}
button {
  text-align: left;
}
button:hover {
  text-decoration: underline;
}
table {
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}
td:last-child {
  text-align: right;
}
:is(.runestone, .floor) button {
  padding-left: 10px;
  font-size: 12px;
}
:is(.monster, .hero, .boat):not(:first-child) td {
  border-top: 1px solid var(--line);
}
</style>
