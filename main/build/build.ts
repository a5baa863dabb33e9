import { basename, join, resolve } from 'node:path';
import type { BuiltGame, Progress } from '#shared/api.ts';
import { Refusal } from '#shared/content/refusal.ts';
import type { Target } from '#shared/targets.ts';
import { explained } from '../files/file-errors.ts';
import { withProject } from '../project/project-file.ts';
import { gather } from './cargo.ts';
import type { Cargo } from './cargo.ts';
import { authorsFiles, replaceFolder } from './output-folder.ts';
import { below, canLink, partsIn, writeParts } from './parts.ts';
import type { Part } from './parts.ts';
import type { Layout } from './platforms/desktop.ts';
import { linuxLayout } from './platforms/linux.ts';
import { webLayout } from './platforms/web.ts';
import { runtimeFor } from './runtime.ts';
import { sign } from './signing.ts';

export interface BuildRequest {
  project: string;
  target: Target;
  out: string;
  zip: boolean;
  /** Electron's zip for the target, in place of a download. */
  runtime?: string;
  signCommand?: string;
}

async function layoutFor(
  cargo: Cargo,
  { target, runtime: file }: BuildRequest,
  report: Progress,
  signal: AbortSignal,
): Promise<Layout> {
  if (target === 'web') return webLayout(cargo);
  const runtime = await runtimeFor(target, file, report, signal);
  if (target.startsWith('linux')) return linuxLayout(cargo, runtime);
  return target.startsWith('win32')
    ? (await import('./platforms/windows.ts')).windowsLayout(cargo, runtime)
    : (await import('./platforms/macos.ts')).macLayout(cargo, runtime);
}

/** Gives the parts as signing has left them. */
async function signed(
  draft: string,
  layout: Layout,
  { target, signCommand }: BuildRequest,
  signal: AbortSignal,
): Promise<Part[]> {
  const before = new Set(partsIn(draft).map(({ key }) => key));
  await sign(target, join(draft, layout.signed!), signCommand, signal);
  const planned = new Map(layout.parts.map((part) => [part.path, part]));
  const found = partsIn(draft).map((part) =>
    before.has(part.key)
      ? (planned.get(part.path) ?? part)
      : { ...part, key: undefined, isExecutable: planned.get(part.path)?.isExecutable },
  );
  return [...found, ...layout.parts.filter(({ content }) => !canLink && 'link' in content)];
}

/** Makes `OUT/Title-target/`, and beside it a zip if asked. */
export async function buildGame(request: BuildRequest, report: Progress, signal: AbortSignal): Promise<BuiltGame> {
  const { target } = request;
  report('Checking the project');
  const cargo = await withProject(request.project, 'read', gather);
  const folder = resolve(request.out, `${cargo.name}-${target}`);
  const zip = request.zip || (!canLink && target.startsWith('darwin')) ? `${folder}.zip` : undefined;
  try {
    authorsFiles(folder);
    const zipping = zip && (await import('./zip.ts'));
    if (zipping) zipping.requireOwnZip(zip);
    const layout = await layoutFor(cargo, request, report, signal);
    await replaceFolder(folder, async (draft, draftZip) => {
      report('Writing the game');
      // Signing changes files in place, which must not reach the earlier build.
      const written = writeParts(draft, layout.parts, layout.signed ? undefined : folder, signal);
      async function finish(): Promise<void> {
        const parts = layout.signed ? await written.then(() => signed(draft, layout, request, signal)) : layout.parts;
        if (!zipping) return;
        report('Making the zip');
        // A web host wants the page at the top of the zip.
        await zipping.writeZip(draftZip, target === 'web' ? parts : below(basename(folder), parts), signal);
      }
      // Both must have stopped before a failed draft is removed.
      for (const result of await Promise.allSettled([written, finish()]))
        if (result.status === 'rejected') throw result.reason;
      signal.throwIfAborted();
    });
    return { folder, [target === 'web' ? 'entry' : 'executable']: join(folder, layout.start), zip };
  } catch (error) {
    throw signal.aborted
      ? new Refusal('The build was cancelled. Nothing has changed.')
      : explained(error, 'build into', folder);
  }
}
