import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { cannot, onFile, requireWritable } from './file-errors.ts';

/** Refuses to write over the file that is being read, by whatever name. */
export function requireOtherFile(out: string, input: string): void {
  if (existsSync(out) && existsSync(input) && realpathSync(out) === realpathSync(input)) {
    throw cannot('write', out, 'it is the file that is being read. Choose another name');
  }
}

/** Whole or not at all. */
export function writeOutput(path: string, content: string | Uint8Array): void {
  requireWritable('write', resolve(path));
  onFile('write', path, () => writeFileAtomic.sync(path, Buffer.from(content), { fsync: false }));
}
