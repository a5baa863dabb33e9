<script setup lang="ts">
import './code.css';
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
    <div ref="host" class="control code" :class="{ invalid: mistake }" />
    <FormulaSpread v-if="field.kind === 'formula' && !bare && !mistake && text.trim()" :field :text />
  </div>
</template>
