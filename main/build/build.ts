import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import filenamify from 'filenamify';
import { checkProject } from '#shared/analysis/project-index.ts';
import type { BuiltGame } from '#shared/api.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import type { RecordSet } from '#shared/content/library.ts';
import { mediaKinds } from '#shared/content/records.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { mediaOf } from '#shared/content/references.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { creditsOf } from '#shared/text/credits.ts';
import { Wording } from '#shared/text/wording.ts';
import { cannot, explained } from '../files/file-errors.ts';
import { locations } from '../files/locations.ts';
import type { Media } from '../project/media.ts';
import { withProject } from '../project/project-file.ts';
import type { ProjectFile } from '../project/project-file.ts';
import { gameContent } from './game-content.ts';
import { replaceFolder } from './output-folder.ts';
import { copyRuntime, ownTarget, sealRuntime } from './runtime.ts';

export interface BuildRequest {
  project: string;
  target: string;
  out: string;
  zip: boolean;
}

interface Cargo {
  game: RecordOf<'game'>;
  content: RecordSet;
  media: Media;
}

function gather(project: ProjectFile): Cargo {
  const errors = checkProject(project.holdStill()).filter(({ severity }) => severity === 'error');
  if (errors.length > 0) {
    const listed = errors.slice(0, 10).map(({ message }) => `\n  ${message}`);
    throw new Refusal(
      `Cannot build “${project.path}”: it has ${errors.length === 1 ? 'an error' : `${errors.length} errors`}.${listed.join('')}`,
    );
  }
  const content = gameContent(project);
  const media: Media = new Map();
  for (const kind of mediaKinds) {
    for (const record of content[kind] ?? []) {
      for (const hash of mediaOf(kind, record)) {
        const bytes = project.media(hash);
        if (!bytes) throw cannot('build', project.path, `the file is damaged (“${record.name}” has lost its file)`);
        media.set(hash, bytes);
      }
    }
  }
  return { game: project.get('game', 'game')!, content, media };
}

/** By reading and writing, since an installed editor keeps these files inside an archive. */
function copyProgram(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (entry.isDirectory()) copyProgram(join(from, entry.name), join(to, entry.name));
    else writeFileSync(join(to, entry.name), readFileSync(join(from, entry.name)));
  }
}

function writeGame(app: string, { game, content, media }: Cargo): void {
  copyProgram(locations.gameProgram, app);
  const manifest = {
    name: 'talewright-game',
    type: 'module',
    main: 'main/game.js',
    title: game.name,
    identity: game.identity,
  };
  writeFileSync(join(app, 'package.json'), JSON.stringify(manifest));
  writeFileSync(join(app, 'renderer', 'content.json'), JSON.stringify(content));
  mkdirSync(join(app, 'renderer', 'media'));
  for (const [hash, bytes] of media) writeFileSync(join(app, 'renderer', 'media', hash), bytes);
}

/** A leading dot would hide the game, and a leading dash would read as an option. */
export function fileNameFor(title: string): string {
  return (
    filenamify(title, { replacement: ' ', maxLength: 60 })
      .replace(/^[-.\s]+/, '')
      .replace(/\s+/g, ' ')
      .trim() || 'Game'
  );
}

/** Makes `OUT/Title-target/`, and beside it a zip if asked. */
export async function buildGame(request: BuildRequest, report: (step: string) => void): Promise<BuiltGame> {
  if (request.target !== ownTarget) {
    throw new Refusal(
      `Cannot build for “${request.target}”: this version builds for the computer that it runs on, ${ownTarget}.`,
    );
  }
  report('Checking the project');
  const cargo = await withProject(request.project, 'read', gather);
  const name = fileNameFor(cargo.game.name);
  const folder = resolve(request.out, `${name}-${request.target}`);
  try {
    const executable = replaceFolder(folder, (draft) => {
      report('Copying the runtime');
      const layout = copyRuntime(draft, name);
      report('Writing the game');
      writeGame(join(draft, layout.app), cargo);
      writeFileSync(
        join(draft, 'CREDITS.txt'),
        `${creditsOf(new Wording(new MemoryLibrary(cargo.content))).join('\n\n')}\n`,
      );
      sealRuntime(draft, name);
      return join(folder, layout.executable);
    });
    if (!request.zip) return { folder, executable };
    report('Making the zip');
    const { zipFolder } = await import('./zip.ts');
    await zipFolder(folder, `${folder}.zip`);
    return { folder, executable, zip: `${folder}.zip` };
  } catch (error) {
    throw explained(error, 'build into', folder);
  }
}
