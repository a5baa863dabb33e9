import { allOf } from '../../content/library.ts';
import type { Library } from '../../content/library.ts';
import { chosen, idIn } from '../../engine/play.ts';
import { Budget } from './budget.ts';
import { assumptions, grantedGame } from './granted.ts';
import type { Assumption } from './granted.ts';
import { Graph } from './graph.ts';
import type { Terms } from './graph.ts';
import { Model } from './model.ts';
import type { Slope, Spread } from './model.ts';
import { Router } from './router.ts';
import type { Plan, Position } from './router.ts';
import { allStates, noStates } from './sets.ts';

export interface SolveOptions extends Terms {
  /** Multiplies the work that is allowed. */
  effort?: number;
}

/** Runs of the engine, and steps on sets of states. */
const usualBudget = { runs: 1_500_000, sets: 120_000_000 };

/** A game, explored and made ready for questions. Throws OutOfBudget. */
export class Solver {
  readonly graph: Graph;
  readonly model: Model;
  readonly router: Router;
  /** The states that play can come to, and those of them from which the goal can be reached. */
  reached: Spread;
  winning: Slope;
  readonly goal: Spread;
  /** Names the stage of the work for whoever is watching. */
  readonly begin: (step: string) => void;
  /** The game as its author wrote it. The graph's has the assumptions written in. */
  readonly original: Library;
  readonly options: SolveOptions;
  private readonly taken: Map<string, Set<Assumption>>;

  constructor(library: Library, options: SolveOptions, report?: (step: string) => void) {
    const { effort = 1 } = (this.options = options);
    const { game, taken } = grantedGame(library);
    this.original = library;
    this.taken = taken;
    let stage = '';
    const begin = (step: string): void => report?.((stage = step));
    const budget = (usual: number): Budget => new Budget(usual * effort, () => report?.(stage));
    this.begin = begin;
    begin('Trying every special');
    this.graph = new Graph(game, options, budget(usualBudget.runs));
    begin('Finding what matters');
    const model = (this.model = new Model(this.graph, budget(usualBudget.sets)));
    this.router = new Router(this.graph, model);
    begin('Finding all that can happen');
    this.reached = model.reached(model.links);
    begin('Looking for a way to the goal');
    this.goal = new Map([[model.goal, allStates]]);
    this.winning = model.leadingTo(this.goal, model.links, this.reached);
  }

  /** Takes in a position that real play has come to by some way that the solver does not follow. */
  admit(position: Position): void {
    const { model, router, reached } = this;
    if (router.isIn(reached, position)) return;
    const place = model.placeOf(position.node);
    const states = model.sets.or(reached.get(place) ?? noStates, model.only(position.bits));
    this.reached = model.reached(model.links, new Map([...reached, [place, states]]));
    this.winning = model.leadingTo(this.goal, model.links, this.reached);
  }

  /** Undefined where the goal is lost. */
  planFrom(position: Position): Plan | undefined {
    const { router, winning, goal } = this;
    return router.isIn(winning.spread, position) ? router.plan(position, winning, goal, false) : undefined;
  }

  /** The name of the one side that was tried, where the player has a choice. */
  private pickedSide(): string | undefined {
    const intent = this.graph.nodes.find(({ topic }) => topic === 'side.pick')?.edges[0]?.intent;
    return intent?.type === 'answer'
      ? this.graph.game.library.summary('side', idIn(chosen(intent.command)))?.name
      : undefined;
  }

  /** Those that bear on this game. */
  assumptions(): string[] {
    const { graph, model } = this;
    const taken = new Set([...graph.probe.started].flatMap((special) => [...(this.taken.get(special) ?? [])]));
    const needs = (...kinds: string[]): boolean =>
      model.needed.some((bit) => kinds.includes(model.encoding.owners[bit]!.kind));
    if (allOf(graph.game.library, 'map').some(({ wanderChance }) => wanderChance > 0)) taken.add('fights');
    if (needs('item', 'monster', 'hero')) taken.add('room').add('care');
    taken.add(this.options.phaseDoor ? 'phaseDoor' : 'noPhaseDoor');
    const listed = (Object.keys(assumptions) as Assumption[]).flatMap((each) =>
      taken.has(each) ? assumptions[each] : [],
    );
    const side = this.pickedSide();
    return side === undefined ? listed : [...listed, `The player picks the side “${side}”.`];
  }
}
