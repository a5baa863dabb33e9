<script setup lang="ts">
import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { standardKeymap } from '@codemirror/commands';
import { Compartment, EditorState } from '@codemirror/state';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import { computed, defineAsyncComponent, ref, useTemplateRef, watch } from 'vue';
import type { FormulaLikeField } from '#shared/fields/field.ts';
import { withIds, withNames } from '#shared/formula/rename.ts';
import { useProject } from '../../stores/shell.ts';
import { fromOutside, useCodeEditor } from './code-editor.ts';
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
const looks = new Compartment();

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

function store(): void {
  stored.value = withIds(names.value, text.value);
}

const editor = useCodeEditor(host, text, store, () => [
  looks.of(currentLooks()),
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
]);

// What the author is typing stays as typed, for as long as it means what is stored.
watch([stored, names, isFocused], () => {
  const shown = withNames(names.value, stored.value);
  if (shown === text.value || (isFocused.value && withIds(names.value, text.value) === stored.value)) return;
  editor.replace(shown);
});

watch([names, () => props.field], () => editor.apply(looks.reconfigure(currentLooks())));
</script>

<template>
  <div class="formula" @focusin="isFocused = true" @focusout="isFocused = false">
    <div ref="host" class="control code" :class="{ invalid: mistake }" />
    <FormulaSpread v-if="field.kind === 'formula' && !bare && !mistake && text.trim()" :field :text />
  </div>
</template>
