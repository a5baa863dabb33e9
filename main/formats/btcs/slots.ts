/* An author's own pictures: PICS/SLOTn.PIC for the pixels and .PAC for the palette, both packed by LZSS. */
import { cannot } from '../../files/file-errors.ts';
import { packPalette, paint } from '../pictures/colours.ts';
import type { DecodedPicture } from '../pictures/picture.ts';
import { encodePng } from '../pictures/png.ts';
import type { GameFile } from './game-files.ts';

export const slotSize = { width: 112, height: 88 };
/** Lower numbers are Interplay's pictures. */
export const firstSlot = 45;

function unpack(packed: Buffer, length: number, path: string): Uint8Array {
  const [bytes, window] = [new Uint8Array(length), new Uint8Array(4096)];
  let [from, to] = [0, 0];
  const next = (): number => {
    if (from >= packed.length) throw cannot('import', path, 'it is cut short');
    return packed[from++]!;
  };
  const put = (byte: number): void => void (bytes[to] = window[(0xfee + to++) & 4095] = byte);
  for (let flags = 1; to < length; flags >>= 1) {
    if (flags === 1) flags = next() | 256;
    if (flags & 1) put(next());
    else {
      const [low, high] = [next(), next()];
      for (let offset = 0; offset < (high & 15) + 3; offset++) put(window[(low + ((high >> 4) << 8) + offset) & 4095]!);
    }
  }
  return bytes;
}

/** As literal bytes alone, which any reader of the format takes. */
function packLiterally(bytes: Uint8Array): Buffer {
  return Buffer.from([...bytes].flatMap((byte, at) => (at % 8 === 0 ? [255, byte] : byte)));
}

/** As a PNG. The palette has six bits a channel. */
export function readSlot(pixels: GameFile, palette: GameFile): Buffer {
  const colours = packPalette(
    unpack(palette.bytes, 768, palette.path).map((value) => ((value & 63) << 2) | ((value & 63) >> 4)),
  );
  const { width, height } = slotSize;
  return encodePng(width, height, paint(unpack(pixels.bytes, width * height, pixels.path), colours).pixels);
}

/** Fits the top left `width` × `height` of a picture into a slot, on black, with as many bits a channel as 256 colours allow. */
export function writeSlot(picture: DecodedPicture, width: number, height: number): { pixels: Buffer; palette: Buffer } {
  const scale = Math.max(width / slotSize.width, height / slotSize.height);
  const { pixels } = picture.frames[0]!;
  const samples = Array.from({ length: slotSize.width * slotSize.height }, (_, at) => {
    const x = Math.floor(((at % slotSize.width) + 0.5 - slotSize.width / 2) * scale + width / 2);
    const y = Math.floor((Math.floor(at / slotSize.width) + 0.5 - slotSize.height / 2) * scale + height / 2);
    const from = (y * picture.width + x) * 4;
    return x < 0 || y < 0 || x >= width || y >= height || pixels[from + 3]! < 128
      ? [0, 0, 0]
      : [...pixels.subarray(from, from + 3)].map((value) => value >> 2);
  });
  for (let step = 1; ; step++) {
    const keys = samples.map((colour) => colour.map((value) => Math.min(63, Math.round(value / step) * step)).join());
    const places = new Map([...new Set(keys)].map((key, place) => [key, place]));
    if (places.size > 256) continue;
    const palette = new Uint8Array(768);
    palette.set([...places.keys()].flatMap((key) => key.split(',').map(Number)));
    return { pixels: packLiterally(Uint8Array.from(keys, (key) => places.get(key)!)), palette: packLiterally(palette) };
  }
}
