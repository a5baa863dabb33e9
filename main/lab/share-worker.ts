import { parentPort, workerData } from 'node:worker_threads';
import { Arena } from '#shared/analysis/balance/arena.ts';
import { Game } from '#shared/state/game.ts';
import { withProject } from '../project/project-file.ts';
import { fightShare } from './share.ts';
import type { Share } from './share.ts';

const share = workerData as Share;
void withProject(share.project, 'read', (project) =>
  parentPort!.postMessage(fightShare(new Arena(new Game(project), share.matchup), share)),
);
