import { shallowRef } from 'vue';
import type { CommitResult } from '#shared/api.ts';
import type { Write } from '#shared/content/diff.ts';
import { messageOf } from '#shared/content/refusal.ts';

export type WriteStatus = { is: 'saved' | 'saving' | 'changedElsewhere' } | { is: 'failed'; reason: string };

const retryMilliseconds = 3000;

/** Carries edits to disk as they are made. What cannot be written is kept, and tried again. */
export class Writer {
  readonly status = shallowRef<WriteStatus>({ is: 'saved' });
  private readonly pending = new Map<string, Write>();
  private readonly commit: (writes: Write[]) => Promise<CommitResult>;
  private flushing: Promise<boolean> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(commit: (writes: Write[]) => Promise<CommitResult>) {
    this.commit = commit;
  }

  get unwritten(): Write[] {
    return [...this.pending.values()];
  }

  add(writes: readonly Write[]): void {
    for (const write of writes) this.pending.set(`${write.kind}/${write.id}`, write);
    if (this.status.value.is === 'saved') this.status.value = { is: 'saving' };
    void this.flush();
  }

  /** Whether everything is now on disk. */
  flush(): Promise<boolean> {
    return (this.flushing ??= this.drain());
  }

  abandon(): void {
    clearTimeout(this.retry);
    this.pending.clear();
  }

  private async drain(): Promise<boolean> {
    clearTimeout(this.retry);
    // Lets `flush` note this run before it can end, and gathers the edits of one event into one commit.
    await Promise.resolve();
    try {
      while (this.pending.size > 0) {
        const batch = [...this.pending];
        if ((await this.commit(batch.map(([, write]) => write))) === 'changedElsewhere') {
          this.status.value = { is: 'changedElsewhere' };
          return false;
        }
        for (const [key, write] of batch) if (this.pending.get(key) === write) this.pending.delete(key);
      }
      this.status.value = { is: 'saved' };
      return true;
    } catch (error) {
      this.status.value = { is: 'failed', reason: messageOf(error) };
      this.retry = setTimeout(() => void this.flush(), retryMilliseconds);
      return false;
    } finally {
      this.flushing = undefined;
    }
  }
}
