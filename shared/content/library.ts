import { normalName } from '../formula/suggest.ts';
import { bySort, kinds } from './records.ts';
import type { AnyRecord, Kind, RecordOf, Summary } from './records.ts';

/** Read access to a project's records, wherever they are kept. Records are never changed in place. */
export interface Library {
  /** In the author's order. */
  list(kind: Kind): readonly Summary[];
  summary(kind: Kind, id: string): Summary | undefined;
  get<K extends Kind>(kind: K, id: string): RecordOf<K> | undefined;
}

export type RecordSet = { [K in Kind]?: RecordOf<K>[] };

export function entriesOf(records: RecordSet): [Kind, AnyRecord[]][] {
  return Object.entries(records) as [Kind, AnyRecord[]][];
}

export function allOf<K extends Kind>(library: Library, kind: K): RecordOf<K>[] {
  return library.list(kind).flatMap(({ id }) => library.get(kind, id) ?? []);
}

/** By id, or else by name in any letter case. */
export function findRecord(library: Library, kind: Kind, idOrName: string): Summary | undefined {
  const wanted = normalName(idOrName);
  return library.summary(kind, wanted) ?? library.list(kind).find(({ name }) => normalName(name) === wanted);
}

/** Keeps a result for as long as the records that it was made from stay the same. */
export type Remember = <T>(make: () => T) => () => T;

/** Records held in memory, optionally laid over another library. */
export class MemoryLibrary implements Library {
  /** Null hides a record that is beneath. */
  private readonly records = new Map<Kind, Map<string, AnyRecord | null>>();
  private readonly lists = new Map<Kind, Summary[]>();
  private readonly beneath: Library | undefined;

  constructor(records: RecordSet, beneath?: Library) {
    this.beneath = beneath;
    for (const [kind, list] of entriesOf(records)) {
      this.records.set(kind, new Map(list.map((record) => [record.id, record])));
    }
  }

  add(kind: Kind, record: AnyRecord): void {
    this.apply([{ kind, id: record.id, record }]);
  }

  apply(writes: readonly { kind: Kind; id: string; record: AnyRecord | null }[]): void {
    for (const { kind, id, record } of writes) {
      this.records.set(kind, (this.records.get(kind) ?? new Map<string, AnyRecord | null>()).set(id, record));
      this.lists.delete(kind);
    }
  }

  list(kind: Kind): readonly Summary[] {
    const own = this.records.get(kind);
    if (!own) return this.beneath?.list(kind) ?? [];
    let list = this.lists.get(kind);
    if (!list) {
      const others = this.beneath?.list(kind).filter(({ id }) => !own.has(id)) ?? [];
      this.lists.set(kind, (list = [...others, ...own.values()].filter((each) => each !== null).sort(bySort)));
    }
    return list;
  }

  summary(kind: Kind, id: string): Summary | undefined {
    const own = this.records.get(kind)?.get(id);
    return own === undefined ? this.beneath?.summary(kind, id) : (own ?? undefined);
  }

  get<K extends Kind>(kind: K, id: string): RecordOf<K> | undefined {
    const own = this.records.get(kind)?.get(id);
    return own === undefined ? this.beneath?.get(kind, id) : ((own as RecordOf<K> | null) ?? undefined);
  }
}

/** The record's place in its list, from 0, or where it would go. */
export function placeOf(library: Library, kind: Kind, record: Summary): number {
  const list = library.list(kind);
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (bySort(list[middle]!, record) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The number that authors know it by. */
export const numberOf = (library: Library, kind: Kind, record: Summary): number =>
  placeOf(library, kind, record) + (kinds[kind].firstNumber ?? 1);
