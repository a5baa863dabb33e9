import type { Arena } from '#shared/analysis/balance/arena.ts';
import type { Matchup } from '#shared/analysis/balance/matchup.ts';
import { emptyTally, tallyBattles } from '#shared/analysis/balance/tally.ts';
import type { BattleTally } from '#shared/analysis/balance/tally.ts';
import type { Progress } from '#shared/api.ts';

export interface Share {
  project: string;
  matchup: Matchup;
  battles: number;
  /** Holds the number of the next batch that nobody has taken. */
  next: Int32Array;
}

const batch = 50;

/** Takes batches until none is left, so that a thread that starts late or runs slowly holds nobody up. */
export function fightShare(arena: Arena, { battles, next }: Share, report?: Progress): BattleTally {
  const tally = emptyTally();
  const take = (): number => Atomics.add(next, 0, 1) * batch;
  for (let first = take(); first < battles; first = take()) {
    report?.(`Fighting: ${Math.floor((100 * first) / battles)}%`);
    tallyBattles(arena, first, Math.min(battles, first + batch), tally);
  }
  return tally;
}

/** Leaves no batch for anyone. */
export const stopShares = ({ battles, next }: Share): void => void Atomics.store(next, 0, Math.ceil(battles / batch));
