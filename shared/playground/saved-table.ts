import * as z from 'zod';
import { parseRecord } from '../content/parse-record.ts';
import { briefForm } from '../content/records.ts';
import type { RecordOf } from '../content/records.ts';
import { Refusal } from '../content/refusal.ts';
import { describeIssue, idSchema } from '../fields/schema.ts';
import { savedState } from '../state/saves.ts';
import type { SavedState } from '../state/saves.ts';
import { tones } from '../text/events.ts';
import type { LogLine } from '../text/events.ts';

export interface SavedTable {
  state: SavedState;
  /** Items as they were when claimed, under ids of their own, each with the id of the item that it was copied from. */
  claims: { source: string; item: RecordOf<'item'> }[];
  /** States that were made up at the table. */
  statuses: RecordOf<'status'>[];
  log: LogLine[];
}

const schema = z.object({
  state: savedState,
  claims: z.array(z.object({ source: idSchema, item: z.unknown() })),
  statuses: z.array(z.unknown()),
  log: z.array(z.object({ text: z.string(), tone: z.enum(tones) })),
});

const damaged = 'The table is damaged';

export function parseTable(text: string): SavedTable {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refusal(`${damaged}: it is not JSON.`);
  }
  const { data, error } = schema.safeParse(value);
  if (error) throw new Refusal(`${damaged}: ${describeIssue(error)}`);
  return {
    ...data,
    claims: data.claims.map(({ source, item }) => ({ source, item: parseRecord('item', item, damaged) })),
    statuses: data.statuses.map((status) => parseRecord('status', status, damaged)),
  };
}

export function tableText({ state, claims, statuses, log }: SavedTable): string {
  return JSON.stringify({
    state,
    claims: claims.map(({ source, item }) => ({ source, item: briefForm('item', item) })),
    statuses: statuses.map((status) => briefForm('status', status)),
    log,
  });
}
