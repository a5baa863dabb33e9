import { hasText } from '../../files/read-input.ts';
import { packPalette } from './colours.ts';
import { damaged, requireSensibleSize } from './picture.ts';
import type { Frame, PictureFormat } from './picture.ts';

/** The size of each frame. The library would take a file that is cut short, and fill the rest of it with nothing. */
function framesIn(bytes: Buffer): [width: number, height: number][] {
  const tableLength = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  const sizes: [number, number][] = [];
  for (
    let at = 13 + tableLength(bytes.readUInt8(10));
    bytes[at] === 0x2c || bytes[at] === 0x21 || sizes.length === 0;
    at++
  ) {
    if (bytes.readUInt8(at) === 0x2c) sizes.push([bytes.readUInt16LE(at + 5), bytes.readUInt16LE(at + 7)]);
    at += bytes[at] === 0x2c ? 11 + tableLength(bytes.readUInt8(at + 9)) : 2;
    while (bytes.readUInt8(at) > 0) at += bytes[at]! + 1;
  }
  return sizes;
}

const disposal = { toBackground: 2, toPrevious: 3 };

export const gif: PictureFormat = {
  name: 'GIF',
  extension: 'gif',
  recognises: (bytes) => hasText(bytes, 0, 'GIF87a') || hasText(bytes, 0, 'GIF89a'),
  async decode(bytes) {
    const [width, height, sizes] = [bytes.readUInt16LE(6), bytes.readUInt16LE(8), framesIn(bytes)];
    for (const size of [[width, height] as const, ...sizes]) requireSensibleSize(size[0], size[1], sizes.length);
    const { parseGIF, decompressFrame } = await import('gifuct-js');
    const file = parseGIF(new Uint8Array(bytes).buffer);
    let canvas = new Uint32Array(width * height);
    const frames = file.frames.flatMap((stored): Frame[] => {
      if (!('image' in stored)) return [];
      const { dims, pixels, colorTable, transparentIndex, disposalType, delay } = decompressFrame(
        stored,
        file.gct,
        false,
      );
      const colours = packPalette(Uint8Array.from(colorTable.flatMap((colour) => [...colour])));
      const shown = canvas.slice();
      if (disposalType !== disposal.toPrevious) canvas = shown.slice();
      for (let y = 0; y < Math.min(dims.height, height - dims.top); y++) {
        for (let x = 0; x < Math.min(dims.width, width - dims.left); x++) {
          const [index, to] = [pixels[y * dims.width + x]!, (dims.top + y) * width + dims.left + x];
          if (index !== transparentIndex) shown[to] = colours[index]!;
          if (disposalType !== disposal.toPrevious)
            canvas[to] = disposalType === disposal.toBackground ? 0 : shown[to]!;
        }
      }
      // As in browsers, the shortest delays mean a tenth of a second.
      return [{ pixels: new Uint8Array(shown.buffer), delay: delay > 10 ? delay : 100 }];
    });
    if (frames.length < sizes.length) throw damaged('some of its frames cannot be read');
    return { width, height, frames };
  },
};
