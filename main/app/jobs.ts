/* Work that is too slow for the main thread. `worker.ts` runs these, and `run-job.ts` asks it to. */
import { setImmediate } from 'node:timers/promises';
import type { Progress, TableChanges } from '#shared/api.ts';
import type { Kind } from '#shared/content/records.ts';
import { messageOf } from '#shared/content/refusal.ts';
import { buildGame } from '../build/build.ts';
import { writeOutput } from '../files/write-output.ts';
import { exportBtcs } from '../formats/btcs/export-game.ts';
import { importMedia, mediaFilesAt } from '../formats/media.ts';
import type { ImportedMedia } from '../formats/media.ts';
import { treat } from '../formats/pictures/import-picture.ts';
import { writePo } from '../formats/po.ts';
import { exportTables } from '../formats/tables/export-tables.ts';
import { readTables } from '../formats/tables/import-tables.ts';
import { restoring } from '../project/backups.ts';
import { importInto, readInputs } from '../project/import.ts';
import type { ImportResult } from '../project/import.ts';
import { withProject } from '../project/project-file.ts';
import type { Content } from '../project/project-file.ts';
import { writeTextForm } from '../project/text-writer.ts';

export const jobs = {
  build: buildGame,
  exportTable: ({ project, kind, out }: { project: string; kind: Kind; out: string }): Promise<void> =>
    withProject(project, 'read', (file) => exportTables(file, /\.csv$/i.test(out) ? 'csv' : 'xlsx', kind, out)),

  readTables: ({ project, paths, kind }: { project: string; paths: string[]; kind: Kind }): Promise<TableChanges> =>
    withProject(project, 'read', (file) => readTables(file, paths, kind, true)),

  readImport: ({ project, inputs }: { project: string; inputs: string[] }): ReturnType<typeof readInputs> =>
    withProject(project, 'read', (file) => readInputs(file, inputs)),

  importInto: ({ project, inputs }: { project: string; inputs: string[] }): Promise<ImportResult> =>
    importInto(project, inputs),

  exportBtcs: ({ project, folder }: { project: string; folder: string }): Promise<string[]> =>
    withProject(project, 'read', (file) => exportBtcs(file, folder)),

  exportPo: ({ project, language, out }: { project: string; language: string; out: string }): Promise<void> =>
    withProject(project, 'read', (file) => writeOutput(out, writePo(file, language))),

  restore: ({ project, backup }: { project: string; backup: string }): Promise<Required<Content>> =>
    withProject(project, 'read', (file) => withProject(backup, 'read', (earlier) => restoring(file, earlier))),

  exportText: ({ project, out }: { project: string; out: string }): Promise<number> =>
    withProject(project, 'read', (file) => writeTextForm(file, out)),
  /** One bad file does not stop the rest. */
  async readMedia(
    inputs: (string | { name: string; bytes: Uint8Array })[],
    report: Progress,
    signal: AbortSignal,
  ): Promise<{ read: (ImportedMedia & { path?: string })[]; failures: string[] }> {
    const read = [];
    const failures: string[] = [];
    const note = (error: unknown): never[] => (failures.push(messageOf(error)), []);
    const files = inputs.flatMap((input): typeof inputs => {
      try {
        return typeof input === 'string' ? mediaFilesAt(input) : [input];
      } catch (error) {
        return note(error);
      }
    });
    for (const [index, file] of files.entries()) {
      await setImmediate();
      signal.throwIfAborted();
      report(`Reading file ${index + 1} of ${files.length}`);
      try {
        read.push(
          typeof file === 'string'
            ? { ...(await importMedia(file)), path: file }
            : await importMedia(file.name, Buffer.from(file.bytes)),
        );
      } catch (error) {
        note(error);
      }
    }
    return { read, failures };
  },

  treat,
};

export type Jobs = typeof jobs;
export type JobMessage = { step: string } | { value: unknown } | { error: string };
