import { statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { currentFormat } from '#shared/content/format.ts';
import { briefForm } from '#shared/content/records.ts';
import type { AnyRecord, Kind } from '#shared/content/records.ts';
import { cannot } from '../files/file-errors.ts';

/** "TALE" */
const applicationId = 0x54414c45;
export const projectFormat = currentFormat;

const schema = [
  'CREATE TABLE records (kind TEXT NOT NULL, id TEXT NOT NULL, name TEXT NOT NULL, sort TEXT NOT NULL, tags TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (kind, id)) STRICT',
  // Covers the lists, so that opening a project reads no bodies.
  'CREATE INDEX lists ON records (kind, sort, id, name, tags)',
  'CREATE TABLE media (hash TEXT NOT NULL PRIMARY KEY, bytes BLOB NOT NULL) STRICT',
];

/**
 * The default rollback journal is kept, rather than a write-ahead log, because authors copy and
 * cloud-sync the one file while it is open.
 */
export function connect(path: string): Database.Database {
  if (statSync(path).isDirectory()) throw cannot('open', path, 'it is a folder, not a Talewright project');
  const database = new Database(path, { fileMustExist: true });
  try {
    database.pragma('trusted_schema = OFF');
    database.pragma('synchronous = FULL');
  } catch (error) {
    database.close();
    throw error;
  }
  return database;
}

export function createTables(database: Database.Database): void {
  database.pragma(`application_id = ${applicationId}`);
  database.pragma(`user_version = ${projectFormat}`);
  for (const statement of schema) database.exec(statement);
}

export const insertRecord = 'INSERT INTO records VALUES (?, ?, ?, ?, ?, ?)';

export function rowOf(kind: Kind, record: AnyRecord): string[] {
  return [kind, record.id, record.name, record.sort, record.tags, JSON.stringify(briefForm(kind, record))];
}

export const inMemory = (database: Database.Database): Database.Database => new Database(database.serialize());

/** Returns its format. */
export function requireProject(database: Database.Database, path: string): number {
  if (database.pragma('application_id', { simple: true }) !== applicationId) {
    throw cannot('open', path, 'it is not a Talewright project');
  }
  const format = database.pragma('user_version', { simple: true }) as number;
  if (format > projectFormat) {
    const formats = `format ${format}, where this version reads up to ${projectFormat}`;
    throw cannot('open', path, `it was made by a newer version of Talewright (${formats})`);
  }
  // A stranger's views or triggers would be code that runs when we read or write.
  const found = database
    .prepare(
      "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL AND (name NOT GLOB 'sqlite_stat*' OR type != 'table')",
    )
    .pluck()
    .all();
  if (format < 1 || found.toSorted().join() !== schema.toSorted().join()) {
    throw cannot('open', path, 'the file is damaged (its tables are not those of a project)');
  }
  return format;
}
