/* From places in a palette to pixels. A packed colour is its four bytes, red lowest. */
import type { Frame } from './picture.ts';

export const opaque = 0xff000000;

export const pack = (red: number, green: number, blue: number): number =>
  (opaque | (blue << 16) | (green << 8) | red) >>> 0;

/** From 0xRGB, as the Amiga's registers hold it. */
export const packTwelveBits = (word: number): number =>
  pack(((word >> 8) & 15) * 17, ((word >> 4) & 15) * 17, (word & 15) * 17);

/** Places past the end of the palette are black. */
export function packPalette(palette: Uint8Array): Uint32Array {
  return Uint32Array.from({ length: 256 }, (_, place) =>
    pack(palette[place * 3] ?? 0, palette[place * 3 + 1] ?? 0, palette[place * 3 + 2] ?? 0),
  );
}

export function paintInto(pixels: Uint32Array, indices: Uint8Array, colours: Uint32Array): void {
  const { length } = indices;
  let at = 0;
  // Four at a time is a third quicker.
  for (; at + 3 < length; at += 4) {
    pixels[at] = colours[indices[at]!]!;
    pixels[at + 1] = colours[indices[at + 1]!]!;
    pixels[at + 2] = colours[indices[at + 2]!]!;
    pixels[at + 3] = colours[indices[at + 3]!]!;
  }
  for (; at < length; at++) pixels[at] = colours[indices[at]!]!;
}

export function paint(indices: Uint8Array, colours: Uint32Array): Frame {
  const pixels = new Uint32Array(indices.length);
  paintInto(pixels, indices, colours);
  return { pixels: new Uint8Array(pixels.buffer), indices };
}

/** One row of a hold-and-modify picture, in which most pixels change one channel of the pixel before. */
export function paintHeldRow(pixels: Uint32Array, codes: Uint8Array, colours: Uint32Array, bits: 4 | 6): void {
  const shifts = [0, 16, 0, 8];
  let colour = colours[0]!;
  for (let x = 0; x < codes.length; x++) {
    const value = codes[x]! & ((1 << bits) - 1);
    const control = (codes[x]! >> bits) & 3;
    const widened = (value << (8 - bits)) | (value >> (2 * bits - 8));
    colour =
      control === 0 ? colours[value]! : (colour & ~(255 << shifts[control]!)) | (widened << shifts[control]!) | opaque;
    pixels[x] = colour;
  }
}
