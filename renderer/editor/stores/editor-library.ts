import { shallowReactive } from 'vue';
import type { Write } from '#shared/content/diff.ts';
import { placeOf } from '#shared/content/library.ts';
import type { Library } from '#shared/content/library.ts';
import type { AnyRecord, Kind, RecordOf, Summary } from '#shared/content/records.ts';
import type { Reference } from '#shared/content/references.ts';

export interface Source {
  /** In the form of `readList`'s reply. */
  list(kind: Kind, id?: string): string;
  records(kind: Kind, ids: string[]): (AnyRecord | null)[];
}

type Row = [id: string, name: string, sort: string, tags: string];

/**
 * The open project as the editor sees it: the lists and the bodies that have been asked for. Reading it
 * inside a Vue effect tracks just what was read, so an edit redraws only what shows that record.
 */
export class EditorLibrary implements Library {
  private readonly lists = new Map<Kind, { inOrder: Summary[]; byId: Map<string, Summary> }>();
  private readonly loneSummaries = new Map<string, Summary | undefined>();
  private readonly bodies = new Map<string, AnyRecord | null>();
  private readonly revisions = shallowReactive(new Map<string, number>());
  private readonly source: Source;
  private clock = 0;

  constructor(source: Source) {
    this.source = source;
  }

  /** The array is changed in place; effects that called this are run again when it is. */
  list(kind: Kind): readonly Summary[] {
    this.revisions.get(`${kind} list`);
    return this.listed(kind).inOrder;
  }

  summary(kind: Kind, id: string): Summary | undefined {
    this.revisions.get(`${kind} summary ${id}`);
    if (this.lists.has(kind)) return this.listed(kind).byId.get(id);
    // One name is worth neither a whole list nor a body. Any edit of the kind loads its list, so these never go stale.
    const key = `${kind} ${id}`;
    if (!this.loneSummaries.has(key))
      this.loneSummaries.set(
        key,
        this.read(kind, id).find((each) => each.id === id),
      );
    return this.loneSummaries.get(key);
  }

  get<K extends Kind>(kind: K, id: string): RecordOf<K> | undefined {
    const key = `${kind} body ${id}`;
    this.revisions.get(key);
    if (!this.bodies.has(key)) this.load(kind, [id]);
    return (this.bodies.get(key) as RecordOf<K> | null) ?? undefined;
  }

  /** Those that exist, read in one go. */
  getMany<K extends Kind>(kind: K, ids: readonly string[]): RecordOf<K>[] {
    this.load(
      kind,
      ids.filter((id) => !this.bodies.has(`${kind} body ${id}`)),
    );
    return ids.flatMap((id) => this.get(kind, id) ?? []);
  }

  getEach(wanted: readonly Reference[]): { kind: Kind; record: AnyRecord }[] {
    return [...Map.groupBy(wanted, ({ kind }) => kind)].flatMap(([kind, some]) =>
      this.getMany(
        kind,
        some.map(({ id }) => id),
      ).map((record) => ({ kind, record })),
    );
  }

  /** Changes whenever any record of the kind does. */
  revision(kind: Kind): number {
    return this.revisions.get(kind) ?? 0;
  }

  apply(writes: readonly Write[]): void {
    const touched = new Set<string>();
    for (const { kind, id, record } of writes) {
      this.bodies.set(`${kind} body ${id}`, record);
      touched.add(kind).add(`${kind} body ${id}`);
      const { inOrder, byId } = this.listed(kind);
      const old = byId.get(id);
      if (kind === 'chunk' || (old?.name === record?.name && old?.sort === record?.sort && old?.tags === record?.tags))
        continue;
      touched.add(`${kind} list`).add(`${kind} summary ${id}`);
      if (old) inOrder.splice(placeOf(this, kind, old), 1);
      byId.delete(id);
      if (!record) continue;
      const summary = { id, name: record.name, sort: record.sort, tags: record.tags };
      inOrder.splice(placeOf(this, kind, summary), 0, summary);
      byId.set(id, summary);
    }
    for (const key of touched) this.revisions.set(key, ++this.clock);
  }

  private load(kind: Kind, ids: string[]): void {
    if (ids.length > 0)
      this.source.records(kind, ids).forEach((record, index) => this.bodies.set(`${kind} body ${ids[index]}`, record));
  }

  private read(kind: Kind, only?: string): Summary[] {
    return (JSON.parse(this.source.list(kind, only)) as Row[]).map(([id, name, sort, tags]) => ({
      id,
      name,
      sort,
      tags,
    }));
  }

  private listed(kind: Kind): { inOrder: Summary[]; byId: Map<string, Summary> } {
    let list = this.lists.get(kind);
    if (!list) {
      const inOrder = kind === 'chunk' ? [] : this.read(kind);

      this.lists.set(kind, (list = { inOrder, byId: new Map(inOrder.map((each) => [each.id, each])) }));
    }
    return list;
  }
}
