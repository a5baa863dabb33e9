/* Opening a project that an earlier version made. */
import { existsSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import type Database from 'better-sqlite3';
import { currentFormat, upgradedRecords } from '#shared/content/format.ts';
import { parseRecord } from '#shared/content/parse-record.ts';
import { isKind } from '#shared/content/records.ts';
import { Refusal } from '#shared/content/refusal.ts';
import type { StoredRecord } from '#shared/content/upgrades.ts';
import { inMemory, insertRecord, rowOf } from './database.ts';

function rewrite(database: Database.Database, path: string, format: number): void {
  const source = `Cannot bring “${path}” up to date`;
  const rows = database.prepare('SELECT kind, body FROM records').all() as { kind: string; body: string }[];
  const stored = rows.map(({ kind, body }) => ({ kind, body: JSON.parse(body) as StoredRecord['body'] }));
  const insert = database.prepare(insertRecord);
  database.exec('DELETE FROM records');
  for (const { kind, body } of upgradedRecords(stored, format)) {
    if (!isKind(kind)) throw new Refusal(`${source}: it has records of an unknown kind, “${kind}”.`);
    insert.run(rowOf(kind, parseRecord(kind, body, source)));
  }
  database.pragma(`user_version = ${currentFormat}`);
}

/** Beside it, so that the version that made it can still be used. It never takes the place of another file. */
function backUp(database: Database.Database, path: string, format: number): void {
  const copy = (number: number): string =>
    join(dirname(path), `${basename(path, extname(path))} (format ${format}${number > 1 ? `, ${number}` : ''}).tale`);
  let number = 1;
  while (existsSync(copy(number))) number++;
  database.prepare('VACUUM INTO ?').run(copy(number));
}

/** To edit, the file is backed up and then changed in one transaction. To read, it is left alone, and a copy in memory is changed. */
export function upgraded(
  database: Database.Database,
  path: string,
  format: number,
  purpose: 'read' | 'edit',
): Database.Database {
  if (purpose === 'edit') backUp(database, path, format);
  const target = purpose === 'edit' ? database : inMemory(database);
  target.transaction(() => rewrite(target, path, format)).immediate();
  if (target !== database) database.close();
  return target;
}
