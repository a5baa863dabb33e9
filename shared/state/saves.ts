import * as z from 'zod';
import { Refusal } from '../content/refusal.ts';
import { describeIssue } from '../fields/schema.ts';
import type { Game } from './game.ts';
import * as shapes from './shapes.ts';
import { blankCreature, startingPlace } from './state.ts';
import type { Creature, GameState, Group } from './state.ts';

export const saveFormat = 1;

const amount = z.number().min(-Number.MAX_SAFE_INTEGER).max(Number.MAX_SAFE_INTEGER);

const savedCreature = z.object({
  who: shapes.identity,
  own: z.record(z.string(), amount),
  counts: z.record(z.string(), amount),
  attachments: z.array(shapes.attachment),
  items: z.array(shapes.carried),
  gold: amount,
  experience: amount,
});

const savedGroup = z.object({
  uid: z.int(),
  side: z.enum(['party', 'foes']),
  distance: z.int(),
  mixed: z.boolean(),
  members: z.array(savedCreature),
});

export const savedState = z.object({
  world: shapes.world,
  groups: z.tuple([savedGroup], savedGroup),
  fields: z.array(shapes.laidField),
  frames: z.array(shapes.frame),
  replies: shapes.replies,
  round: z.int(),
  turn: z.enum(['both', 'players', 'master']),
  lastUid: z.int(),
  random: z
    .array(z.int())
    .length(4)
    .refine((words) => words.some(Boolean), 'The dice are stuck'),
});

/** The game as it was when the running special began, and that special's steps as JSON. */
const checkpoint = z.object({ special: z.string(), script: z.string(), state: savedState });

const savedGame = z.object({
  format: z.literal(saveFormat),
  state: savedState,
  checkpoint: checkpoint.nullable(),
});

export type SavedState = z.infer<typeof savedState>;
export type Checkpoint = z.infer<typeof checkpoint>;
export type SavedGame = z.infer<typeof savedGame>;

/** A copy of plain data. */
const copyOf = <T>(data: T): T => JSON.parse(JSON.stringify(data)) as T;

export function parseSave(value: unknown): SavedGame {
  const { data: header } = z.object({ format: z.number() }).safeParse(value);
  if (header && header.format > saveFormat) throw new Refusal('It was saved by a newer version of this game.');
  const result = savedGame.safeParse(value);
  if (!result.success) throw new Refusal(`It is damaged (${describeIssue(result.error)}).`);
  if (result.data.state.frames[0]?.type !== 'explore') throw new Refusal('It is damaged (it holds no game).');
  return result.data;
}

/** Slots become keys. The prompt is left out, since it follows from the frames. */
export function packState({ layout }: Game, state: GameState): SavedState {
  const isPool = (slot: number): boolean => slot < layout.pools.length;
  const pack = ({
    who,
    own,
    counts,
    attachments,
    items,
    gold,
    experience,
  }: Creature): z.infer<typeof savedCreature> => ({
    who,
    own: Object.fromEntries(layout.stats.flatMap(({ key }, slot) => (own[slot] ? [[key, own[slot]]] : []))),
    counts: Object.fromEntries(
      layout.countKeys.flatMap((key, slot) => (counts[slot] || isPool(slot) ? [[key, counts[slot]!]] : [])),
    ),
    attachments,
    items,
    gold,
    experience,
  });
  const { world, fields, frames, replies, round, turn, lastUid, random } = state;
  const groups = state.groups.map((group) => ({ ...group, members: group.members.map(pack) })) as SavedState['groups'];
  return copyOf({ world, groups, fields, frames, replies, round, turn, lastUid, random });
}

/** Drops whatever the game no longer has. The creatures' stats have yet to be worked out. */
export function unpackState(game: Game, original: SavedState): GameState {
  const { layout, library } = game;
  const saved = copyOf(original);
  const unpack = (creature: z.infer<typeof savedCreature>, group: number): Creature => ({
    ...blankCreature(creature.who, group, layout.stats.length, 0),
    own: layout.stats.map(({ key }) => creature.own[key] ?? 0),
    // A pool that is new to the save starts full.
    counts: layout.countKeys.map((key, slot) => creature.counts[key] ?? (slot < layout.pools.length ? Infinity : 0)),
    attachments: creature.attachments.filter(({ kind, id }) => id === game.death || library.summary(kind, id)),
    items: creature.items.filter(({ id }) => library.summary('item', id)),
    gold: creature.gold,
    experience: creature.experience,
  });
  const groups = saved.groups.map((group): Group => ({
    ...group,
    members: group.members
      .filter(({ who }) => who.kind === 'hero' || library.summary('monster', who.id))
      .map((member) => unpack(member, group.uid)),
  })) as GameState['groups'];
  const { world } = saved;
  const isOnMap = (square: { map: string; x: number; y: number }): boolean =>
    game.grid(square.map)?.contains(square) ?? false;
  if (!isOnMap(world)) Object.assign(world, startingPlace(game.settings.start));
  if (!isOnMap(world.cameFrom)) world.cameFrom = { map: world.map, x: world.x, y: world.y };
  world.flags = world.flags.filter((id) => library.summary('flag', id));
  return { ...saved, groups, fields: saved.fields.filter(({ id }) => library.summary('field', id)), prompt: null };
}
