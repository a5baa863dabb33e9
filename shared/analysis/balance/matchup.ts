import { z } from 'zod';
import { findRecord } from '../../content/library.ts';
import type { Library } from '../../content/library.ts';
import { Refusal } from '../../content/refusal.ts';
import { largestGroup } from '../../rules/creatures.ts';
import { namedRecord } from '../naming.ts';

export const highestLevel = 999;

export const partySchema = z.object({
  /** With none, the game's own party. */
  heroes: z.array(z.string()).max(12),
  /** With null, each at its own. */
  level: z.int().min(1).max(highestLevel).nullable(),
  gear: z.enum(['own', 'shops', 'best']),
  /** Given to every member whom they suit. */
  items: z.array(z.string()).max(20),
});

/** A count is a formula. Left blank, it is the monster's own group size. */
export const foesSchema = z
  .array(z.object({ monster: z.string(), count: z.string().max(2000) }))
  .min(1)
  .max(8);

export const matchupSchema = z.object({
  party: partySchema,
  foes: foesSchema,
  /** Where it is fought, for the map's level and limits. With null, the game's first. */
  map: z.string().nullable(),
  seed: z.int(),
});

export type PartyChoice = z.infer<typeof partySchema>;
export type Matchup = z.infer<typeof matchupSchema>;

export const usualParty: PartyChoice = { heroes: [], level: null, gear: 'own', items: [] };

/** Reads "4 Orc, 2 Wolves, Ogre". A name that itself begins with a number, or holds a comma, is taken whole. */
export function parseFoes(library: Library, text: string): Matchup['foes'] {
  const parts = findRecord(library, 'monster', text.replace(/^\s*\d+\s+/, ''))
    ? [text]
    : text.split(/[,;]/).filter((part) => part.trim());
  if (parts.length === 0) throw new Refusal('Name some monsters, such as “4 Orc, 2 Wolf”.');
  return parts.map((part) => {
    const counted = findRecord(library, 'monster', part) ? null : /^\s*(\d+(?:d\d+)?)\s*[x×]?\s+(.+)$/i.exec(part);
    const [, count = '', name = part] = counted ?? [];
    if (/^\d+$/.test(count) && (Number(count) < 1 || Number(count) > largestGroup))
      throw new Refusal(`A group has from 1 to ${largestGroup} monsters, not ${count}.`);
    return { monster: namedRecord(library, 'monster', name).id, count };
  });
}
