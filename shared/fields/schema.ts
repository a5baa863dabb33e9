import * as z from 'zod';
import type { Field, Fields } from './field.ts';

// Windows forbid generated code.
z.config({ jitless: 'document' in globalThis });

/** Ids become file names and formula text, hence one letter case and no punctuation. */
export const idSchema = z
  .string()
  .regex(
    /^[a-z0-9][a-z0-9_]{0,79}$/,
    'An id has 1 to 80 small letters, digits and underscores, and starts with a letter or digit',
  );

export const hashSchema = z.string().regex(/^[0-9a-f]{64}$/, 'Expected a SHA-256 in small letters');

const schemas = new WeakMap<Field, z.ZodType>();

/**
 * The shape that a value must have to be stored. It is lenient on purpose: a half-finished record
 * can be saved, and what is wrong with it is a problem, not a refusal.
 */
export function schemaOf(field: Field): z.ZodType {
  let schema = schemas.get(field);
  if (!schema) schemas.set(field, (schema = build(field)));
  return schema;
}

function build(field: Field): z.ZodType {
  switch (field.kind) {
    case 'text':
    case 'message':
    case 'picks':
    case 'modifier':
    case 'stat':
      return z.string();
    case 'formula':
      return z.union([z.string(), z.number().transform(String)], 'Expected a formula, as text or a number');
    case 'integer':
      return z.int();
    case 'boolean':
      return z.boolean();
    case 'colour':
      return z.string().regex(/^#[0-9a-f]{6}$/i, 'Expected a colour such as #20a0ff');
    case 'media':
      return hashSchema.or(z.literal(''));
    case 'choice':
      return z.enum(Object.keys(field.options));
    case 'reference':
      return idSchema.nullable();
    case 'list':
      // Lazy, since a script's steps hold lists of steps.
      return z.array(z.lazy(() => schemaOf(field.of)));
    case 'keyed':
      return z.record(idSchema, schemaOf(field.of));
    case 'group':
      return z.strictObject(shapeOf(field.fields));
    case 'variant': {
      const [first, ...rest] = Object.entries(field.options).map(([type, { fields }]) =>
        z.strictObject({ type: z.literal(type), ...shapeOf(fields) }),
      );
      return z.discriminatedUnion('type', [first!, ...rest]);
    }
  }
}

/** A field that is left out takes its default. */
export function shapeOf(fields: Fields): Record<string, z.ZodType> {
  const entries = Object.entries(fields).map(([key, field]) => [key, schemaOf(field).default(field.initial)]);
  return Object.fromEntries(entries) as Record<string, z.ZodType>;
}

/** The first thing wrong with a parsed value, with the place where it is. */
export function describeIssue(error: z.ZodError): string {
  const [issue] = error.issues;
  if (!issue) return error.message;
  return issue.path.length > 0 ? `${z.core.toDotPath(issue.path)}: ${issue.message}` : issue.message;
}
