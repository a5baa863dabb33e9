<script lang="ts">
import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { Compartment } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue';
import { NotationError } from '#shared/content/notation/reading.ts';
import { readScript, writeScript } from '#shared/content/notation/script-text.ts';
import type { Step } from '#shared/content/script/script.ts';
import type { FieldPath } from '#shared/fields/field.ts';
import type { Span } from '#shared/formula/syntax.ts';
import { useSelection } from '../../records/selection.ts';
import { useProject } from '../../stores/shell.ts';
import { useForm } from '../form.ts';
import { useCodeEditor } from '../formula/code-editor.ts';
import { completeScript, scriptColours } from './script-language.ts';

/** Text that is no script yet, by its special, so that looking something up on another tab does not lose it. */
const drafts = new Map<string, string>();
</script>

<script setup lang="ts">
const props = defineProps<{ steps: Step[]; path: FieldPath }>();
const project = useProject();
const form = useForm();
const host = useTemplateRef('host');
const marks = new Compartment();
const owner = `${project.path} ${useSelection(() => 'special').value?.id}`;
const written = (): string => writeScript(project.notation, props.steps);
const text = ref(drafts.get(owner) ?? written());
const editor = useCodeEditor(host, text, onTyped, () => [
  marks.of([]),
  scriptColours,
  lineNumbers(),
  history(),
  placeholder('A step to a line. Ctrl+Space lists them.'),
  EditorView.contentAttributes.of({ 'aria-label': 'Steps as text', 'data-own-undo': '' }),
  autocompletion({ icons: false, override: [(context) => completeScript(project.notation, context)] }),
  keymap.of([{ key: 'Tab', run: acceptCompletion }, ...historyKeymap, ...defaultKeymap]),
]);

const reading = computed(() => {
  try {
    return readScript(project.notation, text.value);
  } catch (error) {
    if (error instanceof NotationError) return error;
    throw error;
  }
});

const faults = computed((): { span?: Span; detail: string; severity: string }[] => {
  const read = reading.value;
  if (read instanceof NotationError)
    return [
      {
        span: read.span,
        detail: `${read.message} Until that is mended, the special keeps its earlier steps.`,
        severity: 'error',
      },
    ];
  return form.problemsWithin(props.path).map(({ path, detail, severity }) => {
    const span = path
      .map((_, cut) => read.spans.get(path.slice(props.path.length, path.length - cut).join('.')))
      .find(Boolean);
    return {
      span,
      severity,
      detail: span ? `Line ${text.value.slice(0, span.start).split('\n').length}: ${detail}` : detail,
    };
  });
});

const isCurrent = (): boolean =>
  !(reading.value instanceof NotationError) && writeScript(project.notation, reading.value.steps) === written();

function onTyped(): void {
  const read = reading.value;
  drafts.delete(owner);
  if (read instanceof NotationError) drafts.set(owner, text.value);
  else if (!isCurrent()) form.set(props.path, read.steps, true);
}

function rewrite(): void {
  drafts.delete(owner);
  if (text.value !== written()) editor.replace(written());
}

function underline(): void {
  const { length } = text.value;
  const spans = length === 0 ? [] : faults.value.flatMap(({ span }) => span ?? []);
  const ranges = spans.map(({ start, end }) =>
    Decoration.mark({ class: 'formula-mistake' }).range(Math.min(start, end - 1, length - 1), Math.min(end, length)),
  );
  editor.apply(marks.reconfigure(EditorView.decorations.of(Decoration.set(ranges, true))));
}

onMounted(underline);
watch(faults, underline, { flush: 'post' });
watch(
  () => props.steps,
  () => isCurrent() || rewrite(),
);
</script>

<template>
  <div ref="host" class="control code" @focusout="isCurrent() && rewrite()" />
  <p v-for="({ detail, severity }, index) in faults.slice(0, 8)" :key="index" :class="severity">{{ detail }}</p>
</template>

<style scoped>
.control :deep(.cm-content) {
  min-height: 240px;
}
.control :deep(.cm-gutters) {
  border: 0;
  color: var(--dim);
  background: none;
}
p {
  margin-top: 4px;
  font-size: 12px;
}
</style>
