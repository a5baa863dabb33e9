/* Telling files apart by their first bytes, and importing those that the game plays as they are. */
import { basename, extname } from 'node:path';
import { newRecord, type AnyRecord } from '#shared/content/records.ts';
import { readInput } from '../files/read-input.ts';
import { addMedia, type Media } from '../project/media.ts';
import { pictureFormatOf } from './pictures/decode.ts';
import { pictureRecord } from './pictures/import-picture.ts';
import { hasText } from './pictures/picture.ts';

export interface ImportedMedia {
  kind: 'picture' | 'sound' | 'font';
  record: AnyRecord;
  media: Media;
}

const signatures = {
  ogg: (bytes) => hasText(bytes, 0, 'OggS'),
  wav: (bytes) => hasText(bytes, 0, 'RIFF') && hasText(bytes, 8, 'WAVE'),
  mp3: (bytes) => hasText(bytes, 0, 'ID3') || (bytes[0] === 0xff && (bytes[1]! & 0xe6) === 0xe2),
  ttf: (bytes) => hasText(bytes, 0, '\0\x01\0\0\0') || hasText(bytes, 0, 'true'),
  otf: (bytes) => hasText(bytes, 0, 'OTTO'),
  woff: (bytes) => hasText(bytes, 0, 'wOFF'),
  woff2: (bytes) => hasText(bytes, 0, 'wOF2'),
  webp: (bytes) => hasText(bytes, 0, 'RIFF') && hasText(bytes, 8, 'WEBP'),
} satisfies Record<string, (bytes: Uint8Array) => boolean>;

const kindsByExtension: Partial<Record<string, 'sound' | 'font'>> = {
  ogg: 'sound',
  wav: 'sound',
  mp3: 'sound',
  ttf: 'font',
  otf: 'font',
  woff: 'font',
  woff2: 'font',
};

export function extensionOf(bytes: Uint8Array): string {
  return (
    Object.entries(signatures).find(([, matches]) => matches(bytes))?.[0] ?? pictureFormatOf(bytes)?.extension ?? 'bin'
  );
}

export function importMedia(path: string): ImportedMedia {
  const bytes = readInput(path);
  const name = basename(path, extname(path));
  const media: Media = new Map();
  const kind = kindsByExtension[extensionOf(bytes)] ?? 'picture';
  const record =
    kind === 'picture' ? pictureRecord(bytes, path, media) : newRecord(kind, { file: addMedia(media, bytes) });
  return { kind, record: { ...record, name }, media };
}
