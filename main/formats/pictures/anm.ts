/* Deluxe Paint Animation's files: pages of records, each of which changes the frame before. */
import { hasText } from '../../files/read-input.ts';
import { packPalette, paint } from './colours.ts';
import { rangeCycle } from './iff/cycles.ts';
import { aspectOfScreen, cutShort, damaged, requireSensibleSize } from './picture.ts';
import type { PictureFormat } from './picture.ts';

const offsets = { cycles: 128, palette: 256, pageTable: 1280, pages: 2816 };
const pageLength = 65_536;

function recordsIn(bytes: Buffer, count: number): Buffer[] {
  const records = new Array<Buffer | undefined>(count).fill(undefined);
  for (let page = 0; page < Math.min(256, bytes.readUInt16LE(6)); page++) {
    const first = bytes.readUInt16LE(offsets.pageTable + page * 6);
    // The top bits say that a record runs on from page to page, which Deluxe Paint never made use of.
    const held = bytes.readUInt16LE(offsets.pageTable + page * 6 + 2) & 0x3fff;
    const sizes = offsets.pages + page * pageLength + 8;
    for (let index = 0, at = sizes + held * 2; index < held && first + index < count; index++) {
      const size = bytes.readUInt16LE(sizes + index * 2);
      if (at + size > bytes.length) throw cutShort();
      records[first + index] = bytes.subarray(at, (at += size));
    }
  }
  if (records.includes(undefined)) throw damaged(`frame ${records.indexOf(undefined)} is missing`);
  return records as Buffer[];
}

function applyRecord(indices: Uint8Array, record: Buffer): void {
  // A flag in the second byte says that the word after it counts extra bytes.
  let from = 4 + (record[1] ? (record.readUInt16LE(2) + 1) & ~1 : 0);
  let to = 0;
  const copy = (count: number): void => {
    if (from + count > record.length) throw cutShort();
    record.copy(indices, Math.min(to, indices.length), from, (from += count));
    to += count;
  };
  const repeat = (count: number): unknown => indices.fill(record.readUInt8(from++), to, (to += count));
  while (from < record.length) {
    const code = record[from++]!;
    if (code === 0) repeat(record.readUInt8(from++));
    else if (code < 128) copy(code);
    else if (code > 128) to += code - 128;
    else {
      const word = record.readUInt16LE((from += 2) - 2);
      if (word === 0) return;
      if (word < 0x8000) to += word;
      else if (word < 0xc000) copy(word - 0x8000);
      else repeat(word - 0xc000);
    }
  }
}

export const anm: PictureFormat = {
  name: 'ANM',
  extension: 'anm',
  recognises: (bytes) => hasText(bytes, 0, 'LPF '),
  decode(bytes) {
    if (bytes.length < offsets.pages) throw cutShort();
    const [width, height] = [bytes.readUInt16LE(20), bytes.readUInt16LE(22)];
    // The last record may only lead back to the first frame.
    const count = bytes.readUInt32LE(8) - Number(bytes[26] !== 0 && bytes.readUInt32LE(8) > 1);
    requireSensibleSize(width, height, count);
    const records = recordsIn(bytes, count);
    const palette = new Uint8Array(768).map((_, at) => bytes[offsets.palette + Math.floor(at / 3) * 4 + 2 - (at % 3)]!);
    const [colours, delay] = [packPalette(palette), Math.round(1000 / (bytes.readUInt16LE(68) || 10))];
    const indices = new Uint8Array(width * height);
    // Once without painting, so that a bad file is refused in little memory.
    for (const record of records) applyRecord(indices, record);
    indices.fill(0);
    const frames = records.map((record) => {
      applyRecord(indices, record);
      return { ...paint(indices.slice(), colours), delay };
    });
    // Sixteen ranges laid out as an ILBM's are, but with the low byte first.
    const cycles = Array.from({ length: 16 }, (_, index) => bytes.subarray(offsets.cycles + index * 8)).flatMap(
      (range) => rangeCycle(palette, range.readUInt16LE(2), range.readUInt16LE(4), range[6]!, range[7]!),
    );
    return { width, height, frames, palette, cycles, aspect: aspectOfScreen(width, height) };
  },
};
