<script setup lang="ts">
import { computed, ref } from 'vue';
import { pickedIds, shownPicks, storedPicks } from '#shared/content/picks.ts';
import type { Kind } from '#shared/content/records.ts';
import type { PicksField } from '#shared/fields/field.ts';
import { useProject } from '../stores/shell.ts';

const props = defineProps<{ field: PicksField }>();
/** As stored, with ids for numbers. */
const stored = defineModel<string>({ required: true });
defineOptions({ inheritAttrs: false });
const { library } = useProject();

const mostNamed = 6;
/** What the author is typing stays as typed, until the field is left. */
const typed = ref<string>();
const text = computed(() =>
  typed.value !== undefined && storedPicks(library, props.field, typed.value) === stored.value
    ? typed.value
    : shownPicks(library, props.field, stored.value),
);

const odds = computed(() => {
  const ids = pickedIds(library, props.field, stored.value);
  const shares = [...Map.groupBy(ids, (id) => id)];
  const named = shares.slice(0, mostNamed).map(([id, { length }]) => {
    const name = id === null ? 'None' : (library.summary(props.field.to as Kind, id)?.name ?? '?');
    return `${name} ${Number(((100 * length) / ids.length).toPrecision(3))}%`;
  });
  return [...named, ...(shares.length > mostNamed ? [`and ${shares.length - mostNamed} more`] : [])].join(', ');
});

function onInput(event: Event): void {
  typed.value = (event.target as HTMLInputElement).value;
  stored.value = storedPicks(library, props.field, typed.value);
}
</script>

<template>
  <input
    v-bind="$attrs"
    class="control"
    :value="text"
    :placeholder="field.blank"
    @input="onInput"
    @blur="typed = undefined"
  />
  <p v-if="odds" class="dim odds">{{ odds }}</p>
</template>

<style scoped>
.odds {
  font-size: 12px;
  overflow-wrap: anywhere;
}
</style>
