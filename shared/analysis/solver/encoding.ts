import type { Run } from '../../rules/run.ts';
import type { Fact } from './facts.ts';
import type { Edge } from './graph.ts';
import { bitOf, holdIn } from './sets.ts';
import type { Literal } from './sets.ts';

/** An edge in terms of bits. Both lists are sorted. */
export interface Change {
  guard: Literal[];
  writes: Literal[];
}

interface Slot {
  first: number;
  /** For each value, the bits that tell it from the others. Between them they cover every pattern. */
  codes: Literal[][];
  width: number;
}

function codesFor(count: number, bit: number): Literal[][] {
  if (count === 1) return [[]];
  const halves = [Math.ceil(count / 2), Math.floor(count / 2)];
  return halves.flatMap((half, value) => codesFor(half, bit + 1).map((code) => [bit * 2 + value, ...code]));
}

export const ascending = (first: number, second: number): number => first - second;

/** Lays the facts out as bits. A new game has none set. */
export class Encoding {
  /** By bit. */
  readonly owners: Fact[] = [];
  private readonly slots = new Map<Fact, Slot>();

  constructor(facts: Iterable<Fact>) {
    for (const fact of facts) {
      const { length } = fact.values;
      if (length < 2) continue;
      const [first, width] = [this.owners.length, Math.ceil(Math.log2(length))];
      this.slots.set(fact, { first, width, codes: codesFor(length, first) });
      this.owners.push(...new Array<Fact>(width).fill(fact));
    }
  }

  changeOf({ before, after }: Pick<Edge, 'before' | 'after'>): Change {
    const guard = [...before].flatMap(([fact, value]) => this.slots.get(fact)?.codes[value] ?? []);
    const writes = [...after].flatMap(([fact, value]) => (value === before.get(fact) ? [] : this.setting(fact, value)));
    return { guard: guard.sort(ascending), writes: writes.sort(ascending) };
  }

  /** A fact with a value that the solver never came across is taken to be as it started. */
  bitsOf(run: Run): Uint8Array {
    const literals = [...this.slots.keys()].flatMap((fact) =>
      this.setting(fact, Math.max(0, fact.values.indexOf(fact.textIn(run)))),
    );
    return written(new Uint8Array(this.owners.length), literals);
  }

  private setting(fact: Fact, value: number): Literal[] {
    const { first = 0, width = 0, codes = [] } = this.slots.get(fact) ?? {};
    return Array.from({ length: width }, (_, place) => codes[value]![place] ?? (first + place) * 2);
  }
}

/** The same array, if nothing changes. */
export function written(bits: Uint8Array, writes: readonly Literal[]): Uint8Array {
  if (holdIn(bits, writes)) return bits;
  const changed = bits.slice();
  for (const literal of writes) changed[bitOf(literal)] = literal & 1;
  return changed;
}
