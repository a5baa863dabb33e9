/*
 * How projects and saves of earlier formats become today's. The first entry turns format 1 into format 2, and so on. A
 * change that would make an old file mean something else needs one, a changed default included, since files leave
 * defaults out. A new field with a default needs none. Each format's files are kept in tests/fixtures.
 */
export interface StoredRecord {
  kind: string;
  /** As it is in the file, with its defaults left out. */
  body: Record<string, unknown>;
}

export interface Upgrade {
  /** What the record becomes: itself, nothing, or several. */
  record?(stored: StoredRecord): StoredRecord[];
  save?(save: Record<string, unknown>): Record<string, unknown>;
}

export const upgrades: readonly Upgrade[] = [];
