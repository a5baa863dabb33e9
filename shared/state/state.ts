import { directionOf } from '../content/grid.ts';
import type { Library } from '../content/library.ts';
import type { RecordOf } from '../content/records.ts';
import { randomStateFrom } from '../formula/dice.ts';
import type { GroupSummary, Prompt } from './prompt.ts';
import type { Attachment, Carried, Frame, Identity, LaidField, Past, Replies, RunningSpell, World } from './shapes.ts';

export const restraint = {
  dead: 1,
  cannotAct: 2,
  cannotCast: 4,
  insane: 8,
  possessed: 16,
  unseen: 32,
  /** Cannot act, and time will not mend that. */
  helpless: 64,
} as const;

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
  past: Past;
  illusion: boolean;
  summoned: boolean;
  /** The running spell at whose end it leaves. */
  bond: number;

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
  /** Those who wait at the guild, and heroes who have gone their own way. The latter's group is -1. */
  roster: Creature[];
  /** Key items, which belong to the whole party. */
  keys: Carried[];
  fields: LaidField[];
  spells: RunningSpell[];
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

export const nothingShown = (): World['shown'] => ({ picture: null, full: false, caption: '' });

const noPast: Past = { drained: {}, aged: {}, formerClasses: [], spells: [] };

export function emptyState(start: RecordOf<'game'>['start'], seed: number): GameState {
  return {
    world: {
      ...startingPlace(start),
      flags: [],
      counters: {},
      maps: {},
      zones: [],
      auras: [],
      time: 0,
      lostUntil: 0,
      timer: null,
      pending: [],
      mourned: false,
      shown: nothingShown(),
      music: null,
    },
    groups: [{ uid: 1, side: 'party', distance: meleeRange, mixed: true, members: [] }],
    roster: [],
    keys: [],
    fields: [],
    spells: [],
    frames: [],
    replies: { text: '', yes: false, choice: 0, wonFight: false, order: null, queued: [] },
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
    past: noPast,
    illusion: false,
    summoned: false,
    bond: 0,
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

export const hasOwnMind = (creature: Creature): boolean =>
  (creature.restraints & (restraint.insane | restraint.possessed)) === 0;

export const isStanding = (creature: Creature): boolean =>
  (creature.restraints & (restraint.dead | restraint.helpless)) === 0;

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

/** The group must have a member. */
export function summaryOf({ members, distance }: Group): GroupSummary {
  return { monster: members[0]!.who, count: members.filter(isAlive).length, distance };
}

export function livingFoeGroups(state: GameState): Group[] {
  return state.groups.filter(({ side, members }) => side === 'foes' && members.some(isAlive));
}

export const isDefeated = (state: GameState): boolean => !partyOf(state).some(isStanding);

export function creatureName(library: Library, { kind, id, name, named }: Identity): string {
  return named ? name : (library.summary(kind, id)?.name ?? name);
}

export function pictureOf(library: Library, { kind, id, picture }: Identity): string | null {
  return picture ?? library.get(kind, id)?.picture ?? null;
}
