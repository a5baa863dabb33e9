import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Refusal } from '#shared/content/refusal.ts';

const readOnly = 'it or its folder is read-only';

/** By the start of Node's or SQLite's error code. */
const causes: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: `permission is denied, or ${readOnly}`,
  EPERM: `permission is denied, or ${readOnly}`,
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of that path is a file, not a folder',
  EEXIST: 'it already exists',
  ENAMETOOLONG: 'its name is too long',
  EBUSY: 'another program is using it',
  SQLITE_NOTADB: 'it is not a Talewright project',
  SQLITE_CORRUPT: 'the file is damaged',
  // Our statements are fixed, so one that SQLite rejects has met a header or a table that is not as it should be.
  SQLITE_ERROR: 'the file is damaged',
  SQLITE_READONLY_DBMOVED: 'the file has been moved, replaced or deleted',
  SQLITE_READONLY: readOnly,
  SQLITE_CANTOPEN: `permission is denied, or ${readOnly}`,
  SQLITE_FULL: 'the disk is full',
  SQLITE_BUSY: 'another program is using it',
  SQLITE_IOERR: 'the disk reported an error',
};

export function cannot(verb: string, path: string, cause: string): Refusal {
  return new Refusal(`Cannot ${verb} “${path}”: ${cause}.`);
}

/** Turns a failure of the system into a refusal that names the file and the cause. Other errors pass. */
export function explained(error: unknown, verb: string, path: string): unknown {
  const { code } = error as { code?: unknown };
  const known = Object.entries(causes).find(([prefix]) => typeof code === 'string' && code.startsWith(prefix));
  return known ? cannot(verb, path, known[1]) : error;
}

export function onFile<T>(verb: string, path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw explained(error, verb, path);
  }
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Refuses early, and more exactly than a failed write could. */
export function requireWritable(verb: string, path: string): void {
  const folder = dirname(path);
  if (!existsSync(folder)) throw cannot(verb, path, `the folder “${folder}” does not exist`);
  if (!isWritable(folder)) throw cannot(verb, path, `the folder “${folder}” is read-only`);
  if (existsSync(path) && !isWritable(path)) {
    throw cannot(verb, path, `the ${statSync(path).isDirectory() ? 'folder' : 'file'} is read-only`);
  }
}
