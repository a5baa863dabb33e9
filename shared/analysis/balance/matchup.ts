import * as z from 'zod';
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
const foesSchema = z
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

const groupForms = [
  /^(?<count>-?\d+(?:d\d+)?)\s*[x×*]?\s+(?<name>.+)$/i,
  /^(?<count>\d+)[x×*](?<name>.+)$/i,
  /^(?<name>.+?)\s*[x×*]\s*(?<count>\d+)$/i,
  /^(?<one>an?|one)\s+(?<name>.+)$/i,
];

/** The first reading that names a monster, or else the Refusal of the likeliest. */
function groupIn(library: Library, text: string): Matchup['foes'][number] | Refusal {
  const counted = groupForms.map((form) => form.exec(text)?.groups).filter((groups) => groups !== undefined);
  const refusals: Refusal[] = [];
  for (const { name = text, one, count = one ? '1' : '' } of [{}, ...counted] as Partial<Record<string, string>>[]) {
    try {
      return { monster: namedRecord(library, 'monster', name).id, count };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
    }
  }
  return refusals[1] ?? refusals[0]!;
}

/** Reads "4 Orc, 2 Wolves and an Ogre". A name that itself holds a number, a comma or an "and" is taken whole. */
function groupsIn(library: Library, text: string, separators: RegExp[]): Matchup['foes'] {
  const [separator, ...finer] = separators;
  const group = groupIn(library, text);
  if (!(group instanceof Refusal)) return [group];
  if (!separator) throw group;
  return text.split(separator).flatMap((part) => (part.trim() ? groupsIn(library, part.trim(), finer) : []));
}

export function parseFoes(library: Library, text: string): Matchup['foes'] {
  const foes = groupsIn(library, text.trim(), [/[,;]/, /\+|&|(?:^|\s)and\s/i, /\s(?=\d+\s)/]);
  if (foes.length === 0) throw new Refusal('Name some monsters, such as “4 Orc, 2 Wolf”.');
  for (const { count } of foes) {
    const numbers = count ? count.split(/d/i).map(Number) : [];
    if (numbers.some((number) => number < 1 || number > largestGroup))
      throw new Refusal(`A group has from 1 to ${largestGroup} monsters, not ${count}.`);
  }
  return foes;
}
