/* The parts of a running game that are saved just as they are. Their types come from these schemas. */
import * as z from 'zod';
import { sideLetters } from '../content/chunks.ts';
import type { Side } from '../content/chunks.ts';
import { idSchema as id } from '../fields/schema.ts';
import { post, realm, sideFrames } from './sides/shapes.ts';

const whole = z.int().nonnegative();
/** Numbers creatures, groups, fields, running spells and carried items within one game. 0 means none. */
const uid = whole;
const square = { map: id, x: z.int(), y: z.int() };
const spot = z.enum(['floor', 'north', 'east', 'south', 'west']);
const zone = z.enum(['dark', 'silent', 'antiMagic', 'water']);

export const identity = z.object({
  uid,
  kind: z.enum(['hero', 'monster']),
  id,
  /** As it was when the creature was made, in case its record is deleted. */
  name: z.string(),
  /** The name is its own, whatever its record is called. */
  named: z.boolean().optional(),
  /** For a character that the player made. */
  picture: id.optional(),
  /** A monster that has yet to be identified. */
  unknown: z.boolean().optional(),
});

const abilityKey = z.object({
  /** A monster's is its ranged attack. */
  kind: z.enum(['spell', 'action', 'song', 'monster', 'breath']),
  id,
  /** Which of a song's two forms. */
  fighting: z.boolean().optional(),
});

/** Rounds begun since it was attached: all of them, the players' and the game master's. */
const ages = z.tuple([whole, whole, whole]);

export const attachment = z.object({
  kind: z.enum(['status', 'item', 'class', 'race', 'monster', 'boost', 'trait', 'runestone', 'boat']),
  id,
  /** An item's tier, a status's potency, or the level reached in a class. */
  tier: whole,
  /** The carried item, field or running spell that it comes with. */
  source: uid,
  owner: uid,
  /** Rounds left, or 0 for no limit. */
  rounds: whole,
  ages,
  /** What each modifier's dice showed. */
  rolls: z.array(z.array(z.number())),
  /** A change that an effect worked out once, with the key of its stat. */
  boost: z
    .object({
      stat: z.string(),
      operation: z.enum(['add', 'multiply', 'divide', 'percent', 'addPercent', 'set']),
      amount: z.number(),
      by: abilityKey.nullable(),
    })
    .optional(),
});

export const carried = z.object({
  uid,
  id,
  tier: whole,
  equipped: z.boolean(),
  /** Charges spent, by the first of a stack. */
  used: whole,
  count: z.int().positive(),
  unknown: z.boolean(),
});

/** What a member has been through. It is replaced rather than changed, so that most creatures can share one. */
export const past = z.object({
  /** By stat key: what draining and age have taken. */
  drained: z.record(z.string(), z.number()),
  aged: z.record(z.string(), z.number()),
  formerClasses: z.array(id),
  /** Spells that were taught, or found by their code. */
  spells: z.array(id),
  /** Secret songs that were taught. */
  songs: z.array(id),
  /** Drained to nothing, and past reviving. */
  isLost: z.boolean(),
  alignment: z.enum(['lawful', 'neutral', 'chaotic']),
  /** Items that it knows on sight. */
  lore: z.array(id),
  /** By skill, the uses since its rank last rose; by action, the time at which its cooldown ends. */
  practice: z.record(id, whole),
  readyAt: z.record(id, whole),
  post: post.optional(),
});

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

export const runningSpell = z.object({
  uid,
  ability: abilityKey,
  caster: uid,
  targets: z.array(uid),
  /** Rounds left, or 0 for no limit. */
  rounds: whole,
  /** Cast between two rounds, so that the next one is its first. */
  fresh: z.boolean(),
});

export const runningSong = z.object({
  performer: uid,
  song: id,
  instrument: uid,
  /** How many it has had, and the time of the last. */
  turns: whole,
  lastPlayed: z.int(),
});

const squareMemory = z.object({
  /** Replaces a special only for as long as the author's one, `over`, is still there. */
  spots: z.partialRecord(spot, z.object({ over: id.nullable(), special: id.nullable() })).optional(),
  zones: z.partialRecord(zone, z.boolean()).optional(),
  decoration: id.nullable().optional(),
  opened: z.boolean().optional(),
  disarmed: z.boolean().optional(),
});

/** What has changed on one map, by the numbers that `terrain.ts` gives squares and sides. */
const mapMemory = z.object({
  sides: z.record(z.string(), z.enum(Object.keys(sideLetters) as Side[])),
  squares: z.record(z.string(), squareMemory),
  /** A bit for each square on the automap, 32 to a number. */
  seen: z.record(z.string(), z.int()),
  notes: z.record(z.string(), z.string()),
});

const foes = z.array(z.object({ monster: id, count: whole.nullable(), side: id.optional() }));

export const world = z.object({
  ...square,
  facing: z.literal([0, 1, 2, 3]),
  cameFrom: z.object(square),
  /** By the keys that `memory.ts` gives them. */
  flags: z.array(z.string()),
  counters: z.record(z.string(), z.number()),
  /** The stage of each that has begun. */
  quests: z.record(id, whole),
  maps: z.record(id, mapMemory),
  /** Laid by a special, until the party moves. */
  zones: z.array(zone),
  /** Lasting magic on the party as a whole. A phase door's amount is the side that it opened. */
  auras: z.array(
    z.object({ type: z.enum(['light', 'compass', 'safety', 'phase']), amount: whole, source: uid, map: id }),
  ),
  /** Rounds since the game began. */
  time: whole,
  lostUntil: whole,
  timer: z.object({ special: id, at: whole }).nullable(),
  /** What runs once the party is free to explore: a special, or with null whatever is on its square. */
  pending: z.array(id.nullable()),
  /** The special for a fallen party has been started, and nobody has got up since. */
  mourned: z.boolean(),
  shown: z.object({ picture: id.nullable(), full: z.boolean(), caption: z.string() }),
  music: id.nullable(),
  realm: realm.optional(),
});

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
  /** Aimed at the side that it is not meant for. */
  crossed: z.boolean(),
});

/** What finished frames leave for the frames beneath them. */
export const replies = z.object({
  text: z.string(),
  yes: z.boolean(),
  choice: whole,
  wonFight: z.boolean(),
  /** The notes or the song just played, until the party is next free to explore. */
  tune: z.string(),
  song: z.string(),
  order: order.nullable(),
  /** Groups that wait for a special to start its fight. */
  queued: foes,
});

const of = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> => z.object({ type: z.literal(type), ...shape });

export const frame = z.discriminatedUnion('type', [
  of('explore', {}),
  of('script', {
    special: id,
    at: z.object(square),
    /** Null for a special that was not started by its square. */
    spot: spot.nullable(),
    /** It began as a teleport set the party down, facing as the author chose. */
    landed: z.literal(true).optional(),
    line: whole,
    /** The line has begun, and waits for a frame above. */
    waiting: z.boolean(),
  }),
  of('ask', {
    style: z.enum(['key', 'yesNo', 'text', 'speech', 'choice', 'join', 'chest']),
    text: z.string(),
    speaker: z.string().optional(),
    choices: z.array(z.object({ index: whole, text: z.string() })).optional(),
  }),
  of('gift', { item: id, count: whole }),
  of('sheet', { member: uid, item: uid }),
  of('reorder', { placed: z.array(uid) }),
  of('order', {
    member: uid,
    listing: z.enum(['all', 'spells', 'items', 'actions', 'songs']),
    inCombat: z.boolean(),
    crossed: z.boolean(),
    typing: z.boolean(),
    /** The carried instrument that is being used. */
    instrument: uid,
    /** Chosen, and waiting for its target. */
    chosen: order.nullable(),
  }),
  of('combat', {
    phase: z.enum(['muster', 'parley', 'events', 'stance', 'orders', 'asked']),
    /** The groups to bring on in the muster. */
    foes,
    orders: z.array(order),
    lastOrders: z.array(order),
    origin: z.enum(['special', 'wandering', 'brawl']),
    inescapable: z.boolean(),
    /** Whether the monsters offer peace: by their leader's own chance, or for certain, or not. */
    friendly: z.enum(['maybe', 'yes', 'no']),
    /** The side whose troops they are. */
    side: id.nullable(),
    eachRound: id.nullable(),
    music: id.nullable(),
    /** Those whose wounds have had their special, and the last round that has had its own. */
    wounded: z.array(uid),
    announced: whole,
    experience: z.number(),
    gold: z.number(),
    /** Of the leader's kind. */
    slain: whole,
    /** The monster whose loot is left, with the gold in that, and the one whose music is heard. */
    leader: id.nullable(),
    lootGold: z.number(),
    theme: id.nullable(),
  }),
  of('loot', {
    step: z.enum(['chest', 'open', 'inspect', 'disarm', 'opened']),
    items: z.array(id),
    gold: z.number(),
    trap: id.nullable(),
    level: whole,
    /** Who is naming the trap, and who has had a look. */
    member: uid,
    inspectors: z.array(uid),
    wonFight: z.boolean(),
  }),
  of('offer', { kind: z.enum(['item', 'spell']), id, prices: z.record(z.string(), z.number()) }),
  of('guild', {
    step: z.enum([
      'hall',
      'add',
      'remove',
      'rename',
      'naming',
      'delete',
      'deleting',
      'race',
      'class',
      'alignment',
      'roll',
      'portrait',
      'name',
    ]),
    member: uid,
    race: id.nullable(),
  }),
  of('shop', { shop: id, member: uid, step: z.enum(['counter', 'buy', 'sell', 'identify']) }),
  of('review', { member: uid, changing: z.boolean() }),
  ...sideFrames,
  of('over', { won: z.boolean(), text: z.string(), picture: id.nullable() }),
]);

export type Identity = z.infer<typeof identity>;
export type Ages = z.infer<typeof ages>;
export type Attachment = z.infer<typeof attachment>;
export type Carried = z.infer<typeof carried>;
export type Past = z.infer<typeof past>;
export type LaidField = z.infer<typeof laidField>;
export type RunningSpell = z.infer<typeof runningSpell>;
export type Performance = z.infer<typeof runningSong>;
export type SquareMemory = z.infer<typeof squareMemory>;
export type MapMemory = z.infer<typeof mapMemory>;
export type World = z.infer<typeof world>;
export type Place = World['cameFrom'];
export type AbilityKey = z.infer<typeof abilityKey>;
export type Order = z.infer<typeof order>;
export type Foes = z.infer<typeof foes>;
export type Replies = z.infer<typeof replies>;
export type Frame = z.infer<typeof frame>;
export type FrameOf<Type extends Frame['type']> = Extract<Frame, { type: Type }>;
