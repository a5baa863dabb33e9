import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import filenamify from 'filenamify';
import { checkProject } from '#shared/analysis/project-index.ts';
import { briefly } from '#shared/content/brief-library.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import type { RecordSet } from '#shared/content/library.ts';
import { mediaKinds } from '#shared/content/records.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { mediaOf } from '#shared/content/references.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { creditsOf } from '#shared/text/credits.ts';
import { Wording } from '#shared/text/wording.ts';
import { cannot } from '../files/file-errors.ts';
import { locations } from '../files/locations.ts';
import { decodePicture } from '../formats/pictures/decode.ts';
import type { Media } from '../project/media.ts';
import type { ProjectFile } from '../project/project-file.ts';
import { gameContent } from './game-content.ts';
import { iconFrom } from './icons.ts';
import type { Icon } from './icons.ts';
import { partsIn, textPart } from './parts.ts';
import type { Part } from './parts.ts';

/** What a build takes from a project. */
export interface Cargo {
  game: RecordOf<'game'>;
  /** For files and folders. */
  name: string;
  content: RecordSet;
  media: Media;
  icon: Icon;
  credits: string;
}

/** A leading dot would hide the game, and a leading dash would read as an option. A name is at most 255 bytes. */
export function fileNameFor(title: string): string {
  const safe = filenamify(title, { replacement: ' ', maxLength: 50 })
    .replace(/^[-.\s]+|[.\s]+$/g, '')
    .replace(/\s+/g, ' ');
  return safe.replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1 game') || 'Game';
}

export async function gather(project: ProjectFile): Promise<Cargo> {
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
  const game = project.get('game', 'game')!;
  const chosen = project.get('picture', game.icon ?? game.picture ?? '');
  const picture = await decodePicture(
    chosen ? Buffer.from(media.get(chosen.image)!) : readFileSync(locations.icon),
    chosen?.name ?? 'icon',
  );
  const { width, height } = chosen ?? picture;
  const credits = `${creditsOf(new Wording(new MemoryLibrary(content))).join('\n\n')}\n`;
  return { game, name: fileNameFor(game.name), content, media, icon: iconFrom(picture, width, height), credits };
}

/** The player's page with the game's records. Read here, since an installed editor keeps the page inside an archive. */
export function pageParts({ content, icon }: Cargo): Part[] {
  const program = partsIn(join(locations.gameProgram, 'renderer')).map(inMemory);
  return [
    ...program,
    textPart('content.json', JSON.stringify(briefly(content))),
    { path: 'icon.png', content: icon(256) },
  ];
}

export const inMemory = ({ path, content }: Part): Part => ({
  path,
  content: 'file' in content ? readFileSync(content.file) : content,
});

export const mediaParts = (media: Iterable<[string, Uint8Array]>): Part[] =>
  [...media].map(([hash, content]) => ({ path: `media/${hash}`, content }));
