/* The party's gold and experience. */
import { clamp } from '../clamp.ts';
import { isAlive, partyOf } from '../state/state.ts';
import type { Creature, GameState } from '../state/state.ts';
import type { Run } from './run.ts';
import { refresh } from './stats.ts';

export const partyGold = (state: GameState): number => partyOf(state).reduce((sum, { gold }) => sum + gold, 0);

export function award(run: Run, member: Creature, what: 'gold' | 'experience', amount: number): void {
  const { mostGold, mostExperience } = run.game.rules;
  member[what] = clamp(member[what] + amount, 0, what === 'gold' ? mostGold : mostExperience);
  if (run.game.statsFollowCounts) refresh(run, member);
}

/** Splits it among the living, but for summons and illusions. The first few get the odd points. */
export function share(run: Run, what: 'gold' | 'experience', total: number, isFit = isAlive): void {
  const sharers = partyOf(run.state).filter((member) => isFit(member) && !member.summoned && !member.illusion);
  if (total <= 0 || sharers.length === 0) return;
  const each = Math.floor(total / sharers.length);
  const slot = what === 'experience' ? run.game.slots.learning : -1;
  const bonus = (member: Creature): number => (slot < 0 ? 0 : Math.max(-each, Math.trunc(member.stats[slot]!)));
  const shares = sharers.map((member, place) => each + (place < total % sharers.length ? 1 : 0) + bonus(member));
  sharers.forEach((member, place) => award(run, member, what, shares[place]!));
  run.events?.push({
    type: what === 'gold' ? 'goldShared' : 'experienceShared',
    amount: shares.reduce((sum, each) => sum + each),
  });
}

/** From `payer` first, and then from the others in marching order, as far as their gold goes. */
export function spend(run: Run, amount: number, payer?: Creature): void {
  let owed = amount;
  for (const member of [...(payer ? [payer] : []), ...partyOf(run.state)]) {
    const paid = Math.min(member.gold, owed);
    award(run, member, 'gold', -paid);
    owed -= paid;
  }
  if (owed < amount) run.events?.push({ type: 'goldPaid', amount: amount - owed });
}

/** As much as the member can carry. */
export function poolGold(run: Run, member: Creature): void {
  for (const other of partyOf(run.state)) {
    const moved = other === member ? 0 : Math.min(other.gold, run.game.rules.mostGold - member.gold);
    award(run, other, 'gold', -moved);
    award(run, member, 'gold', moved);
  }
  run.events?.push({ type: 'pooled', target: member.who });
}
