<script setup lang="ts">
import { mdiClose } from '@mdi/js';
import { computed } from 'vue';
import { lay, lift, setFieldOwner, setInField } from '#shared/playground/moves.ts';
import { everyone } from '#shared/state/state.ts';
import ReferencePicker from '../../forms/ReferencePicker.vue';
import IconButton from '../../shell/IconButton.vue';
import { useTable } from './use-table.ts';

const props = defineProps<{ selected: number | undefined }>();
const { table, move } = useTable();

const creatures = computed(() =>
  everyone(table.value.run.state).map(({ who }) => ({ uid: who.uid, name: table.value.words.creature(who) })),
);

function add(id: string | null): void {
  const { selected } = props;
  if (id) move('laying a field', (at) => lay(at, id, selected === undefined ? [] : [selected]));
}

function changeOwner(field: number, event: Event): void {
  const owner = Number((event.target as HTMLSelectElement).value);
  move('changing a field’s owner', (at) => setFieldOwner(at, field, owner));
}
</script>

<template>
  <section class="panel" aria-label="Fields">
    <h2 class="heading">Fields</h2>
    <div
      v-for="field in table.run.state.fields"
      :key="field.uid"
      class="panel field"
      role="group"
      :aria-label="table.words.name('field', field.id)"
    >
      <div class="line">
        <strong class="clipped grow">{{ table.words.name('field', field.id) }}</strong>
        <span v-if="field.rounds > 0" class="dim">{{ field.rounds }} left</span>
        <IconButton
          :icon="mdiClose"
          label="End the field"
          @click="move('ending a field', (at) => lift(at, field.uid))"
        />
      </div>
      <select class="control" aria-label="Owner" :value="field.owner" @change="changeOwner(field.uid, $event)">
        <option :value="0">No owner</option>
        <option v-for="{ uid, name } in creatures" :key="uid" :value="uid">Owned by {{ name }}</option>
      </select>
      <label v-for="{ uid, name } in creatures" :key="uid" class="line">
        <input
          type="checkbox"
          :checked="field.targets.includes(uid)"
          @change="
            move('changing a field’s targets', (at) => setInField(at, field.uid, uid, !field.targets.includes(uid)))
          "
        />
        <span class="clipped">{{ name }}</span>
      </label>
    </div>
    <ReferencePicker
      kind="field"
      :model-value="null"
      aria-label="Lay a field"
      prompt="+ field"
      @update:model-value="add"
    />
  </section>
</template>

<style scoped>
.field {
  padding: 2px 4px 8px 8px;
  border: 1px solid var(--line);
  border-radius: 6px;
}
</style>
