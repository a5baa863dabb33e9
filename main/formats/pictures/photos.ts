/* JPEG, WebP and BMP, which libraries read once their headers have been judged. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { lazily } from '#shared/lazily.ts';
import { hasText } from '../../files/read-input.ts';
import { cutShort, PictureError, requireSensibleSize } from './picture.ts';
import type { DecodedPicture, PictureFormat } from './picture.ts';

async function sizeOf(bytes: Buffer): Promise<{ orientation?: number }> {
  const { imageSize } = await import('image-size');
  const size = imageSize(bytes);
  requireSensibleSize(size.width, size.height);
  return size;
}

/** A camera stores its pixels as the sensor lay, and says in numbers from 1 to 8 how to turn them. */
function upright(width: number, height: number, data: Uint8Array, orientation = 1): DecodedPicture {
  if (orientation < 2 || orientation > 8) return { width, height, frames: [{ pixels: data }] };
  const [across, down] = orientation > 4 ? [height, width] : [width, height];
  const stored = new Uint32Array(data.buffer, data.byteOffset, width * height);
  const [mirrorsX, mirrorsY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const turned = stored.map((_, at) => {
    const x = orientation > 4 ? Math.floor(at / across) : at % across;
    const y = orientation > 4 ? at % across : Math.floor(at / across);
    return stored[(mirrorsY ? height - 1 - y : y) * width + (mirrorsX ? width - 1 - x : x)]!;
  });
  return { width: across, height: down, frames: [{ pixels: new Uint8Array(turned.buffer) }] };
}

export const jpeg: PictureFormat = {
  name: 'JPEG',
  extension: 'jpg',
  recognises: (bytes) => hasText(bytes, 0, '\xff\xd8\xff'),
  async decode(bytes) {
    const { orientation } = await sizeOf(bytes);
    if (bytes.lastIndexOf('\xff\xd9', 'latin1') < bytes.indexOf('\xff\xda', 'latin1')) throw cutShort();
    const { default: library } = await import('jpeg-js');
    const { width, height, data } = library.decode(bytes, {
      useTArray: true,
      maxResolutionInMP: 68,
      maxMemoryUsageInMB: 2048,
    });
    return upright(width, height, data, orientation);
  },
};

const webpDecoder = lazily(async () => {
  const { default: decode, init } = await import('@jsquash/webp/decode.js');
  const code = readFileSync(createRequire(import.meta.url).resolve('@jsquash/webp/codec/dec/webp_dec.wasm'));
  await (init as (module: WebAssembly.Module) => Promise<void>)(await WebAssembly.compile(code));
  return decode;
});

export const webp: PictureFormat = {
  name: 'WebP',
  extension: 'webp',
  recognises: (bytes) => hasText(bytes, 0, 'RIFF') && hasText(bytes, 8, 'WEBP'),
  async decode(bytes) {
    if (bytes.readUInt32LE(4) + 8 > bytes.length) throw cutShort();
    await sizeOf(bytes);
    if (hasText(bytes, 12, 'VP8X') && bytes[20]! & 2)
      throw new PictureError('it is an animated WebP. Save it as a GIF, or as a sheet of frames');
    const { width, height, data } = await (await webpDecoder())(new Uint8Array(bytes).buffer);
    return { width, height, frames: [{ pixels: new Uint8Array(data.buffer) }] };
  },
};

export const bmp: PictureFormat = {
  name: 'BMP',
  extension: 'bmp',
  recognises: (bytes) => hasText(bytes, 0, 'BM') && bytes[15] === 0 && bytes[16] === 0 && bytes[17] === 0,
  async decode(bytes) {
    await sizeOf(bytes);
    const { decode } = await import('bmp-ts');
    const { width, height, data, bitPP } = decode(bytes, { toRGBA: true });
    // Most files have no alpha, and some that have room for it leave it empty.
    if ((bitPP !== 16 && bitPP !== 32) || data.every((value, at) => at % 4 < 3 || value === 0))
      for (let at = 3; at < data.length; at += 4) data[at] = 255;
    return { width, height, frames: [{ pixels: data }] };
  },
};
