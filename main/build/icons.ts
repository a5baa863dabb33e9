import type { DecodedPicture } from '../formats/pictures/picture.ts';
import { encodePng } from '../formats/pictures/png.ts';

/** A game's icon as a square PNG of any size. */
export type Icon = (size: number) => Buffer;

/** The top left `width` × `height` of the picture, which is its first frame, centred. Each pixel is the mean of those under it. */
export function iconFrom({ width: stride, frames }: DecodedPicture, width: number, height: number): Icon {
  const { pixels } = frames[0]!;
  const side = Math.max(width, height);
  return (size) => {
    const icon = new Uint8Array(size * size * 4);
    const span = (at: number, length: number): number[] => {
      const from = Math.floor((at * side) / size - (side - length) / 2);
      return [from, Math.max(from + 1, Math.floor(((at + 1) * side) / size - (side - length) / 2))];
    };
    for (let at = 0; at < size * size; at++) {
      const [[left, right], [top, bottom]] = [span(at % size, width), span(Math.floor(at / size), height)] as [
        [number, number],
        [number, number],
      ];
      const sums = [0, 0, 0];
      let cover = 0;
      for (let y = Math.max(0, top); y < Math.min(height, bottom); y++) {
        for (let x = Math.max(0, left); x < Math.min(width, right); x++) {
          const from = (y * stride + x) * 4;
          cover += pixels[from + 3]!;
          for (let channel = 0; channel < 3; channel++) sums[channel]! += pixels[from + channel]! * pixels[from + 3]!;
        }
      }
      icon.set([...sums.map((sum) => sum / (cover || 1)), cover / ((right - left) * (bottom - top))], at * 4);
    }
    return encodePng(size, size, icon);
  };
}

/** Apple's icon file is a list of PNGs, each behind a name for its size and its length. */
export function icnsOf(icon: Icon): Buffer {
  const block = (name: string, data: Buffer): Buffer => {
    const head = Buffer.from(name.padEnd(8), 'latin1');
    head.writeUInt32BE(data.length + 8, 4);
    return Buffer.concat([head, data]);
  };
  return block(
    'icns',
    Buffer.concat(
      Object.entries({ ic11: 32, ic07: 128, ic08: 256, ic09: 512 }).map(([name, size]) => block(name, icon(size))),
    ),
  );
}
