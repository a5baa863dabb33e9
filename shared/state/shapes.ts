/* The parts of a running game that are saved just as they are. Their types come from these schemas. */
import * as z from 'zod';
import { idSchema as id } from '../fields/schema.ts';

const whole = z.int().nonnegative();
/** Numbers creatures, groups, fields and carried items within one game. 0 means none. */
const uid = whole;
const square = { map: id, x: z.int(), y: z.int() };

export const identity = z.object({
  uid,
  kind: z.enum(['hero', 'monster']),
  id,
  /** As it was when the creature was made, in case its record is deleted. */
  name: z.string(),
  /** The name is its own, whatever its record is called. */
  named: z.boolean().optional(),
});

/** Rounds begun since it was attached: all of them, the players' and the game master's. */
const ages = z.tuple([whole, whole, whole]);

export const attachment = z.object({
  kind: z.enum(['status', 'item', 'class', 'race', 'monster']),
  id,
  tier: whole,
  /** The carried item or the field that it comes with. */
  source: uid,
  owner: uid,
  /** Rounds left, or 0 for no limit. */
  rounds: whole,
  ages,
  /** What each modifier's dice showed. */
  rolls: z.array(z.array(z.number())),
});

export const carried = z.object({ uid, id, tier: whole, equipped: z.boolean(), used: whole });

export const laidField = z.object({
  uid,
  id,
  owner: uid,
  targets: z.array(uid),
  /** Newcomers to this group become targets too. */
  group: uid,
  rounds: whole,
  ages,
});

export const world = z.object({
  ...square,
  facing: z.literal([0, 1, 2, 3]),
  cameFrom: z.object(square),
  flags: z.array(id),
  /** Squares whose special has been cleared, as "map x y special". */
  cleared: z.array(z.string()),
  picture: id.nullable(),
  /** Rounds since the game began. */
  time: whole,
});

const abilityKey = z.object({ kind: z.enum(['spell', 'action']), id });

export const order = z.object({
  actor: uid,
  /** Null for one who lets the round pass. */
  ability: abilityKey.nullable(),
  /** Counts from 0. */
  tier: whole,
  /** The carried item whose power it is. */
  item: uid,
  /** A creature or a group. */
  target: uid,
});

/** What finished frames leave for the frames beneath them. */
export const replies = z.object({
  text: z.string(),
  yes: z.boolean(),
  wonFight: z.boolean(),
  order: order.nullable(),
});

export const frame = z.discriminatedUnion('type', [
  z.object({ type: z.literal('explore') }),
  z.object({
    type: z.literal('script'),
    special: id,
    at: z.object(square),
    line: whole,
    /** The line has begun, and waits for a frame above. */
    waiting: z.boolean(),
  }),
  z.object({ type: z.literal('ask'), style: z.enum(['key', 'yesNo', 'text']), question: z.string() }),
  z.object({ type: z.literal('gift'), item: id }),
  z.object({ type: z.literal('sheet'), member: uid, item: uid }),
  z.object({
    type: z.literal('order'),
    member: uid,
    listing: z.enum(['all', 'spells', 'items', 'actions']),
    inCombat: z.boolean(),
    /** Chosen, and waiting for its target. */
    chosen: order.nullable(),
  }),
  z.object({
    type: z.literal('combat'),
    phase: z.enum(['muster', 'stance', 'orders', 'asked']),
    /** The groups to bring on in the muster. */
    foes: z.array(z.object({ monster: id, count: whole.nullable() })),
    orders: z.array(order),
    scripted: z.boolean(),
    experience: z.number(),
    gold: z.number(),
  }),
  z.object({ type: z.literal('over'), won: z.boolean(), text: z.string() }),
]);

export type Identity = z.infer<typeof identity>;
export type Ages = z.infer<typeof ages>;
export type Attachment = z.infer<typeof attachment>;
export type Carried = z.infer<typeof carried>;
export type LaidField = z.infer<typeof laidField>;
export type World = z.infer<typeof world>;
export type AbilityKey = z.infer<typeof abilityKey>;
export type Order = z.infer<typeof order>;
export type Replies = z.infer<typeof replies>;
export type Frame = z.infer<typeof frame>;
export type FrameOf<Type extends Frame['type']> = Extract<Frame, { type: Type }>;
