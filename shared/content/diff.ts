import type { Library } from './library.ts';
import type { AnyRecord, Kind } from './records.ts';

/** A record as it should now be; `null` removes it. */
export interface Write {
  kind: Kind;
  id: string;
  record: AnyRecord | null;
}

export interface Change {
  kind: Kind;
  id: string;
  before: AnyRecord | null;
  after: AnyRecord | null;
}

/** Every edit is one of these. It names each record once. */
export type Diff = readonly Change[];

export function put(kind: Kind, record: AnyRecord): Write {
  return { kind, id: record.id, record };
}

export function remove(kind: Kind, id: string): Write {
  return { kind, id, record: null };
}

/** One diff with the effect of both, without the records that end as they began. */
export function mergeDiffs(first: Diff, second: Diff): Diff {
  const merged = new Map<string, Change>();
  for (const change of [...first, ...second]) {
    const key = `${change.kind}/${change.id}`;
    merged.set(key, { ...change, before: (merged.get(key) ?? change).before });
  }
  return [...merged.values()].filter(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after));
}

export function diffOf(library: Library, writes: readonly Write[]): Diff {
  const changes = writes.map(({ kind, id, record }) => ({
    kind,
    id,
    before: library.get(kind, id) ?? null,
    after: record,
  }));
  return mergeDiffs([], changes);
}

export function reversed(diff: Diff): Diff {
  return diff.map((change) => ({ ...change, before: change.after, after: change.before }));
}

export function writesOf(diff: Diff): Write[] {
  return diff.map(({ kind, id, after }) => ({ kind, id, record: after }));
}
