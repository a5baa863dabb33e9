import type { Fields } from '../fields/field.ts';

export interface RecordKind<F extends Fields = Fields> {
  /** Singular and plural, in small letters. */
  noun: string;
  plural: string;
  help: string;
  /** A project has exactly one, whose id is the kind's name. */
  single?: boolean;
  /** Part of another record as far as authors can tell. */
  internal?: boolean;
  fields: F;
}

export function defineKind<F extends Fields>(kind: RecordKind<F>): RecordKind<F> {
  return kind;
}
