import type { GameFormula } from './compiled.ts';
import type { Layout } from './layout.ts';
import type { Reading } from './readers.ts';
import type { RecordCompiler } from './record-compiler.ts';

/** A stat whose base is not a plain number, compiled once over unmodified values and once over final ones. */
export interface DerivedStat extends Record<Reading, GameFormula> {
  slot: number;
  /** The slot that VALUE reads, or -1. */
  valueSlot: number;
  /** The slots of the stats that it reads. */
  reads: number[];
}

/** Where every stat starts from, arranged so that working a creature out touches as little as it can. */
export interface Bases {
  /** By slot, and 0 for one that is derived. */
  fixed: number[];
  /** In the order of their slots. */
  derived: DerivedStat[];
  /** By slot: whether any base reads it. */
  isRead: boolean[];
}

export function basesOf(layout: Layout, compiler: RecordCompiler): Bases {
  const derived: DerivedStat[] = [];
  const fixed = layout.stats.map(({ base, valueKey, circular, reads = [] }, slot) => {
    if (!base || circular) return 0;
    const compile = (reading: Reading): GameFormula => compiler.formula(base.field, base.text, base.origin, reading);
    const plain = compile('plain');
    if (plain.constant === undefined)
      derived.push({
        slot,
        plain,
        stats: compile('stats'),
        valueSlot: valueKey ? layout.stat(valueKey) : -1,
        reads: reads.map((key) => layout.stat(key)),
      });
    return plain.constant ?? 0;
  });
  const read = new Set(derived.flatMap(({ reads }) => reads));
  return { fixed, derived, isRead: fixed.map((_, slot) => read.has(slot)) };
}
