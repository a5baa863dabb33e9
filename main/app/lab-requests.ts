import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { labRequests } from '#shared/api.ts';
import type { Notice } from '#shared/api.ts';
import { locations } from '../files/locations.ts';
import type { LabJob } from '../lab/lab-worker.ts';
import { answerRequests } from '../windows/requests.ts';
import type { JobMessage } from './jobs.ts';
import type { Workspace } from './workspace.ts';

const millisecondsKeptIdle = 60_000;

/** A study that is asked for again cancels the one before, whose answer is then null. */
export function answerLab(workspace: Workspace, notify: (notice: Notice) => void): void {
  const running = new Map<string, Int32Array>();
  const idle = new Map<Worker, NodeJS.Timeout>();

  function takeWorker(): Worker {
    const [worker = new Worker(locations.labWorker)] = idle.keys();
    clearTimeout(idle.get(worker));
    idle.delete(worker);
    return worker;
  }

  function cancel(name: string): undefined {
    const stop = running.get(name);
    if (stop) Atomics.store(stop, 0, 1);
  }

  answerRequests(labRequests, {
    cancelStudy: cancel,
    async study(name, input) {
      cancel(name);
      const job: LabJob = {
        project: workspace.project.path,
        name,
        input,
        stop: new Int32Array(new SharedArrayBuffer(4)),
      };
      const worker = takeWorker();
      running.set(name, job.stop);
      worker.postMessage(job);
      for await (const [message] of on(worker, 'message') as AsyncIterable<[JobMessage]>) {
        const isCancelled = Atomics.load(job.stop, 0) === 1;
        if ('step' in message) {
          if (!isCancelled) notify({ type: 'study', name, step: message.step });
          continue;
        }
        idle.set(
          worker,
          setTimeout(() => idle.delete(worker) && void worker.terminate(), millisecondsKeptIdle),
        );
        return isCancelled ? null : message;
      }
      return null;
    },
  });
}
