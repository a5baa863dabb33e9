import { computed, ref, shallowRef, triggerRef } from 'vue';
import type { Answer } from '#shared/analysis/queries.ts';
import type { QueryName, Question } from '#shared/analysis/questions.ts';
import type { Arguments, OpenProject } from '#shared/api.ts';
import { diffOf, writesOf } from '#shared/content/diff.ts';
import type { Write } from '#shared/content/diff.ts';
import { History } from '#shared/content/history.ts';
import type { Edit } from '#shared/content/history.ts';
import { Notation } from '#shared/content/notation/plain-values.ts';
import { Checker } from '#shared/content/problems.ts';
import { briefForm, newId } from '#shared/content/records.ts';
import type { AnyRecord } from '#shared/content/records.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { Vocabulary, vocabularyKinds } from '#shared/content/vocabulary.ts';
import { unwrap } from '#shared/outcome.ts';
import { bridge, request } from '../bridge.ts';
import { EditorLibrary } from './editor-library.ts';
import { Writer } from './writer.ts';

/** Defaults are most of a record, and the main process fills them in again. */
const briefWrite = ({ kind, id, record }: Write): Arguments<'commit'>[0][number] => ({
  kind,
  id,
  record: record && briefForm(kind, record),
});

/** One project being edited. Every change goes through `edit`, `undo` or `redo`. */
export class Project {
  readonly path: string;
  readonly library: EditorLibrary;
  readonly writer = new Writer((writes) => request('commit', writes.map(briefWrite)));
  /** Counts edits, undoings and redoings. */
  readonly edits = ref(0);
  /** The window has had time to appear, so that work on the whole project can begin. */
  readonly settled = new Promise((resolve) => setTimeout(resolve, 400)).then(() => (this.isSettled.value = true));
  readonly isSettled = ref(false);
  private joining: string | undefined;
  private readonly steps = shallowRef(new History());

  private readonly currentVocabulary = computed(() => {
    for (const kind of vocabularyKinds) this.library.revision(kind);
    return new Vocabulary(this.library);
  });

  private readonly currentChecker = computed(() => new Checker(this.vocabulary));
  private readonly currentNotation = computed(
    () =>
      new Notation(this.vocabulary, (make) => {
        const made = computed(make);
        return () => made.value;
      }),
  );

  constructor({ path }: OpenProject) {
    this.path = path;
    this.library = new EditorLibrary({
      list: (kind, id) => unwrap(bridge.readList(kind, id)),
      records: (kind, ids) => JSON.parse(unwrap(bridge.readRecords(kind, ids))) as (AnyRecord | null)[],
    });
  }

  get vocabulary(): Vocabulary {
    return this.currentVocabulary.value;
  }

  get checker(): Checker {
    return this.currentChecker.value;
  }

  get notation(): Notation {
    return this.currentNotation.value;
  }

  get history(): Pick<History, 'nextUndo' | 'nextRedo' | 'endGesture'> {
    return this.steps.value;
  }

  /** `label` completes "Undo …". Consecutive edits with the same `gesture` are undone together. */
  edit(label: string, writes: readonly Write[], gesture?: string): void {
    if (writes.length > 1) this.library.getEach(writes);
    const diff = diffOf(this.library, writes);
    if (diff.length === 0) return;
    this.steps.value.record({ label, diff, gesture: this.joining ?? gesture });
    this.apply({ label, diff });
  }

  /** The edits that `work` makes before it returns are undone together. */
  together<T>(work: () => T): T {
    this.joining = newId();
    try {
      return work();
    } finally {
      this.joining = undefined;
    }
  }

  /** For work that reads the project from its file. */
  async requireWritten(): Promise<void> {
    if (!(await this.writer.flush()))
      throw new Refusal('The latest edits are not in the project file yet. Deal with that first.');
  }

  /** Answered for the project as it is once the edits so far have been written. */
  async ask<Name extends QueryName>(name: Name, question: Question<Name>): Promise<Answer<Name>> {
    await this.writer.flush();
    return (await request('ask', name, question)) as Answer<Name>;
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
    this.edits.value++;
    return edit;
  }
}
