import { computed, shallowRef, triggerRef } from 'vue';
import type { OpenProject } from '#shared/api.ts';
import { diffOf, writesOf } from '#shared/content/diff.ts';
import type { Write } from '#shared/content/diff.ts';
import { History } from '#shared/content/history.ts';
import type { Edit } from '#shared/content/history.ts';
import { Checker } from '#shared/content/problems.ts';
import type { AnyRecord } from '#shared/content/records.ts';
import { Vocabulary, vocabularyKinds } from '#shared/content/vocabulary.ts';
import { unwrap } from '#shared/outcome.ts';
import { bridge, request } from '../bridge.ts';
import { EditorLibrary } from './editor-library.ts';
import { Writer } from './writer.ts';

/** One project being edited. Every change goes through `edit`, `undo` or `redo`. */
export class Project {
  readonly path: string;
  readonly library: EditorLibrary;
  readonly writer = new Writer((writes) => request('commit', writes));
  private readonly steps = shallowRef(new History());

  private readonly currentVocabulary = computed(() => {
    for (const kind of vocabularyKinds) this.library.revision(kind);
    return new Vocabulary(this.library);
  });

  private readonly currentChecker = computed(
    () =>
      new Checker(this.vocabulary, (make) => {
        const made = computed(make);
        return () => made.value;
      }),
  );

  constructor({ path, summaries }: OpenProject) {
    this.path = path;
    this.library = new EditorLibrary(
      summaries,
      (kind, id) => JSON.parse(unwrap(bridge.readRecord(kind, id))) as AnyRecord | null,
    );
  }

  get vocabulary(): Vocabulary {
    return this.currentVocabulary.value;
  }

  get checker(): Checker {
    return this.currentChecker.value;
  }

  get history(): Pick<History, 'nextUndo' | 'nextRedo' | 'endGesture'> {
    return this.steps.value;
  }

  /** `label` completes "Undo …". Consecutive edits with the same `gesture` are undone together. */
  edit(label: string, writes: readonly Write[], gesture?: string): void {
    const diff = diffOf(this.library, writes);
    if (diff.length === 0) return;
    this.steps.value.record({ label, diff, gesture });
    this.apply({ label, diff });
  }

  undo(): Edit | undefined {
    return this.apply(this.steps.value.undo());
  }

  redo(): Edit | undefined {
    return this.apply(this.steps.value.redo());
  }

  private apply(edit: Edit | undefined): Edit | undefined {
    if (!edit) return undefined;
    const writes = writesOf(edit.diff);
    this.library.apply(writes);
    this.writer.add(writes);
    triggerRef(this.steps);
    return edit;
  }
}
