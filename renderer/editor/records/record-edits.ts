/* Adding, copying, moving, changing and removing whole records. */
import { put, remove } from '#shared/content/diff.ts';
import type { Write } from '#shared/content/diff.ts';
import { blankDrawing, copyMap, removeMap } from '#shared/content/drawing.ts';
import { Grid } from '#shared/content/grid.ts';
import { placeOf } from '#shared/content/library.ts';
import {
  kinds,
  mostRecordsOfAKind,
  newId,
  newRecord,
  sortKeyBetween,
  sortKeysBetween,
} from '#shared/content/records.ts';
import type { AnyRecord, Kind, RecordOf } from '#shared/content/records.ts';
import { redirected } from '#shared/content/references.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { counted } from '#shared/content/tally.ts';
import type { Project } from '../stores/open-project.ts';

function requireRoom({ library }: Project, kind: Kind, more: number): void {
  if (library.list(kind).length + more > mostRecordsOfAKind)
    throw new Refusal(`A project can have at most 100,000 ${kinds[kind].plural}.`);
}

/** Such as “Orc”, or 3 monsters. */
export function describeRecords({ library }: Project, kind: Kind, ids: readonly string[]): string {
  return ids.length === 1 ? `“${library.summary(kind, ids[0]!)?.name ?? ''}”` : counted(kind, ids.length);
}

/** The writes that put records at the end of their list. */
export function appending(project: Project, kind: Kind, records: readonly AnyRecord[]): Write[] {
  requireRoom(project, kind, records.length);
  let last = project.library.list(kind).at(-1);
  return records.map((record) => {
    const placed = { ...record, sort: sortKeyBetween(last) };
    last = placed;
    return put(kind, placed);
  });
}

export function addRecord(project: Project, kind: Kind, name = `New ${kinds[kind].noun}`): string {
  const label = `adding ${kinds[kind].noun} “${name}”`;
  if (kind === 'map') {
    const { library } = project;
    // A new level most likely goes on from the last.
    const wallSet =
      library.get('map', library.list('map').at(-1)?.id ?? '')?.wallSet ?? library.list('wallset')[0]?.id ?? null;
    const map = newRecord('map', { name, wallSet });
    project.edit(label, [...appending(project, kind, [map]), ...blankDrawing(map).enclose().writes()]);
    return map.id;
  }
  const record = newRecord(kind, { name });
  project.edit(label, appending(project, kind, [record]));
  return record.id;
}

/** The copies follow the last of the originals. */
export function duplicateRecords(project: Project, kind: Kind, ids: readonly string[]): string[] {
  const { library } = project;
  requireRoom(project, kind, ids.length);
  const records = library.getMany(kind, ids);
  const last = records.at(-1)!;
  const sorts = sortKeysBetween(last, library.list(kind)[placeOf(library, kind, last) + 1], records.length);
  const copies = records.map((record, index) => ({
    ...record,
    id: newId(),
    name: `${record.name} copy`,
    sort: sorts[index]!,
  }));
  const writes = copies.flatMap((copy, index) =>
    kind === 'map'
      ? copyMap(new Grid(library, records[index] as RecordOf<'map'>), copy as RecordOf<'map'>)
      : put(kind, copy),
  );
  project.edit(`duplicating ${describeRecords(project, kind, ids)}`, writes);
  return copies.map(({ id }) => id);
}

/** Whatever used them uses the `replacement` instead, if there is one. */
export async function deleteRecords(
  project: Project,
  kind: Kind,
  ids: readonly string[],
  replacement: string | null,
): Promise<void> {
  const { library, vocabulary } = project;
  const gone = new Set(ids);
  const users = replacement === null ? [] : await project.ask('users', { kind, ids: [...ids] });
  const target = (of: string, id: string): string => (of === kind && gone.has(id) ? replacement! : id);
  project.edit(`deleting ${describeRecords(project, kind, ids)}`, [
    ...library.getEach(users).map((user) => put(user.kind, redirected(vocabulary, user.kind, user.record, target))),
    ...library
      .getMany(kind, ids)
      .flatMap((record) => (kind === 'map' ? removeMap(library, record as RecordOf<'map'>) : remove(kind, record.id))),
  ]);
}

/** Puts records together in front of the one that is now at `index`. */
export function moveRecords(project: Project, kind: Kind, ids: readonly string[], index: number): void {
  const { library } = project;
  const moving = new Set(ids);
  const list = library.list(kind);
  const before = list.findLast((each, at) => at < index && !moving.has(each.id));
  const after = list.find((each, at) => at >= index && !moving.has(each.id));
  const sorts = sortKeysBetween(before, after, ids.length);
  project.edit(
    `moving ${describeRecords(project, kind, ids)}`,
    library.getMany(kind, ids).map((record, at) => put(kind, { ...record, sort: sorts[at]! })),
  );
}

/** `what` names the field, for the edit's label. */
export function changeRecords(
  project: Project,
  kind: Kind,
  ids: readonly string[],
  what: string,
  change: (record: AnyRecord) => AnyRecord,
  gesture?: string,
): void {
  const writes = project.library.getMany(kind, ids).map((record) => put(kind, change(record)));
  project.edit(`the change to ${what} of ${describeRecords(project, kind, ids)}`, writes, gesture);
}
