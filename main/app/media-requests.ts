/* Importing pictures, sounds and fonts. Their files wait outside the project until the author keeps them. */
import { existsSync } from 'node:fs';
import type { BrowserWindow } from 'electron';
import { dropRequests, mediaRequests } from '#shared/api.ts';
import type { Imported, Treated } from '#shared/api.ts';
import { treatment } from '#shared/content/kinds/picture.ts';
import type { Treatment } from '#shared/content/kinds/picture.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { schemaOf } from '#shared/fields/schema.ts';
import { readInput } from '../files/read-input.ts';
import type { TreatmentRequest } from '../formats/pictures/import-picture.ts';
import type { Media } from '../project/media.ts';
import { answerRequests } from '../windows/requests.ts';
import { askMedia, askMediaFolder } from './dialogs.ts';
import type { Jobs } from './jobs.ts';
import { runJob } from './run-job.ts';
import { changeSettings, readSettings } from './settings.ts';
import type { Workspace } from './workspace.ts';

export function answerMedia(window: BrowserWindow, workspace: Workspace, report: (step: string) => void): void {
  const { staged } = workspace;
  /** The file on disk that each waiting original came from. */
  const sources = new Map<string, string>();
  let reading = new AbortController();

  function stage(media: Media): void {
    for (const [hash, bytes] of media) staged.set(hash, bytes);
  }

  async function read(inputs: Parameters<Jobs['readMedia']>[0]): Promise<Imported> {
    const imported: Imported = { records: [], failures: [] };
    if (inputs.length === 0) return imported;
    const { signal } = (reading = new AbortController());
    const result = await runJob('readMedia', inputs, report, signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    for (const { kind, record, media, path } of result?.read ?? []) {
      stage(media);
      if (path && 'original' in record) sources.set(record.original, path);
      imported.records.push({ kind, record });
    }
    return { ...imported, failures: result?.failures ?? [] };
  }

  async function treatFile(request: TreatmentRequest): Promise<Treated> {
    const { media, ...treated } = await runJob('treat', request);
    stage(media);
    return treated;
  }

  answerRequests({ importDropped: dropRequests.importDropped }, { importDropped: read });

  answerRequests(mediaRequests, {
    importMedia: async (what) => read(await (what === 'files' ? askMedia(window) : askMediaFolder(window))),
    importPasted: (name, bytes) => read([{ name, bytes }]),
    cancelImport: () => void reading.abort(),

    treatPicture(hash, name, given, pick) {
      const original = staged.get(hash) ?? workspace.project.media(hash);
      if (!original) throw new Refusal(`“${name}” has lost its file. Import it again.`);
      return treatFile({ original, name, treatment: schemaOf(treatment).parse(given) as Treatment, pick });
    },

    async rereadPicture(hash, given, asks) {
      const known = sources.get(hash) ?? readSettings().sources[hash];
      const path = known && !asks && existsSync(known) ? known : (await askMedia(window))[0];
      if (!path) return null;
      const treated = await treatFile({
        original: readInput(path),
        name: path,
        treatment: schemaOf(treatment).parse(given) as Treatment,
      });
      sources.set(treated.values.original, path);
      return treated;
    },

    keepMedia(hashes) {
      workspace.keep(new Map(hashes.flatMap((hash) => (staged.has(hash) ? [[hash, staged.get(hash)!]] : []))));
      const kept = hashes.flatMap((hash) => (sources.has(hash) ? [[hash, sources.get(hash)!] as const] : []));
      if (kept.length > 0)
        changeSettings((settings) => ({
          sources: Object.fromEntries([...Object.entries(settings.sources), ...kept].slice(-5000)),
        }));
      staged.clear();
      sources.clear();
    },
  });
}
