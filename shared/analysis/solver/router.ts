import TinyQueue from 'tinyqueue';
import type { Square } from '../../content/grid.ts';
import { lazily } from '../../lazily.ts';
import type { Run } from '../../rules/run.ts';
import { written } from './encoding.ts';
import type { Change } from './encoding.ts';
import { isCareless } from './graph.ts';
import type { Edge, Graph, GraphNode } from './graph.ts';
import type { Model, Slope, Spread } from './model.ts';
import type { Link } from './reduce.ts';
import { holdIn, noStates } from './sets.ts';

/** Where a game stands, as the solver sees it. */
export interface Position {
  node: GraphNode;
  square: Square;
  bits: Uint8Array;
}

export interface Leg {
  edges: Edge[];
  end: Position;
  /** In steps, with tolls. */
  cost: number;
}

/** The links that change something, in an order that leads to the target. The walks between them are left out. */
export interface Plan {
  deeds: Link[];
  target: Spread;
  /** Nothing is thrown away. */
  isCareful: boolean;
}

export interface Wish {
  isMet(position: Position, last: Edge | undefined): boolean;
  /** Whether the search may go on from here. It stops anyway where a fact that matters has changed, unless `mayChange`. */
  mayPass?(position: Position): boolean;
  mayChange?: boolean;
  /** Each node is tried once, whatever the facts. It is quick, and can miss a way that needs a detour. */
  isRough?: boolean;
  /** Added to an edge's cost in steps. Infinity rules it out. */
  toll?(edge: Edge): number;
}

interface Trail extends Position {
  cost: number;
  edge: Edge | undefined;
  earlier: Trail | undefined;
  keys: { needed: string; whole: () => string };
}

/** Keeps a walkthrough off specials, fights and bad luck where a few more steps avoid them. */
function costOf({ intent, to, luck, hasFought }: Edge): number {
  const deed = !intent
    ? 0
    : intent.type === 'go'
      ? intent.byPhaseDoor
        ? 30
        : 1
      : isCareless(intent) || intent.type === 'grow'
        ? 30
        : 2;
  const unlucky = luck.filter((way) => way > 0).length * (hasFought ? 200 : 0.5);
  const sideways = intent?.type === 'go' && intent.facing !== intent.direction ? 0.5 : 0;
  return deed + sideways + (to.type === 'rest' ? 0 : 0.5) + (hasFought ? 10 : 0) + luck.length * 2 + unlucky;
}

/** Finds ways through the graph, guided by the model. */
export class Router {
  private readonly graph: Graph;
  private readonly model: Model;
  private readonly changes = new Map<Edge, Change>();

  constructor(graph: Graph, model: Model) {
    this.graph = graph;
    this.model = model;
  }

  get start(): Position {
    const node = this.graph.nodes[0]!;
    return { node, square: node.place, bits: new Uint8Array(this.model.encoding.owners.length) };
  }

  /** Of a game in which the party is free to explore. */
  positionOf(run: Run): Position | undefined {
    const node = this.graph.restOf(run.state);
    const { x, y } = run.state.world;
    return node && { node, square: { x, y }, bits: this.model.encoding.bitsOf(run) };
  }

  isIn(spread: Spread, { node, bits }: Position): boolean {
    return this.model.sets.has(spread.get(this.model.placeOf(node)) ?? noStates, bits);
  }

  /** Goes down the slope, and then leaves out every deed that can be done without. The position must be on the slope. */
  plan(from: Position, { history }: Slope, target: Spread, isCareful: boolean): Plan {
    const { sets, linksFrom } = this.model;
    const foundAt = (place: number, bits: Uint8Array): number => {
      const growth = history.get(place) ?? [];
      let [first, last] = [0, growth.length];
      while (first < last) {
        const middle = (first + last) >> 1;
        if (sets.has(growth[middle]!.set, bits)) last = middle;
        else first = middle + 1;
      }
      return growth[first]?.time ?? Infinity;
    };
    const deeds: Link[] = [];
    let [place, bits] = [this.model.placeOf(from.node), from.bits];
    while (!sets.has(target.get(place) ?? noStates, bits)) {
      const best = linksFrom
        .get(place)!
        .filter((link) => holdIn(bits, link.guard) && !(isCareful && link.isCareless))
        .map((link) => ({ link, time: foundAt(link.to, written(bits, link.writes)) }))
        .reduce((soonest, each) => (each.time < soonest.time ? each : soonest)).link;
      if (!holdIn(bits, best.writes)) deeds.push(best);
      [place, bits] = [best.to, written(bits, best.writes)];
    }
    let plan = { deeds, target, isCareful };
    for (let index = deeds.length - 1; index >= 0; index--)
      plan = this.checked({ ...plan, deeds: plan.deeds.toSpliced(index, 1) }, from) ?? plan;
    return plan;
  }

  /** The plan without the deeds that cannot be done from here, if it still gets there. */
  checked(plan: Plan, from: Position): Plan | undefined {
    const { sets, linksFrom } = this.model;
    let bits = from.bits;
    const walkFrom = (start: number): Set<number> => {
      const places = new Set([start]);
      for (const place of places) {
        for (const { to, guard, writes } of linksFrom.get(place) ?? [])
          if (!places.has(to) && holdIn(bits, guard) && holdIn(bits, writes)) places.add(to);
      }
      return places;
    };
    let near = walkFrom(this.model.placeOf(from.node));
    const deeds = plan.deeds.filter((deed) => {
      if (!near.has(deed.from) || !holdIn(bits, deed.guard) || holdIn(bits, deed.writes)) return false;
      bits = written(bits, deed.writes);
      near = walkFrom(deed.to);
      return true;
    });
    return [...plan.target].some(([place, set]) => near.has(place) && sets.has(set, bits))
      ? { ...plan, deeds }
      : undefined;
  }

  /** To the nearest deed of the plan that can come first, or to the target. `rest` is undefined once that is reached. */
  nextLeg(plan: Plan, from: Position, toll?: Wish['toll']): (Leg & { rest: Plan | undefined }) | undefined {
    const { model } = this;
    const results = plan.deeds.map(({ writes }) => this.keysOf(written(from.bits, writes)).needed);
    const before = this.keysOf(from.bits).needed;
    let rest: Plan | undefined;
    const leg = this.search(from, {
      toll: (edge) => (plan.isCareful && isCareless(edge.intent) ? Infinity : (toll?.(edge) ?? 0)),
      isMet: (position) => {
        if (model.placeOf(position.node) < 0 && !this.graph.isGoal(position.node)) return false;
        if (this.graph.isGoal(position.node) ? plan.target.has(model.goal) : this.isIn(plan.target, position))
          return true;
        const { needed } = (position as Trail).keys;
        const index = needed === before || model.placeOf(position.node) < 0 ? -1 : results.indexOf(needed);
        rest = index < 0 ? undefined : this.checked({ ...plan, deeds: plan.deeds.toSpliced(index, 1) }, position);
        return rest !== undefined;
      },
    });
    return leg && { ...leg, rest };
  }

  /** The whole way to the plan's target. */
  route(plan: Plan, from: Position): Leg | undefined {
    const whole: Leg = { edges: [], end: from, cost: 0 };
    for (let left: Plan | undefined = plan; left;) {
      const leg: ReturnType<Router['nextLeg']> = this.nextLeg(left, whole.end);
      if (!leg) return undefined;
      whole.edges.push(...leg.edges);
      whole.cost += leg.cost;
      [whole.end, left] = [leg.end, leg.rest];
    }
    return whole;
  }

  /** The cheapest way to a position that meets the wish. */
  search(from: Position, wish: Wish): Leg | undefined {
    return this.searchBy('needed', from, wish) ?? (wish.mayChange ? undefined : this.searchBy('whole', from, wish));
  }

  private keysOf(bits: Uint8Array): Trail['keys'] {
    let needed = '';
    for (const bit of this.model.needed) needed += bits[bit];
    return { needed, whole: lazily(() => bits.join('')) };
  }

  /** Telling positions apart by the bits that are needed is nearly always enough, and far quicker. */
  private searchBy(key: 'needed' | 'whole', from: Position, wish: Wish): Leg | undefined {
    const { model, graph } = this;
    const first: Trail = { ...from, cost: 0, edge: undefined, earlier: undefined, keys: this.keysOf(from.bits) };
    const queue = new TinyQueue([first], (one, other) => one.cost - other.cost);
    const seen = new Map<string, Set<GraphNode>>();
    let left = graph.nodes.length * 8 + 2000;
    for (let trail = queue.pop(); trail && left > 0; trail = queue.pop()) {
      const { node, bits, keys } = trail;
      const hasPlace = model.placeOf(node) >= 0;
      const name = wish.isRough ? '' : hasPlace && key === 'needed' ? keys.needed : keys.whole();
      if (!seen.has(name)) seen.set(name, new Set());
      if (seen.get(name)!.size === seen.get(name)!.add(node).size) continue;
      left--;
      if (wish.isMet(trail, trail.edge))
        return { edges: edgesTo(trail), end: { node, square: trail.square, bits }, cost: trail.cost };
      const hasChanged = hasPlace && !wish.mayChange && keys.needed !== first.keys.needed;
      if (trail !== first && (hasChanged || wish.mayPass?.(trail) === false)) continue;
      for (const [order, edge] of node.edges.entries()) {
        if (!this.changes.has(edge)) this.changes.set(edge, model.encoding.changeOf(edge));
        const { guard, writes } = this.changes.get(edge)!;
        const toll = holdIn(bits, guard) ? (wish.toll?.(edge) ?? 0) : Infinity;
        if (toll === Infinity) continue;
        const { intent } = edge;
        const walk =
          intent?.type === 'go' ? graph.regions.distance(trail.square, { ...intent, map: node.place.map }) : 0;
        const after = written(bits, writes);
        queue.push({
          node: edge.to,
          square: intent?.type !== 'go' && edge.to.region === node.region ? trail.square : edge.arrival,
          bits: after,
          // Of answers that come to the same, the author's first is given.
          cost: trail.cost + walk + toll + costOf(edge) + (intent?.type === 'answer' ? order / 1000 : 0),
          edge,
          earlier: trail,
          keys: after === bits || wish.isRough ? keys : this.keysOf(after),
        });
      }
    }
    return undefined;
  }
}

function edgesTo(last: Trail): Edge[] {
  const edges: Edge[] = [];
  for (let trail: Trail | undefined = last; trail?.edge; trail = trail.earlier) edges.push(trail.edge);
  return edges.reverse();
}
