import * as z from 'zod';
import { idSchema } from '#shared/fields/schema.ts';
import type { Wording } from '#shared/text/wording.ts';
import type { Adventure } from './adventure.ts';

export const autosaveSlot = 0;
export const slotNumbers = [1, 2, 3, 4, 5, 6, 7];

const slotFile = z.object({
  savedAt: z.number().min(0).max(8.64e15),
  map: idSchema,
  thumbnail: z.string().startsWith('data:image/jpeg;base64,').optional().catch(undefined),
  game: z.unknown(),
});
export type SlotFile = z.infer<typeof slotFile>;

export function slotText({ session, thumbnail }: Adventure): string {
  return JSON.stringify({
    savedAt: Date.now(),
    map: session!.state.world.map,
    thumbnail: thumbnail(),
    game: session!.save(),
  } satisfies SlotFile);
}

/** Undefined for a slot that is damaged. */
export function readSlot(text: string): SlotFile | undefined {
  try {
    return slotFile.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function slotName(words: Wording, slot: number): string {
  return words.say(slot === autosaveSlot ? 'screen.autosave' : 'screen.slot', { slot });
}

export function newestSlot(saves: Record<number, string>): { slot: number; file: SlotFile } | undefined {
  const whole = Object.entries(saves).flatMap(([slot, text]) => {
    const file = readSlot(text);
    return file ? [{ slot: Number(slot), file }] : [];
  });
  return whole.sort((first, second) => second.file.savedAt - first.file.savedAt)[0];
}
