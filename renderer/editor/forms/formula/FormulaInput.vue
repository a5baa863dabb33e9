<script setup lang="ts">
import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { standardKeymap } from '@codemirror/commands';
import { Annotation, Compartment, EditorState } from '@codemirror/state';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import { computed, defineAsyncComponent, onBeforeUnmount, onMounted, ref, useTemplateRef, watch } from 'vue';
import type { FormulaLikeField } from '#shared/fields/field.ts';
import { withIds, withNames } from '#shared/formula/rename.ts';
import { useProject } from '../../stores/shell.ts';
import { completePath } from './completion.ts';
import { decorationsFor } from './highlight.ts';

const FormulaSpread = defineAsyncComponent(() => import('./FormulaSpread.vue'));
const props = defineProps<{ field: FormulaLikeField; id?: string; bare?: boolean }>();
/** As stored, with ids for names. */
const stored = defineModel<string>({ required: true });
const emit = defineEmits<{ enter: [] }>();
const project = useProject();

const host = useTemplateRef('host');
const names = computed(() => project.vocabulary.namesFor(props.field));
const text = ref(withNames(names.value, stored.value));
const isFocused = ref(false);
const mistake = computed(() => project.checker.formulas.mistakeIn(props.field, text.value));
const fromOutside = Annotation.define<true>();
const looks = new Compartment();
let view: EditorView | undefined;

function currentLooks(): Extension {
  const { field, id = '' } = props;
  const { formulas } = project.checker;
  return [
    EditorView.decorations.compute(['doc'], ({ doc }) =>
      decorationsFor(doc.toString(), formulas.mistakeIn(field, doc.toString())?.span),
    ),
    EditorView.contentAttributes.of({ id, 'aria-label': field.label, 'aria-multiline': 'false' }),
    placeholder(field.kind === 'formula' ? (field.blank ?? '') : field.kind === 'stat' ? 'char.…' : ''),
  ];
}

onMounted(() => {
  view = new EditorView({
    parent: host.value!,
    doc: text.value,
    extensions: [
      looks.of(currentLooks()),
      EditorView.lineWrapping,
      EditorView.clipboardInputFilter.of((pasted) => pasted.trim().replace(/\s*[\r\n]\s*/g, ' ')),
      EditorState.transactionFilter.of((change) =>
        change.newDoc.lines > change.startState.doc.lines && !change.annotation(fromOutside) ? [] : change,
      ),
      autocompletion({ icons: false, override: [(context) => completePath(names.value, context)] }),
      keymap.of([
        { key: 'Tab', run: acceptCompletion },
        { key: 'Enter', run: () => (emit('enter'), true) },
        ...standardKeymap,
      ]),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (!docChanged) return;
        text.value = state.doc.toString();
        if (!transactions.some((each) => each.annotation(fromOutside))) stored.value = withIds(names.value, text.value);
      }),
    ],
  });
});

onBeforeUnmount(() => view?.destroy());

// What the author is typing stays as typed, for as long as it means what is stored.
watch([stored, names, isFocused], () => {
  const shown = withNames(names.value, stored.value);
  if (!view || shown === text.value || (isFocused.value && withIds(names.value, text.value) === stored.value)) return;
  view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: shown }, annotations: fromOutside.of(true) });
});

watch([names, () => props.field], () => view?.dispatch({ effects: looks.reconfigure(currentLooks()) }));
</script>

<template>
  <div class="formula" @focusin="isFocused = true" @focusout="isFocused = false">
    <div ref="host" class="control" :class="{ invalid: mistake }" />
    <FormulaSpread v-if="field.kind === 'formula' && !bare && !mistake && text.trim()" :field :text />
  </div>
</template>

<style scoped>
.control {
  padding: 0;
}
.control :deep(.cm-editor) {
  outline: none;
}
.control :deep(.cm-scroller) {
  font: 12.5px/18px var(--code);
}
.control :deep(.cm-content) {
  padding: 4px 2px;
  caret-color: var(--ink);
}
.control :deep(.cm-placeholder) {
  color: var(--dim);
  font: 13px/18px var(--v-font-body);
}
.control :deep(.formula-name) {
  color: light-dark(#155e9c, #8cc4f2);
}
.control :deep(.formula-dice) {
  color: light-dark(#8f4a00, #f2bd6b);
}
.control :deep(.formula-number) {
  color: light-dark(#276b1e, #a9db98);
}
.control :deep(.formula-keyword) {
  color: light-dark(#7435b5, #d0a8f5);
}
.control :deep(.formula-mistake) {
  text-decoration: underline wavy var(--error);
  text-decoration-skip-ink: none;
  text-underline-offset: 3px;
}
.control :deep(.cm-tooltip) {
  overflow: hidden;
  border: 1px solid var(--edge);
  border-radius: 6px;
  background: var(--panel);
  box-shadow: 0 6px 20px #0006;
}
.control :deep(.cm-tooltip.cm-tooltip-autocomplete > ul) {
  max-height: 240px;
  font: 12.5px var(--code);
}
.control :deep(.cm-tooltip.cm-tooltip-autocomplete > ul > li) {
  padding: 4px 8px;
}
.control :deep(.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]) {
  color: var(--ink);
  background: var(--tint);
}
.control :deep(.cm-completionDetail) {
  margin-left: 12px;
  color: var(--dim);
  font: 12px var(--v-font-body);
}
</style>
