import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { messageOf } from '#shared/content/refusal.ts';
import { cannot, onFile } from './file-errors.ts';

export const largestInput = 512 * 2 ** 20;

export function readInput(path: string): Buffer {
  return onFile('read', path, () => {
    const stats = statSync(path);
    if (!stats.isFile())
      throw cannot('read', path, stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
    if (stats.size > largestInput) throw cannot('read', path, 'it is larger than 512 MiB');
    return readFileSync(path);
  });
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function readJson(path: string): unknown {
  const bytes = readInput(path);
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw cannot('read', path, `it is not JSON in UTF-8 (${messageOf(error)})`);
  }
}

/** Enough to tell what kind of file it is. */
export const readStart = (path: string): Buffer => readPart(path, 0, 32);

export const readEnd = (path: string, length: number): Buffer =>
  readPart(path, Math.max(0, statSync(path).size - length), length);

function readPart(path: string, start: number, length: number): Buffer {
  return onFile('read', path, () => {
    const [file, bytes] = [openSync(path, 'r'), Buffer.alloc(length)];
    try {
      return bytes.subarray(0, readSync(file, bytes, 0, length, start));
    } finally {
      closeSync(file);
    }
  });
}

export function hasText(bytes: Uint8Array, offset: number, text: string): boolean {
  return Buffer.from(text, 'latin1').equals(bytes.subarray(offset, offset + text.length));
}
