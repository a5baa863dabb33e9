import type { Direction } from '../../content/grid.ts';
import { beginFight } from '../../engine/fights.ts';
import { playNotes } from '../../engine/party/music.ts';
import { orderFrame, push, startSpecial } from '../../engine/play.ts';
import type { Play } from '../../engine/play.ts';
import { advanceFrame, answerFrame, objectionTo, Session } from '../../engine/session.ts';
import { Stage } from '../../engine/specials/stage.ts';
import { obstacleTo } from '../../engine/travel.ts';
import { Context } from '../../rules/run.ts';
import type { Run } from '../../rules/run.ts';
import { cityIn } from '../../rules/sides/holdings.ts';
import { isInZone, terrainOf } from '../../rules/surroundings.ts';
import { phaseDoor } from '../../rules/world-effects.ts';
import type { Game } from '../../state/game.ts';
import type { Prompt } from '../../state/prompt.ts';
import type { Frame, Place, Replies, World } from '../../state/shapes.ts';
import { noRealm } from '../../state/sides/realm.ts';
import { copyCreature, partyOf } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';
import { squareOfNumber } from '../naming.ts';
import { beyond } from './facts.ts';
import type { Fact, Facts } from './facts.ts';
import { callOf } from './granted.ts';
import { choose, reflexAt, stepTowards, toolOf } from './intent.ts';
import type { Intent } from './intent.ts';
import { pickedFate } from './luck.ts';
import type { Lines } from './luck.ts';
import { realmFacts } from './realm-facts.ts';
import { idOfNamed, partsOf, readsOf, writesOf } from './step-names.ts';
import type { Survey } from './survey.ts';

/** A moment between two runs of the engine, without the facts. */
export interface Moment extends Place {
  facing: Direction;
  cameFrom: Place;
  frames: Frame[];
  pending: World['pending'];
  replies: Replies;
  /** False only at the very beginning, when the party may yet be given a side. */
  hasRealm: boolean;
}

export interface Finding {
  /** How it stopped. `running` is between two lines of a special. */
  stop: Prompt | 'running' | 'unknown';
  /** By the index of their values: the facts that it looked at, as they were and as they became. */
  before: Map<Fact, number>;
  after: Map<Fact, number>;
  luck: number[];
  hasFought: boolean;
  /** The song that has to be playing. */
  song?: string;
}

/** With more ways to go than this, one run of the engine is not followed. */
const mostWays = 4000;
const longestRun = 200;

const exploring: Prompt = { type: 'explore', options: [] };

class Unfollowed extends Error {}

/**
 * Runs the engine a little way from a moment, in every way that it can go. A fact is given a value only when the engine
 * is about to look at it, so a run that looks at two facts is tried for those two alone.
 */
export class Probe {
  readonly play: Play;
  /** The specials that have run. */
  readonly started = new Set<string>();
  private readonly facts: Facts;
  private readonly lines: Lines;
  private readonly members: Creature[];
  private readonly lastUid: number;
  private picks: { way: number; ways: number }[] = [];
  private picked = 0;
  /** How many values each fact had when first looked at. One that gains a value meanwhile must not shift the picks. */
  private readonly sizes = new Map<Fact, number>();
  private pinned: [Fact, number] | undefined;
  private outcome!: Finding;
  private written: [Record<string, unknown>, string][] = [];

  constructor(game: Game, survey: Survey, lines: Lines, facts: Facts) {
    this.facts = facts;
    this.lines = lines;
    const { run } = Session.setUp(game, 0);
    run.events = null;
    const luck = (ways: number): number => {
      const way = this.pick(ways);
      this.outcome.luck.push(way);
      this.outcome.song ??= way === 0 ? lines.at(run.state.frames.at(-1))?.song : undefined;
      return way;
    };
    const onFight = (): void => void (this.outcome.hasFought = true);
    const fate = pickedFate(() => this.play, lines, survey, luck, onFight);
    this.play = { run, fate, steps: 0, mayStep: false, noteSpecial: (special) => void this.started.add(special) };
    this.members = partyOf(run.state);
    this.lastUid = run.state.lastUid;
    for (const { id } of game.library.list('map'))
      run.state.world.maps[id] = {
        sides: this.watched('wall', id),
        squares: this.watched('square', id),
        seen: {},
        notes: {},
      };
  }

  /** Calls `found` with the engine stopped, once for each way. With `pinned`, only for that value of that fact. */
  tryOut(
    moment: string,
    intent: Intent | null,
    pinned: [Fact, number] | undefined,
    found: (outcome: Finding | undefined, before: Map<Fact, number>) => void,
  ): void {
    this.pinned = pinned;
    this.picks = [];
    this.sizes.clear();
    let tried = 0;
    do {
      this.picked = 0;
      this.outcome = { stop: 'unknown', before: new Map(), after: new Map(), luck: [], hasFought: false };
      if (++tried > mostWays) return found(this.outcome, this.outcome.before);
      found(this.runOnce(JSON.parse(moment) as Moment, intent), this.outcome.before);
      while (this.picks.length > 0 && ++this.picks.at(-1)!.way === this.picks.at(-1)!.ways) this.picks.pop();
    } while (this.picks.length > 0);
  }

  private pick(ways: number): number {
    if (ways > mostWays) throw new Unfollowed();
    return ways === 1 ? 0 : (this.picks[this.picked++] ??= { way: 0, ways }).way;
  }

  private settle(fact: Fact): void {
    if (this.outcome.before.has(fact)) return;
    if (!this.sizes.has(fact)) this.sizes.set(fact, fact.values.length);
    const isBlank = Object.hasOwn(realmFacts, fact.kind) && !this.play.run.state.world.realm;
    const index = isBlank ? 0 : this.pinned?.[0] === fact ? this.pinned[1] : this.pick(this.sizes.get(fact)!);
    this.outcome.before.set(fact, index);
    if (fact.values[index] === beyond) throw new Unfollowed();
    const value: unknown = JSON.parse(fact.values[index]!);
    const values = fact.handling.standsFor?.(value) ?? [value];
    fact.handling.write(this.play.run, values[this.pick(values.length)]);
  }

  private settleSide(): void {
    for (const fact of this.facts.ofSide) this.settle(fact);
  }

  /** A map's memory, which settles a square or a side as soon as the engine asks after it. */
  private watched<Value>(kind: 'wall' | 'square', map: string): Record<string, Value> {
    const facts = new Map<string, Fact>();
    const notice = (target: Record<string, unknown>, key: string): void => {
      if (!facts.has(key)) facts.set(key, this.facts.onMap(kind, map, Number(key)));
      const fact = facts.get(key)!;
      if (this.outcome.before.has(fact)) return;
      this.written.push([target, key]);
      this.settle(fact);
      if (kind === 'square' && terrainOf(this.play.run, map)!.isIn(squareOfNumber(Number(key)), 'water'))
        this.settleSide();
    };
    return new Proxy<Record<string, Value>>(
      {},
      {
        get: (target, key: string) => (notice(target, key), target[key]),
        set: (target, key: string, value) => (notice(target, key), Reflect.set(target, key, value)),
        deleteProperty: (target, key: string) => (notice(target, key), delete target[key]),
      },
    );
  }

  private restore({ map, x, y, facing, cameFrom, frames, pending, replies, hasRealm }: Moment): void {
    const { state } = this.play.run;
    for (const [target, key] of this.written.splice(0)) delete target[key];
    Object.assign(state.world, { map, x, y, facing, cameFrom, pending, timer: null });
    Object.assign(state.world, { flags: [], counters: {}, quests: {}, zones: [], auras: [] });
    state.world.realm = hasRealm ? noRealm() : undefined;
    const members = this.members.map((member) => ({ ...copyCreature(member), items: [] }));
    state.groups = [{ ...state.groups[0], members }];
    Object.assign(state, { frames, replies, keys: [], roster: [], journal: [], lastUid: this.lastUid });
    this.play.steps = 0;
  }

  private runOnce(moment: Moment, intent: Intent | null): Finding | undefined {
    const { outcome, play } = this;
    this.restore(moment);
    try {
      if (!moment.hasRealm) this.settleSide();
      if (intent && !this.begin(intent)) return undefined;
      outcome.stop = this.runOn(moment, intent !== null);
    } catch (error) {
      if (error instanceof Unfollowed) return outcome;
      throw error;
    }
    for (const fact of outcome.before.keys()) outcome.after.set(fact, fact.indexOf(fact.textIn(play.run)));
    if (play.run.state.world.map !== moment.map) for (const fact of this.facts.ofVisit) outcome.after.set(fact, 0);
    const { world } = play.run.state;
    const [allegiance] = this.facts.ofSide;
    if (outcome.after.get(allegiance) !== outcome.before.get(allegiance))
      for (const fact of this.facts.named('side', null, world)) outcome.after.set(fact, 0);
    return outcome;
  }

  /** Returns false if it cannot be done. */
  private begin(intent: Intent): boolean {
    const { play, facts } = this;
    const { run } = play;
    const { world } = run.state;
    if ('facing' in intent) world.facing = intent.facing;
    if (intent.type === 'go') {
      Object.assign(world, { x: intent.x, y: intent.y });
      if (intent.byPhaseDoor) {
        if (!obstacleTo(run, intent.direction)) return false;
        openByPhaseDoor(run);
      }
      if (obstacleTo(run, intent.direction)) return false;
      answerFrame(play, stepTowards(intent.direction, intent.facing));
    } else if (intent.type === 'use' || intent.type === 'play') {
      for (const fact of facts.named('item', intent.id, world)) this.settle(fact);
      const tool = toolOf(run, intent.id);
      if (!tool || (intent.type === 'play' && isInZone(run, 'silent'))) return false;
      if (intent.type === 'play') playNotes(play, tool.member, tool.carried, intent.notes);
      else {
        push(play, { ...orderFrame('items'), member: tool.member.who.uid });
        answerFrame(play, choose(`special:${tool.carried.uid}`));
      }
    } else if (intent.type === 'hunt') meet(play, intent.id);
    else if (intent.type === 'grow') startSpecial(play, callOf(intent.id));
    else if (intent.type === 'wait') {
      this.settle(facts.timer);
      if (!world.timer) return false;
      world.timer.at = 0;
    } else if (intent.type === 'answer') {
      this.settleFrame();
      // A menu that came with one value of a fact may not offer this with another.
      const prompt = advanceFrame(play);
      if (!prompt || objectionTo(prompt, intent.command)) return false;
      answerFrame(play, intent.command);
    } else answerFrame(play, choose(intent.type));
    return true;
  }

  /** Settles what the top frame is about to look at. */
  private settleFrame(): void {
    const { play, facts } = this;
    const { world, frames } = play.run.state;
    const frame = frames.at(-1)!;
    const item = frame.type === 'gift' ? frame.item : frame.type === 'offer' && frame.kind === 'item' && frame.id;
    for (const fact of item ? facts.named('item', item, world) : []) this.settle(fact);
    if (frame.type === 'side' || frame.type === 'city') this.settleSide();
    if (frame.type === 'city') {
      for (const fact of facts.named('city', frame.city, world)) this.settle(fact);
      const owner = cityIn(play.run, frame.city)?.owner;
      for (const fact of owner ? facts.named('side', owner, world) : []) this.settle(fact);
    }
    const line = this.lines.at(frame);
    if (!line || frame.type !== 'script') return;
    if (writesOf(line.step).includes('time')) this.settle(facts.timer);
    if (partsOf(line.step).some((part) => [...readsOf(part), ...writesOf(part)].includes('sides'))) this.settleSide();
    for (const named of line.named) {
      const id = idOfNamed(named, named.isGiven ? new Stage(play, frame).placement : undefined);
      if (id !== null || !named.isGiven) for (const fact of facts.named(named.kind, id, world)) this.settle(fact);
    }
  }

  private runOn(from: Place, hasBegun: boolean): Finding['stop'] {
    const { play } = this;
    const { world } = play.run.state;
    for (let steps = Number(hasBegun); ; steps++) {
      const frame = play.run.state.frames.at(-1)!;
      if (steps > 0 && frame.type === 'script') {
        const hasMoved = world.map !== from.map || world.x !== from.x || world.y !== from.y;
        if (hasMoved || steps > longestRun || (!frame.waiting && this.lines.at(frame)?.isTelling)) return 'running';
      }
      // With nothing left to run, the engine would only draw up the menu, which is a quarter of all the work.
      if (frame.type === 'explore' && world.realm && world.pending.length === 0 && world.timer?.at !== 0)
        return exploring;
      this.settleFrame();
      const prompt = advanceFrame(play);
      const reflex = prompt && reflexAt(prompt, play.run.state);
      if (reflex) answerFrame(play, reflex);
      else if (prompt) return prompt;
    }
  }
}

export function openByPhaseDoor(run: Run): void {
  phaseDoor(new Context(run, partyOf(run.state)[0]!));
}

export function meet(play: Play, monster: string): void {
  beginFight(play, [{ monster, count: null }], 'wandering');
}
