import type { Write } from './diff.ts';
import type { Library } from './library.ts';
import { kinds } from './records.ts';
import type { Kind } from './records.ts';
import { keyOf } from './references.ts';

export type Tally = Partial<Record<Kind, number>>;

/** How many records of each kind these writes would add to a library, and how many they would replace. */
export function tallyOf(library: Library, writes: readonly Write[]): { added: Tally; updated: Tally } {
  const tallies = { added: {} as Tally, updated: {} as Tally };
  for (const { kind, id, record } of new Map(writes.map((write) => [keyOf(write), write])).values()) {
    if (!record || kinds[kind].internal) continue;
    const tally = library.summary(kind, id) ? tallies.updated : tallies.added;
    tally[kind] = (tally[kind] ?? 0) + 1;
  }
  return tallies;
}

/** Such as "1 monster" or "1,200 monsters". */
export function counted(kind: Kind, count: number): string {
  return `${count.toLocaleString('en')} ${count === 1 ? kinds[kind].noun : kinds[kind].plural}`;
}

export function tallyInWords(tally: Tally): string {
  return (
    (Object.entries(tally) as [Kind, number][]).map(([kind, count]) => counted(kind, count)).join(', ') || 'nothing'
  );
}
