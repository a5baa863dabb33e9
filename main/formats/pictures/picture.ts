export interface DecodedPicture {
  width: number;
  height: number;
  /** Four bytes a pixel, red first, in rows from the top. */
  frames: Uint8Array[];
}

export interface PictureFormat {
  extension: string;
  recognises(bytes: Uint8Array): boolean;
  /** Throws a PictureError for a file that cannot be shown. */
  decode(bytes: Buffer): DecodedPicture;
}

/** Its message completes "Cannot import the file: …". */
export class PictureError extends Error {}

const longestSide = 8192;

/** Call it with the header's numbers, before allocating anything. */
export function requireSensibleSize(width: number, height: number): void {
  if (width < 1 || height < 1) throw new PictureError('it holds no picture');
  if (width > longestSide || height > longestSide) {
    throw new PictureError(`it is ${width} × ${height} pixels, and a picture can be at most 8,192 a side`);
  }
}

export function hasText(bytes: Uint8Array, offset: number, text: string): boolean {
  return Buffer.from(text, 'latin1').equals(bytes.subarray(offset, offset + text.length));
}
