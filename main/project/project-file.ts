import { closeSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type Database from 'better-sqlite3';
import type { Write } from '#shared/content/diff.ts';
import type { Library } from '#shared/content/library.ts';
import { parseRecord } from '#shared/content/parse-record.ts';
import { fieldsOf, kinds, listedKinds, mostRecordsOfAKind, newId } from '#shared/content/records.ts';
import type { AnyRecord, Kind, RecordOf, Summary } from '#shared/content/records.ts';
import { cannot, onFile, requireWritable } from '../files/file-errors.ts';
import { connect, createTables, insertRecord, projectFormat, requireProject, rowOf } from './database.ts';
import type { Media } from './media.ts';
import { upgraded } from './upgrade.ts';

/** The longest row that better-sqlite3 takes is as long as V8's longest string, which is just short of 512 MiB. */
const largestMedia = 2 ** 29 - 1024;

export interface Content {
  writes: readonly Write[];
  media?: Media;
}

/** A `.tale` file. Every commit is one transaction, so there is never anything to save. */
export class ProjectFile implements Library {
  readonly path: string;
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();
  private readonly records = new Map<string, AnyRecord | undefined>();
  private readonly lists = new Map<Kind, { inOrder: Summary[]; byId: Map<string, Summary> }>();
  private readonly counts = new Map<Kind, number>();
  private readonly openedAs: string;

  private constructor(path: string, database: Database.Database) {
    this.path = path;
    this.database = database;
    this.openedAs = this.fingerprint();
  }

  static open(given: string, purpose: 'read' | 'edit'): ProjectFile {
    const path = resolve(given);
    return onFile('open', path, () => {
      const database = connect(path);
      try {
        const format = requireProject(database, path);
        if (purpose === 'edit') requireWritable('edit', path);
        return new ProjectFile(path, format < projectFormat ? upgraded(database, path, format, purpose) : database);
      } catch (error) {
        database.close();
        throw error;
      }
    });
  }

  /** Never overwrites, and leaves no file behind if it fails. */
  static create(given: string, content: Content): ProjectFile {
    const path = resolve(given);
    return onFile('create', path, () => {
      requireWritable('create', path);
      closeSync(openSync(path, 'wx'));
      const database = connect(path);
      try {
        return database.transaction(() => {
          createTables(database);
          const project = new ProjectFile(path, database);
          project.write(content);
          return project;
        })();
      } catch (error) {
        database.close();
        rmSync(path);
        throw error;
      }
    });
  }

  list(kind: Kind): readonly Summary[] {
    return this.listed(kind).inOrder;
  }

  summary(kind: Kind, id: string): Summary | undefined {
    return this.listed(kind).byId.get(id);
  }

  get<K extends Kind>(kind: K, id: string): RecordOf<K> | undefined {
    return this.records.getOrInsertComputed(`${kind}/${id}`, () => this.read(kind, id));
  }

  /** Straight from the file, for a caller that keeps its own copy. */
  read(kind: Kind, id: string): AnyRecord | undefined {
    const body = this.query('SELECT body FROM records WHERE kind = ? AND id = ?', (select) =>
      select.pluck().get(kind, id),
    );
    return body === undefined ? undefined : this.parse(kind, id, body as string);
  }

  readAll(kind: Kind): AnyRecord[] {
    const rows = this.query(
      'SELECT id, body FROM records WHERE kind = ?',
      (select) => select.all(kind) as { id: string; body: string }[],
    );
    return rows.map(({ id, body }) => this.parse(kind, id, body));
  }

  private parse(kind: Kind, id: string, body: string): AnyRecord {
    const damage = `the file is damaged (${kinds[kind].noun} ${id})`;
    let value: unknown;
    try {
      value = JSON.parse(body);
    } catch {
      throw cannot('read', this.path, damage);
    }
    return parseRecord(kind, value, `Cannot read “${this.path}”: ${damage}`);
  }

  /** In the form of `readList`'s reply. */
  listAsJson(kind: Kind, id?: string): string {
    const which = id === undefined ? 'ORDER BY sort, id' : 'AND id = @id';
    const sql = `SELECT json_group_array(json_array(id, name, sort, tags)) FROM (SELECT id, name, sort, tags FROM records WHERE kind = @kind ${which})`;
    return this.query(sql, (select) => select.pluck().get({ kind, id }) as string);
  }

  media(hash: string): Uint8Array | undefined {
    return this.query(
      'SELECT bytes FROM media WHERE hash = ?',
      (select) => select.pluck().get(hash) as Buffer | undefined,
    );
  }

  /** Whether another program has written to the file, or put another in its place, since it was opened. */
  get isChangedElsewhere(): boolean {
    return this.fingerprint() !== this.openedAs;
  }

  /** All or nothing. Returns false, having written nothing, if the file was changed elsewhere. */
  commit(content: Content): boolean {
    const transaction = this.database.transaction(() => !this.isChangedElsewhere && (this.write(content), true));
    try {
      return !this.isChangedElsewhere && onFile('write to', this.path, () => transaction.immediate());
    } catch (error) {
      this.counts.clear();
      throw error;
    }
  }

  /** Keeps one view of the file for as long as it is open, whatever others write. They wait meanwhile. */
  holdStill(): this {
    this.database.exec('BEGIN');
    this.list('game');
    return this;
  }

  /** Replaces `target` only once the copy, with any `extra` edits, is whole. */
  copyTo(target: string, extra: readonly Write[] = []): void {
    const draft = `${target}.${newId()}.tmp`;
    onFile('write', target, () => {
      requireWritable('write', target);
      try {
        this.database.prepare('VACUUM INTO ?').run(draft);
        const copy = ProjectFile.open(draft, 'edit');
        try {
          copy.commit({ writes: extra });
        } finally {
          copy.close();
        }
        renameSync(draft, target);
      } finally {
        rmSync(draft, { force: true });
      }
    });
  }

  /** A few pages at a time, taking in any edits that are made meanwhile. */
  async backUpTo(target: string): Promise<void> {
    await this.database.backup(target);
  }

  /** Deletes the files that no record names. Undo could want them back, so this waits until editing is over. */
  dropUnusedMedia(): void {
    const uses = listedKinds.flatMap((kind) =>
      Object.entries(fieldsOf(kind))
        .filter(([, field]) => field.kind === 'media')
        .map(([key]) => `SELECT coalesce(body ->> '${key}', '') FROM records WHERE kind = '${kind}'`),
    );
    if (!this.isChangedElsewhere)
      this.query(`DELETE FROM media WHERE hash NOT IN (${uses.join(' UNION ')})`, (drop) => drop.run());
  }

  close(): void {
    this.database.close();
  }

  private write({ writes, media }: Content): void {
    for (const [hash, bytes] of media ?? []) {
      if (bytes.length > largestMedia)
        throw cannot(
          'add to',
          this.path,
          'a file that is kept in a project must be smaller than 512 MiB, by 1 KiB or more',
        );
      this.statement('INSERT OR IGNORE INTO media VALUES (?, ?)').run(hash, bytes);
    }
    for (const { kind, id, record } of writes) {
      const count =
        this.count(kind) - this.statement('DELETE FROM records WHERE kind = ? AND id = ?').run(kind, id).changes;
      if (record && count >= mostRecordsOfAKind && !kinds[kind].internal) {
        throw cannot('add to', this.path, `a project can have at most 100,000 ${kinds[kind].plural}`);
      }
      if (record) this.statement(insertRecord).run(rowOf(kind, record));
      this.counts.set(kind, count + (record ? 1 : 0));
      this.records.delete(`${kind}/${id}`);
      this.lists.delete(kind);
    }
  }

  private count(kind: Kind): number {
    return (
      this.counts.get(kind) ??
      (this.statement('SELECT count(*) FROM records WHERE kind = ?').pluck().get(kind) as number)
    );
  }

  private listed(kind: Kind): { inOrder: Summary[]; byId: Map<string, Summary> } {
    return this.lists.getOrInsertComputed(kind, () => {
      const sql = 'SELECT id, name, sort, tags FROM records WHERE kind = ? ORDER BY sort, id';
      const inOrder = this.query(sql, (select) => select.all(kind) as Summary[]);
      return { inOrder, byId: new Map(inOrder.map((each) => [each.id, each])) };
    });
  }

  private fingerprint(): string {
    const inode = statSync(this.path, { throwIfNoEntry: false, bigint: true })?.ino;
    return `${inode} ${this.query('PRAGMA data_version', (pragma) => pragma.pluck().get() as number)}`;
  }

  private query<T>(sql: string, use: (statement: Database.Statement) => T): T {
    return onFile('read', this.path, () => use(this.statement(sql)));
  }

  private statement(sql: string): Database.Statement {
    return this.statements.getOrInsertComputed(sql, () => this.database.prepare(sql));
  }
}

export async function withProject<T>(
  path: string,
  purpose: 'read' | 'edit',
  work: (project: ProjectFile) => T | Promise<T>,
): Promise<T> {
  const project = ProjectFile.open(path, purpose);
  try {
    return await work(project);
  } finally {
    project.close();
  }
}
