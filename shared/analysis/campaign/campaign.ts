import { lazily } from '../../content/creature-names.ts';
import { allOf } from '../../content/library.ts';
import type { Library } from '../../content/library.ts';
import type { RecordOf } from '../../content/records.ts';
import { Refusal } from '../../content/refusal.ts';
import { withCallees } from '../../content/script/parameters.ts';
import { everyStep } from '../../content/script/script.ts';
import { chosen } from '../../engine/play.ts';
import { Session } from '../../engine/session.ts';
import { randomStateFrom } from '../../formula/dice.ts';
import { Game } from '../../state/game.ts';
import type { SavedGame } from '../../state/saves.ts';
import { classOf, isStanding, partyOf } from '../../state/state.ts';
import { placeName } from '../naming.ts';
import { readyHeroes, withHeroes } from '../ready-party.ts';
import { OutOfBudget } from '../solver/budget.ts';
import { isCareless, songFor } from '../solver/graph.ts';
import type { Edge, GraphNode } from '../solver/graph.ts';
import { Lines } from '../solver/luck.ts';
import { placeKey } from '../solver/replay.ts';
import type { Leg, Plan, Position } from '../solver/router.ts';
import { Solver } from '../solver/solver.ts';
import type { Instruction } from '../solver/step-names.ts';
import { Adventurer, Fallen, isAfflicted } from './adventurer.ts';
import { meanLevel, shareLeft } from './diary.ts';
import type { Playthrough } from './diary.ts';
import { errandReach } from './errands.ts';
import { bestBuy, isWanted, serviceOf, Visit } from './services.ts';
import type { Service } from './services.ts';

export interface CampaignOptions {
  /** It keeps to the walkthrough, where it would otherwise look into every special on each map that it comes to. */
  direct?: boolean;
  side?: string;
}

/** Past any of these it gives up. */
const patience = { defeats: 20, grindFights: 1000, setbacks: 40, turns: 20_000 };

/** After this many fights for one level, it tries maps that it has not been to. */
const fightsBeforeMovingOn = 40;

class GivenUp extends Error {}

const siteOf = ({ special }: GraphNode): string | undefined => special && `${special.id} ${placeKey(special.at)}`;

/** One game from beginning to end, played with real fights. It loads its last save after a defeat, as a player would. */
class Playing {
  private readonly solver: Solver;
  private readonly game: Game;
  private readonly lines: Lines;
  private readonly seed: number;
  private readonly options: CampaignOptions;
  private readonly bot: Adventurer;
  private plan: Plan | undefined;
  private visited = new Set<string | undefined>();
  private saved: { game: SavedGame; visited: Set<string | undefined> } | undefined;
  /** Side trips that have ended in defeat. */
  private readonly feared = new Set<string | undefined>();
  /** For each service, the fight before which it is not worth another visit. */
  private readonly closedUntil = new Map<Service, number>();
  /** Maps on which it has seen all that it could. */
  private readonly explored = new Set<string>();
  /** Maps on which it has looked for a fight in vain. */
  private readonly barren = new Set<string>();
  private sideTrip: string | undefined;
  private wantedLevel = 0;
  private wantedFights = 0;
  private grindsLeft = patience.grindFights;
  private setbacks = 0;

  constructor(solver: Solver, game: Game, seed: number, options: CampaignOptions) {
    this.solver = solver;
    this.game = game;
    this.seed = seed;
    this.options = options;
    this.lines = new Lines(game, solver.graph.survey);
    this.bot = new Adventurer(game, solver.graph, seed);
  }

  play(report?: (step: string) => void): Playthrough {
    const { bot } = this;
    const { diary } = bot;
    let ending = 'It reached the ending.';
    try {
      for (let turn = 0; !this.hasWon(); turn++) {
        if (turn === patience.turns) throw new GivenUp('It went round in circles');
        report?.(`Playing ${diary.pageOf(bot.session.run).name}`);
        this.takeTurn();
      }
    } catch (error) {
      if (!(error instanceof GivenUp)) throw error;
      ending = `${error.message}, and gave up at ${placeName(this.game.library, bot.session.state.world)}.`;
    }
    const { run } = bot.session;
    diary.close(run);
    return {
      seed: this.seed,
      won: this.hasWon(),
      ending,
      level: meanLevel(run),
      maps: [...diary.maps.values()],
      defeats: diary.defeats,
    };
  }

  private hasWon(): boolean {
    const { prompt } = this.bot.session;
    return prompt.type === 'over' && prompt.won;
  }

  private takeTurn(): void {
    const { bot, solver } = this;
    this.sideTrip = undefined;
    try {
      bot.take([]);
      // A game may open with a question, such as which side to lead.
      if (!this.saved) this.follow(this.seenThrough({ edges: [], end: solver.router.start, cost: 0 }));
      if (!bot.leavePrompts() && this.hasWon()) return;
      const here = bot.session.prompt.type === 'explore' ? solver.router.positionOf(bot.session.run) : undefined;
      if (here) solver.admit(here);
      if (!here || !this.isHopeful(here)) return this.backOut();
      bot.care();
      if (bot.session.prompt.type !== 'explore') return;
      this.save();
      if (!this.runErrand(here) && !this.grind(here) && !this.lookAround(here)) this.pressOn(here);
    } catch (error) {
      if (!(error instanceof Fallen)) throw error;
      this.recover();
    }
  }

  /** Whether the goal can still be reached, as far as can be told from this moment. */
  private readonly isHopeful = (position: Position): boolean => {
    const { model, router, winning } = this.solver;
    return model.placeOf(position.node) < 0 || router.isIn(winning.spread, position);
  };

  private save(): void {
    const { session } = this.bot;
    const isFit = partyOf(session.state).every(isStanding) && shareLeft(session.run, null) > 0.7;
    if (!this.saved || (isFit && !partyOf(session.state).some(isAfflicted)))
      this.saved = { game: session.save(), visited: new Set(this.visited) };
  }

  private load(): void {
    const { bot, saved, seed } = this;
    if (!saved) throw new GivenUp('It could not get started');
    const random = randomStateFrom(seed + 7919 * (bot.diary.defeats.length + this.setbacks + 1));
    bot.session = Session.load(this.game, { ...saved.game, state: { ...saved.game.state, random } });
    this.visited = new Set(saved.visited);
    this.closedUntil.clear();
  }

  private backOut(): void {
    if (++this.setbacks > patience.setbacks) throw new GivenUp('It kept coming to a dead end');
    this.load();
  }

  /** One defeat may be bad luck. A second at the same level calls for another level. */
  private recover(): void {
    const { defeats } = this.bot.diary;
    if (defeats.length >= patience.defeats) throw new GivenUp(`It was defeated ${patience.defeats} times`);
    if (this.sideTrip) this.feared.add(this.sideTrip);
    const [earlier, last] = [defeats.at(-2), defeats.at(-1)!];
    this.load();
    if (!this.sideTrip && earlier?.map === last.map && last.level - earlier.level < 1) this.aimHigher();
  }

  private aimHigher(): void {
    this.wantedLevel = Math.floor(meanLevel(this.bot.session.run)) + 1;
    this.grindsLeft = patience.grindFights;
    this.barren.clear();
  }

  /** The quest begins by itself once the level is reached, so nothing more of the way can be followed now. */
  private growFor(calling: string): false {
    if (!partyOf(this.bot.session.state).some((member) => classOf(member) === calling))
      throw new GivenUp(`It has no ${this.game.library.summary('class', calling)!.name}, whose quest is the way on`);
    this.aimHigher();
    this.setbacks = 0;
    return false;
  }

  private readonly toll = ({ to, intent }: Edge): number =>
    isCareless(intent) || intent?.type === 'grow' ? 500 : to.special && this.feared.has(siteOf(to)) ? 300 : 0;

  /** The nearest special that passes the test, by a way that keeps the goal within reach. */
  private wayTo(from: Position, isWanted: (node: GraphNode) => boolean): Leg | undefined {
    return this.solver.router.search(from, {
      ...{ isRough: true, mayChange: true, toll: this.toll, mayPass: this.isHopeful },
      isMet: (position) => isWanted(position.node) && this.isHopeful(position),
    });
  }

  /** Returns false if the game went another way. */
  private follow(edges: readonly Edge[]): boolean {
    const { bot, solver } = this;
    for (const [index, { from, to, intent }] of edges.entries()) {
      if (intent && from.type === 'rest') {
        if (!bot.leavePrompts()) return false;
        const { world } = bot.session.state;
        if (solver.graph.regions.known(world.map, world) !== from.region) return false;
        if (intent.type === 'grow') return this.growFor(intent.id);
        const song = songFor(edges, index);
        if (song && (intent.type !== 'go' || bot.walkTo({ ...intent, map: world.map }))) bot.sing(song);
      }
      if (intent && !bot.perform(intent)) return false;
      if (from.type === 'rest') this.visited.add(siteOf(to));
    }
    return true;
  }

  private runErrand(here: Position): boolean {
    const { bot } = this;
    const { run } = bot.session;
    const { fights } = bot.diary;
    for (const [service, furthest] of Object.entries(errandReach(bot, this.wantedLevel)) as [Service, number][]) {
      if (furthest === 0 || fights < (this.closedUntil.get(service) ?? 0)) continue;
      const offers = (part: Instruction): boolean =>
        serviceOf(part) === service &&
        (part.type === 'shop' ? bestBuy(run, part.shop ?? '') !== undefined : isWanted(run, part));
      const specials = new Set(this.serviceSpecials().flatMap(([id, parts]) => (parts.some(offers) ? id : [])));
      const leg = specials.size > 0 ? this.wayTo(here, ({ innermost }) => specials.has(innermost ?? '')) : undefined;
      if (!leg || leg.cost > furthest) continue;
      const hasArrived = this.follow(leg.edges);
      if (hasArrived) new Visit(bot, this.lines).run();
      // What could not be paid for now waits until some gold has been earned.
      const isStillWanted = this.serviceSpecials().some(([id, parts]) => specials.has(id) && parts.some(offers));
      this.closedUntil.set(service, bot.diary.fights + (hasArrived && isStillWanted && service === 'cure' ? 8 : 1));
      return true;
    }
    return false;
  }

  private readonly serviceSpecials = lazily((): [string, Instruction[]][] =>
    [...this.solver.graph.probe.started].flatMap((id): [string, Instruction[]][] => {
      const steps = withCallees(this.game.library, id).flatMap(({ script }) =>
        everyStep(script).map(([, step]) => step),
      );
      const parts = steps.filter(serviceOf);
      return parts.length > 0 && id !== this.game.settings.camp ? [[id, parts]] : [];
    }),
  );

  /** Where fights have paid best, and have not often been its end. */
  private grind(here: Position): boolean {
    const { bot } = this;
    const { diary } = bot;
    if (meanLevel(bot.session.run) >= this.wantedLevel && diary.fights >= this.wantedFights) return false;
    if (meanLevel(bot.session.run) < this.wantedLevel && --this.grindsLeft < 0)
      throw new GivenUp(`It fought ${patience.grindFights} times without gaining a level`);
    const isSlow = patience.grindFights - this.grindsLeft > fightsBeforeMovingOn;
    const yieldOf = ({ id, level }: RecordOf<'map'>): number => {
      const page = diary.maps.get(id);
      if (!page) return isSlow && level <= meanLevel(bot.session.run) + 1 ? 1e15 - level : -1;
      return (page.experience / (page.fights + 3)) * 0.5 ** Math.max(0, page.defeats - 2);
    };
    const grounds = allOf(this.game.library, 'map').filter(
      (map) => map.wanderChance > 0 && !this.barren.has(map.id) && yieldOf(map) >= 0,
    );
    for (const { id: map } of grounds.sort((first, second) => yieldOf(second) - yieldOf(first))) {
      const leg = this.wayTo(
        here,
        ({ type, region }) => type === 'rest' && region.map === map && region.squares.length > 1,
      );
      if (leg && (!this.follow(leg.edges) || !bot.leavePrompts() || bot.lookForFight())) return true;
      this.barren.add(map);
    }
    this.barren.clear();
    this.wantedLevel = this.wantedFights = 0;
    return false;
  }

  /** Looks into the nearest special that it has not seen, on the maps that it has come to, and says yes to it. */
  private lookAround(here: Position): boolean {
    const { bot, solver, visited, feared } = this;
    if (this.options.direct) return false;
    const isNew = (node: GraphNode): boolean =>
      node.special !== undefined &&
      !visited.has(siteOf(node)) &&
      !feared.has(siteOf(node)) &&
      node.place.map === here.node.place.map;
    const there = solver.router.search(here, {
      ...{ isRough: true, mayChange: true, toll: this.toll },
      mayPass: (position) => position.node.place.map === here.node.place.map && this.isHopeful(position),
      isMet: (position, last) => last?.from.type === 'rest' && isNew(position.node) && this.isHopeful(position),
    });
    if (!there) return false;
    const site = siteOf(there.end.node);
    const through = solver.router.search(there.end, {
      mayChange: true,
      mayPass: ({ node }) => node.type !== 'rest',
      isMet: (position) =>
        position.node.type === 'rest' && position.node.place.map === here.node.place.map && this.isHopeful(position),
      toll: ({ from, intent }) => {
        if (intent?.type !== 'answer') return intent ? Infinity : 0;
        const { command } = intent;
        const declines = command.type === 'reply' ? command.text === '' : chosen(command) === 'no';
        // A place in the party is kept for whoever the story needs.
        return declines === (from.topic === 'join') ? 0 : 50;
      },
    });
    visited.add(site);
    const isBuilding = this.serviceSpecials().some(([id]) => id === there.end.node.special!.id);
    if (!through || isBuilding) return true;
    this.sideTrip = site;
    this.follow([...there.edges, ...through.edges]);
    bot.leavePrompts();
    return true;
  }

  private pressOn(here: Position): void {
    const { bot, solver } = this;
    const { router } = solver;
    const plan = (this.plan && router.checked(this.plan, here)) ?? solver.planFrom(here)!;
    const leg = router.nextLeg(plan, here, this.toll);
    if (!leg) throw new GivenUp('It found no way on');
    this.plan = plan;
    // It stops on each new map, to look about and to see to the party.
    const { fights } = bot.diary;
    this.explored.add(here.node.place.map);
    const arrival = leg.edges.findIndex(
      ({ from }, index) => index > 0 && from.type === 'rest' && !this.explored.has(from.place.map),
    );
    const edges = arrival > 0 ? leg.edges.slice(0, arrival) : this.seenThrough(leg);
    const isFollowed = this.follow(edges);
    bot.leavePrompts();
    if (this.hasWon() || bot.session.prompt.type !== 'explore') return;
    const end = router.positionOf(bot.session.run);
    const isAsPlanned =
      isFollowed &&
      end?.node.region === edges.at(-1)?.to.region &&
      (arrival > 0 || (end && leg.rest && router.checked(leg.rest, end)));
    if (isAsPlanned) [this.setbacks, bot.isSaving] = [0, false];
    else if (!(bot.diary.fights > fights && edges.some(({ intent }) => intent?.type === 'hunt'))) this.bideTime();
  }

  /** A leg can end inside a special, which then has to be seen out. */
  private seenThrough({ edges, end }: Leg): Edge[] {
    const out = this.solver.router.search(end, {
      ...{ mayChange: true, toll: this.toll },
      mayPass: ({ node }) => node.type !== 'rest',
      isMet: (position) => position.node.type === 'won' || (position.node.type === 'rest' && this.isHopeful(position)),
    });
    return [...edges, ...(out?.edges ?? [])];
  }

  /** The way on wanted luck, another time of day, more gold or a stronger party. It tries for each in turn. */
  private bideTime(): void {
    const { bot, game } = this;
    if (++this.setbacks > patience.setbacks)
      throw new GivenUp(`It could not get past the next step in ${patience.setbacks} tries`);
    bot.take(bot.session.apply(() => void (bot.session.state.world.time += game.rules.roundsPerHour * 5)));
    bot.isSaving = this.setbacks > 2;
    if (bot.isSaving) this.wantedFights = bot.diary.fights + this.setbacks;
    if (this.setbacks % 8 === 0) this.aimHigher();
  }
}

/** Plays the game through once for each seed. Throws a Refusal if the solver knows no way to the ending. */
export function playCampaign(
  library: Library,
  seeds: readonly number[],
  options: CampaignOptions = {},
  report?: (step: string) => void,
): Playthrough[] {
  let solver: Solver;
  try {
    solver = new Solver(library, { side: options.side }, report);
  } catch (error) {
    throw error instanceof OutOfBudget
      ? new Refusal('The game is too large for the solver, so the bot has no way to follow.')
      : error;
  }
  if (!solver.planFrom(solver.router.start))
    throw new Refusal('The solver finds no way to the ending, so the bot has none to follow.');
  const game = new Game(withHeroes(library, readyHeroes(library)));
  return seeds.map((seed, index) =>
    new Playing(solver, game, seed, options).play(
      report && ((step) => report(`Game ${index + 1} of ${seeds.length}: ${step}`)),
    ),
  );
}
