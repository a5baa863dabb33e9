import { formulaLimits } from '../formula/syntax.ts';
import { isAlive, partyOf } from '../state/state.ts';
import type { Run } from './run.ts';
import { refresh } from './stats.ts';

/** Splits gold or experience among the living heroes, rounding each share up so that a small prize is not lost. */
export function share(run: Run, what: 'gold' | 'experience', total: number): void {
  const heroes = partyOf(run.state).filter((member) => member.who.kind === 'hero' && isAlive(member));
  if (total <= 0 || heroes.length === 0) return;
  const each = Math.ceil(total / heroes.length);
  for (const hero of heroes) {
    hero[what] = Math.min(hero[what] + each, formulaLimits.magnitude);
    if (run.game.statsFollowCounts) refresh(run, hero);
  }
  run.events?.push({ type: what === 'gold' ? 'goldShared' : 'experienceShared', each });
}
