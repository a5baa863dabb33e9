import type { FieldPath } from '../fields/field.ts';
import { labelOfPath, valueAt } from '../fields/walk.ts';
import { chunkSpan, cornerOfChunk, mapIdOfChunk, openChunkSides } from './chunks.ts';
import type { Change } from './diff.ts';
import { inReadingOrder } from './grid.ts';
import type { Square } from './grid.ts';
import type { Library } from './library.ts';
import { fieldsOf, newRecord, titleOf } from './records.ts';
import type { AnyRecord, Kind, RecordOf } from './records.ts';
import type { Reference } from './references.ts';

/** A place in a project that an author can be taken to. */
export interface Site extends Reference {
  path: FieldPath;
  /** Where on a map it is. */
  square?: Square;
}

/** The squares of a map are kept in chunks, but authors know only the map. */
export function siteIn(kind: Kind, record: AnyRecord, path: FieldPath): Site {
  if (kind !== 'chunk') return { kind, id: record.id, path };
  const { x, y } = valueAt(record, path.slice(0, 2)) as Square;
  return { kind: 'map', id: mapIdOfChunk(record.id), path: [], square: { x, y } };
}

/** The record as authors know it: a chunk counts as its map. */
export const ownerOf = ({ kind, id }: Reference): Reference =>
  kind === 'chunk' ? { kind: 'map', id: mapIdOfChunk(id) } : { kind, id };

/** Such as "Effects › 2 › Amount", or "square 3, 4". */
function labelWithin(library: Library, { kind, id, path, square }: Site): string {
  return square ? `square ${square.x}, ${square.y}` : labelOfPath(fieldsOf(kind), library.get(kind, id) ?? {}, path);
}

export function titleOfSite(library: Library, site: Site): string {
  const title = titleOf(site.kind, library.summary(site.kind, site.id) ?? { name: site.id });
  return [title, labelWithin(library, site)].filter(Boolean).join(', ');
}

function firstDifference(before: unknown, after: unknown): FieldPath | undefined {
  if (before === after) return undefined;
  if (typeof before !== 'object' || typeof after !== 'object' || !before || !after) return [];
  for (const key of Object.keys({ ...after, ...before })) {
    const within = firstDifference(valueAt(before, [key]), valueAt(after, [key]));
    if (within) return [Array.isArray(after) ? Number(key) : key, ...within];
  }
  return undefined;
}

/** Where a change can first be seen. */
export function siteOfChange({ kind, id, before, after }: Change): Site {
  if (kind !== 'chunk') return { kind, id, path: (before && after && firstDifference(before, after)) ?? [] };
  const [was, is] = [before, after].map(
    (each) => (each ?? newRecord('chunk', { sides: openChunkSides })) as RecordOf<'chunk'>,
  ) as [RecordOf<'chunk'>, RecordOf<'chunk'>];
  const changed = (['placements', 'marks'] as const).flatMap((key) => {
    const [at] = firstDifference(was[key], is[key]) ?? [];
    return at === undefined
      ? []
      : [was[key][at as number] ?? [], is[key][at as number] ?? []].flat().sort(inReadingOrder);
  });
  const cell =
    Math.max(
      0,
      [...is.sides].findIndex((letter, at) => letter !== was.sides[at]),
    ) >> 2;
  const corner = cornerOfChunk(id);
  const { x, y } = changed[0] ?? { x: corner.x + (cell % chunkSpan), y: corner.y + Math.floor(cell / chunkSpan) };
  return { kind: 'map', id: mapIdOfChunk(id), path: [], square: { x, y } };
}
