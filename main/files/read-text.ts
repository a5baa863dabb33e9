import { isUtf8 } from 'node:buffer';
import { decode } from 'whatwg-encoding';
import { readInput } from './read-input.ts';

/** UTF-8, UTF-16 with its mark, or else Windows-1252, with any kind of line end. */
export function readText(path: string, bytes = readInput(path)): string {
  return decode(bytes, isUtf8(bytes) ? 'UTF-8' : 'windows-1252').replace(/\r\n?/g, '\n');
}
