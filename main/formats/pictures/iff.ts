import { PictureError } from './picture.ts';

export const damaged = (cause: string): PictureError => new PictureError(`the picture is damaged (${cause})`);

/** The first chunk of each name in a FORM. A last chunk that overruns the file is given as far as it goes. */
export function chunksOf(form: Buffer): Map<string, Buffer> {
  const chunks = new Map<string, Buffer>();
  for (let at = 12; at + 8 <= form.length;) {
    const name = form.toString('latin1', at, at + 4);
    const length = form.readUInt32BE(at + 4);
    if (!chunks.has(name)) chunks.set(name, form.subarray(at + 8, at + 8 + length));
    at += 8 + length + (length & 1);
  }
  return chunks;
}

export function unpackByteRun(packed: Buffer, length: number): Buffer {
  // A run of two bytes yields at most 128.
  if (packed.length * 64 < length) throw damaged('it is cut short');
  const bytes = Buffer.alloc(length);
  let from = 0;
  for (let to = 0; to < length;) {
    if (from + 1 >= packed.length) throw damaged('it is cut short');
    const code = packed[from++]!;
    if (code < 128) {
      if (from + Math.min(code + 1, length - to) > packed.length) throw damaged('it is cut short');
      for (const end = to + code + 1; to < end;) bytes[to++] = packed[from++]!;
    } else if (code > 128) {
      const value = packed[from++]!;
      for (const end = to + 257 - code; to < end;) bytes[to++] = value;
    }
  }
  return bytes;
}
