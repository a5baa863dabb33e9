/* Palettes that change from row to row: SHAM, CTBL and PCHG. */
import { pack, packTwelveBits } from '../colours.ts';
import { cutShort } from '../picture.ts';
import type { Form } from './chunks.ts';

/** Changes the palette to what it is for a row. Rows are asked for in order. */
export type RowPalette = (y: number, colours: Uint32Array) => void;

/** Sixteen colours for each row or, in an interlaced picture, for each two. */
function sliced(table: Buffer, height: number): RowPalette {
  const slices = Math.floor(table.length / 32);
  const rowsEach = slices < height && slices >= height >> 1 ? 2 : 1;
  return (y, colours) => {
    const slice = Math.floor(y / rowsEach);
    for (let place = 0; slice < slices && place < 16; place++)
      colours[place] = packTwelveBits(table.readUInt16BE(slice * 32 + place * 2));
  };
}

/** The tree is a list of words whose last is its root. A 1 bit follows a word's offset, and a 0 bit takes the word before. */
function unpackHuffman(packed: Buffer): Buffer {
  const [treeLength, length] = [packed.readUInt32BE(0), packed.readUInt32BE(4)];
  const [tree, bits] = [packed.subarray(8, 8 + treeLength), packed.subarray(8 + treeLength)];
  if (length > Math.min(bits.length * 8, 2 ** 24)) throw cutShort();
  const bytes = Buffer.alloc(length);
  const root = tree.length - 2;
  for (let bit = 0, to = 0, node = root; to < length; bit++) {
    const isSet = (bits.readUInt8(bit >> 3) & (128 >> (bit & 7))) !== 0;
    if (!isSet) node -= 2;
    const word = tree.readInt16BE(node);
    const isLeaf = isSet ? word >= 0 : word > 0 && (word & 0x100) !== 0;
    if (isLeaf) [bytes[to++], node] = [word & 255, root];
    else if (isSet) node += word;
  }
  return bytes;
}

function changes(chunk: Buffer): RowPalette {
  const [isPacked, isSmall] = [chunk.readUInt16BE(0) === 1, (chunk.readUInt16BE(2) & 1) !== 0];
  const [firstRow, rows] = [chunk.readInt16BE(4), chunk.readUInt16BE(6)];
  const data = isPacked ? unpackHuffman(chunk.subarray(20)) : chunk.subarray(20);
  let at = Math.ceil(rows / 32) * 4;
  let row = 0;
  const next = (length: number): Buffer => data.subarray(at, (at += length));
  return (y, colours) => {
    for (; row < rows && firstRow + row <= y; row++) {
      if ((data.readUInt8(row >> 3) & (128 >> (row & 7))) === 0) continue;
      const counts = next(2);
      const [low, all] = isSmall
        ? [counts.readUInt8(0), counts.readUInt8(0) + counts.readUInt8(1)]
        : [0, counts.readUInt16BE(0)];
      for (let index = 0; index < all; index++) {
        const change = next(isSmall ? 2 : 6);
        const word = change.readUInt16BE(0);
        if (isSmall) colours[(word >> 12) + (index < low ? 0 : 16)] = packTwelveBits(word);
        // Alpha, red, blue, green.
        else colours[word] = pack(change.readUInt8(3), change.readUInt8(5), change.readUInt8(4));
      }
    }
  };
}

export function rowPaletteOf(form: Form, height: number): RowPalette | undefined {
  const [pchg, table] = [form.get('PCHG', 20), form.get('SHAM', 34)?.subarray(2) ?? form.get('CTBL', 32)];
  return pchg ? changes(pchg) : table && sliced(table, height);
}
