<script setup lang="ts">
import { computed, provide, ref } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import { remove } from '#shared/content/diff.ts';
import { hasPack } from '#shared/content/packs.ts';
import { creatureByUid, everyone } from '#shared/state/state.ts';
import PackOffer from '../../shell/PackOffer.vue';
import { useProject } from '../../stores/shell.ts';
import ActPanel from './ActPanel.vue';
import BelongingsPanel from './BelongingsPanel.vue';
import FieldsPanel from './FieldsPanel.vue';
import PoolsPanel from './PoolsPanel.vue';
import SidePanel from './SidePanel.vue';
import StatesPanel from './StatesPanel.vue';
import TableLog from './TableLog.vue';
import { tableFault, tableHandle, tableId, tableKey } from './use-table.ts';
import ValuesPanel from './ValuesPanel.vue';

const project = useProject();
const handle = tableHandle(project);
provide(tableKey, handle);

const fault = computed(() => tableFault(project));
const chosen = ref(0);
const creature = computed(() => {
  const { state } = handle.table.value.run;
  return creatureByUid(state, chosen.value) ?? everyone(state)[0];
});

const clear = (): void => project.edit('clearing the table', [remove('table', tableId)]);
</script>

<template>
  <div v-if="fault" class="empty">
    <p class="error" role="alert">{{ fault }}</p>
    <VBtn size="small" @click="clear">Clear the table</VBtn>
  </div>
  <div v-else class="playground">
    <div class="roster">
      <SidePanel side="party" :selected="creature?.who.uid" @select="chosen = $event" />
      <SidePanel side="foes" :selected="creature?.who.uid" @select="chosen = $event" />
      <FieldsPanel :selected="creature?.who.uid" />
    </div>
    <div v-if="creature" class="sheet">
      <PoolsPanel :creature />
      <ActPanel :creature />
      <div class="pair">
        <BelongingsPanel :creature />
        <StatesPanel :creature />
      </div>
      <ValuesPanel :creature />
    </div>
    <div v-else class="empty">
      <p class="dim">
        A game master’s table, on the same engine as your game. Add heroes and monsters on the left, equip them, attach
        states and fields, and roll any action to see each die and where every number comes from.
      </p>
      <PackOffer v-if="!hasPack(project.library, 'tabletop')" pack="tabletop" />
    </div>
    <TableLog @clear="clear" />
  </div>
</template>

<style scoped>
.playground {
  display: grid;
  grid-template: minmax(0, 1fr) / 236px minmax(0, 1fr) clamp(250px, 24%, 380px);
}
.roster,
.sheet {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 10px;
  padding: 10px;
  overflow-y: auto;
}
.roster {
  gap: 16px;
  border-right: 1px solid var(--line);
  background: var(--panel);
}
.pair {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr));
  gap: 10px;
}
.empty {
  display: grid;
  justify-items: center;
  gap: 16px;
  max-width: 440px;
  margin: auto;
  font-size: 14px;
  text-align: center;
}
.playground :deep(.panel) {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 6px;
}
.playground :deep(.line) {
  display: flex;
  align-items: center;
  gap: 6px;
}
.playground :deep(.grow) {
  flex: 1;
  min-width: 0;
}
</style>
