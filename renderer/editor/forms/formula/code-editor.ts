import './code.css';
import { Annotation } from '@codemirror/state';
import type { Extension, StateEffect } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { onBeforeUnmount, onMounted } from 'vue';
import type { Ref } from 'vue';

/** Marks a change that the author did not type. */
export const fromOutside = Annotation.define<true>();

interface CodeEditor {
  /** Changes the whole text, without `onTyped`. */
  replace: (text: string) => void;
  apply: (effect: StateEffect<unknown>) => void;
}

/** CodeMirror in `host` for as long as the component is mounted. `text` is what it opens with, and then follows it. */
export function useCodeEditor(
  host: Readonly<Ref<HTMLElement | null>>,
  text: Ref<string>,
  onTyped: () => void,
  extensions: () => Extension,
): CodeEditor {
  let view: EditorView | undefined;
  const listener = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
    if (!docChanged) return;
    text.value = state.doc.toString();
    if (!transactions.some((each) => each.annotation(fromOutside))) onTyped();
  });
  onMounted(() => {
    view = new EditorView({
      parent: host.value!,
      doc: text.value,
      extensions: [extensions(), EditorView.lineWrapping, listener],
    });
  });
  onBeforeUnmount(() => view?.destroy());
  return {
    replace: (insert) =>
      view?.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, annotations: fromOutside.of(true) }),
    apply: (effects) => view?.dispatch({ effects }),
  };
}
