import * as z from 'zod';
import { idSchema } from '#shared/fields/schema.ts';
import type { Adventure } from './adventure.ts';

export const slotNumbers = [1, 2, 3, 4, 5, 6];

const slotFile = z.object({ savedAt: z.number(), map: idSchema, game: z.unknown() });

export type SlotFile = z.infer<typeof slotFile>;

export function slotText(adventure: Adventure): string {
  const map = adventure.moment.value?.scene?.grid.map.id ?? 'none';
  return JSON.stringify({ savedAt: Date.now(), map, game: adventure.save() } satisfies SlotFile);
}

/** Undefined for a slot that is damaged. */
export function readSlot(text: string): SlotFile | undefined {
  try {
    return slotFile.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
