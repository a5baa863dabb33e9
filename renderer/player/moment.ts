import type { RecordOf } from '#shared/content/records.ts';
import { isFighting } from '#shared/engine/play.ts';
import type { Session } from '#shared/engine/session.ts';
import { boatAfloat } from '#shared/rules/sides/outfit.ts';
import { knowsFacing, sightOf, terrainOf } from '#shared/rules/surroundings.ts';
import { daylightOf, dayOf, hourOf } from '#shared/state/clock.ts';
import type { GameEvent } from '#shared/state/events.ts';
import type { GroupSummary, Prompt } from '#shared/state/prompt.ts';
import type { World } from '#shared/state/shapes.ts';
import { livingFoeGroups, nothingShown, partyOf, pictureOf, summaryOf } from '#shared/state/state.ts';
import type { Group } from '#shared/state/state.ts';
import { sheetOf } from '#shared/text/sheets.ts';
import type { Sheet } from '#shared/text/sheets.ts';
import type { Wording } from '#shared/text/wording.ts';
import type { Scene } from '../view/dungeon-view.ts';
import { settings } from './settings.ts';

export interface Foes {
  uid: number;
  members: number[];
  summary: GroupSummary;
  picture: string | null;
  /** As a share of the usual height. */
  size: number;
  /** Such as "Asleep × 3". */
  statuses: string[];
}

/** What the screens show of a game that is waiting for the player. */
export interface Moment {
  prompt: Prompt;
  party: Sheet[];
  /** The member that the prompt is about, who may be on the roster. */
  subject: Sheet | undefined;
  foes: Foes[];
  scene: Scene | undefined;
  shown: World['shown'];
  knowsFacing: boolean;

  clock: string;
  /** The spells and songs that are running on the party. */
  running: { name: string; picture: string | null }[];
  /** What the party is sailing in. */
  boat: RecordOf<'boat'> | undefined;
  /** The songs being performed, and how far each has got. */
  performances: { performer: number; song: string; turn: number; length: number }[];
  isFighting: boolean;
  isAtGuild: boolean;
  isAtChest: boolean;
}

function sceneOf({ run, state, game }: Session, events: GameEvent[], isCrowded: boolean): Scene | undefined {
  const { x, y, facing } = state.world;
  const terrain = terrainOf(run);
  const has = (type: GameEvent['type']): boolean => events.some((event) => event.type === type);
  const motion = settings.reducedMotion || has('teleported') || has('spun') ? 'cut' : has('bumped') ? 'bump' : 'glide';
  const daylight = terrain?.map.light === 'outdoors' ? daylightOf(state.world, game.rules.roundsPerHour) : undefined;
  return terrain && { library: game.library, terrain, x, y, facing, motion, sight: sightOf(run), daylight, isCrowded };
}

function statusesAmong(words: Wording, { members }: Group): string[] {
  const borne = members.flatMap(({ attachments }) => [
    ...new Set(
      attachments.flatMap(({ kind, id }) => (kind === 'status' && !words.library.get('status', id)?.quiet ? [id] : [])),
    ),
  ]);
  return [...Map.groupBy(borne, (id) => words.name('status', id))].map(([name, { length: count }]) =>
    members.length > 1 ? words.say('group.counted', { name, count }) : name,
  );
}

export function momentOf(session: Session, words: Wording, events: GameEvent[]): Moment {
  const { run, state, game, prompt } = session;
  const { library } = game;
  const { world } = state;
  const foes = livingFoeGroups(state).map((group): Foes => {
    const summary = summaryOf(group);
    const size = (library.get('monster', summary.monster.id)?.size ?? 100) / 100;
    return {
      uid: group.uid,
      members: group.members.map(({ who }) => who.uid),
      summary,
      picture: pictureOf(library, summary.monster),
      size,
      statuses: statusesAmong(words, group),
    };
  });
  const about = 'topic' in prompt ? prompt.topic.who?.uid : undefined;
  const subject = [...partyOf(state), ...state.roster].find(({ who }) => who.uid === about);
  const isAtChest = foes.length === 0 && state.frames.some((frame) => frame.type === 'loot' && frame.step !== 'opened');
  const scene = sceneOf(session, events, foes.length > 0 || isAtChest || world.shown.picture !== null);
  const { roundsPerHour } = game.rules;
  const onParty = state.spells.filter(({ targets }) => partyOf(state).some(({ who }) => targets.includes(who.uid)));
  return {
    prompt,
    party: partyOf(state).map((member) => sheetOf(words, run, member)),
    subject: subject && sheetOf(words, run, subject),
    foes,
    scene,
    shown: isAtChest ? { ...nothingShown(), picture: game.settings.chestPicture } : { ...world.shown },
    knowsFacing: knowsFacing(run),
    clock: words.clock(dayOf(world, roundsPerHour), hourOf(world, roundsPerHour)),
    running: onParty.map(({ ability }) => ({
      name: words.ability(ability),
      picture: ability.kind === 'spell' ? (library.get('spell', ability.id)?.picture ?? null) : null,
    })),
    boat: boatAfloat(run),
    performances: state.performances.map(({ performer, song, turns }) => ({
      performer,
      song: words.name('song', song),
      turn: turns,
      length: library.get('song', song)?.performance.length ?? turns,
    })),
    isFighting: isFighting(state),
    isAtChest,
    isAtGuild: state.frames.at(-1)?.type === 'guild',
  };
}

/** The moment part of the way through a round, once this much more has happened. */
export function afterEvent(moment: Moment, event: GameEvent): Moment {
  if (event.type === 'foesAdvanced' || event.type === 'groupMoved') {
    const { monster, distance } = event.group;
    return {
      ...moment,
      foes: moment.foes.map((each) =>
        each.members.includes(monster.uid) ? { ...each, summary: { ...each.summary, distance } } : each,
      ),
    };
  }
  const thinned = (uid: number): Foes[] =>
    moment.foes.map((each) =>
      each.members.includes(uid) ? { ...each, summary: { ...each.summary, count: each.summary.count - 1 } } : each,
    );
  if (event.type === 'cried' && event.cry === 'flee') return { ...moment, foes: thinned(event.actor.uid) };
  if (event.type !== 'damaged' && event.type !== 'healed' && event.type !== 'died') return moment;
  const changed = (member: Sheet): Sheet => {
    if (!('pool' in event)) return { ...member, alive: false };
    const change = event.type === 'healed' ? event.amount : event.shielded - event.amount;
    return {
      ...member,
      pools: member.pools.map((pool) =>
        pool.id === event.pool ? { ...pool, current: Math.max(0, pool.current + change) } : pool,
      ),
    };
  };

  return {
    ...moment,
    party: moment.party.map((member) => (member.uid === event.target.uid ? changed(member) : member)),
    foes: event.type === 'died' ? thinned(event.target.uid) : moment.foes,
  };
}
