import type { Library } from '../../content/library.ts';
import { Refusal } from '../../content/refusal.ts';
import { Session } from '../../engine/session.ts';
import { randomStateFrom } from '../../formula/dice.ts';
import { Game } from '../../state/game.ts';
import type { SavedGame } from '../../state/saves.ts';
import { classOf, isStanding, partyOf } from '../../state/state.ts';
import { placeName } from '../naming.ts';
import { readyHeroes, withHeroes } from '../ready-party.ts';
import { OutOfBudget } from '../solver/budget.ts';
import type { Plan, Position } from '../solver/router.ts';
import { Solver } from '../solver/solver.ts';
import { Adventurer, Fallen, isAfflicted } from './adventurer.ts';
import { meanLevel, shareLeft } from './diary.ts';
import type { Playthrough } from './diary.ts';
import { Errands } from './errands.ts';
import { Grinding } from './grinding.ts';
import { GivenUp, patience } from './patience.ts';
import { SideTrips } from './side-trips.ts';
import { Wayfinder } from './wayfinder.ts';

export interface CampaignOptions {
  /** It keeps to the walkthrough, where it would otherwise look into every special on each map that it comes to. */
  direct?: boolean;
  side?: string;
}

/** One game from beginning to end, played with real fights. It loads its last save after a defeat, as a player would. */
class Playing {
  private readonly solver: Solver;
  private readonly game: Game;
  private readonly seed: number;
  private readonly options: CampaignOptions;
  private readonly bot: Adventurer;
  private readonly way: Wayfinder;
  private readonly errands: Errands;
  private readonly grinding: Grinding;
  private readonly sideTrips: SideTrips;
  /** Maps on which it has seen all that it could. */
  private readonly explored = new Set<string>();
  private plan: Plan | undefined;
  private saved: { game: SavedGame; visited: Set<string | undefined> } | undefined;
  private setbacks = 0;

  constructor(solver: Solver, game: Game, seed: number, options: CampaignOptions) {
    this.solver = solver;
    this.game = game;
    this.seed = seed;
    this.options = options;
    this.bot = new Adventurer(game, solver.graph, seed);
    this.way = new Wayfinder(solver, this.bot, (calling) => this.growFor(calling));
    this.errands = new Errands(this.way, game);
    this.grinding = new Grinding(this.way);
    this.sideTrips = new SideTrips(this.way, this.errands);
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
    this.sideTrips.current = undefined;
    try {
      bot.take([]);
      // A game may open with a question, such as which side to lead.
      if (!this.saved) this.way.follow(this.way.seenThrough({ edges: [], end: solver.router.start, cost: 0 }));
      if (!bot.leavePrompts() && this.hasWon()) return;
      const here = bot.session.prompt.type === 'explore' ? solver.router.positionOf(bot.session.run) : undefined;
      if (here) solver.admit(here);
      if (!here || !this.way.isHopeful(here)) return this.backOut();
      bot.care();
      if (bot.session.prompt.type !== 'explore') return;
      this.save();
      if (this.errands.run(here, this.grinding.wantedLevel) || this.grinding.grind(here)) return;
      if (this.options.direct || !this.sideTrips.lookAround(here)) this.pressOn(here);
    } catch (error) {
      if (!(error instanceof Fallen)) throw error;
      this.recover();
    }
  }

  private save(): void {
    const { session } = this.bot;
    const isFit = partyOf(session.state).every(isStanding) && shareLeft(session.run, null) > 0.7;
    if (!this.saved || (isFit && !partyOf(session.state).some(isAfflicted)))
      this.saved = { game: session.save(), visited: new Set(this.way.visited) };
  }

  private load(): void {
    const { bot, saved, seed } = this;
    if (!saved) throw new GivenUp('It could not get started');
    const random = randomStateFrom(seed + 7919 * (bot.diary.defeats.length + this.setbacks + 1));
    bot.session = Session.load(this.game, { ...saved.game, state: { ...saved.game.state, random } });
    this.way.visited = new Set(saved.visited);
    this.errands.forget();
  }

  private backOut(): void {
    if (++this.setbacks > patience.setbacks) throw new GivenUp('It kept coming to a dead end');
    this.load();
  }

  /** One defeat may be bad luck. A second at the same level calls for another level. */
  private recover(): void {
    const { defeats } = this.bot.diary;
    if (defeats.length >= patience.defeats) throw new GivenUp(`It was defeated ${patience.defeats} times`);
    if (this.sideTrips.current) this.way.feared.add(this.sideTrips.current);
    const [earlier, last] = [defeats.at(-2), defeats.at(-1)!];
    this.load();
    if (!this.sideTrips.current && earlier?.map === last.map && last.level - earlier.level < 1)
      this.grinding.aimHigher();
  }

  private growFor(calling: string): void {
    if (!partyOf(this.bot.session.state).some((member) => classOf(member) === calling))
      throw new GivenUp(`It has no ${this.game.library.summary('class', calling)!.name}, whose quest is the way on`);
    this.grinding.aimHigher();
    this.setbacks = 0;
  }

  private pressOn(here: Position): void {
    const { bot, solver } = this;
    const { router } = solver;
    const plan = (this.plan && router.checked(this.plan, here)) ?? solver.planFrom(here)!;
    const leg = router.nextLeg(plan, here, this.way.toll);
    if (!leg) throw new GivenUp('It found no way on');
    this.plan = plan;
    // It stops on each new map, to look about and to see to the party.
    const { fights } = bot.diary;
    this.explored.add(here.node.place.map);
    const arrival = leg.edges.findIndex(
      ({ from }, index) => index > 0 && from.type === 'rest' && !this.explored.has(from.place.map),
    );
    const edges = arrival > 0 ? leg.edges.slice(0, arrival) : this.way.seenThrough(leg);
    const isFollowed = this.way.follow(edges);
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

  /** The way on wanted luck, another time of day, more gold or a stronger party. It tries for each in turn. */
  private bideTime(): void {
    const { bot, game } = this;
    if (++this.setbacks > patience.setbacks)
      throw new GivenUp(`It could not get past the next step in ${patience.setbacks} tries`);
    bot.take(bot.session.apply(() => void (bot.session.state.world.time += game.rules.roundsPerHour * 5)));
    bot.isSaving = this.setbacks > 2;
    if (bot.isSaving) this.grinding.wantedFights = bot.diary.fights + this.setbacks;
    if (this.setbacks % 8 === 0) this.grinding.aimHigher();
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
