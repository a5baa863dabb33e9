import * as z from 'zod';
import { idSchema } from '#shared/fields/schema.ts';
import { tones } from '#shared/text/events.ts';
import type { Wording } from '#shared/text/wording.ts';
import type { Adventure } from './adventure.ts';

export const autosaveSlot = 0;
export const slotNumbers = [1, 2, 3, 4, 5, 6, 7];

/** The end of the log is saved too: a clue, or what was seen of a chest's trap, may not be told twice. */
const savedLines = 30;

const slotFile = z.object({
  savedAt: z.number().min(0).max(8.64e15),
  map: idSchema,
  thumbnail: z.string().startsWith('data:image/jpeg;base64,').optional().catch(undefined),
  log: z
    .array(z.object({ text: z.string(), tone: z.enum(tones) }))
    .max(savedLines)
    .catch([]),
  game: z.unknown(),
});
export type SlotFile = z.infer<typeof slotFile>;

export function slotText({ session, thumbnail, log }: Adventure): string {
  return JSON.stringify({
    savedAt: Date.now(),
    map: session!.state.world.map,
    thumbnail: thumbnail(),
    log: log.value.flatMap(({ text, tone }) => (tone === 'aside' ? [] : [{ text, tone }])).slice(-savedLines),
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
