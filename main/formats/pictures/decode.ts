import { messageOf } from '#shared/content/refusal.ts';
import { cannot } from '../../files/file-errors.ts';
import { anm } from './anm.ts';
import { gif } from './gif.ts';
import { iff } from './iff/iff.ts';
import { bmp, jpeg, webp } from './photos.ts';
import { PictureError } from './picture.ts';
import type { DecodedPicture, DecodeOptions, PictureFormat } from './picture.ts';
import { png } from './png.ts';

const formats = [png, iff, anm, gif, jpeg, webp, bmp];

export function pictureFormatOf(bytes: Uint8Array): PictureFormat | undefined {
  return formats.find((format) => format.recognises(bytes));
}

/** Goes by the content, never the name. `path` is for the refusal's message. */
export async function decodePicture(bytes: Buffer, path: string, options: DecodeOptions = {}): Promise<DecodedPicture> {
  const format = pictureFormatOf(bytes);
  if (!format)
    throw cannot(
      'import',
      path,
      bytes.length === 0 ? 'it is empty' : 'it is not a PNG, ILBM, ANIM, ANM, GIF, JPEG, WebP or BMP picture',
    );
  try {
    return await format.decode(bytes, options);
  } catch (error) {
    if (error instanceof PictureError) throw cannot('import', path, error.message);
    // The readers leave it to Buffer to notice an offset or a length that lies.
    const isOutOfBounds = /^ERR_(OUT_OF_RANGE|BUFFER_OUT_OF_BOUNDS)$/.test(String((error as { code?: unknown }).code));
    if (!isOutOfBounds && (format === iff || format === anm)) throw error;
    throw cannot(
      'import',
      path,
      `the ${format.name} is damaged (${isOutOfBounds ? 'it is cut short, or a length in it is wrong' : messageOf(error)})`,
    );
  }
}
