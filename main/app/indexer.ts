import { Worker } from 'node:worker_threads';
import type { QueryName } from '#shared/analysis/questions.ts';
import type { Write } from '#shared/content/diff.ts';
import { messageOf, Refusal } from '#shared/content/refusal.ts';
import { locations } from '../files/locations.ts';

export type IndexMessage = { writes: readonly Write[] } | { name: QueryName; question: unknown };

/** The main thread's end of `index-worker.ts`, which starts at the first question and answers in order. */
export class Indexer {
  private readonly path: string;
  private worker: Worker | undefined;
  private waiting: PromiseWithResolvers<unknown>[] = [];

  constructor(path: string) {
    this.path = path;
  }

  /** The worker may have read these from the file already, which does no harm. */
  tell(writes: readonly Write[]): void {
    if (writes.length > 0) this.worker?.postMessage({ writes } satisfies IndexMessage);
  }

  ask(name: QueryName, question: unknown): Promise<unknown> {
    const answer = Promise.withResolvers<unknown>();
    this.waiting.push(answer);
    this.worker ??= new Worker(locations.indexWorker, { workerData: this.path })
      .on('message', (value) => this.waiting.shift()?.resolve(value))
      .on('error', (error) => this.stop(messageOf(error)));
    this.worker.postMessage({ name, question } satisfies IndexMessage);
    return answer.promise;
  }

  stop(reason = 'The project was closed.'): void {
    void this.worker?.removeAllListeners('message').terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(new Refusal(reason));
  }
}
