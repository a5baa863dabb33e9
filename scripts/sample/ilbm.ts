/* Writes a planar Deluxe Paint picture with colour cycling. Colour 0 is transparent. */
import type { Raster } from '../art/raster.ts';

export interface CyclingRange {
  low: number;
  high: number;
  stepsPerSecond: number;
}

function chunk(name: string, data: Buffer): Buffer {
  const head = Buffer.alloc(8, name, 'latin1');
  head.writeUInt32BE(data.length, 4);
  return Buffer.concat([head, data, Buffer.alloc(data.length % 2)]);
}

const words = (...values: number[]): Buffer => Buffer.from(values.flatMap((value) => [value >> 8, value & 255]));

export function encodeIlbm(places: Raster, palette: number[][], ranges: CyclingRange[]): Buffer {
  const { width, height } = places;
  const planes = Math.ceil(Math.log2(palette.length));
  const rowBytes = Math.ceil(width / 16) * 2;
  const body = Buffer.alloc(rowBytes * planes * height);
  places.values.forEach((place, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    for (let plane = 0; plane < planes; plane++)
      body[(y * planes + plane) * rowBytes + (x >> 3)]! |= ((place >> plane) & 1) << (7 - (x & 7));
  });
  const [hasTransparentColour, squarePixels, isActive] = [2, 0x0101, 1];
  return chunk(
    'FORM',
    Buffer.concat([
      Buffer.from('ILBM'),
      chunk('BMHD', words(width, height, 0, 0, (planes << 8) | hasTransparentColour, 0, 0, squarePixels, 640, 480)),
      chunk('CMAP', Buffer.from(palette.flat())),
      ...ranges.map(({ low, high, stepsPerSecond }) =>
        chunk('CRNG', words(0, Math.round((stepsPerSecond / 60) * 16384), isActive, (low << 8) | high)),
      ),
      chunk('BODY', body),
    ]),
  );
}
