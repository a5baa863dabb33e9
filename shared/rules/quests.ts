import { setStage, stageOf } from '../state/quests.ts';
import { partyOf } from '../state/state.ts';
import { callingOf, trueLevel } from './growth.ts';
import type { Run } from './run.ts';

export function advanceQuest(run: Run, quest: string, stage: number): void {
  if (stageOf(run.state.world, quest) === stage) return;
  setStage(run.state, quest, stage);
  if (stage > 0) run.events?.push({ type: 'questAdvanced', quest, stage });
}

/** Begins the quest of a class whose member has reached its level. Returns the special that calls to it. */
export function beginClassQuest(run: Run): string | null {
  for (const member of partyOf(run.state)) {
    const calling = callingOf(run, member);
    if (!calling?.quest || trueLevel(run, member) < calling.questLevel || stageOf(run.state.world, calling.quest) > 0)
      continue;
    if (!run.game.get('quest', calling.quest)?.stages.length) continue;
    advanceQuest(run, calling.quest, 1);
    if (calling.summons !== null) return calling.summons;
  }
  return null;
}
