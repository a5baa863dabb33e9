/* The ways in which a picture's rows are packed. */
import { cutShort } from '../picture.ts';
import { chunksIn } from './chunks.ts';

export function unpackByteRun(packed: Buffer, length: number): Uint8Array {
  // A run of two bytes yields at most 128.
  if (packed.length * 64 < length) throw cutShort();
  // Runs are written four bytes at a time, and may overshoot.
  const bytes = new Uint8Array(length + 132);
  const [source, target] = [new DataView(packed.buffer, packed.byteOffset, packed.length), new DataView(bytes.buffer)];
  const last = packed.length;
  let from = 0;
  let to = 0;
  while (to < length) {
    if (from + 1 >= last) throw cutShort();
    const code = source.getInt8(from++);
    if (code >= 0) {
      if (from + code + 4 < last)
        for (let at = 0; at <= code; at += 4) target.setInt32(to + at, source.getInt32(from + at, true), true);
      else if (from + Math.min(code + 1, length - to) > last) throw cutShort();
      else bytes.set(packed.subarray(from, from + code + 1), to);
      from += code + 1;
      to += code + 1;
    } else if (code !== -128) {
      const four = Math.imul(source.getUint8(from++), 0x01010101);
      for (let at = 0; at <= -code; at += 4) target.setInt32(to + at, four, true);
      to += 1 - code;
    }
  }
  return bytes.subarray(0, length);
}

/** The Atari ST's: a chunk for each plane, whose words run down columns sixteen pixels wide. */
export function unpackVertical(body: Buffer, rowBytes: number, height: number, planes: number): Uint8Array {
  const parts: Buffer[] = [];
  for (const { name, data } of chunksIn(body)) if (name !== 'VDAT' || parts.push(data) === planes) break;
  if (parts.length < planes) throw cutShort();
  const rows = new Uint8Array(rowBytes * planes * height);
  const words = (rowBytes / 2) * height;
  parts.forEach((part, plane) => {
    const commandsEnd = part.readUInt16BE(0);
    let [from, done] = [commandsEnd, 0];
    const next = (): number => part.readUInt16BE((from += 2) - 2);
    for (let command = 2; command < commandsEnd && done < words && from < part.length; command++) {
      const code = part.readInt8(command);
      const count = code === 0 || code === 1 ? next() : Math.abs(code);
      const repeated = code > 0 ? next() : undefined;
      for (const end = Math.min(words, done + count); done < end; done++) {
        const word = repeated ?? next();
        const to = ((done % height) * planes + plane) * rowBytes + Math.floor(done / height) * 2;
        rows[to] = word >> 8;
        rows[to + 1] = word;
      }
    }
    if (done < words) throw cutShort();
  });
  return rows;
}
