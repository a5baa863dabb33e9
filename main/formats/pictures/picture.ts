import type { Treatment } from '#shared/content/kinds/picture.ts';
import type { RecordOf } from '#shared/content/records.ts';

export interface Frame {
  /** Four bytes a pixel, red first, in rows from the top. */
  pixels: Uint8Array;
  /** Each pixel's place in the palette, where the picture has one. */
  indices?: Uint8Array;
  /** In milliseconds, in an animation. */
  delay?: number;
}

/** A ring of colours that turns past some places of the palette. */
export type Cycle = RecordOf<'picture'>['cycles'][number];

export interface DecodedPicture {
  width: number;
  height: number;
  frames: Frame[];
  /** Red, green and blue for each place, where one palette holds for the whole picture. */
  palette?: Uint8Array;
  cycles?: Cycle[];
  /** The pixel width that its screen mode had, against the height, as a percentage. */
  aspect?: number;
  /** The choices that would make a difference to it. */
  offers?: (keyof DecodeOptions)[];
}

export type DecodeOptions = Partial<Pick<Treatment, 'ignoresMask' | 'usesStoredColours'>>;

export interface PictureFormat {
  name: string;
  extension: string;
  recognises(bytes: Uint8Array): boolean;
  /** Throws a PictureError for a file that cannot be shown. */
  decode(bytes: Buffer, options: DecodeOptions): DecodedPicture | Promise<DecodedPicture>;
}

/** Its message completes "Cannot import the file: …". */
export class PictureError extends Error {}

export const damaged = (cause: string): PictureError => new PictureError(`the picture is damaged (${cause})`);
export const cutShort = (): PictureError => damaged('it is cut short');

const limits = { side: 8192, frames: 1000, bytes: 2 ** 30 };

/** Call it with the header's numbers, before allocating anything. */
export function requireSensibleSize(width: number, height: number, frames = 1): void {
  if (width < 1 || height < 1 || frames < 1) throw new PictureError('it holds no picture');
  if (width > limits.side || height > limits.side) {
    throw new PictureError(`it is ${width} × ${height} pixels, and a picture can be at most 8,192 a side`);
  }
  if (frames > limits.frames) throw new PictureError(`it has ${frames} frames, and a picture can have at most 1,000`);
  if (width * height * 4 * frames > limits.bytes)
    throw new PictureError(`its ${frames} frames of ${width} × ${height} pixels come to more than 1 GiB`);
}

/** Those of the screens that Deluxe Paint drew on, which were all four wide to three high. */
export function aspectOfScreen(width: number, height: number): number | undefined {
  return [320, 640].includes(width) && [200, 400].includes(height)
    ? Math.round((400 * height) / (3 * width))
    : undefined;
}
