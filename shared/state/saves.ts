import * as z from 'zod';
import { currentFormat, upgradedSave } from '../content/format.ts';
import type { Kind } from '../content/records.ts';
import { Refusal } from '../content/refusal.ts';
import { describeIssue, idSchema } from '../fields/schema.ts';
import type { Game } from './game.ts';
import { forget } from './memory.ts';
import * as shapes from './shapes.ts';
import { tidyRealm } from './sides/realm.ts';
import { blankCreature, startingPlace } from './state.ts';
import type { Creature, GameState, Group } from './state.ts';

export const saveFormat = currentFormat;

const amount = z.number().min(-Number.MAX_SAFE_INTEGER).max(Number.MAX_SAFE_INTEGER);

const savedCreature = z.object({
  who: shapes.identity,
  own: z.record(z.string(), amount),
  counts: z.record(z.string(), amount),
  attachments: z.array(shapes.attachment),
  items: z.array(shapes.carried),
  gold: amount,
  experience: amount,
  past: shapes.past,
  illusion: z.boolean(),
  summoned: z.boolean(),
  bond: z.int(),
  castsLeft: z.record(z.string(), z.int()).nullable(),
  group: z.int(),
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
  roster: z.array(savedCreature),
  keys: z.array(shapes.carried),
  catalogue: z.record(idSchema, amount),
  fields: z.array(shapes.laidField),
  spells: z.array(shapes.runningSpell),
  performances: z.array(shapes.runningSong),
  journal: z.array(z.object({ quest: idSchema, stage: z.int() })),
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

/** The game as it was when the running special began, and the steps of each special that is under way, as JSON. */
const checkpoint = z.object({ scripts: z.record(z.string(), z.string()), state: savedState });

const savedGame = z.object({
  format: z.literal(saveFormat),
  /** The game's own. */
  version: z.string(),
  state: savedState,
  checkpoint: checkpoint.nullable(),
});

type SavedCreature = z.infer<typeof savedCreature>;
export type SavedState = z.infer<typeof savedState>;
export type Checkpoint = z.infer<typeof checkpoint>;
export type SavedGame = z.infer<typeof savedGame>;

/** A copy of plain data. */
const copyOf = <T>(data: T): T => JSON.parse(JSON.stringify(data)) as T;

export function parseSave(value: unknown): SavedGame {
  const { data: header } = z.looseObject({ format: z.int().positive() }).safeParse(value);
  if (header && header.format > saveFormat) throw new Refusal('It was saved by a newer version of this game.');
  const result = savedGame.safeParse(header ? upgradedSave(header, header.format) : value);
  if (!result.success) throw new Refusal(`It is damaged (${describeIssue(result.error)}).`);
  if (result.data.state.frames[0]?.type !== 'explore') throw new Refusal('It is damaged (it holds no game).');
  return result.data;
}

/** Slots become keys. The prompt is left out, since it follows from the frames. */
export function packState({ layout }: Game, state: GameState): SavedState {
  const isPool = (slot: number): boolean => slot < layout.pools.length;
  const pack = ({ own, counts, plain, stats, restraints, moments, weapon, ...kept }: Creature): SavedCreature => ({
    ...kept,
    own: Object.fromEntries(layout.stats.flatMap(({ key }, slot) => (own[slot] ? [[key, own[slot]]] : []))),
    counts: Object.fromEntries(
      layout.countKeys.flatMap((key, slot) => (counts[slot] || isPool(slot) ? [[key, counts[slot]!]] : [])),
    ),
  });
  const { prompt, ...kept } = state;
  const groups = state.groups.map((group) => ({ ...group, members: group.members.map(pack) })) as SavedState['groups'];
  return copyOf({ ...kept, groups, roster: state.roster.map(pack) });
}

/** Drops whatever the game no longer has. The creatures' stats have yet to be worked out. */
export function unpackState(game: Game, original: SavedState): GameState {
  const { layout, library } = game;
  const saved = copyOf(original);
  const exists =
    (kind: Kind) =>
    ({ id }: { id: string }) =>
      library.summary(kind, id) !== undefined;
  const unpack = (creatures: SavedCreature[]): Creature[] =>
    creatures
      .filter(({ who }) => who.kind === 'hero' || exists('monster')(who))
      .map((creature) => ({
        ...blankCreature(creature.who, creature.group, layout.stats.length, 0),
        ...creature,
        own: layout.stats.map(({ key }) => creature.own[key] ?? 0),
        // A pool that is new to the save starts full.
        counts: layout.countKeys.map(
          (key, slot) => creature.counts[key] ?? (slot < layout.pools.length ? Infinity : 0),
        ),
        attachments: creature.attachments.filter(
          (each) => each.kind === 'boost' || each.id === game.death || exists(each.kind)(each),
        ),
        items: creature.items.filter(exists('item')),
      }));

  const { world } = saved;
  const isOnMap = (square: shapes.Place): boolean => game.grid(square.map)?.contains(square) ?? false;
  if (!isOnMap(world)) Object.assign(world, startingPlace(game.settings.start));
  if (!isOnMap(world.cameFrom)) world.cameFrom = { map: world.map, x: world.x, y: world.y };
  for (const id of Object.keys(world.quests)) if (!exists('quest')({ id })) delete world.quests[id];
  forget(world, (kind, id) => !exists(kind)({ id }));
  if (world.realm) tidyRealm(library, world.realm);
  return {
    ...saved,
    groups: saved.groups.map((group): Group => ({ ...group, members: unpack(group.members) })) as GameState['groups'],
    roster: unpack(saved.roster),
    keys: saved.keys.filter(exists('item')),
    fields: saved.fields.filter(exists('field')),
    prompt: null,
  };
}
