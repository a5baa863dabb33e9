// Runs one study at a time, and stays for the next, by when its code is warm.
import { parentPort } from 'node:worker_threads';
import { battlesSchema, studies } from '#shared/analysis/studies.ts';
import type { Reporter } from '#shared/analysis/studies.ts';
import { messageOf } from '#shared/content/refusal.ts';
import type { JobMessage } from '../app/jobs.ts';
import { withProject } from '../project/project-file.ts';
import type { ProjectFile } from '../project/project-file.ts';
import { simulateOnThreads } from './simulate.ts';

export interface LabJob {
  project: string;
  name: string;
  input: unknown;
  /** Set to 1 to cancel. A busy thread would never hear a message. */
  stop: Int32Array;
}

const millisecondsBetweenReports = 100;

function runStudy(project: ProjectFile, { name, input }: LabJob, report: Reporter): unknown {
  if (name === 'battles') {
    const { matchup, battles } = battlesSchema.parse(input);
    return simulateOnThreads(project, matchup, battles, undefined, report);
  }
  if (!Object.hasOwn(studies, name)) throw new Error(`There is no study “${name}”.`);
  const { schema, run } = studies[name as keyof typeof studies];
  return run(project, schema.parse(input) as never, report);
}

parentPort!.on('message', (job: LabJob) => {
  const send = (message: JobMessage): void => parentPort!.postMessage(message);
  let reported = 0;
  const report = (step: string): void => {
    if (Atomics.load(job.stop, 0)) throw new Error('Cancelled.');
    if (performance.now() - reported < millisecondsBetweenReports) return;
    reported = performance.now();
    send({ step });
  };
  withProject(job.project, 'read', (project) => runStudy(project, job, report)).then(
    (value) => send({ value }),
    (error: unknown) => send({ error: messageOf(error) }),
  );
});
