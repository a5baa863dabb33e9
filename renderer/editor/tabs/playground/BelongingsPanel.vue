<script setup lang="ts">
import { mdiClose, mdiRefresh } from '@mdi/js';
import { computed } from 'vue';
import { allOf } from '#shared/content/library.ts';
import { claim, discard, renewClaim, setEquipped } from '#shared/playground/moves.ts';
import { equipHindrance } from '#shared/rules/equipment.ts';
import type { Creature } from '#shared/state/state.ts';
import ReferencePicker from '../../forms/ReferencePicker.vue';
import IconButton from '../../shell/IconButton.vue';
import { useTable } from './use-table.ts';

const props = defineProps<{ creature: Creature }>();
const { table, move } = useTable();

const owner = computed(() => props.creature.who.uid);
const shops = computed(() => allOf(table.value.project, 'shop'));
const items = computed(() =>
  props.creature.items.map((carried) => ({
    ...carried,
    name: table.value.words.name('item', carried.id),
    hindrance: carried.equipped ? undefined : equipHindrance(table.value.run, props.creature, carried),
  })),
);

function take(item: string | null | undefined, tier?: number): void {
  if (item) move('claiming an item', (at) => claim(at, owner.value, item, tier));
}

function takeFromShop(event: Event): void {
  const select = event.target as HTMLSelectElement;
  const [shop = 0, place = 0] = select.value.split(' ').map(Number);
  const ware = shops.value[shop]?.stock[place];
  select.value = '';
  take(ware?.item, ware?.tier);
}
</script>

<template>
  <section class="card panel" aria-label="Equipment">
    <h2 class="heading">Equipment</h2>
    <div v-for="{ uid, id, name, tier, equipped, hindrance } in items" :key="uid" class="line">
      <label class="line grow" :class="{ dim: !equipped }" :title="equipped ? 'Equipped' : 'Carried'">
        <input
          type="checkbox"
          :aria-label="`Equip ${name}`"
          :checked="equipped"
          :disabled="hindrance !== undefined"
          @change="move(`equipping ${name}`, (at) => setEquipped(at, owner, uid, !equipped))"
        />
        <span class="clipped">{{ name }}</span>
        <small class="dim">
          {{ hindrance === 'class' ? table.words.say('hindrance.class') : hindrance ? '' : `tier ${tier}` }}
        </small>
      </label>
      <IconButton
        v-if="table.isStale(id)"
        :icon="mdiRefresh"
        label="Refresh"
        :aria-label="`Refresh ${name}`"
        title="The library’s item has changed since this was claimed."
        show-label
        @click="move(`refreshing ${name}`, (at) => renewClaim(at, owner, uid))"
      />
      <IconButton
        :icon="mdiClose"
        :label="`Discard ${name}`"
        @click="move(`discarding ${name}`, (at) => discard(at, owner, uid))"
      />
    </div>
    <div class="line">
      <select v-if="shops.length > 0" class="control grow" aria-label="Claim from a shop" @change="takeFromShop">
        <option value="" selected hidden>From a shop…</option>
        <optgroup v-for="(shop, index) in shops" :key="shop.id" :label="shop.name">
          <option v-for="({ item, tier }, place) in shop.stock" :key="place" :value="`${index} ${place}`">
            {{ table.words.name('item', item ?? '') }}, tier {{ tier }}
          </option>
        </optgroup>
      </select>
      <ReferencePicker
        kind="item"
        :model-value="null"
        aria-label="Claim any item"
        prompt="Any item…"
        class="grow"
        @update:model-value="take($event)"
      />
    </div>
  </section>
</template>

<style scoped>
small {
  white-space: nowrap;
}
</style>
