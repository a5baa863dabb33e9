<script lang="ts">
import { mdiFormatListBulleted, mdiText } from '@mdi/js';
import { defineAsyncComponent, nextTick, provide, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { ownFieldsOf, readScript, writeScript } from '#shared/content/notation/script-text.ts';
import { newRecord } from '#shared/content/records.ts';
import { gapBeside, moveStep, spliced } from '#shared/content/script/arranging.ts';
import type { Pattern } from '#shared/content/script/patterns.ts';
import { everyStep, makeStep } from '#shared/content/script/script.ts';
import type { Step } from '#shared/content/script/script.ts';
import type { FieldPath } from '#shared/fields/field.ts';
import { startsWith, valueAt } from '#shared/fields/walk.ts';
import { appending } from '../../records/record-edits.ts';
import IconButton from '../../shell/IconButton.vue';
import { useClipboard } from '../../shell/clipboard.ts';
import { showField } from '../../shell/focus.ts';
import type { MenuEntry } from '../../shell/menu-entry.ts';
import { keyName } from '../../shell/shortcuts.ts';
import { useDialogs } from '../../stores/dialogs.ts';
import { useNavigation } from '../../stores/navigation.ts';
import { useProject } from '../../stores/shell.ts';
import { useForm } from '../form.ts';
import StepList from './StepList.vue';
import { scriptEditingKey } from './script-editing.ts';

const isText = ref(false);
</script>

<script setup lang="ts">
const ScriptText = defineAsyncComponent(() => import('./ScriptText.vue'));

const props = defineProps<{ steps: Step[]; path: FieldPath }>();
const project = useProject();
const form = useForm();
const navigation = useNavigation();
const root = useTemplateRef('root');
const [opened, dragged, gap] = [shallowRef<FieldPath>(), shallowRef<FieldPath>(), shallowRef<FieldPath>()];
const stepAt = (place: FieldPath): Step => valueAt(props.steps, place) as Step;
const after = (place: FieldPath): FieldPath => place.with(-1, (place.at(-1) as number) + 1);

/** Leaves the keyboard on the step at `place`, or on what now stands there. */
async function change(steps: Step[], place: FieldPath, opens = false): Promise<void> {
  form.set(props.path, steps);
  opened.value = opens ? place : undefined;
  await nextTick();
  const there = root.value?.querySelector<HTMLElement>(`[data-place="${place.join('.')}"]`);
  (there ?? root.value?.querySelector<HTMLElement>('[data-place]'))?.focus();
  const [first] = opens ? Object.keys(ownFieldsOf(stepAt(place).type)) : [];
  if (first) await showField([...props.path, ...place, first], true);
}

async function add(place: FieldPath): Promise<void> {
  const dialogs = useDialogs();
  const choice = await dialogs.open<{ type: string } | { pattern: Pattern }>(import('./StepPicker.vue'));
  if (!choice) return;
  if ('type' in choice)
    return change(spliced(props.steps, place, 0, makeStep(choice.type as Step['type'])), place, true);
  const { pattern } = choice;
  const values = await dialogs.open<Record<string, unknown>>(import('./PatternDialog.vue'), { pattern });
  if (!values) return;
  const owner = project.library.summary('special', navigation.idByKind.special ?? '')?.name ?? pattern.label;
  const flags = (pattern.flags ?? []).map((word) => newRecord('flag', { name: `${owner} ${word}` }));
  const steps = pattern.steps(
    values,
    flags.map(({ id }) => id),
  );
  await project.together(() => {
    project.edit('adding flags', appending(project, 'flag', flags));
    return change(spliced(props.steps, place, 0, ...steps), place);
  });
}

async function move(from: FieldPath, to: FieldPath | undefined): Promise<void> {
  const moved = to && moveStep(props.steps, from, to);
  if (moved) await change(moved.script, moved.place);
}

const removeStep = (place: FieldPath): Promise<void> => change(spliced(props.steps, place, 1), place);

const actions = (place: FieldPath): (MenuEntry & { pressed: string })[] => [
  { label: 'Add a step before', key: 'Insert', pressed: 'INSERT', run: () => add(place) },
  { label: 'Add a step after', key: 'Ctrl+Enter', pressed: 'CmdOrCtrl+ENTER', run: () => add(after(place)) },
  { label: 'Move up', key: 'Alt+↑', pressed: 'Alt+ARROWUP', run: () => move(place, gapBeside(props.steps, place, -1)) },
  {
    label: 'Move down',
    key: 'Alt+↓',
    pressed: 'Alt+ARROWDOWN',
    run: () => move(place, gapBeside(props.steps, place, 1)),
  },
  {
    label: 'Duplicate',
    key: 'Ctrl+D',
    pressed: 'CmdOrCtrl+D',
    run: () => change(spliced(props.steps, place, 0, stepAt(place)), after(place)),
  },
  { label: 'Delete', key: 'Delete', pressed: 'DELETE', run: () => removeStep(place) },
];

function onKey(event: KeyboardEvent, place: FieldPath): unknown {
  const key = keyName(event);
  const by = { ARROWDOWN: 1, ARROWUP: -1 }[key];
  const action = actions(place).find(
    ({ pressed }) => pressed === key && (valueAt(props.steps, place) !== undefined || key === 'INSERT'),
  );
  if (!by && !action) return undefined;
  event.preventDefault();
  const rows = [...root.value!.querySelectorAll<HTMLElement>('[data-place]')];
  return action ? action.run() : rows[rows.indexOf(event.target as HTMLElement) + by!]?.focus();
}

const placeInFocus = (): FieldPath =>
  (document.activeElement as HTMLElement).dataset.place!.split('.').map((key) => (/^\d/.test(key) ? Number(key) : key));

function copy(data: DataTransfer): boolean {
  const step = stepAt(placeInFocus()) as Step | undefined;
  if (step) data.setData('text/plain', writeScript(project.notation, [step]));
  return step !== undefined;
}

useClipboard((focused) => focused.matches('[data-place]'), {
  copy,
  cut: (data) => copy(data) && removeStep(placeInFocus()),
  paste(data) {
    const place = valueAt(props.steps, placeInFocus()) ? after(placeInFocus()) : placeInFocus();
    return change(
      spliced(props.steps, place, 0, ...readScript(project.notation, data.getData('text/plain')).steps),
      place,
    );
  },
});

function onDrop(): Promise<void> | undefined {
  const [from, to] = [dragged.value, gap.value];
  dragged.value = gap.value = undefined;
  return from && move(from, to);
}

watch(
  () => navigation.sought,
  (sought) => {
    if (sought?.kind !== 'special' || !startsWith(sought.path, props.path)) return;
    const holder = everyStep(props.steps).findLast(([place]) =>
      startsWith(sought.path.slice(props.path.length), place),
    );
    if (holder) opened.value = holder[0];
  },
  { immediate: true },
);

provide(scriptEditingKey, {
  path: props.path,
  opened,
  dragged,
  gap,
  add,
  onKey,
  menuOf: (place) => [actions(place)],
  remove: removeStep,
});
</script>

<template>
  <div ref="root" class="script" @drop="onDrop" @dragend="dragged = gap = undefined">
    <div class="views">
      <IconButton
        :icon="mdiFormatListBulleted"
        label="List"
        show-label
        :pressed="!isText"
        :aria-pressed="!isText"
        @click="isText = false"
      />
      <IconButton
        :icon="mdiText"
        label="Text"
        show-label
        :pressed="isText"
        :aria-pressed="isText"
        @click="isText = true"
      />
    </div>
    <ScriptText v-if="isText" :steps :path />
    <StepList v-else :steps :within="[]" />
  </div>
</template>

<style scoped>
.script {
  position: relative;
}
.views {
  position: absolute;
  top: -32px;
  right: 0;
  display: flex;
}
</style>
