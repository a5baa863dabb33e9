import type { World } from './shapes.ts';
import type { GameState } from './state.ts';

export function stageOf({ quests }: World, id: string | null): number {
  return id !== null && Object.hasOwn(quests, id) ? quests[id]! : 0;
}

/** Going back takes the later entries out of the journal. */
export function setStage(state: GameState, quest: string, stage: number): void {
  const kept = state.journal.filter((entry) => entry.quest !== quest || entry.stage < stage);
  state.journal = stage > 0 ? [...kept, { quest, stage }] : kept;
  if (stage > 0) state.world.quests[quest] = stage;
  else delete state.world.quests[quest];
}
