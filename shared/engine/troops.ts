/* How another side's troops meet the party. */
import { relationTo } from '../rules/sides/allegiance.ts';
import { worldContext } from './play.ts';
import type { Play } from './play.ts';

export function comesInPeace(play: Play, side: string): boolean {
  const { run } = play;
  const relation = relationTo(run, side);
  run.events?.push({ type: 'troopsMet', side, relation });
  return relation === 'neutral' ? worldContext(play).passes(run.game.sides().rules.neutralPeace) : relation === 'ally';
}
