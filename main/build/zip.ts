import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addAbortSignal } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { crc32, createDeflateRaw } from 'node:zlib';
import { configure, ZipWriter } from '@zip.js/zip.js';
import { cannot } from '../files/file-errors.ts';
import { locations } from '../files/locations.ts';
import { readEnd } from '../files/read-input.ts';
import { writeOutput } from '../files/write-output.ts';
import { bytesOf } from './parts.ts';
import type { Part } from './parts.ts';

/** Fixed, so that the same game gives the same bytes. */
const lastModDate = new Date(2000, 0, 1);
/** Ends each zip, so that a later build knows that it may replace it. */
const comment = 'Built with Talewright';
const keptFolder = join(locations.cache, 'compressed');
const keptDays = 60;
/** Smaller files are quicker to compress than to look up. */
const smallestKept = 50_000;

interface Packed {
  data: Uint8Array;
  size: number;
  checksum: number;
  isDeflated: boolean;
}

/** A kept file is the deflated bytes, and then their original's size and checksum, and their own checksum. */
async function recall(path: string): Promise<Packed | undefined> {
  if (!existsSync(path)) return undefined;
  const bytes = await readFile(path);
  const data = bytes.subarray(0, -12);
  if (bytes.length < 12 || crc32(data) !== bytes.readUInt32LE(data.length + 8)) return undefined;
  utimesSync(path, new Date(), new Date());
  return {
    data,
    size: bytes.readUInt32LE(data.length),
    checksum: bytes.readUInt32LE(data.length + 4),
    isDeflated: true,
  };
}

function keep(path: string, { data, size, checksum }: Packed): void {
  mkdirSync(keptFolder, { recursive: true });
  for (const name of readdirSync(keptFolder))
    if (Date.now() - statSync(join(keptFolder, name)).mtimeMs > keptDays * 86_400_000) rmSync(join(keptFolder, name));
  writeOutput(path, Buffer.concat([data, Buffer.from(Uint32Array.of(size, checksum, crc32(data)).buffer)]));
}

function deflate(bytes: Uint8Array, signal: AbortSignal): Promise<Buffer> {
  return buffer(addAbortSignal(signal, createDeflateRaw({ chunkSize: 2 ** 18 })).end(bytes));
}

async function pack(part: Part, signal: AbortSignal): Promise<Packed> {
  const kept = part.key && join(keptFolder, hash('sha256', `${process.versions.electron} ${part.key}`));
  const known = kept && (await recall(kept));
  if (known) return known;
  const bytes = await bytesOf(part);
  // Pictures and sounds are compressed already.
  const isDeflated = !('link' in part.content) && !/(^|\/)media\/[0-9a-f]{64}$/.test(part.path);
  const packed = {
    data: isDeflated ? await deflate(bytes, signal) : bytes,
    size: bytes.length,
    checksum: crc32(bytes),
    isDeflated,
  };
  try {
    if (kept && isDeflated && bytes.length >= smallestKept) keep(kept, packed);
  } catch {
    // With nowhere to keep it, the next build is only slower.
  }
  return packed;
}

export function requireOwnZip(path: string): void {
  if (existsSync(path) && !readEnd(path, comment.length).equals(Buffer.from(comment)))
    throw cannot('write', path, 'it is not from an earlier build. Move it, or build somewhere else');
}

/** With execute bits and symbolic links, whatever system it is made on. */
export async function writeZip(path: string, parts: readonly Part[], signal: AbortSignal): Promise<void> {
  configure({ useWebWorkers: false, chunkSize: 2 ** 23 });
  const file = await open(path, 'w');
  try {
    const zip = new ZipWriter(new WritableStream<Uint8Array>({ write: (chunk) => file.writeFile(chunk) }), {
      lastModDate,
      extendedTimestamp: false,
    });
    for (const part of parts) {
      signal.throwIfAborted();
      const { data, size, checksum, isDeflated } = await pack(part, signal);
      const unixMode = 'link' in part.content ? 0o120755 : part.isExecutable ? 0o100755 : 0o100644;
      const readable = new ReadableStream({ start: (stream) => (stream.enqueue(data), stream.close()) });
      await zip.add(
        part.path,
        { readable, size: data.length },
        {
          unixMode,
          passThrough: true,
          uncompressedSize: size,
          signature: checksum,
          compressionMethod: isDeflated ? 8 : 0,
          dataDescriptor: false,
        },
      );
    }
    await zip.close(Buffer.from(comment));
  } finally {
    await file.close();
  }
}
