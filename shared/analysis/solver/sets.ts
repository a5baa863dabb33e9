import type { Budget } from './budget.ts';

// Sets of bit vectors, as binary decision diagrams. Forty flags that do not depend on one another take forty nodes.

/** A bit's number times two, plus its value. */
export type Literal = number;
export type BitSet = number;
export const noStates: BitSet = 0;
export const allStates: BitSet = 1;

export const bitOf = (literal: Literal): number => literal >> 1;
export const holdIn = (bits: Uint8Array, literals: readonly Literal[]): boolean =>
  literals.every((literal) => bits[literal >> 1] === (literal & 1));

const either = 2;
const [union, intersection, difference] = [-1, -2, -3];
const bottom = 2 ** 30;

/** What a change does to one bit, and then to those below it. */
export interface Shift {
  id: number;
  level: number;
  take: number;
  give: number;
  rest: Shift | undefined;
}

const mix = (a: number, b: number, c: number): number => {
  const hash = Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca77) + Math.imul(c, 0xc2b2ae3d);
  return hash ^ (hash >>> 15);
};

export class Sets {
  /** Four numbers a node: its level, its two branches, and the next node in its bucket. */
  private nodes = new Int32Array(4 * 1024);
  private buckets = new Int32Array(1024);
  /** Four numbers an entry: an operation, its operands and its result. */
  private results = new Int32Array(4 * 1024);
  private count = 2;
  private readonly shifts = new Map<string, Shift>();
  private readonly order: readonly number[];
  private readonly levels: number[] = [];
  private readonly budget: Budget;

  /** `order` lists the bits from the top of the diagram. Those that depend on one another should be close. */
  constructor(order: readonly number[], budget: Budget) {
    this.order = order;
    this.budget = budget;
    order.forEach((bit, level) => (this.levels[bit] = level));
    this.nodes[0] = this.nodes[4] = bottom;
  }

  or(first: BitSet, second: BitSet): BitSet {
    return this.combine(union, first, second);
  }

  and(first: BitSet, second: BitSet): BitSet {
    return this.combine(intersection, first, second);
  }

  without(first: BitSet, second: BitSet): BitSet {
    return this.combine(difference, first, second);
  }

  where(literals: readonly Literal[]): BitSet {
    const levelOf = (literal: Literal): number => this.levels[bitOf(literal)]!;
    return literals
      .toSorted((first, second) => levelOf(second) - levelOf(first))
      .reduce(
        (set, literal) => this.node(levelOf(literal), literal & 1 ? noStates : set, literal & 1 ? set : noStates),
        allStates,
      );
  }

  has(set: BitSet, bits: Uint8Array): boolean {
    const { nodes, order } = this;
    while (set > allStates) set = nodes[set * 4 + 1 + bits[order[nodes[set * 4]!]!]!]!;
    return set === allStates;
  }

  /** The bits on which being in the set depends. */
  support(set: BitSet): Set<number> {
    const [bits, seen] = [new Set<number>(), new Set([set])];
    for (const each of seen) {
      if (each <= allStates) continue;
      bits.add(this.order[this.nodes[each * 4]!]!);
      seen.add(this.nodes[each * 4 + 1]!).add(this.nodes[each * 4 + 2]!);
    }
    return bits;
  }

  /** The set as lists of literals that do not overlap, or undefined if that takes more than `most`. */
  cubes(set: BitSet, most: number): Literal[][] | undefined {
    const found: Literal[][] = [];
    const follow = (node: BitSet, path: Literal[]): void => {
      if (node === allStates) found.push(path);
      if (node <= allStates || found.length > most) return;
      const bit = this.order[this.nodes[node * 4]!]!;
      for (const value of [0, 1]) follow(this.nodes[node * 4 + 1 + value]!, [...path, bit * 2 + value]);
    };
    follow(set, []);
    return found.length > most ? undefined : found;
  }

  /** Compiles "where the guard holds, write these", or its reverse. */
  shift(guard: readonly Literal[], writes: readonly Literal[], way: 'forward' | 'backward'): Shift | undefined {
    const terms = new Map<number, [number, number]>();
    for (const literal of guard) terms.set(this.levels[bitOf(literal)]!, [literal & 1, literal & 1]);
    for (const literal of writes) {
      const level = this.levels[bitOf(literal)]!;
      terms.set(level, [terms.get(level)?.[0] ?? either, literal & 1]);
    }
    let rest: Shift | undefined;
    for (const [level, term] of [...terms].sort(([first], [second]) => second - first)) {
      const [take, give] = way === 'forward' ? term : [term[1], term[0]];
      const key = `${level} ${take} ${give} ${rest?.id}`;
      if (!this.shifts.has(key)) this.shifts.set(key, { id: this.shifts.size + 1, level, take, give, rest });
      rest = this.shifts.get(key);
    }
    return rest;
  }

  shifted(set: BitSet, shift: Shift | undefined): BitSet {
    if (!shift || set === noStates) return set;
    const known = this.recall(shift.id, set, 0);
    if (known >= 0) return known;
    const level = Math.min(this.nodes[set * 4]!, shift.level);
    const [low, high] = [this.branch(set, level, 0), this.branch(set, level, 1)];
    if (level < shift.level)
      return this.keep(shift.id, set, 0, this.node(level, this.shifted(low, shift), this.shifted(high, shift)));
    const { take, give, rest } = shift;
    const taken = this.shifted(take === either ? this.or(low, high) : take ? high : low, rest);
    const given = give === either ? taken : this.node(level, give ? noStates : taken, give ? taken : noStates);
    return this.keep(shift.id, set, 0, given);
  }

  private combine(operation: number, first: BitSet, second: BitSet): BitSet {
    if (operation === difference) {
      if (first === noStates || second === allStates || first === second) return noStates;
      if (second === noStates) return first;
    } else {
      if (first > second) return this.combine(operation, second, first);
      if (first === second) return first;
      if (first <= allStates) return (first === allStates) === (operation === union) ? first : second;
    }
    const known = this.recall(operation, first, second);
    if (known >= 0) return known;
    const level = Math.min(this.nodes[first * 4]!, this.nodes[second * 4]!);
    const low = this.combine(operation, this.branch(first, level, 0), this.branch(second, level, 0));
    const high = this.combine(operation, this.branch(first, level, 1), this.branch(second, level, 1));
    return this.keep(operation, first, second, this.node(level, low, high));
  }

  private branch(set: BitSet, level: number, value: number): BitSet {
    return this.nodes[set * 4] === level ? this.nodes[set * 4 + 1 + value]! : set;
  }

  private recall(operation: number, first: number, second: number): BitSet {
    const { results } = this;
    const at = (mix(operation, first, second) * 4) & (results.length - 1);
    return results[at] === operation && results[at + 1] === first && results[at + 2] === second ? results[at + 3]! : -1;
  }

  private keep(operation: number, first: number, second: number, result: BitSet): BitSet {
    this.budget.spend();
    const { results } = this;
    const at = (mix(operation, first, second) * 4) & (results.length - 1);
    results[at] = operation;
    results[at + 1] = first;
    results[at + 2] = second;
    return (results[at + 3] = result);
  }

  private node(level: number, low: BitSet, high: BitSet): BitSet {
    if (low === high) return low;
    const { nodes, buckets } = this;
    const bucket = mix(level, low, high) & (buckets.length - 1);
    for (let each = buckets[bucket]!; each > 0; each = nodes[each * 4 + 3]!) {
      if (nodes[each * 4] === level && nodes[each * 4 + 1] === low && nodes[each * 4 + 2] === high) return each;
    }
    // Nodes are never freed, so they are dearer than steps.
    this.budget.spend(8);
    const made = this.count++;
    nodes[made * 4] = level;
    nodes[made * 4 + 1] = low;
    nodes[made * 4 + 2] = high;
    nodes[made * 4 + 3] = buckets[bucket]!;
    buckets[bucket] = made;
    if (this.count === buckets.length) this.grow();
    return made;
  }

  private grow(): void {
    const nodes = new Int32Array(this.nodes.length * 2);
    const buckets = new Int32Array(this.buckets.length * 2);
    nodes.set(this.nodes);
    for (let each = 2; each < this.count; each++) {
      const bucket = mix(nodes[each * 4]!, nodes[each * 4 + 1]!, nodes[each * 4 + 2]!) & (buckets.length - 1);
      nodes[each * 4 + 3] = buckets[bucket]!;
      buckets[bucket] = each;
    }
    [this.nodes, this.buckets] = [nodes, buckets];
    if (nodes.length <= 2 ** 22) this.results = new Int32Array(nodes.length);
  }
}
