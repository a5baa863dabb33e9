import { withDefaults } from '../fields/walk.ts';
import { entriesOf, MemoryLibrary } from './library.ts';
import type { RecordSet } from './library.ts';
import { briefForm, kinds } from './records.ts';
import type { AnyRecord, Kind, RecordOf } from './records.ts';

/** Records without their defaults, which are most of their size, but with all that a list shows. */
export function briefly(records: RecordSet): RecordSet {
  const brief = (kind: Kind, record: AnyRecord): object => ({
    name: record.name,
    tags: record.tags,
    ...briefForm(kind, record),
  });
  return Object.fromEntries(
    entriesOf(records).map(([kind, list]) => [kind, list.map((record) => brief(kind, record))]),
  );
}

/** Holds what `briefly` gives, and fills each record in when it is first wanted. */
export class BriefLibrary extends MemoryLibrary {
  private readonly filled = new Map<object, object>();

  override get<K extends Kind>(kind: K, id: string): RecordOf<K> | undefined {
    const brief = super.get(kind, id);
    if (!brief) return undefined;
    let record = this.filled.get(brief);
    if (!record) this.filled.set(brief, (record = withDefaults(kinds[kind].fields, brief)));
    return record as RecordOf<K>;
  }
}
