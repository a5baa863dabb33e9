/* What a game with sides saves. Their types come from these schemas. */
import * as z from 'zod';
import { highestCityLevel } from '../../content/sides/city.ts';
import { idSchema as id } from '../../fields/schema.ts';

const whole = z.int().nonnegative();
const choice = id.nullable();
const square = z.object({ map: id, x: z.int(), y: z.int() });

const design = z.object({
  name: z.string(),
  primary: choice,
  secondary: z.array(choice),
  armies: z.array(z.object({ monster: choice, runestones: z.array(choice) })),
  heroes: z.array(choice),
  boat: choice,
});

const cityState = z.object({
  /** The party holds it, whichever side it leads. */
  isTaken: z.boolean(),
  owner: choice,
  builder: choice,
  /** It has become a city of the party's own type. */
  isRemade: z.boolean(),
  level: z.int().min(1).max(highestCityLevel),
  ruin: z.enum(['none', 'forNow', 'forGood']),
  /** It has the garrison that its record describes, rather than its owner's usual one. */
  isUntouched: z.boolean(),
});

/** The party's side, and all that play has changed of sides and cities. */
export const realm = z.object({
  /** The author's side that the party leads, or that its own was modified from. */
  side: choice,
  /** The player's own choices, where there are any. */
  design: design.nullable(),
  /** Takes the place of the side's own. */
  boat: choice.optional(),
  /** The seventh and eighth army. */
  earned: z.array(id),
  /** Runestones that were found: those that have been set, and those that have not. */
  inlaid: z.array(z.object({ monster: id, runestone: id })),
  pouch: z.array(id),
  /** With the party, where they no longer follow from traits. */
  relations: z.record(id, z.enum(['ally', 'neutral', 'enemy'])),
  cities: z.record(id, cityState),
  /** The last day on which anyone might have offered to join. */
  offerDay: whole,
});

/** Where an army on the roster is garrisoned, and the round at which it gets there. */
export const post = z.object({ city: id, arrives: whole });

export const sideFrames = [
  z.object({
    type: z.literal('side'),
    step: z.enum(['pick', 'review', 'build', 'name', 'trait', 'slot', 'army', 'runestone', 'hero', 'boat']),
    /** The author's side that was picked. */
    base: choice,
    draft: design,
    /** Which trait, slot or hero is being chosen, from 0. */
    place: whole,
    /** The line of the draft that was last opened. */
    row: z.string(),
    /** The choice that took the draft over the limit. */
    suspect: z.array(z.union([z.string(), whole])),
  }),
  z.object({ type: z.literal('realm'), step: z.enum(['realm', 'pouch', 'cities', 'relations']) }),
  z.object({ type: z.literal('inlay'), runestone: id }),
  z.object({ type: z.literal('earn'), monster: id }),
  z.object({
    type: z.literal('city'),
    city: id,
    at: square,
    step: z.enum(['arrive', 'return', 'gate', 'assault', 'capture', 'hall', 'ruins', 'done']),
  }),
  z.object({
    type: z.literal('barracks'),
    city: id,
    step: z.enum(['recruit', 'garrison', 'station', 'troop', 'march']),
    member: whole,
  }),
  /** With no city, there is no garrison to send an army to. */
  z.object({
    type: z.literal('hire'),
    kind: z.enum(['hero', 'monster']),
    id,
    price: whole,
    city: choice,
    isOffer: z.boolean(),
  }),
] as const;

export type Realm = z.infer<typeof realm>;
export type CityState = z.infer<typeof cityState>;
