import { Worker } from 'node:worker_threads';
import { Refusal } from '#shared/content/refusal.ts';
import { locations } from '../files/locations.ts';
import type { JobMessage, Jobs } from './jobs.ts';

type Result<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

export function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  report?: (step: string) => void,
  signal?: AbortSignal,
): Promise<Result<Name>> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(locations.worker, { workerData: { name, input } });
    worker.on('error', reject);
    if (signal?.aborted) worker.postMessage('cancel');
    signal?.addEventListener('abort', () => worker.postMessage('cancel'));
    worker.on('message', (message: JobMessage) => {
      if ('step' in message) report?.(message.step);
      else if ('error' in message) reject(new Refusal(message.error));
      else resolve(message.value as Result<Name>);
    });
  });
}
