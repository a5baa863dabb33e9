<script setup lang="ts">
import { mdiArrowUp, mdiClose, mdiDotsHorizontal, mdiPencilOutline, mdiPlus } from '@mdi/js';
import { computed, inject } from 'vue';
import { choiceFields, newChoice, ownFieldsOf } from '#shared/content/notation/script-text.ts';
import { stepKinds } from '#shared/content/script/script.ts';
import type { Step } from '#shared/content/script/script.ts';
import type { FieldPath } from '#shared/fields/field.ts';
import IconButton from '../../shell/IconButton.vue';
import MenuButton from '../../shell/MenuButton.vue';
import { useProject } from '../../stores/shell.ts';
import FieldGrid from '../FieldGrid.vue';
import { useForm } from '../form.ts';
import { inBrief, isSamePlace, scriptEditingKey } from './script-editing.ts';

const props = defineProps<{ steps: Step[]; within: FieldPath }>();
const project = useProject();
const form = useForm();
const editing = inject(scriptEditingKey)!;
const { opened, dragged, gap } = editing;
const end = computed(() => [...props.within, props.steps.length]);

const rows = computed(() =>
  props.steps.map((step, index) => {
    const place = [...props.within, index];
    const path = [...editing.path, ...place];
    const fields = ownFieldsOf(step.type);
    const faults = form
      .problemsWithin(path)
      .filter(
        (each) =>
          ![each.path[path.length], each.path[path.length + 2]].some((key) => key === 'then' || key === 'otherwise'),
      );
    return {
      step,
      place,
      path,
      fields,
      kind: stepKinds[step.type]!,
      fault: faults[0],
      isOpen: isSamePlace(opened.value, place),
    };
  }),
);

function onDragOver(event: DragEvent, place: FieldPath): void {
  if (!dragged.value) return;
  event.preventDefault();
  const { top, height } = (event.currentTarget as HTMLElement).getBoundingClientRect();
  const index = (place.at(-1) as number) + Number(event.clientY > top + height / 2);
  const to = place.with(-1, Math.min(props.steps.length, index));
  if (!isSamePlace(gap.value, to)) gap.value = to;
}

function setChoices(path: FieldPath, choices: unknown[]): void {
  form.set([...path, 'choices'], choices);
}
</script>

<template>
  <div class="steps">
    <div
      v-for="({ step, place, path, fields, kind, fault, isOpen }, index) in rows"
      :key="index"
      class="step"
      :class="{ open: isOpen, gap: isSamePlace(gap, place), note: step.type === 'note' }"
      :data-path="path.join('.')"
    >
      <div class="row" draggable="true" @dragstart.stop="dragged = place" @dragover="onDragOver($event, place)">
        <button
          type="button"
          class="summary"
          :data-place="place.join('.')"
          :aria-expanded="isOpen"
          @click="opened = isOpen ? undefined : place"
          @keydown="editing.onKey($event, place)"
        >
          <strong>{{ kind.label }}</strong>
          <span class="clipped">{{ inBrief(project.notation, fields, step) }}</span>
        </button>
        <MenuButton :icon="mdiDotsHorizontal" label="Step actions" :groups="() => editing.menuOf(place)" />
        <IconButton :icon="mdiClose" label="Remove step" tabindex="-1" @click="editing.remove(place)" />
      </div>
      <p v-if="fault && (!isOpen || fault.path.length === path.length)" class="fault" :class="fault.severity">
        {{ fault.detail }}
      </p>
      <div v-if="isOpen" class="fields">
        <FieldGrid :key="step.type" :fields :values="step" :path />
        <p class="dim">{{ kind.help }}</p>
      </div>
      <div v-if="step.type === 'if'" class="branches">
        <StepList :steps="step.then" :within="[...place, 'then']" role="group" aria-label="Then" />
        <strong class="word">Otherwise</strong>
        <StepList :steps="step.otherwise" :within="[...place, 'otherwise']" role="group" aria-label="Otherwise" />
      </div>
      <div v-else-if="step.type === 'choose'" class="branches">
        <template v-for="(choice, at) in step.choices" :key="at">
          <div class="row word">
            <strong>Choice</strong>
            <span class="clipped summary">{{ inBrief(project.notation, choiceFields, choice) }}</span>
            <IconButton
              v-if="isOpen"
              :icon="mdiArrowUp"
              label="Move choice up"
              :disabled="at === 0"
              @click="setChoices(path, step.choices.toSpliced(at, 1).toSpliced(at - 1, 0, choice))"
            />
            <IconButton
              v-if="isOpen"
              :icon="mdiClose"
              label="Remove choice"
              @click="setChoices(path, step.choices.toSpliced(at, 1))"
            />
            <IconButton v-else :icon="mdiPencilOutline" label="Edit the choices" @click="opened = place" />
          </div>
          <FieldGrid
            v-if="isOpen"
            class="fields"
            :fields="choiceFields"
            :values="choice"
            :path="[...path, 'choices', at]"
          />
          <StepList
            :steps="choice.then"
            :within="[...place, 'choices', at, 'then']"
            role="group"
            :aria-label="`Choice ${at + 1}`"
          />
        </template>
        <IconButton
          class="add"
          :icon="mdiPlus"
          label="Add choice"
          show-label
          @click="((opened = place), setChoices(path, [...step.choices, newChoice]))"
        />
      </div>
    </div>
    <div :class="{ gap: isSamePlace(gap, end) }" @dragover="onDragOver($event, end)">
      <IconButton
        class="add"
        :icon="mdiPlus"
        label="Add step"
        show-label
        :data-place="end.join('.')"
        @click="editing.add(end)"
        @keydown="editing.onKey($event, end)"
      />
    </div>
  </div>
</template>

<style scoped>
.steps,
.branches {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}
.steps .steps {
  margin-left: 10px;
  padding-left: 10px;
  border-left: 2px solid var(--line);
}
.steps .steps:focus-within {
  border-left-color: var(--edge);
}
.row {
  display: flex;
  align-items: center;
  border-radius: 5px;
}
.step > .row:hover,
.open > .row {
  background: #8882;
}
.step > .row:not(:hover, :focus-within) > :deep(.icon-button) {
  opacity: 0;
}
.summary {
  display: flex;
  flex: 1;
  gap: 8px;
  min-width: 0;
  padding: 4px 6px;
  text-align: left;
}
strong {
  flex: none;
  color: var(--accent);
  font-weight: 500;
}
.note .summary,
.note strong {
  color: var(--dim);
  font-style: italic;
}
.word {
  padding-left: 6px;
}
.fields {
  margin: 2px 0 6px 6px;
  padding: 8px 10px;
  border-left: 3px solid var(--accent);
  border-radius: 0 6px 6px 0;
  background: #8888880f;
}
.fields > p,
.fault {
  padding-top: 4px;
  font-size: 12px;
}
.fault {
  padding: 0 6px 4px;
}
.add {
  justify-self: start;
  height: 24px;
  font-size: 12px;
}
.gap {
  box-shadow: 0 -2px var(--accent);
}
</style>
