import { kinds, type AnyRecord, type Kind } from '#shared/content/records.ts';

/** The id of the picture that stands for a record, if any does. */
export function thumbnailOf(kind: Kind, record: AnyRecord | undefined): string | null {
  if (!record) return null;
  if (kind === 'picture') return record.id;
  if ('walls' in record) return record.trees[0]?.picture ?? record.door;
  return 'picture' in record ? record.picture : null;
}

export const hasThumbnails = (kind: Kind): boolean =>
  kind === 'picture' || kind === 'wallset' || 'picture' in kinds[kind].fields;
