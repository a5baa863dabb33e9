import { directions } from '../../content/grid.ts';
import type { Direction, Square } from '../../content/grid.ts';
import { chosen } from '../../engine/play.ts';
import { Session } from '../../engine/session.ts';
import type { Game } from '../../state/game.ts';
import type { Command, Prompt, Topic } from '../../state/prompt.ts';
import type { Frame, Place } from '../../state/shapes.ts';
import { emptyState } from '../../state/state.ts';
import type { GameState } from '../../state/state.ts';
import { squareOfNumber } from '../naming.ts';
import type { Budget } from './budget.ts';
import { beyond, Facts } from './facts.ts';
import type { Errand, Fact } from './facts.ts';
import { choose, openOptions } from './intent.ts';
import type { Intent } from './intent.ts';
import { Lines } from './luck.ts';
import { Probe } from './probe.ts';
import type { Finding, Moment } from './probe.ts';
import { realmAnswers } from './realm-facts.ts';
import { Regions } from './regions.ts';
import type { Exit, Region } from './regions.ts';
import { Survey } from './survey.ts';

export interface GraphNode {
  index: number;
  /** `rest` is where the party is free to explore, and `unknown` where the solver lost track. */
  type: 'rest' | 'prompt' | 'running' | 'won' | 'lost' | 'unknown';
  place: Place;
  region: Region;
  /** The special that was started first, and where. */
  special: { id: string; at: Place } | undefined;
  /** The one that it has come to by calls, or by a city's streets. */
  innermost: string | undefined;
  /** The type of the top frame. */
  frame: Frame['type'];
  /** What a prompt is about. */
  topic: Topic['type'] | undefined;
  moment: string;
  mindsFacing: boolean;

  edges: Edge[];
}

export interface Edge extends Omit<Finding, 'stop'> {
  from: GraphNode;
  to: GraphNode;
  /** Null where the engine runs on by itself. */
  intent: Intent | null;
  /** The square that it ends on. */
  arrival: Square;
}

interface Job {
  node: GraphNode;
  intent: Intent | null;
  pinned?: [Fact, number];
  /** The job that this one tries again, for a new value of a fact. */
  first?: Job;
  /** The ways already found, shared by the jobs that try one intent again. */
  found: Set<string>;
}

export interface Terms {
  goal?: Place;
  phaseDoor?: boolean;
  /** The side to lead, where the player has a choice. Otherwise the first. */
  side?: string;
}

const blankReplies = emptyState({ map: null, x: 0, y: 0, facing: 'north' }, 0).replies;
export const isCareless = (intent: Intent | null): boolean =>
  intent?.type === 'drop' || intent?.type === 'dismiss' || intent?.type === 'bench';

/**
 * Every moment that play might come to, and what leads from each to the next under which facts. It holds more than can
 * really happen, since any value that a fact ever takes is tried everywhere. The search sorts that out.
 */
export class Graph {
  readonly nodes: GraphNode[] = [];
  readonly survey: Survey;
  readonly regions: Regions;
  readonly lines: Lines;
  readonly facts: Facts;
  readonly probe: Probe;
  readonly game: Game;
  private readonly terms: Terms;
  private readonly byMoment = new Map<string, GraphNode>();
  private readonly jobs: Job[] = [];
  private readonly watchers = new Map<Fact, Set<Job>>();
  /** How many of each fact's values its watchers have been told of. */
  private readonly told = new Map<Fact, number>();
  private readonly shops = new Map<GraphNode, Set<string | null>>();

  constructor(game: Game, terms: Terms, budget: Budget) {
    this.game = game;
    this.terms = terms;
    const { goal } = terms;
    const survey = (this.survey = new Survey(game));
    this.regions = new Regions(
      game,
      (map, square) => survey.isBusy(map, square) || (map === goal?.map && square.x === goal.x && square.y === goal.y),
    );
    this.lines = new Lines(game, survey);
    const start = Session.setUp(game, 0).run;
    this.facts = new Facts(start, survey);
    this.probe = new Probe(game, survey, this.lines, this.facts);
    this.nodeAt(start.state, 'running');
    while (this.jobs.length > 0) {
      for (const job of this.jobs) this.work(job, budget);
      this.jobs.length = 0;
      this.noticeNewValues();
    }
    this.addErrands();
  }

  isGoal({ type, region }: GraphNode): boolean {
    const { goal } = this.terms;
    return goal ? type !== 'unknown' && region === this.regions.at(goal) : type === 'won';
  }

  /** What errands can do to a fact. None for one that the engine never looked at. */
  errandsOf(fact: Fact): (Pick<Edge, 'before' | 'after'> & Pick<Errand, 'type'>)[] {
    return (this.watchers.has(fact) ? fact.values : []).flatMap((_, index) =>
      this.errandsOn(fact, index).map(([type, result]) => ({
        type,
        before: new Map([[fact, index]]),
        after: new Map([[fact, result]]),
      })),
    );
  }

  /** The node of a game in which the party is free to explore. */
  restOf(state: GameState): GraphNode | undefined {
    const region = this.regions.known(state.world.map, state.world);
    if (!region) return undefined;
    const exact = this.byMoment.get(`rest ${JSON.stringify(this.momentOf(state, true).moment)}`);
    return exact ?? this.nodes.find((node) => node.type === 'rest' && node.region === region);
  }

  /** Leaves out whatever can make no difference, so that moments which differ only in that become one. */
  private momentOf({ world, frames, replies }: GameState, isAtRest: boolean): { moment: Moment; mindsFacing: boolean } {
    const { map, pending, cameFrom } = world;
    const region = this.regions.at(world);
    const { x, y } = isAtRest ? region.squares[0]! : world;
    const hasWalked = cameFrom.x !== world.x || cameFrom.y !== world.y;
    const mindsFacing =
      pending.length > 0 ||
      frames.some((frame) => frame.type === 'script' && this.survey.mindsFacing(frame.special, hasWalked));
    const { text, wonFight } = this.survey.keepsReplies ? replies : blankReplies;
    const moment: Moment = {
      ...{ map, x, y, frames, pending },
      facing: mindsFacing ? world.facing : 0,
      hasRealm: isAtRest || world.realm !== undefined,
      cameFrom: this.survey.mindsArrival(map, world) ? cameFrom : { map, x, y },
      replies: isAtRest ? { ...blankReplies, text, wonFight } : replies,
    };
    return { moment, mindsFacing };
  }

  private nodeAt(state: GameState, stop: Finding['stop']): GraphNode {
    const prompt = typeof stop === 'string' ? undefined : stop;
    let type: GraphNode['type'] = typeof stop === 'string' ? stop : stop.type === 'explore' ? 'rest' : 'prompt';
    if (prompt?.type === 'over') type = prompt.won ? 'won' : 'lost';
    const { moment, mindsFacing } = this.momentOf(state, type === 'rest');
    const text = JSON.stringify(moment);
    const answers = type === 'prompt' ? this.answersTo(prompt!, state) : [];
    const key = `${type} ${text}${answers.map(chosen).join()}`;
    let node = this.byMoment.get(key);
    if (node) return node;
    const script = state.frames.find((frame) => frame.type === 'script');
    const top = state.frames.at(-1)!;
    node = {
      ...{ index: this.nodes.length, type, moment: text, mindsFacing, frame: top.type, edges: [] },
      place: { map: moment.map, x: moment.x, y: moment.y },
      region: this.regions.at(moment),

      innermost: state.frames.findLast((frame) => frame.type === 'script')?.special,
      topic: prompt && 'topic' in prompt ? prompt.topic.type : undefined,
      special: script && { id: script.special, at: script.at },
    };
    this.nodes.push(node);
    this.byMoment.set(key, node);
    if (this.isGoal(node)) return node;
    if (type === 'prompt' && top.type === 'shop')
      this.shops.set(node, new Set(this.game.get('shop', top.shop)?.stock.map(({ item }) => item)));
    if (type === 'running') this.plan(node, null);
    if (type === 'rest') for (const intent of this.deedsIn(node.region)) this.plan(node, intent);
    for (const command of answers) this.plan(node, { type: 'answer', command });
    return node;
  }

  private plan(node: GraphNode, intent: Intent | null): void {
    this.jobs.push({ node, intent, found: new Set() });
  }

  private deedsIn(region: Region): Intent[] {
    const { survey, regions } = this;
    const go = (exit: Exit, byPhaseDoor: boolean): Intent => ({
      type: 'go',
      ...exit,
      facing: exit.direction,
      byPhaseDoor,
    });
    const here = (facing: Direction): Intent[] => [
      { type: 'examine', facing },
      ...survey
        .tunesAt(region.map, region.squares[0]!)
        .flatMap((notes) => survey.instruments.map((id) => ({ type: 'play', id, notes, facing }) as const)),
    ];
    const anywhere = (facing: Direction): Intent[] => [
      ...survey.tools.map(({ id }) => ({ type: 'use', id, facing }) as const),
      ...(survey.matters(this.game.settings.camp) ? [{ type: 'camp', facing } as const] : []),
      ...(survey.hasTimers ? [{ type: 'wait', facing } as const] : []),
    ];
    return [
      ...regions.exitsOf(region).map((exit) => go(exit, false)),
      ...(this.terms.phaseDoor ? regions.sidesOf(region).map((exit) => go(exit, true)) : []),
      ...survey.callings.map((id) => ({ type: 'grow', id }) as const),
      ...survey.quarryIn(region).map((id) => ({ type: 'hunt', id }) as const),
      ...(region.isPlain ? [] : directions.flatMap(here)),
      ...(survey.isAllBusy(region.map) ? directions.flatMap(anywhere) : anywhere(0)),
    ];
  }

  private answersTo(prompt: Prompt, { frames }: GameState): Command[] {
    if (prompt.type === 'text') {
      const specials = frames.flatMap((frame) => (frame.type === 'script' ? [frame.special] : []));
      return [...this.survey.answersFor(specials), ''].map((text) => ({ type: 'reply', text }));
    }
    const top = frames.at(-1)!;
    const open = openOptions(prompt).map(({ id }) => id);

    if (top.type === 'city' || top.type === 'side')
      return realmAnswers(top, open, this.terms.side, this.survey.testsCityLevels).map(choose);
    if (open.includes('exit')) return [choose('exit')];
    if (top.type !== 'offer') return open.map(choose);
    return [...(this.survey.tested.has(`${top.kind}/${top.id}`) ? open.slice(0, 1) : []), 'back'].map(choose);
  }

  private work(job: Job, budget: Budget): void {
    const { node, intent, pinned, found } = job;
    const { state } = this.probe.play.run;
    this.probe.tryOut(node.moment, intent, pinned, (outcome, looked) => {
      budget.spend();
      for (const fact of looked.keys()) {
        if (!this.watchers.has(fact)) this.watchers.set(fact, new Set());
        this.watchers.get(fact)!.add(job.first ?? job);
      }
      if (!outcome || (pinned && looked.get(pinned[0]) !== pinned[1])) return;
      const { stop: _stop, ...effects } = outcome;
      const { before, after } = effects;
      const known = this.nodes.length;
      const to = this.nodeAt(state, this.keepsRegions(outcome) ? outcome.stop : 'unknown');
      // Moments are kept for good, and those deep inside calls are long.
      if (this.nodes.length > known) budget.spend(to.moment.length >> 5);
      const way = `${to.index} ${[...before].map(([fact, value]) => [fact.index, value, after.get(fact)]).join()}`;
      const arrival = { x: state.world.x, y: state.world.y };
      if (!found.has(way)) node.edges.push({ from: node, to, intent, arrival, ...effects });
      found.add(way);
      // The party can step sideways or backwards on to a special that minds the way it faces.
      if (intent?.type !== 'go' || intent.facing !== intent.direction || intent.byPhaseDoor) return;
      if (!to.mindsFacing || found.has('sideways')) return;
      found.add('sideways');
      for (const facing of directions) if (facing !== intent.direction) this.plan(node, { ...intent, facing });
    });
  }

  /** False if a special changed a square that the survey took for plain. */
  private keepsRegions({ before, after }: Finding): boolean {
    return [...after].every(([fact, value]) => {
      if (value === before.get(fact) || (fact.kind !== 'wall' && fact.kind !== 'square')) return true;
      const [map, number] = fact.id.split(' ') as [string, string];
      const square = squareOfNumber(fact.kind === 'wall' ? Number(number) >> 2 : Number(number));
      const beside = this.game.grid(map)!.neighbour(square, (Number(number) & 3) as Direction);
      return [square, ...(fact.kind === 'wall' ? [beside] : [])].some(
        (each) => !this.regions.at({ map, ...each }).isPlain,
      );
    });
  }

  private noticeNewValues(): void {
    for (const [fact, jobs] of this.watchers) {
      // Errands add values while this goes through them.
      for (let index = this.told.get(fact) ?? 0; index < fact.values.length; index++) {
        this.errandsOn(fact, index);
        if (index > 0) for (const first of jobs) this.jobs.push({ ...first, first, pinned: [fact, index] });
      }
      this.told.set(fact, fact.values.length);
    }
  }

  private errandsOn(fact: Fact, index: number): [Errand['type'], number][] {
    const text = fact.values[index]!;
    const errands = text === beyond ? [] : (fact.handling.errands?.(JSON.parse(text)) ?? []);
    return errands
      .filter(([type]) => type !== 'buy' || this.survey.wares.has(fact.id))
      .map(([type, value]) => [type, fact.indexOf(JSON.stringify(value))]);
  }

  private addErrands(): void {
    const places = this.nodes.filter((node) => !this.isGoal(node));
    const [rests, guilds] = [
      places.filter(({ type }) => type === 'rest'),
      places.filter(({ frame }) => frame === 'guild'),
    ];
    const shops = [...this.shops.keys()];
    for (const fact of this.watchers.keys()) {
      const sellers = shops.filter((node) => this.shops.get(node)!.has(fact.id));
      const where = { buy: sellers, sell: shops, drop: rests, dismiss: rests, enlist: guilds, bench: guilds };
      for (const { type, ...change } of this.errandsOf(fact)) {
        const errand = { ...change, intent: { type, id: fact.id }, luck: [], hasFought: false };
        for (const node of where[type]) node.edges.push({ ...errand, from: node, to: node, arrival: node.place });
      }
    }
  }
}

/** The song that must be playing for the deed that begins with this edge. */
export function songFor(edges: readonly Edge[], first: number): string | undefined {
  const end = edges.findIndex(({ to }, index) => index >= first && to.type === 'rest');
  return edges.slice(first, end < 0 ? undefined : end + 1).find(({ song }) => song)?.song;
}
