import TinyQueue from 'tinyqueue';
import type { Budget } from './budget.ts';
import { ascending, Encoding } from './encoding.ts';
import type { Fact } from './facts.ts';
import { isCareless } from './graph.ts';
import type { Edge, Graph, GraphNode } from './graph.ts';
import { Reduction } from './reduce.ts';
import type { Link } from './reduce.ts';
import { bitOf, noStates, Sets } from './sets.ts';
import type { BitSet, Shift } from './sets.ts';

/** For each place, the states that are of interest there. */
export type Spread = Map<number, BitSet>;

/** A spread, with when each part of it was found. From any state in it, some link leads to one found sooner. */
export interface Slope {
  spread: Spread;
  history: Map<number, { time: number; set: BitSet }[]>;
}

/** Bits that one link tests or writes together are kept close, and the rest are in the order met. */
function orderOf(links: readonly Link[], owners: readonly Fact[], needed: ReadonlySet<number>): number[] {
  const neighbours = new Map<Fact, Set<Fact>>();
  for (const { guard, writes } of links) {
    const facts = [...guard, ...writes].map((literal) => owners[bitOf(literal)]!);
    for (const fact of facts) neighbours.set(fact, new Set([...(neighbours.get(fact) ?? []), ...facts]));
  }
  const placed = new Set<Fact>();
  for (const root of neighbours.keys()) {
    for (const pending = [root]; pending.length > 0;) {
      const fact = pending.pop()!;
      if (!placed.has(fact)) pending.push(...[...neighbours.get(fact)!].reverse());
      placed.add(fact);
    }
  }
  const bits = Map.groupBy([...needed].sort(ascending), (bit) => owners[bit]);
  return [...placed].flatMap((fact) => bits.get(fact) ?? []);
}

/** The graph, made small, and the sets of states that can be reached in it and from it. */
export class Model {
  readonly encoding: Encoding;
  readonly sets: Sets;
  /** Without those that only mark a region as seen. */
  readonly links: Link[];
  readonly linksFrom: Map<number, Link[]>;
  readonly needed: number[];
  /** Three places that are no node: the goal, whatever the solver lost track of, and the first of the regions' marks. */
  readonly goal: number;
  readonly unknown: number;
  readonly rests: Set<number>;
  private readonly marks: Link[];
  private readonly standIns: number[];
  /** By place: the number of its map, in the order met. */
  private readonly mapNumbers: number[];
  private readonly mapCount: number;
  private readonly shifts = {
    forward: new Map<Link, Shift | undefined>(),
    backward: new Map<Link, Shift | undefined>(),
  };

  constructor(graph: Graph, budget: Budget) {
    const { nodes, regions, facts } = graph;
    const encoding = (this.encoding = new Encoding(facts.all.values()));
    this.goal = nodes.length;
    this.unknown = this.goal + 1;
    const firstMark = this.unknown + 1;
    const free = (from: number, to: number): Link => ({ from, to, guard: [], writes: [], isCareless: false });
    const linksOf = (edge: Edge): Link[] => {
      const { from, to, intent } = edge;
      const link = { ...encoding.changeOf(edge), from: from.index, to: to.index, isCareless: isCareless(intent) };
      return from.region === to.region ? [link] : [link, { ...link, to: firstMark + to.region.index, writes: [] }];
    };
    const links = nodes.map((node, from): Link[] => [
      ...node.edges.flatMap(linksOf),
      ...(from === 0 ? [free(from, firstMark + node.region.index)] : []),
      ...(graph.isGoal(node) ? [free(from, this.goal)] : node.type === 'unknown' ? [free(from, this.unknown)] : []),
    ]);
    while (links.length < firstMark + regions.all.length) links.push([]);
    const kept = links.map((_, place) => place === 0 || (nodes[place]?.type ?? 'rest') === 'rest');
    const reduced = new Reduction(links, kept, encoding.owners.length, budget);
    this.standIns = reduced.standIns;
    const maps = [...new Set(nodes.map(({ place }) => place.map))];
    this.mapCount = maps.length;
    this.mapNumbers = links.map((_, place) => Math.max(0, maps.indexOf(nodes[place]?.place.map ?? '')));
    this.rests = new Set(nodes.flatMap((node) => (node.type === 'rest' ? this.placeOf(node) : [])));
    this.links = reduced.links.flatMap((from) => this.withoutEarlyDrops(from)).filter(({ to }) => to < firstMark);
    this.marks = reduced.links.flat().filter(({ to }) => to >= firstMark);
    this.linksFrom = Map.groupBy(this.links, ({ from }) => from);

    this.needed = orderOf([...this.links, ...this.marks], encoding.owners, reduced.needed);
    this.sets = new Sets(this.needed, budget);
  }

  /** -1 for a moment inside a special that has no place of its own. */
  placeOf({ index }: GraphNode): number {
    return this.standIns[index]!;
  }

  through(link: Link, set: BitSet, way: 'forward' | 'backward'): BitSet {
    const shifts = this.shifts[way];
    if (!shifts.has(link)) shifts.set(link, this.sets.shift(link.guard, link.writes, way));
    return this.sets.shifted(set, shifts.get(link));
  }

  /** All that can follow from these states or, with none, from a new game. */
  reached(links: readonly Link[], from?: Spread): Spread {
    return this.flood(from ?? new Map([[0, this.only(new Uint8Array(this.encoding.owners.length))]]), links, 'forward')
      .spread;
  }

  only(bits: Uint8Array): BitSet {
    return this.sets.where(this.needed.map((bit) => bit * 2 + bits[bit]!));
  }

  /** All from which one of these states can be reached. Keeping `within` what can happen saves most of the work. */
  leadingTo(targets: Spread, links: readonly Link[], within: Spread, isEnough?: (spread: Spread) => boolean): Slope {
    return this.flood(targets, links, 'backward', within, isEnough);
  }

  /** The numbers of the regions in which the party can set foot. */
  regionsIn(reached: Spread): Set<number> {
    const seen = this.marks.filter(
      (link) => this.through(link, reached.get(link.from) ?? noStates, 'forward') !== noStates,
    );
    return new Set(seen.map(({ to }) => to - this.unknown - 1));
  }

  /** Throwing a thing away can always be put off until the party comes to something that minds it. */
  private withoutEarlyDrops(links: readonly Link[]): Link[] {
    const { owners } = this.encoding;
    const factsOf = ({ guard, writes }: Link): Fact[] =>
      [...guard, ...writes].map((literal) => owners[bitOf(literal)]!);
    const careful = links.filter(({ isCareless }) => !isCareless);
    const minded = new Set(careful.flatMap(factsOf));
    const mayWait = careful.every(({ to }) => to >= this.goal || this.rests.has(to));
    const isEarly = (link: Link): boolean =>
      link.isCareless &&
      link.to === link.from &&
      factsOf(link).every((fact) => fact.kind !== 'hero' && !minded.has(fact));
    return links.filter((link) => !(mayWait && isEarly(link)));
  }

  private flood(
    seeds: Spread,
    links: readonly Link[],
    way: 'forward' | 'backward',
    within?: Spread,
    isEnough?: (spread: Spread) => boolean,
  ): Slope {
    const { sets } = this;
    const [source, target] = way === 'forward' ? (['from', 'to'] as const) : (['to', 'from'] as const);
    const bySource = Map.groupBy(links, (link) => link[source]);
    const sign = way === 'forward' ? 1 : -1;
    // The maps take turns, and all that can be done on one is done before the next. Sets caught half way are far larger.
    const queue = new TinyQueue<{ place: number; turn: number }>(
      [],
      (one, other) => one.turn - other.turn || sign * (one.place - other.place),
    );
    let turn = 0;
    const turnOf = (place: number): number => {
      const { mapCount, mapNumbers } = this;
      return turn + ((((sign * mapNumbers[place]! - turn) % mapCount) + mapCount) % mapCount);
    };
    const slope: Slope = { spread: new Map(), history: new Map() };
    const { spread, history } = slope;
    const stale = new Set<number>();
    let time = 0;
    const add = (place: number, more: BitSet): boolean => {
      const set = sets.or(spread.get(place) ?? noStates, within ? sets.and(more, within.get(place) ?? noStates) : more);
      if (set === (spread.get(place) ?? noStates)) return false;
      spread.set(place, set);
      if (!history.has(place)) history.set(place, []);
      history.get(place)!.push({ time, set });
      if (bySource.has(place) && !stale.has(place)) queue.push({ place, turn: turnOf(place) });
      stale.add(place);
      return true;
    };
    const follow = (link: Link): boolean => (
      time++,
      add(link[target], this.through(link, spread.get(link[source])!, way))
    );
    for (const [place, set] of seeds) add(place, set);
    while (queue.length > 0 && !isEnough?.(spread)) {
      const { place, turn: now } = queue.pop()!;
      turn = now;
      stale.delete(place);
      bySource.get(place)!.forEach(follow);
    }
    return slope;
  }
}
