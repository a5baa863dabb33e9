/* Work that is too slow for the main thread. `worker.ts` runs these, and `run-job.ts` asks it to. */
import type { TableChanges } from '#shared/api.ts';
import type { Kind } from '#shared/content/records.ts';
import { messageOf } from '#shared/content/refusal.ts';
import { buildGame } from '../build/build.ts';
import { importMedia } from '../formats/media.ts';
import type { ImportedMedia } from '../formats/media.ts';
import { exportTables } from '../formats/tables/export-tables.ts';
import { readTables } from '../formats/tables/import-tables.ts';
import { restoring } from '../project/backups.ts';
import { withProject } from '../project/project-file.ts';
import type { Content } from '../project/project-file.ts';
import { writeTextForm } from '../project/text-writer.ts';

export const jobs = {
  build: buildGame,
  exportTable: ({ project, kind, out }: { project: string; kind: Kind; out: string }): Promise<void> =>
    withProject(project, 'read', (file) => exportTables(file, /\.csv$/i.test(out) ? 'csv' : 'xlsx', kind, out)),

  readTables: ({ project, paths, kind }: { project: string; paths: string[]; kind: Kind }): Promise<TableChanges> =>
    withProject(project, 'read', (file) => readTables(file, paths, kind, true)),

  restore: ({ project, backup }: { project: string; backup: string }): Promise<Required<Content>> =>
    withProject(project, 'read', (file) => withProject(backup, 'read', (earlier) => restoring(file, earlier))),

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
