import { directionOf } from '../content/grid.ts';
import type { RecordOf } from '../content/records.ts';
import { randomStateFrom } from '../formula/dice.ts';
import type { Prompt } from './prompt.ts';
import type { Attachment, Carried, Frame, Identity, LaidField, Replies, World } from './shapes.ts';

export const restraint = { dead: 1, cannotAct: 2, cannotCast: 4 } as const;

/** Heroes, monsters and summons alike. */
export interface Creature {
  who: Identity;
  group: number;
  /** By slot: what the creature adds to each stat's base. */
  own: number[];
  /** By slot: what is in its pools, and its tokens. */
  counts: number[];
  /** In the order attached, which is the order in which their modifiers apply. */
  attachments: Attachment[];
  items: Carried[];
  /** For a foe, what slaying it is worth. */
  gold: number;
  experience: number;

  /* The rest follows from the above, and is not saved. */
  plain: number[];
  stats: number[];
  restraints: number;
  /** A bit for each moment at which one of its statuses has an event. */
  moments: number;
  weapon: { id: string; tier: number } | null;
}

export type Side = 'party' | 'foes';

export interface Group {
  uid: number;
  side: Side;
  /** In feet from the party. */
  distance: number;
  /** Takes any creature, where a group in a fight holds one kind of monster. */
  mixed: boolean;
  members: Creature[];
}

/** In a game every round is both sides'; at a game master's table they take turns. */
export type Turn = 'both' | 'players' | 'master';

/** Plain data: it can be copied, compared and written as JSON. */
export interface GameState {
  world: World;
  /** The first is the party. */
  groups: [Group, ...Group[]];
  fields: LaidField[];
  frames: Frame[];
  replies: Replies;
  prompt: Prompt | null;
  /** The round of the fight, or 0 outside one. */
  round: number;
  turn: Turn;
  lastUid: number;
  random: number[];
}

export const meleeRange = 10;

export function startingPlace(
  start: RecordOf<'game'>['start'],
): Pick<World, 'map' | 'x' | 'y' | 'facing' | 'cameFrom'> {
  const square = { map: start.map ?? 'none', x: start.x, y: start.y };
  return { ...square, facing: directionOf(start.facing), cameFrom: { ...square } };
}

export function emptyState(start: RecordOf<'game'>['start'], seed: number): GameState {
  return {
    world: { ...startingPlace(start), flags: [], cleared: [], picture: null, time: 0 },
    groups: [{ uid: 1, side: 'party', distance: meleeRange, mixed: true, members: [] }],
    fields: [],
    frames: [],
    replies: { text: '', yes: false, wonFight: false, order: null },
    prompt: null,
    round: 0,
    turn: 'both',
    lastUid: 1,
    random: randomStateFrom(seed),
  };
}

export function blankCreature(who: Identity, group: number, stats: number, counts: number): Creature {
  return {
    who,
    group,
    own: new Array<number>(stats).fill(0),
    counts: new Array<number>(counts).fill(0),
    attachments: [],
    items: [],
    gold: 0,
    experience: 0,
    plain: new Array<number>(stats).fill(0),
    stats: new Array<number>(stats).fill(0),
    restraints: 0,
    moments: 0,
    weapon: null,
  };
}

export const isAlive = (creature: Creature): boolean => (creature.restraints & restraint.dead) === 0;
export const canAct = (creature: Creature): boolean =>
  (creature.restraints & (restraint.dead | restraint.cannotAct)) === 0;

export const partyOf = (state: GameState): Creature[] => state.groups[0].members;
export const everyone = (state: GameState): Creature[] => state.groups.flatMap((group) => group.members);

export function groupOf(state: GameState, creature: Creature): Group {
  return state.groups.find((group) => group.uid === creature.group) ?? state.groups[0];
}

export function creatureByUid(state: GameState, uid: number): Creature | undefined {
  for (const group of state.groups) {
    for (const member of group.members) if (member.who.uid === uid) return member;
  }
  return undefined;
}

/** The first living member, or failing that the first. */
export function leaderOf(state: GameState): Creature | undefined {
  return partyOf(state).find(isAlive) ?? partyOf(state)[0];
}
