<script lang="ts">
import { computed, defineAsyncComponent, useId } from 'vue';
import type { Point } from '#shared/content/maps/regions.ts';
import type { Kind } from '#shared/content/records.ts';
import { stepField } from '#shared/content/script/script.ts';
import type { Step } from '#shared/content/script/script.ts';
import { isFormulaLike } from '#shared/fields/field.ts';
import { useShell } from '../stores/shell.ts';
import FieldGrid from './FieldGrid.vue';
import IntegerInput from './IntegerInput.vue';
import KeyedInput from './KeyedInput.vue';
import ListInput from './ListInput.vue';
import MessageInput from './MessageInput.vue';
import MessagePreview from './MessagePreview.vue';
import PicksInput from './PicksInput.vue';
import PlaceButton from './PlaceButton.vue';
import ReferencePicker from './ReferencePicker.vue';
import StageHint from './StageHint.vue';
import VariantInput from './VariantInput.vue';
import { isWide, useForm } from './form.ts';
import type { InputProps } from './form.ts';

const explained = new WeakSet<Event>();
</script>

<script setup lang="ts">
const FormulaInput = defineAsyncComponent(() => import('./formula/FormulaInput.vue'));
const ScriptInput = defineAsyncComponent(() => import('./script/ScriptInput.vue'));

const MelodyPreview = defineAsyncComponent(() => import('./MelodyPreview.vue'));
const PagesPreview = defineAsyncComponent(() => import('./PagesPreview.vue'));

const props = defineProps<InputProps>();
const form = useForm();
const shell = useShell();
const id = useId();

const problem = computed(() => form.problemAt(props.path));
const isContainer = computed(
  () => isWide(props.field) && props.field.kind !== 'text' && props.field.kind !== 'message',
);
const isLong = computed(
  () =>
    props.field.kind === 'picks' ||
    (isFormulaLike(props.field) && (props.field.kind === 'stat' || (props.value as string).length > 17)),
);
const shared = computed(() => ({
  id,
  'aria-label': props.field.label,
  'aria-description': props.field.help,
  'aria-invalid': problem.value?.severity === 'error',
}));

const set = (value: unknown): void => form.set(props.path, value);
const type = (value: unknown): void => form.set(props.path, value, true);
const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

function showHelp(event: Event): void {
  // Focus bubbles outwards, and the innermost field with any help has the say.
  if (!props.field.help || explained.has(event)) return;
  explained.add(event);
  shell.hint = `${props.field.label}: ${props.field.help}`;
}
</script>

<template>
  <div
    class="field"
    :class="[field.kind, { wide: isWide(field), long: isLong, unlabelled }]"
    :data-path="path.join('.')"
    :role="isContainer ? 'group' : undefined"
    :aria-label="isContainer ? field.label : undefined"
    @focusin="showHelp"
  >
    <label v-if="field.kind === 'boolean'" class="tick" :title="field.help">
      <input type="checkbox" :checked="value as boolean" @change="set(!value)" />
      {{ field.label }}
    </label>
    <label v-else-if="!unlabelled" class="label clipped" :for="id" :title="field.help">
      {{ field.label }}<template v-if="field.kind === 'integer' && field.unit"> ({{ field.unit }})</template>
    </label>

    <textarea
      v-if="field.kind === 'text' && field.multiline"
      v-bind="shared"
      class="control"
      :value="value as string"
      @input="type(valueOf($event))"
    />
    <MessageInput
      v-else-if="field.kind === 'message'"
      v-bind="shared"
      :field
      :model-value="value as string"
      @update:model-value="type"
    />
    <input v-else-if="field.kind === 'text'" v-bind="shared" class="control" :value @input="type(valueOf($event))" />
    <input
      v-else-if="field.kind === 'colour'"
      v-bind="shared"
      class="control"
      type="color"
      :value
      @input="type(valueOf($event))"
    />
    <IntegerInput
      v-else-if="field.kind === 'integer'"
      v-bind="shared"
      :min="field.min"
      :max="field.max"
      :model-value="value as number"
      @update:model-value="type"
    />
    <select v-else-if="field.kind === 'choice'" v-bind="shared" class="control" :value @change="set(valueOf($event))">
      <option v-for="(label, key) in field.options" :key :value="key">{{ label }}</option>
    </select>
    <ReferencePicker
      v-else-if="field.kind === 'reference'"
      v-bind="shared"
      :kind="field.to as Kind"
      :blank="field.blank"
      :model-value="value as string | null"
      @update:model-value="set"
    />
    <PicksInput
      v-else-if="field.kind === 'picks'"
      v-bind="shared"
      :field
      :model-value="value as string"
      @update:model-value="type"
    />
    <FormulaInput
      v-else-if="isFormulaLike(field)"
      :id
      :field
      :model-value="value as string"
      @update:model-value="type"
    />
    <ScriptInput v-else-if="field.kind === 'list' && field.of === stepField" :steps="value as Step[]" :path />
    <ListInput v-else-if="field.kind === 'list'" :field :entries="value as unknown[]" :path />
    <KeyedInput v-else-if="field.kind === 'keyed'" :field :entries="value as Record<string, unknown>" :path />
    <FieldGrid v-else-if="field.kind === 'group'" :fields="field.fields" :values="value as object" :path />
    <VariantInput v-else-if="field.kind === 'variant'" :field :value="value as { type: string }" :path />

    <PlaceButton
      v-if="field.kind === 'group' && field.isPlace"
      :model-value="value as Point"
      @update:model-value="set"
    />
    <StageHint v-if="field.kind === 'integer' && field.isStage" :stage="value as number" :path />
    <p v-if="problem" class="problem" :class="problem.severity">{{ problem.detail }}</p>
    <template v-if="field.kind === 'text' && value !== ''">
      <MessagePreview v-if="field.tags" :text="value as string" :tags="field.tags" :path />
      <MelodyPreview v-else-if="field.melody" :text="value as string" />
      <PagesPreview v-else-if="field.paged" :text="value as string" />
    </template>
  </div>
</template>

<style scoped>
.field {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 2px;
  min-width: 0;
}
.field:not(.wide, .long) {
  max-width: 420px;
}
.long {
  flex: 2;
}
.wide,
.long {
  grid-column: 1 / -1;
}
.label {
  color: var(--dim);
  font-size: 12px;
}
.wide:not(.text, .message) > .label {
  color: var(--ink);
  font-weight: 500;
}

.boolean {
  align-self: end;
}
textarea {
  min-height: 28px;
  resize: none;
  field-sizing: content;
}
input[type='color'] {
  height: 28px;
  padding: 2px;
}
.problem {
  font-size: 12px;
}
</style>
