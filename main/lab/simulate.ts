import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { Arena } from '#shared/analysis/balance/arena.ts';
import type { Matchup } from '#shared/analysis/balance/matchup.ts';
import { mergeTallies, reportOf } from '#shared/analysis/balance/tally.ts';
import type { BattleReport, BattleTally } from '#shared/analysis/balance/tally.ts';
import type { Progress } from '#shared/api.ts';
import { clamp } from '#shared/clamp.ts';
import { Game } from '#shared/state/game.ts';
import { locations } from '../files/locations.ts';
import type { ProjectFile } from '../project/project-file.ts';
import { fightShare, stopShares } from './share.ts';
import type { Share } from './share.ts';

/** A thread takes about as long to start as this many battles do to fight. */
const battlesWorthAThread = 4000;

/** This thread is the first of the workers. */
export async function simulateOnThreads(
  project: ProjectFile,
  matchup: Matchup,
  battles: number,
  workers = clamp(Math.floor(battles / battlesWorthAThread), 1, availableParallelism()),
  report?: Progress,
): Promise<BattleReport> {
  const arena = new Arena(new Game(project), matchup);
  const share: Share = { project: project.path, matchup, battles, next: new Int32Array(new SharedArrayBuffer(4)) };
  const others = Array.from({ length: workers - 1 }, async () => {
    const [tally] = (await once(new Worker(locations.shareWorker, { workerData: share }), 'message')) as [BattleTally];
    return tally;
  });
  try {
    const own = fightShare(arena, share, report);
    return reportOf(arena, mergeTallies([own, ...(await Promise.all(others))]));
  } finally {
    stopShares(share);
    await Promise.allSettled(others);
  }
}
