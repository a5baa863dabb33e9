/* Telling files apart by their first bytes, and importing those that the game plays as they are. */
import { basename, extname, relative } from 'node:path';
import { compareCells } from '#shared/content/notation/columns.ts';
import { newRecord } from '#shared/content/records.ts';
import type { AnyRecord } from '#shared/content/records.ts';
import { cannot } from '../files/file-errors.ts';
import { filesBelow, isFolder } from '../files/folders.ts';
import { hasText, readInput, readStart } from '../files/read-input.ts';
import { addMedia } from '../project/media.ts';
import type { Media } from '../project/media.ts';
import { pictureFormatOf } from './pictures/decode.ts';
import { pictureRecord } from './pictures/import-picture.ts';

export interface ImportedMedia {
  kind: 'picture' | 'sound' | 'font';
  record: AnyRecord;
  media: Media;
}

const played: Record<string, ['sound' | 'font', (bytes: Uint8Array) => boolean]> = {
  ogg: ['sound', (bytes) => hasText(bytes, 0, 'OggS')],
  wav: ['sound', (bytes) => hasText(bytes, 0, 'RIFF') && hasText(bytes, 8, 'WAVE')],
  mp3: ['sound', (bytes) => hasText(bytes, 0, 'ID3') || (bytes[0] === 0xff && (bytes[1]! & 0xe6) === 0xe2)],
  ttf: ['font', (bytes) => hasText(bytes, 0, '\0\x01\0\0\0') || hasText(bytes, 0, 'true')],
  otf: ['font', (bytes) => hasText(bytes, 0, 'OTTO')],
  woff: ['font', (bytes) => hasText(bytes, 0, 'wOFF')],
  woff2: ['font', (bytes) => hasText(bytes, 0, 'wOF2')],
};

export function extensionOf(bytes: Uint8Array): string {
  return (
    Object.entries(played).find(([, [, matches]]) => matches(bytes))?.[0] ?? pictureFormatOf(bytes)?.extension ?? 'bin'
  );
}

export async function importMedia(path: string, bytes = readInput(path)): Promise<ImportedMedia> {
  const media: Media = new Map();
  const kind = played[extensionOf(bytes)]?.[0] ?? 'picture';
  const record =
    kind === 'picture' ? await pictureRecord(bytes, path, media) : newRecord(kind, { file: addMedia(media, bytes) });
  return { kind, record: { ...record, name: basename(path, extname(path)) }, media };
}

/** A file stands for itself, and a folder for the pictures, sounds and fonts in and below it. */
export function mediaFilesAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  const found = filesBelow(path).filter(
    (file) => !/(^|[\\/])\./.test(relative(path, file)) && extensionOf(readStart(file)) !== 'bin',
  );
  if (found.length === 0)
    throw cannot('import', path, 'it holds no pictures, sounds or fonts, and is neither a text form nor a BTCS game');
  return found.sort(compareCells);
}
