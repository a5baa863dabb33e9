<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { MessageField } from '#shared/fields/field.ts';
import { mapFormulas } from '#shared/formula/blanks.ts';
import { withIds, withNames } from '#shared/formula/rename.ts';
import { useProject } from '../stores/shell.ts';

const props = defineProps<{ field: MessageField }>();
/** As stored, with ids for the names in its blanks. */
const stored = defineModel<string>({ required: true });

const project = useProject();
const names = computed(() => project.vocabulary.namesFor(props.field));
const asShown = (text: string): string => mapFormulas(text, (formula) => withNames(names.value, formula));
const asStored = (text: string): string => mapFormulas(text, (formula) => withIds(names.value, formula));
const typed = ref(asShown(stored.value));

// What the author is typing stays as typed, for as long as it means what is stored.
watch(stored, (now) => {
  if (asStored(typed.value) !== now) typed.value = asShown(now);
});

function onInput(event: Event): void {
  typed.value = (event.target as HTMLTextAreaElement).value;
  stored.value = asStored(typed.value);
}
</script>

<template>
  <textarea
    class="control"
    :value="typed"
    @input="onInput"
    @keydown.enter="field.multiline || $event.isComposing || $event.preventDefault()"
  />
</template>
