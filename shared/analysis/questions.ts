/* The shape of each question that `queries.ts` answers. */
import * as z from 'zod';
import { kindNames } from '../content/records.ts';

const kind = z.enum(kindNames);
const reference = z.object({ kind, id: z.string() });
const textQuery = z.object({
  text: z.string().min(1).max(2000),
  matchCase: z.boolean(),
  wholeWords: z.boolean(),
  formulas: z.boolean(),
});

export const querySchemas = {
  problems: z.object({ unused: z.boolean() }),
  problemsOf: reference,
  uses: z.object({ kind, ids: z.array(z.string()) }),
  users: z.object({ kind, ids: z.array(z.string()) }),
  find: textQuery,
  holders: textQuery,
  order: z.object({ kind, column: z.string() }),
  translated: z.string(),
  arrivals: z.string(),
  localSpecials: z.string(),
};

export type QueryName = keyof typeof querySchemas;
export type Question<Name extends QueryName> = z.infer<(typeof querySchemas)[Name]>;
