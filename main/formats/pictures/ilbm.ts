import { chunksOf, damaged, unpackByteRun } from './iff.ts';
import { hasText, PictureError, requireSensibleSize } from './picture.ts';
import type { PictureFormat } from './picture.ts';

const masking = { plane: 1, transparentColour: 2 };
const viewMode = { holdAndModify: 0x800, halfBrite: 0x80 };
const fullColourFlag = 0x80;

const notRead = (what: string): PictureError => new PictureError(`it is ${what}, which this version cannot read`);

/** Red, green and blue for each register. */
function paletteOf(stored: Buffer | undefined, planes: number, flags: number): Uint8Array {
  const registers = 2 ** planes;
  const palette = new Uint8Array(registers * 3);
  if (!stored) return palette.map((_, index) => Math.round((Math.floor(index / 3) * 255) / (registers - 1)));
  palette.set(stored.subarray(0, Math.min(stored.length - (stored.length % 3), palette.length)));
  // Old Amiga files keep four bits a channel in the high half of each byte, which would make white grey.
  const isFourBit = registers <= 32 && !(flags & fullColourFlag) && palette.every((value) => (value & 15) === 0);
  return isFourBit ? palette.map((value) => value | (value >> 4)) : palette;
}

/** Gathers one bit from each of `count` planes into a byte for each pixel of the row. */
function joinPlanes(row: Uint8Array, rowBytes: number, first: number, count: number, into: Uint8Array): Uint8Array {
  into.fill(0);
  for (let plane = 0; plane < count; plane++) {
    const start = (first + plane) * rowBytes;
    for (let x = 0; x < into.length; x++) into[x]! |= ((row[start + (x >> 3)]! >> (~x & 7)) & 1) << plane;
  }
  return into;
}

export const ilbm: PictureFormat = {
  extension: 'iff',
  recognises: (bytes) => hasText(bytes, 0, 'FORM') && hasText(bytes, 8, 'ILBM'),
  decode(bytes) {
    const chunks = chunksOf(bytes);
    const [header, body, modeChunk] = [chunks.get('BMHD'), chunks.get('BODY'), chunks.get('CAMG')];
    if (!body && bytes.readUInt32BE(4) + 8 > bytes.length + 1) throw damaged('it is cut short');
    if (!body) throw new PictureError('it holds a palette but no picture');
    if (!header || header.length < 20) throw damaged('it has no header');
    const [width, height] = [header.readUInt16BE(0), header.readUInt16BE(2)];
    const [planes = 0, mask, compression = 0, flags = 0] = header.subarray(8, 12);
    requireSensibleSize(width, height);
    const mode = modeChunk && modeChunk.length >= 4 ? modeChunk.readUInt32BE(0) : 0;
    if (mode & viewMode.holdAndModify && planes <= 8) throw notRead('a hold-and-modify (HAM) picture');
    if (mode & viewMode.halfBrite && planes === 6) throw notRead('an extra half-brite picture');
    if (chunks.has('SHAM') || chunks.has('PCHG')) throw notRead('a picture with a palette for each row');
    if (compression > 1) throw notRead(`packed by method ${compression}`);
    if ((planes < 1 || planes > 8) && planes !== 24 && planes !== 32) throw damaged(`it claims ${planes} planes`);

    const rowBytes = ((width + 15) >> 4) * 2;
    const stride = rowBytes * (planes + (mask === masking.plane ? 1 : 0));
    const rows = compression === 1 ? unpackByteRun(body, stride * height) : body;
    if (rows.length < stride * height) throw damaged('it is cut short');

    const palette = planes <= 8 ? paletteOf(chunks.get('CMAP'), planes, flags) : undefined;
    const transparent = mask === masking.transparentColour ? header.readUInt16BE(12) : -1;
    const pixels = new Uint8Array(width * height * 4).fill(255);
    const scratch = new Uint8Array(width);
    for (let y = 0; y < height; y++) {
      const row = rows.subarray(y * stride, (y + 1) * stride);
      const line = pixels.subarray(y * width * 4, (y + 1) * width * 4);
      if (palette) {
        joinPlanes(row, rowBytes, 0, planes, scratch).forEach((index, x) => {
          for (let channel = 0; channel < 3; channel++) line[x * 4 + channel] = palette[index * 3 + channel]!;
          if (index === transparent) line[x * 4 + 3] = 0;
        });
      } else {
        for (let channel = 0; channel < planes / 8; channel++) {
          joinPlanes(row, rowBytes, channel * 8, 8, scratch).forEach((value, x) => (line[x * 4 + channel] = value));
        }
      }
      if (mask === masking.plane)
        joinPlanes(row, rowBytes, planes, 1, scratch).forEach((bit, x) => (line[x * 4 + 3] = bit * 255));
    }
    return { width, height, frames: [pixels] };
  },
};
