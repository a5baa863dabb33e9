import { basename, extname } from 'node:path';
import { newRecord } from '#shared/content/records.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { readInput } from '../../files/read-input.ts';
import { addMedia } from '../../project/media.ts';
import type { Media } from '../../project/media.ts';
import { decodePicture } from './decode.ts';
import { encodePng } from './png.ts';

export interface ImportedPicture {
  picture: RecordOf<'picture'>;
  media: Media;
}

/** Anything larger is taken for painted art rather than pixel art. */
const largestPixelArt = 400;

/** Keeps the original, and derives the one form that the game reads. */
export function importPicture(path: string): ImportedPicture {
  const bytes = readInput(path);
  const { width, height, frames } = decodePicture(bytes, path);
  const media: Media = new Map();
  const picture = newRecord('picture', {
    name: basename(path, extname(path)),
    width,
    height,
    smooth: Math.max(width, height) > largestPixelArt,
    original: addMedia(media, bytes),
    image: addMedia(media, encodePng(width, height, frames[0]!)),
  });
  return { picture, media };
}
