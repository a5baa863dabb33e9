import { generateKeyBetween } from 'fractional-indexing';
import * as z from 'zod';
import { describeIssue, idSchema, shapeOf } from '../fields/schema.ts';
import { isWellFormedChunk } from './chunks.ts';
import { kinds } from './records.ts';
import type { Kind, RecordOf } from './records.ts';
import { Refusal } from './refusal.ts';

function isSortKey(key: string): boolean {
  try {
    generateKeyBetween(key, null);
    return /^[0-9A-Za-z]+$/.test(key);
  } catch {
    return false;
  }
}

const schemas = new Map<Kind, z.ZodType>();

function schemaFor(kind: Kind): z.ZodType {
  let schema = schemas.get(kind);
  if (schema) return schema;
  schema = z
    .strictObject({
      id: kinds[kind].single ? z.literal(kind) : idSchema,
      sort: z.string().refine(isSortKey, 'Not a sort key'),
      ...shapeOf(kinds[kind].fields),
    })
    .refine((record) => kind !== 'chunk' || isWellFormedChunk(record as RecordOf<'chunk'>), 'Its squares are damaged');
  schemas.set(kind, schema);
  return schema;
}

/** zod can compile a schema to code, which pays only over many records. */
const worthCompiling = 1000;
let parsed = 0;

/** Checks a record's shape and fills in what it leaves out. `source` opens the refusal's message. */
export function parseRecord<K extends Kind>(kind: K, value: unknown, source: string): RecordOf<K> {
  const result = schemaFor(kind).safeParse(value, { jitless: ++parsed < worthCompiling });
  if (result.success) return result.data as RecordOf<K>;
  throw new Refusal(`${source}: ${describeIssue(result.error)}`);
}
