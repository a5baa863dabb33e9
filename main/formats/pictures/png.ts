import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { messageOf } from '#shared/content/refusal.ts';
import { hasText } from '../../files/read-input.ts';
import { PictureError, requireSensibleSize } from './picture.ts';
import type { PictureFormat } from './picture.ts';

/** By colour type. */
const channels: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/** Given too little data, pngjs returns whatever was in memory; given too much, it inflates without limit. */
function requireAllPixels(bytes: Buffer): void {
  const parts: Buffer[] = [];
  for (let at = 8; at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    if (hasText(bytes, at + 4, 'IDAT')) parts.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  }
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  const least = height * (1 + Math.ceil((width * Math.min(16, bytes[24]!) * (channels[bytes[25]!] ?? 1)) / 8));
  // Interlacing adds fewer than two rows for each, with a filter byte and some padding apiece.
  const { length } = inflateSync(Buffer.concat(parts), { maxOutputLength: least + height * 4 + 64 });
  if (length < least) throw new Error('some of its pixels are missing');
}

export const png: PictureFormat = {
  name: 'PNG',
  extension: 'png',
  recognises: (bytes) => hasText(bytes, 0, '\x89PNG\r\n\x1a\n'),
  decode(bytes) {
    if (bytes.length < 33 || !hasText(bytes, 12, 'IHDR'))
      throw new PictureError('the PNG is damaged (it has no header)');
    requireSensibleSize(bytes.readUInt32BE(16), bytes.readUInt32BE(20));
    try {
      requireAllPixels(bytes);
      const { width, height, data, depth, transColor } = PNG.sync.read(bytes) as ReturnType<typeof PNG.sync.read> & {
        transColor?: number[];
      };
      // pngjs blacks out the pixels of a transparent colour.
      const hidden =
        transColor &&
        [0, 1, 2].map((channel) => Math.round(((transColor[channel] ?? transColor[0]!) * 255) / (2 ** depth - 1)));
      for (let at = 0; hidden && at < data.length; at += 4) if (data[at + 3] === 0) data.set(hidden, at);
      return { width, height, frames: [{ pixels: data }] };
    } catch (error) {
      const isCutShort = !bytes.includes('IEND', 0, 'latin1');
      throw new PictureError(`the PNG is damaged (${isCutShort ? 'it is cut short' : messageOf(error)})`);
    }
  },
};

export function encodePng(width: number, height: number, pixels: Uint8Array): Buffer {
  const image = Object.assign(new PNG(), {
    width,
    height,
    data: Buffer.from(pixels.buffer, pixels.byteOffset, pixels.length),
  });
  // By default pngjs tries five filters on every row, and then finds only runs, not repeated patterns.
  return PNG.sync.write(image, { filterType: 2, deflateLevel: 4, deflateStrategy: 0 });
}
