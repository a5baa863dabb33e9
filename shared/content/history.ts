import { mergeDiffs, reversed } from './diff.ts';
import type { Diff } from './diff.ts';

export interface Edit {
  /** Completes "Undo …". */
  label: string;
  diff: Diff;
  /** Consecutive edits with the same gesture, such as one stroke or one run of typing, are one step. */
  gesture?: string;
}

const mostSteps = 1000;

export class History {
  private readonly done: Edit[] = [];
  private undone: Edit[] = [];
  private openGesture: string | undefined;

  get nextUndo(): Edit | undefined {
    return this.done.at(-1);
  }

  get nextRedo(): Edit | undefined {
    return this.undone.at(-1);
  }

  record(edit: Edit): void {
    const continued = edit.gesture !== undefined && edit.gesture === this.openGesture ? this.done.pop() : undefined;
    const diff = continued ? mergeDiffs(continued.diff, edit.diff) : edit.diff;
    this.openGesture = diff.length > 0 ? edit.gesture : undefined;
    this.undone = [];
    if (diff.length > 0) this.done.push({ ...edit, diff });
    if (this.done.length > mostSteps) this.done.shift();
  }

  endGesture(): void {
    this.openGesture = undefined;
  }

  /** The edit to apply in order to take the last step back. */
  undo(): Edit | undefined {
    const edit = this.move(this.done, this.undone);
    return edit && { ...edit, diff: reversed(edit.diff) };
  }

  redo(): Edit | undefined {
    return this.move(this.undone, this.done);
  }

  private move(from: Edit[], to: Edit[]): Edit | undefined {
    this.endGesture();
    const edit = from.pop();
    if (edit) to.push(edit);
    return edit;
  }
}
