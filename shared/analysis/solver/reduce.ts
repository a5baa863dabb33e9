import type { Budget } from './budget.ts';
import { ascending } from './encoding.ts';
import type { Change } from './encoding.ts';
import { bitOf, noStates, Sets } from './sets.ts';
import type { BitSet, Literal } from './sets.ts';

// Shrinks a graph without changing what can be reached from where: bits that decide nothing go, places that lead
// freely to one another become one, and the inner moments of specials are folded into the links that pass through them.

export interface Link extends Change {
  from: number;
  to: number;
  /** The party throws something away. */
  isCareless: boolean;
}

/** How many links the folding of one place may make, at first and once nothing cheaper is left. */
const foldings = [4, 32, 256];

function joined(first: Link, second: Link): Link | undefined {
  const guard = [...first.guard];
  for (const literal of second.guard) {
    const isOfBit = (other: Literal): boolean => bitOf(other) === bitOf(literal);
    const known = first.writes.find(isOfBit) ?? first.guard.find(isOfBit);
    if (known === undefined) guard.push(literal);
    else if (known !== literal) return undefined;
  }
  const kept = first.writes.filter((literal) => !second.writes.some((other) => bitOf(other) === bitOf(literal)));
  return {
    from: first.from,
    to: second.to,
    guard: guard.sort(ascending),
    writes: [...kept, ...second.writes].sort(ascending),
    isCareless: first.isCareless || second.isCareless,
  };
}

/** Tarjan's components, without recursion. Each place is given the lowest-numbered of its own. */
function componentsOf(next: readonly (readonly number[])[]): number[] {
  const leaders = new Array<number>(next.length).fill(-1);
  const [found, lowest] = [new Int32Array(next.length), new Int32Array(next.length)];
  const open: number[] = [];
  let count = 0;
  for (let root = 0; root < next.length; root++) {
    const trail = found[root] ? [] : [{ place: root, tried: 0 }];
    while (trail.length > 0) {
      const top = trail.at(-1)!;
      const { place } = top;
      if (!found[place]) found[open[open.push(place) - 1]!] = lowest[place] = ++count;
      const to = next[place]![top.tried];
      if (to !== undefined && !found[to]) trail.push({ place: to, tried: 0 });
      else if (to !== undefined) {
        if (leaders[to] === -1) lowest[place] = Math.min(lowest[place]!, lowest[to]!);
        top.tried++;
      } else if (trail.pop() && lowest[place] === found[place]) {
        const members = open.splice(open.lastIndexOf(place));
        const leader = members.reduce((least, each) => Math.min(least, each));
        for (const member of members) leaders[member] = leader;
      }
    }
  }
  return leaders;
}

export class Reduction {
  /** By place. */
  links: Link[][];
  /** For each of the first places, the one that now stands for it, or -1 if it was folded away. */
  readonly standIns: number[];
  /** The bits that can decide anything. */
  needed = new Set<number>();
  private readonly kept: boolean[];
  private readonly sets: Sets;

  /** Places that are `kept` are never folded away. */
  constructor(links: Link[][], kept: boolean[], bits: number, budget: Budget) {
    this.links = links;
    this.kept = [...kept];
    this.standIns = links.map((_, place) => place);
    this.sets = new Sets([...new Array<number>(bits).keys()], budget);
    for (const most of foldings) {
      do this.simplify();
      while (Number(this.merge()) + Number(this.fold(most)) > 0);
    }
  }

  /** A place's links, by what they do to the bits in `needed`. */
  private byOutcome(links: readonly Link[], needed: ReadonlySet<number>): Link[][] {
    const outcomes = new Map<string, Link[]>();
    for (const link of links) {
      const writes = link.writes.filter((literal) => needed.has(bitOf(literal)));
      if (link.to === link.from && writes.every((literal) => link.guard.includes(literal))) continue;
      const key = `${link.to} ${link.isCareless} ${writes.join()}`;
      if (!outcomes.has(key)) outcomes.set(key, []);
      outcomes.get(key)!.push({ ...link, writes });
    }
    return [...outcomes.values()];
  }

  private anyGuardOf(alike: readonly Link[]): BitSet {
    return alike.reduce((set, { guard }) => this.sets.or(set, this.sets.where(guard)), noStates);
  }

  private decidingBits(alike: readonly Link[]): Set<number> {
    return alike.length === 1 ? new Set(alike[0]!.guard.map(bitOf)) : this.sets.support(this.anyGuardOf(alike));
  }

  private findNeeded(): Set<number> {
    const writers = new Map<number, Set<number>>();
    for (const { from, writes } of this.links.flat())
      for (const bit of writes.map(bitOf)) writers.set(bit, (writers.get(bit) ?? new Set<number>()).add(from));
    const needed = new Set<number>();
    const waiting = new Set(
      this.links.flatMap((links, place) => (links.some(({ guard }) => guard.length > 0) ? place : [])),
    );
    for (const place of waiting) {
      waiting.delete(place);
      for (const bit of this.byOutcome(this.links[place]!, needed).flatMap((alike) => [...this.decidingBits(alike)])) {
        if (!needed.has(bit)) for (const writer of writers.get(bit) ?? []) waiting.add(writer);
        needed.add(bit);
      }
    }
    return needed;
  }

  private simplify(): void {
    this.links = this.links.map(withSharedWrites);
    const needed = (this.needed = this.findNeeded());
    this.links = this.links.map((links) =>
      this.byOutcome(links, needed).flatMap((alike) => {
        if (alike.length === 1) return alike;
        const bits = this.decidingBits(alike);
        const guards =
          this.sets.cubes(this.anyGuardOf(alike), alike.length - 1) ??
          alike.map(({ guard }) => guard.filter((literal) => bits.has(bitOf(literal))));
        return [...new Map(guards.map((guard) => [guard.join(), { ...alike[0]!, guard }])).values()];
      }),
    );
  }

  private merge(): boolean {
    const isFree = ({ guard, writes }: Link): boolean => guard.length + writes.length === 0;
    const leaders = componentsOf(this.links.map((links) => links.filter(isFree).map(({ to }) => to)));
    if (leaders.every((leader, place) => leader === place)) return false;
    const merged = this.links.map((): Link[] => []);
    for (const link of this.links.flat())
      merged[leaders[link.from]!]!.push({ ...link, from: leaders[link.from]!, to: leaders[link.to]! });
    leaders.forEach((leader, place) => (this.kept[leader] ||= this.kept[place]!));
    this.standIns.forEach((standIn, place) => (this.standIns[place] = leaders[standIn] ?? -1));
    this.links = merged;
    return true;
  }

  private fold(most: number): boolean {
    const { links, standIns } = this;
    const sources = links.map(() => new Set<number>());
    for (const { from, to } of links.flat()) sources[to]!.add(from);
    const folded = new Set<number>();
    for (let place = links.length - 1; place >= 0; place--) {
      if (this.kept[place] || standIns[place] !== place || sources[place]!.has(place)) continue;
      const onward = links[place]!;
      const inward = [...sources[place]!].flatMap((source) => links[source]!.filter(({ to }) => to === place));
      if (inward.length * onward.length > Math.max(most, inward.length + onward.length)) continue;
      for (const source of sources[place]!) {
        links[source] = links[source]!.flatMap((link) =>
          link.to === place ? onward.flatMap((next) => joined(link, next) ?? []) : link,
        );
        for (const { to } of onward) sources[to]!.add(source);
      }
      links[place] = [];
      folded.add(place);
    }
    standIns.forEach((standIn, place) => (standIns[place] = folded.has(standIn) ? -1 : standIn));
    return folded.size > 0;
  }
}

/** "Set it if it is clear" and "leave it if it is set" become one deed, whose test can then go. */
function withSharedWrites(links: Link[]): Link[] {
  if (links.length < 2) return links;
  const writes = new Set(links.flatMap(({ to, writes }) => writes.map((literal) => `${to} ${literal}`)));
  if (writes.size === 0) return links;
  return links.map((link) => {
    const isLeft = (literal: Literal): boolean => !link.writes.some((other) => bitOf(other) === bitOf(literal));
    const more =
      link.to === link.from ? [] : link.guard.filter((each) => writes.has(`${link.to} ${each}`) && isLeft(each));
    return more.length === 0 ? link : { ...link, writes: [...link.writes, ...more].sort(ascending) };
  });
}
