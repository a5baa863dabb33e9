import { newRecord, type RecordOf } from '#shared/content/records.ts';
import { addMedia, type Media } from '../../project/media.ts';
import { decodePicture } from './decode.ts';
import { encodePng } from './png.ts';

/** Anything larger is taken for painted art rather than pixel art. */
const largestPixelArt = 400;

/** Keeps the original, and derives the one form that the game reads. Both go into `media`. */
export function pictureRecord(bytes: Buffer, path: string, media: Media): RecordOf<'picture'> {
  const { width, height, frames } = decodePicture(bytes, path);
  return newRecord('picture', {
    width,
    height,
    smooth: Math.max(width, height) > largestPixelArt,
    original: addMedia(media, bytes),
    image: addMedia(media, encodePng(width, height, frames[0]!)),
  });
}
