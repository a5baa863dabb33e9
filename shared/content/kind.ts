import { text } from '../fields/define.ts';
import type { Fields, TextField } from '../fields/field.ts';

export interface RecordKind<F extends Fields = Fields> {
  /** Singular and plural, in small letters. */
  noun: string;
  plural: string;
  help: string;
  /** A project has exactly one, whose id is the kind's name. */
  single?: boolean;
  /** Part of another record as far as authors can tell. */
  internal?: boolean;
  /** The number of the first in its list, where that is not 1. */
  firstNumber?: number;
  fields: F;
}

/** A record with this tag is not reported as unused. */
export const spareTag = 'spare';

const tags = text(
  'Tags',
  `Your own words for finding it, with commas between. “${spareTag}” marks one that may go unused.`,
  {
    private: true,
  },
);

export function defineKind<F extends Fields>(kind: RecordKind<F>): RecordKind<F & { tags: TextField }> {
  return { ...kind, fields: { ...kind.fields, tags: { ...tags, hidden: kind.single ?? kind.internal } } };
}

export function tagsOf(record: { tags: string }): string[] {
  if (record.tags === '') return [];
  const words = record.tags.normalize('NFKC').toLowerCase().split(/[,、]/);
  return words.map((word) => word.trim().replace(/^#/, '')).filter(Boolean);
}
