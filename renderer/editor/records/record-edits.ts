/* Adding, copying, moving and removing whole records. */
import { put, remove } from '#shared/content/diff.ts';
import type { Write } from '#shared/content/diff.ts';
import { blankDrawing, copyMap, removeMap } from '#shared/content/drawing.ts';
import { Grid } from '#shared/content/grid.ts';
import { kinds, mostRecordsOfAKind, newId, newRecord, sortKeyBetween } from '#shared/content/records.ts';
import type { AnyRecord, Kind, RecordOf } from '#shared/content/records.ts';
import { Refusal } from '#shared/content/refusal.ts';
import type { Project } from '../stores/open-project.ts';

function requireRoom({ library }: Project, kind: Kind, more: number): void {
  if (library.list(kind).length + more > mostRecordsOfAKind)
    throw new Refusal(`A project can have at most 100,000 ${kinds[kind].plural}.`);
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
    const map = newRecord('map', { name, wallSet: project.library.list('wallset')[0]?.id ?? null });
    project.edit(label, [...appending(project, kind, [map]), ...blankDrawing(map).enclose().writes()]);
    return map.id;
  }
  const record = newRecord(kind, { name });
  project.edit(label, appending(project, kind, [record]));
  return record.id;
}

export function duplicateRecord(project: Project, kind: Kind, record: AnyRecord): string {
  const { library } = project;
  requireRoom(project, kind, 1);
  const next = library.list(kind)[library.indexOf(kind, record) + 1];
  const copy = { ...record, id: newId(), name: `${record.name} copy`, sort: sortKeyBetween(record, next) };
  const writes =
    kind === 'map' ? copyMap(new Grid(library, record as RecordOf<'map'>), copy as RecordOf<'map'>) : [put(kind, copy)];
  project.edit(`duplicating “${record.name}”`, writes);
  return copy.id;
}

export function deleteRecord(project: Project, kind: Kind, record: AnyRecord): void {
  const writes = kind === 'map' ? removeMap(project.library, record as RecordOf<'map'>) : [remove(kind, record.id)];
  project.edit(`deleting “${record.name}”`, writes);
}

export function moveRecord(project: Project, kind: Kind, record: AnyRecord, by: -1 | 1): void {
  const list = project.library.list(kind);
  const index = project.library.indexOf(kind, record) + by;
  if (!list[index]) return;
  const sort = by < 0 ? sortKeyBetween(list[index - 1], list[index]) : sortKeyBetween(list[index], list[index + 1]);
  project.edit(`moving “${record.name}”`, [put(kind, { ...record, sort })]);
}
