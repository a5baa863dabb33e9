/* Work that is too slow for the main thread. `worker.ts` runs these, and `run-job.ts` asks it to. */
import { checkProject, type Problem } from '#shared/content/problems.ts';
import { messageOf } from '#shared/content/refusal.ts';
import { buildGame } from '../build/build.ts';
import { importMedia, type ImportedMedia } from '../formats/media.ts';
import { withProject } from '../project/project-file.ts';
import { writeTextForm } from '../project/text-writer.ts';

export const jobs = {
  build: buildGame,
  check: (path: string): Promise<Problem[]> => withProject(path, 'read', checkProject),
  exportText: ({ project, out }: { project: string; out: string }): Promise<number> =>
    withProject(project, 'read', (file) => writeTextForm(file, out)),
  /** One bad file does not stop the rest. */
  readMedia(paths: string[], report: (step: string) => void): { read: ImportedMedia[]; failures: string[] } {
    const read: ImportedMedia[] = [];
    const failures: string[] = [];
    for (const [index, path] of paths.entries()) {
      report(`Reading file ${index + 1} of ${paths.length}`);
      try {
        read.push(importMedia(path));
      } catch (error) {
        failures.push(messageOf(error));
      }
    }
    return { read, failures };
  },
};

export type Jobs = typeof jobs;
export type JobMessage = { step: string } | { value: unknown } | { error: string };
