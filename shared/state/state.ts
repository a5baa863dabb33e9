import { directionOf } from '../content/grid.ts';
import type { Library } from '../content/library.ts';
import type { RecordOf } from '../content/records.ts';
import { randomStateFrom } from '../formula/dice.ts';
import type { GroupSummary, Prompt } from './prompt.ts';
import type {
  Attachment,
  Carried,
  Frame,
  Identity,
  LaidField,
  Past,
  Performance,
  Replies,
  RunningSpell,
  World,
} from './shapes.ts';

export const restraint = {
  dead: 1,
  cannotAct: 2,
  cannotCast: 4,
  insane: 8,
  possessed: 16,
  unseen: 32,
  /** Cannot act, and time will not mend that. */
  helpless: 64,
  invincible: 128,
  afraid: 512,
  tame: 1024,
  falters: 2048,
  changesCosts: 4096,
  /* These are no restraints, but they save looking through the attachments of those who have none. */
  hasResistances: 256,
  hasTimed: 8192,
  hasGain: 16384,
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
  /** The spells that a monster has left, by school and level. */
  castsLeft: Record<string, number> | null;

  /* The rest follows from the above, and is not saved. */
  plain: number[];
  /** Replaced and never changed, so whatever was worked out from one such list still holds for it. */
  stats: readonly number[];
  restraints: number;
  /** A bit for each moment at which one of its statuses has an event. */
  moments: number;
  /** The game’s number for what it strikes with, or 0 before that is known. */
  weapon: number;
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
  /** The monsters that the party knows, by id, with how many of each it has slain. */
  catalogue: Record<string, number>;
  fields: LaidField[];
  spells: RunningSpell[];
  performances: Performance[];
  /** The stages of quests, in the order reached. */
  journal: { quest: string; stage: number }[];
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
/** The group of one on the roster whom the guild does not offer. */
export const awayFromGuild = -1;

export function startingPlace(
  start: RecordOf<'game'>['start'],
): Pick<World, 'map' | 'x' | 'y' | 'facing' | 'cameFrom'> {
  const square = { map: start.map ?? 'none', x: start.x, y: start.y };
  return { ...square, facing: directionOf(start.facing), cameFrom: { ...square } };
}

export const nothingShown = (): World['shown'] => ({ picture: null, full: false, caption: '' });

const noPast: Past = {
  drained: {},
  aged: {},
  formerClasses: [],
  spells: [],
  songs: [],
  isLost: false,
  alignment: 'neutral',
  lore: [],
  practice: {},
  readyAt: {},
};

export function emptyState(start: RecordOf<'game'>['start'], seed: number): GameState {
  return {
    world: {
      ...startingPlace(start),
      flags: [],
      counters: {},
      quests: {},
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
    catalogue: {},
    fields: [],
    spells: [],
    performances: [],
    journal: [],
    frames: [],
    replies: { text: '', yes: false, choice: 0, wonFight: false, tune: '', song: '', order: null, queued: [] },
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
    castsLeft: null,
    plain: new Array<number>(stats).fill(0),
    stats: new Array<number>(stats).fill(0),
    restraints: 0,
    moments: 0,
    weapon: 0,
  };
}

/** Compiled `map` makes arrays of a sparse kind, and code that meets both kinds is several times slower. */
export function copiesOf<T>(list: readonly T[], copy: (entry: T) => T): T[] {
  const copies = list.slice();
  for (let place = 0; place < list.length; place++) copies[place] = copy(list[place]!);
  return copies;
}

export function copyOfCarried({ uid, id, tier, equipped, used, count, unknown }: Carried): Carried {
  return { uid, id, tier, equipped, used, count, unknown };
}

function copyOfAttachment({ kind, id, tier, source, owner, rounds, ages, rolls, boost }: Attachment): Attachment {
  const copy: Attachment = {
    kind,
    id,
    tier,
    source,
    owner,
    rounds,
    ages: [ages[0], ages[1], ages[2]],
    rolls: rolls.slice(),
  };
  if (boost) copy.boost = boost;
  return copy;
}

/** Spelt out, so that copies have the same shape as the rest, which keeps every read of a creature quick. */
export function copyCreature(creature: Creature): Creature {
  return {
    who: creature.who,
    group: creature.group,
    own: creature.own.slice(),
    counts: creature.counts.slice(),
    attachments: copiesOf(creature.attachments, copyOfAttachment),
    items: copiesOf(creature.items, copyOfCarried),
    gold: creature.gold,
    experience: creature.experience,
    past: creature.past,
    illusion: creature.illusion,
    summoned: creature.summoned,
    bond: creature.bond,
    castsLeft: creature.castsLeft && { ...creature.castsLeft },
    plain: creature.plain.slice(),
    stats: creature.stats,
    restraints: creature.restraints,
    moments: creature.moments,
    weapon: creature.weapon,
  };
}

export const isAlive = (creature: Creature): boolean => (creature.restraints & restraint.dead) === 0;
export const canAct = (creature: Creature): boolean =>
  (creature.restraints & (restraint.dead | restraint.cannotAct)) === 0;

export const hasOwnMind = (creature: Creature): boolean =>
  (creature.restraints & (restraint.insane | restraint.possessed | restraint.afraid)) === 0;
export const isTame = (creature: Creature): boolean => (creature.restraints & restraint.tame) !== 0;
/** For a foe: alive, and still against the party. */
export const isOpposed = (creature: Creature): boolean =>
  (creature.restraints & (restraint.dead | restraint.tame)) === 0;

export const isStanding = (creature: Creature): boolean =>
  (creature.restraints & (restraint.dead | restraint.helpless)) === 0;

export function classOf({ attachments }: Creature): string | null {
  for (const { kind, id } of attachments) if (kind === 'class') return id;
  return null;
}

export const partyOf = (state: GameState): Creature[] => state.groups[0].members;
export const everyone = (state: GameState): Creature[] => state.groups.flatMap((group) => group.members);

export function groupOf(state: GameState, creature: Creature): Group {
  const { groups } = state;
  for (let place = 0; place < groups.length; place++) if (groups[place]!.uid === creature.group) return groups[place]!;
  return groups[0];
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
  return { monster: members[0]!.who, count: members.reduce((sum, each) => sum + Number(isAlive(each)), 0), distance };
}

function isLivingFoeGroup({ side, members }: Group): boolean {
  if (side === 'foes') for (let place = 0; place < members.length; place++) if (isAlive(members[place]!)) return true;
  return false;
}

export const livingFoeGroups = (state: GameState): Group[] => state.groups.filter(isLivingFoeGroup);
export const hasLivingFoes = (state: GameState): boolean => state.groups.some(isLivingFoeGroup);

/** Those in the group that the other side would harm. */
export const opponentsIn = ({ side, members }: Group): Creature[] =>
  side === 'foes' ? members.filter(isOpposed) : members.filter(isAlive);

export function firstOpponentIn({ side, members }: Group): Creature | undefined {
  const out = side === 'foes' ? restraint.dead | restraint.tame : restraint.dead;
  for (let place = 0; place < members.length; place++)
    if ((members[place]!.restraints & out) === 0) return members[place];
  return undefined;
}

/** The living monsters in the party, and tame foes. */
export function petsOf({ groups }: GameState): Creature[] {
  return groups.flatMap(({ side, members }) =>
    members.filter(
      (member) => isAlive(member) && member.who.kind === 'monster' && (side === 'party' || isTame(member)),
    ),
  );
}

export const isDefeated = (state: GameState): boolean => !partyOf(state).some(isStanding);

export function creatureName(library: Library, { kind, id, name, named, unknown }: Identity): string {
  if (named) return name;
  return (unknown && library.get('monster', id)?.unknownName.trim()) || (library.summary(kind, id)?.name ?? name);
}

/** A monster with none has its type's, or else the game's default. An uncertain one never shows a certain picture. */
export function pictureOf(
  library: Library,
  { kind, id, picture, unknown }: Pick<Identity, 'kind' | 'id' | 'picture' | 'unknown'>,
): string | null {
  if (picture !== undefined || kind === 'hero') return picture ?? library.get('hero', id)?.picture ?? null;
  const monster = library.get('monster', id);
  const key = unknown ? 'unknownPicture' : 'picture';
  const candidates = [
    monster?.[key],
    library.get('monstertype', monster?.type ?? '')?.[key],
    library.get('game', 'game')?.[unknown ? 'unknownMonsterPicture' : 'monsterPicture'],
  ];
  return candidates.find((each) => each && library.summary('picture', each)) ?? null;
}
