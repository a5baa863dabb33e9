import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '#shared/content/refusal.ts';
import { jobs } from './jobs.ts';
import type { JobMessage, Jobs } from './jobs.ts';

const { name, input } = workerData as { name: keyof Jobs; input: never };
const send = (message: JobMessage): void => parentPort?.postMessage(message);

const cancelling = new AbortController();
parentPort?.once('message', () => cancelling.abort()).unref();

async function work(): Promise<void> {
  try {
    send({ value: await jobs[name](input, (step) => send({ step }), cancelling.signal) });
  } catch (error) {
    send({ error: messageOf(error) });
  }
}
void work();
