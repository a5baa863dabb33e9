import { cannot } from '../../files/file-errors.ts';
import { ilbm } from './ilbm.ts';
import { PictureError, type DecodedPicture, type PictureFormat } from './picture.ts';
import { png } from './png.ts';

const formats = [png, ilbm];

export function pictureFormatOf(bytes: Uint8Array): PictureFormat | undefined {
  return formats.find((format) => format.recognises(bytes));
}

/** Goes by the content, never the name. `path` is for the refusal's message. */
export function decodePicture(bytes: Buffer, path: string): DecodedPicture {
  const format = pictureFormatOf(bytes);
  if (!format) throw cannot('import', path, bytes.length === 0 ? 'it is empty' : 'it is not a PNG or ILBM picture');
  try {
    return format.decode(bytes);
  } catch (error) {
    throw error instanceof PictureError ? cannot('import', path, error.message) : error;
  }
}
